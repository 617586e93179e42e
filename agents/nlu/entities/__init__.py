"""The on-device entities and slots agents: parsers for the values in what people say."""

from agents.nlu.entities.extraction import extract, is_bare_trip, resolve
from agents.nlu.entities.lexicon import warm_up

__all__ = ["extract", "is_bare_trip", "resolve", "warm_up"]
