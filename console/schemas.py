"""The request and response types that several routes share."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Annotated, Any, Generic, Self, TypeVar

from fastapi import Query
from pydantic import BaseModel, Field, StringConstraints

from dialog_state.types.understanding import LONGEST_UTTERANCE

UtteranceText = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_UTTERANCE)
]
Limit = Annotated[int, Query(ge=1, le=200, description="The most items on a page.")]
BeforeNumber = Annotated[
    int | None, Query(ge=1, le=2**53, description="The `next` of the page before.")
]
PAGE = 50

T = TypeVar("T")


class Page(BaseModel, Generic[T]):
    """One page of a list, newest first."""

    items: Sequence[T]
    next: int | str | None = Field(description="Send it as `before` for older items.")

    @classmethod
    def of(cls, items: Sequence[T], limit: int) -> Self:
        """Takes one item more than `limit`, if there is one, to know that there is a next page."""
        last = attrgetter("id")(items[limit - 1]) if len(items) > limit else None
        return cls(items=items[:limit], next=last)


class ErrorResponse(BaseModel):
    detail: str


def one_line(error: Mapping[str, Any]) -> str:
    """Name the field and what is wrong with it, without echoing the input."""
    where = ".".join(map(str, error["loc"]))
    line = f"{where}: {error['msg']}" if where else str(error["msg"])
    return line[:300].encode(errors="replace").decode()
