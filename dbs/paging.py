"""Keyset paging, in which a late page costs no more than the first."""

from typing import Any

from tortoise.queryset import QuerySet


def newest_first(rows: QuerySet[Any], limit: int, before: int | None) -> QuerySet[Any]:
    """One page of `rows`. `before` is the id of the last row of the previous page."""
    return (rows.filter(id__lt=before) if before else rows).order_by("-id").limit(limit)
