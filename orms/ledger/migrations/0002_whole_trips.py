import functools
from json import dumps, loads

from tortoise import fields, migrations
from tortoise.fields.base import OnDelete
from tortoise.migrations import operations as ops


class ForgetConstraint(ops.RemoveConstraint):
    """For a constraint that goes with its column. SQLite cannot drop it on its own."""

    async def database_forward(self, *_args: object, **_kwargs: object) -> None:
        pass


class Migration(migrations.Migration):
    dependencies = [("ledger", "0001_initial")]

    initial = False

    operations = [
        ops.AlterModelOptions(
            name="OrderRow",
            options={
                "table": "ticket_order",
                "app": "ledger",
                "pk_attr": "id",
                "table_description": "`name` and `details` are the first traveller's. A return has the same route, reversed.",
            },
        ),
        ops.AddField(
            model_name="OrderRow",
            name="cabin",
            field=fields.CharField(db_default="economy", max_length=16),
        ),
        ops.AddField(
            model_name="OrderRow",
            name="child_ages",
            field=fields.JSONField(
                db_default=[],
                encoder=functools.partial(dumps, separators=(",", ":")),
                decoder=loads,
            ),
        ),
        ops.AddField(
            model_name="OrderRow",
            name="companions",
            field=fields.JSONField(
                db_default=[],
                encoder=functools.partial(dumps, separators=(",", ":")),
                decoder=loads,
            ),
        ),
        ops.AddField(
            model_name="OrderRow",
            name="return_departs",
            field=fields.CharField(null=True, max_length=32),
        ),
        ops.AddField(
            model_name="OrderRow",
            name="return_flight",
            field=fields.CharField(null=True, max_length=16),
        ),
        # SQLite drops a column by rebuilding its table, which loses the index and the requests.
        ops.RunSQL("CREATE TABLE old_request AS SELECT * FROM request"),
        ops.RunSQL(
            "CREATE TABLE old_seat AS SELECT id, origin, destination, departs, seat "
            "FROM ticket_order WHERE seat IS NOT NULL"
        ),
        ForgetConstraint(
            model_name="OrderRow",
            name=None,
            fields=["origin", "destination", "departs", "seat"],
        ),
        # An older robot that shares the ledger reads this column. Without it, that robot can
        # neither sell a seat that is taken nor refund an order of which it sees only a part.
        ops.RemoveField(model_name="OrderRow", name="seat"),
        ops.RunSQL(
            "CREATE INDEX IF NOT EXISTS idx_ticket_orde_created_dbc040 ON ticket_order (created_at)"
        ),
        ops.RunSQL(
            "INSERT INTO request (id, order_id) SELECT id, order_id FROM old_request "
            "WHERE NOT EXISTS (SELECT 1 FROM request WHERE request.id = old_request.id)"
        ),
        ops.CreateModel(
            name="SeatRow",
            fields=[
                (
                    "id",
                    fields.IntField(generated=True, primary_key=True, unique=True, db_index=True),
                ),
                (
                    "order",
                    fields.ForeignKeyField(
                        "ledger.OrderRow",
                        source_field="order_id",
                        db_index=True,
                        db_constraint=True,
                        to_field="id",
                        related_name="seats",
                        on_delete=OnDelete.CASCADE,
                    ),
                ),
                ("origin", fields.CharField(max_length=3)),
                ("destination", fields.CharField(max_length=3)),
                ("departs", fields.CharField(max_length=32)),
                ("number", fields.IntField()),
            ],
            options={
                "table": "seat",
                "app": "ledger",
                "unique_together": (("origin", "destination", "departs", "number"),),
                "pk_attr": "id",
                "table_description": "One traveller's seat on one flight. A change or a refund gives it up.",
            },
            bases=["Model"],
        ),
        ops.RunSQL(
            "INSERT INTO seat (order_id, origin, destination, departs, number) "
            "SELECT * FROM old_seat"
        ),
        ops.RunSQL("DROP TABLE old_request"),
        ops.RunSQL("DROP TABLE old_seat"),
        ops.AddField(
            model_name="RequestRow",
            name="difference",
            field=fields.DecimalField(null=True, max_digits=12, decimal_places=2),
        ),
    ]
