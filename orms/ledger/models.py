"""Seats, orders and refunds. Keys and constraints settle every race."""

from typing import Any

from tortoise import fields
from tortoise.models import Model


class OrderRow(Model):
    """`name` and `details` are the first traveller's. A return has the same route, reversed."""

    id = fields.CharField(max_length=16, primary_key=True)
    name = fields.TextField()
    details = fields.JSONField[dict[str, str]]()
    companions = fields.JSONField[list[dict[str, Any]]](db_default=[])  # Their names and details.
    child_ages = fields.JSONField[list[int]](db_default=[])
    flight = fields.CharField(max_length=16)
    origin = fields.CharField(max_length=3)
    destination = fields.CharField(max_length=3)
    departs = fields.CharField(max_length=32)  # ISO text, since a timestamp would lose the zone.
    return_flight = fields.CharField(max_length=16, null=True)
    return_departs = fields.CharField(max_length=32, null=True)
    cabin = fields.CharField(max_length=16, db_default="economy")
    fare = fields.DecimalField(max_digits=12, decimal_places=2)
    currency = fields.CharField(max_length=3)
    booked_on = fields.DateField()
    created_at = fields.DatetimeField(auto_now_add=True, db_index=True)
    repaid = fields.DecimalField(max_digits=12, decimal_places=2, null=True)
    repaid_as_credit = fields.BooleanField(default=False)
    refunded_at = fields.DatetimeField(null=True)

    class Meta:
        table = "ticket_order"


class SeatRow(Model):
    """One traveller's seat on one flight. A change or a refund gives it up."""

    id = fields.IntField(primary_key=True)
    order: fields.ForeignKeyRelation[OrderRow] = fields.ForeignKeyField(
        "ledger.OrderRow", related_name="seats", db_index=True
    )
    order_id: str
    origin = fields.CharField(max_length=3)
    destination = fields.CharField(max_length=3)
    departs = fields.CharField(max_length=32)
    number = fields.IntField()

    class Meta:
        table = "seat"
        unique_together = (("origin", "destination", "departs", "number"),)


class RequestRow(Model):
    """An attempt id that is used up. With no order, it was looked up before it arrived."""

    id = fields.CharField(max_length=32, primary_key=True)
    order: fields.ForeignKeyNullableRelation[OrderRow] = fields.ForeignKeyField(
        "ledger.OrderRow", related_name="requests", null=True
    )
    order_id: str
    difference = fields.DecimalField(max_digits=12, decimal_places=2, null=True)  # Of a change.

    class Meta:
        table = "request"
