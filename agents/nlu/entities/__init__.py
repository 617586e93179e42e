"""Parsers for the values in what people say, used by the entities and slots agents."""

from agents.nlu.entities.extraction import find_time, find_timed, resolve
from agents.nlu.entities.lexicon import warm_up

__all__ = ["find_time", "find_timed", "resolve", "warm_up"]
