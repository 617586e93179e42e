"""A passenger's title and gender: everyday words, which count only where they are expected."""

import re

from agents.nlu.entities import discourse
from agents.nlu.entities.utterance import Mention, Utterance, pattern
from dialog_state.types.intents import SlotKind
from dialog_state.types.understanding import CONFIRMATION

# The name of each group is its value.
_TITLE = pattern(r"""
      (?P<mr> \b(?:mr|mister)\b | 先生 | ミスター )
    | (?P<mrs> \b(?:mrs|missus|misses)\b | 太太 | 夫人 | ミセス )
    | (?P<ms> \b(?:ms|miz+)\b | 女士 | ミズ )
    | (?P<miss> \bmiss\b(?!\ (?:it|my|the|a|you)\b) | 小姐 | ミス )
    | (?P<dr> \b(?:dr|doctor)\b | 博士 | ドクター )
""")
_GENDER = pattern(r"""
      (?P<female> \b(?:female|woman|(?<!')f)\b | 女(?![士儿朋])[性生的]? )
    | (?P<male> \b(?:male|(?<!-)mail|(?<!oh\ )man|(?<![.'])m)\b | 男(?!朋)[性生士的]? )
""")
_TITLE_CUE = pattern(r"\btitle\b|称[呼谓]|敬称")
_GENDER_CUE = pattern(r"\b(?:gender|sex)\b|性[别別]")


def find_titles(utterance: Utterance) -> list[Mention]:
    return _find(utterance, SlotKind.TITLE, _TITLE, _TITLE_CUE)


def find_genders(utterance: Utterance) -> list[Mention]:
    return _find(utterance, SlotKind.GENDER, _GENDER, _GENDER_CUE)


def _find(
    utterance: Utterance, kind: SlotKind, words: re.Pattern[str], cue: re.Pattern[str]
) -> list[Mention]:
    mentions = [Mention(*found.span(), found.lastgroup) for found in words.finditer(utterance.text)]
    if utterance.awaited is kind or cue.search(utterance.text):
        return mentions
    is_read_back = utterance.context.awaiting == CONFIRMATION  # "No, Mrs."
    return mentions if is_read_back and discourse.is_padding(utterance.without(mentions)) else []
