"""Parsers for the values in what people say, used by the entities and slots agents."""

from agents.nlu.entities.extraction import extract, find_time, find_timed, is_bare_trip, resolve
from agents.nlu.entities.lexicon import warm_up

__all__ = ["extract", "find_time", "find_timed", "is_bare_trip", "resolve", "warm_up"]
