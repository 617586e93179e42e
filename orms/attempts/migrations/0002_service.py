from tortoise import fields, migrations
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    dependencies = [("attempts", "0001_initial"), ("talk", "0001_initial")]

    initial = False

    operations = [
        ops.AlterField(model_name="AttemptRow", name="order_id", field=fields.TextField(null=True)),
        # That rebuilds the table, and loses its indexes.
        ops.RunSQL("CREATE INDEX idx_attempt_subject_9cd335 ON attempt (subject)"),
        ops.RunSQL("CREATE INDEX idx_attempt_is_open_b51f1f ON attempt (is_open)"),
        ops.AddField(
            model_name="AttemptRow", name="is_unknown", field=fields.BooleanField(db_default=False)
        ),
        # Earlier attempts all went to the airline, which looks up bookings and refunds alike.
        ops.AddField(
            model_name="AttemptRow",
            name="service",
            field=fields.CharField(db_default="book_flight", max_length=64),
        ),
        # Only the dialogue knew of an unheard receipt. Without this, a repeat gets no warning.
        ops.RunSQL(
            "UPDATE attempt SET recovered = 1 WHERE order_id = (SELECT json_extract(dialog, "
            "'$.receipt.order.id') FROM session WHERE session.id = attempt.session_id)"
        ),
    ]
