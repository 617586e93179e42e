"""Names whose form leaves no doubt, for when the tagger has found none."""

from agents.nlu.entities import lexicon
from agents.nlu.entities.lexicon import WordFlag
from agents.nlu.entities.name_rivals import find_name_rivals
from agents.nlu.entities.numerals import HAN_DIGITS
from agents.nlu.entities.toponyms import find_toponyms
from agents.nlu.entities.utterance import Utterance
from agents.nlu.tagging.spans import Tag
from dialog_state.types.intents import SlotKind

_LEADS = ("for", "under")
_NUMERAL_SURNAMES = (
    "王李张刘陈杨黄赵吴徐孙马朱胡郭林罗"  # The commonest that begin no number or date.
)


def shaped_names(utterance: Utterance) -> list[Tag]:
    spans = [*_after_lead(utterance), *_with_numerals(utterance)]
    rivals = [*find_name_rivals(utterance), *find_toponyms(utterance)] if spans else []
    return [
        Tag(start, end, "name", utterance.original[start:end], 1)
        for start, end in spans
        if not any(rival.start <= start and end <= rival.end for rival in rivals)
    ]


def _after_lead(utterance: Utterance) -> list[tuple[int, int]]:
    """The last words are "for" and a given name with a surname: "for Ada Lovelace"."""
    words = utterance.words()[-3:]
    if len(words) < 3 or words[0][0] not in _LEADS or len(utterance.phrase(words[0].start())) < 3:
        return []
    given, family = words[1:]
    signs = (
        WordFlag.GIVEN_NAME in lexicon.word(given[0]),
        not lexicon.word(family[0]) & (WordFlag.EVERYDAY | WordFlag.TOWN),
        utterance.is_capitalised(given) and utterance.is_capitalised(family),
    )
    return [(given.start(), family.end())] if sum(signs) > 1 else []


def _with_numerals(utterance: Utterance) -> list[tuple[int, int]]:
    """Asked for a name, 王八一 is one, though the tagger sees a number."""
    text = utterance.original.rstrip(".!")
    is_name = 1 < len(text) <= 3 and text[0] in _NUMERAL_SURNAMES and {*text[1:]} <= {*HAN_DIGITS}
    return [(0, len(text))] if is_name and utterance.awaited is SlotKind.NAME else []
