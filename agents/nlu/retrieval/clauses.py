"""Cuts an utterance where a second request might begin. Speech often has no punctuation."""

import re

from agents.nlu.retrieval.text import plain

_BOUNDARY = re.compile(
    r"""
      [,;!?，。；！？、\n] | \.(?!\S)
    | \b(?: and | then | but | also | after\ that )\b
    | (?<!can\ you)(?<!could\ you) \ (?= tell\ me\b | what\ (?:do|can)\ you\b )
    | (?<=never\ mind) \  | (?<=forget\ it) \  | (?<=算了)(?!吧)
    | (?<=[^请能以烦你来])(?<!能不能)(?= [给帮]我 )
    | (?<=不是[订买退][票款]) | (?<=不是[订买退]机票)
    | 然后 | 并且 | 接着 | 顺便 | 但是 | 还是 | 另外 | (?<=[看转头边了])再 | (?= 告诉我 )
    | (?<=[看转头边]) (?= 你能?看[到见] | 看[到见看有]. | 有什么 )
    | それから | そして | (?<=向いて|を見て)(?!くだ|くれ|みて|いる|る)
    """,
    re.VERBOSE | re.IGNORECASE,
)


def clauses_of(text: str) -> list[str]:
    return [clause for part in _BOUNDARY.split(text) if (clause := plain(part))]
