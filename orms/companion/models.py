"""Memories, reminders, and how the robot was asked to speak."""

from tortoise import fields
from tortoise.models import Model


class MemoryRow(Model):
    id = fields.BigIntField(primary_key=True)
    text = fields.TextField()
    at = fields.DatetimeField()
    vector = fields.BinaryField()  # Its meaning, by the sentence encoder.

    class Meta:
        table = "memory"


class ReminderRow(Model):
    id = fields.BigIntField(primary_key=True)
    text = fields.TextField()  # Empty for a timer or an alarm.
    lang = fields.CharField(max_length=8)
    due_at = fields.DatetimeField(db_index=True)
    seconds = fields.IntField(null=True)  # The length of a timer.
    is_span = fields.BooleanField(db_default=False)  # Set for a length of time, not a time of day.

    class Meta:
        table = "reminder"


class PreferenceRow(Model):
    name = fields.CharField(max_length=32, primary_key=True)
    value = fields.IntField()

    class Meta:
        table = "preference"
