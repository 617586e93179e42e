"""One row for each commit, made before it is sent. It holds no user's details."""

from tortoise import fields
from tortoise.models import Model


class AttemptRow(Model):
    id = fields.CharField(max_length=32, primary_key=True)
    session_id = fields.CharField(max_length=64)  # No foreign key: it outlives its session.
    service = fields.CharField(max_length=64, db_default="book_flight")
    subject = fields.CharField(max_length=64, db_index=True)  # See `Service.subject`.
    is_open = fields.BooleanField(default=True, db_index=True)
    is_unknown = fields.BooleanField(db_default=False)  # Closed, as its service cannot be asked.
    order_id = fields.TextField(null=True)  # Its reference, if it went through.
    recovered = fields.BooleanField(default=False)  # Settled, but not known to have been told.
    # For an airline that cannot be asked about an attempt's id: see `dbs.attempts.Trace`.
    reference = fields.CharField(max_length=128, null=True)
    doubt_until = fields.DatetimeField(null=True)
    created_at = fields.DatetimeField(auto_now_add=True)

    class Meta:
        table = "attempt"
