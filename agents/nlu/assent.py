"""The plain yes. It moves money, so it is decided by a closed list and never by a likelihood.

It may name the action that the task's read-back asks about: "Shall I file it?" "Yes, file it."
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

from agents.nlu.entities.utterance import pattern
from agents.nlu.retrieval.text import plain, words_of
from agents.tasks.nodes import read_fields
from common.text import HAN, KANJI, KATAKANA, fold
from dialog_state.types.intents import Intent

_FIELDS = read_fields(
    Path(__file__).parents[1] / "data" / "assent.yaml",
    ("agreement", "courtesy", "links", "verbs", "services"),
)


def _phrase(words: Iterable[str]) -> str:
    return plain(" ".join(words))


_AGREEMENT, _COURTESY, _LINKS = (
    {_phrase(words_of(each.text())) for each in _FIELDS[kind].items()}
    for kind in ("agreement", "courtesy", "links")
)
_VERB_IDIOMS, _SERVICE_IDIOMS = (
    {
        name: [_phrase(words_of(each.text())) for each in phrases.items()]
        for key, phrases in _FIELDS[kind].pairs()
        for name in key.text().split()
    }
    for kind in ("verbs", "services")
)
_LONGEST = 12  # Words in a phrase. Each Chinese or Japanese character is one.

# A question mark, a trailing off, or a symbol such as a thumb down: none is part of a plain yes.
_DOUBT = re.compile(r"[^\w\s,.!'’，。！、]|\.\.|。。")
_PARTICLE = "on|off|up|down|in|out|back|over"
_ASKS_IN_ENGLISH = pattern(r"""
    (?: \b(?:shall|should|can|may)\ (?:i|we) | \b(?:want|like|ok|okay|ready)(?:\ me)?\ to
      | (?:^|[.!:])(?=\ ?[a-z]+\ (?:it|that|this|them|the|your)\b) )
    \ ?(?:go\ ahead\ and\ |now\ )?
    (?! (?:is|are|was|does|do|did|have|has|will|would|go|be|not|how|what|all|and|or)\b )
    (?P<verb>[a-z]+) (?P<rest>[^.!?]*) \?
""")
_ASKS_IN_CHINESE = pattern(rf"""
    (?: 需?要(?:不要)? | 是否 | 确[认定] | [帮为给替][您你] | (?:^|[,.。])(?=..吗) )
    (?: 我 | 现在 | 确[认定] | 要 | [帮为给替][您你] | 把(?:它|这.) )*
    (?! [对是好行不没]|可以|正确|无误 )
    (?P<verb>[{HAN}]{{1,2}}?(?=[这那它的一吗么?{{])|[{HAN}]{{2}})
    (?P<rest>[^,.。?]*) \?
""")
_ASKS_IN_JAPANESE = pattern(f"(?P<verb>[{KANJI}{KATAKANA}]+)(?P<rest>し)(?:ますか|ましょう|ても)")
_NOUN = pattern(r"\b(?:the|an?|your|this|that)\ (?=\{?([a-z]+)(?:\ ([a-z]+))?)")
# Alone, these would more likely call the task off.
_STOPS = pattern("cancel|stop|forget|drop|leave|skip|keep|change|hold|wait|取消|停止|キャンセル")
_YES = "(?:yes|yeah|yep|是的|对|はい)(?: please)? ?"


def is_plain_yes(text: str, task: Intent | None) -> bool:
    """Whether `text` agrees to the task's read-back and says nothing else."""
    if _DOUBT.search(text):
        return False
    words = words_of(text)
    action = None
    if task:
        wordings = tuple(task.confirm.values()), tuple(task.reply.values())
        action = _action_phrases(task.name, task.service, *wordings)
    agreed = {0: False}  # For each word at which a run of phrases can end: was one of them a yes?
    for start in range(len(words)):
        if start not in agreed:
            continue
        for end in range(start + 1, min(start + _LONGEST, len(words)) + 1):
            phrase = _phrase(words[start:end])
            agrees = phrase in _AGREEMENT or bool(action and action.fullmatch(phrase))
            if agrees or phrase in _COURTESY or (phrase in _LINKS and end < len(words)):
                agreed[end] = agreed.get(end, False) or agreed[start] or agrees
    return agreed.get(len(words), False)


@lru_cache(maxsize=256)
def _action_phrases(
    name: str, service: str, read_backs: tuple[str, ...], receipts: tuple[str, ...]
) -> re.Pattern[str]:
    """Matches the phrases that ask for this task's action, such as "book the room" and 订吧."""
    first, *others = fold(name).split("_")
    wordings = fold(" ".join([*read_backs, *receipts]))
    nouns = {*others, *(word for found in _NOUN.findall(wordings) for word in found if word)}
    forms = [*map(re.escape, _SERVICE_IDIOMS.get(service, ()))]
    # A task's name usually opens with its verb, but that is less sure than the question.
    asked = dict(_questions(read_backs))
    for verb, rest in ({first: " ".join(others)} | asked).items():
        form = _forms(verb, rest, nouns)
        is_sure = (verb in asked or verb in _VERB_IDIOMS) and not _STOPS.fullmatch(verb)
        forms += [form if is_sure else _YES + form, *map(re.escape, _VERB_IDIOMS.get(verb, ()))]
    return re.compile("|".join(forms))


def _questions(read_backs: Iterable[str]) -> Iterator[tuple[str, str]]:
    """The verb of each read-back's last question, and the words after it."""
    for wording in map(fold, read_backs):
        for question in (_ASKS_IN_ENGLISH, _ASKS_IN_CHINESE, _ASKS_IN_JAPANESE):
            for found in [*question.finditer(wording)][-1:]:
                yield found["verb"], found["rest"]


def _forms(verb: str, rest: str, nouns: Iterable[str]) -> str:
    if verb.isascii():
        particle = "".join(
            f"(?: {word})?" for word in re.findall(rf"\b(?:{_PARTICLE})\b", rest)[:1]
        )
        noun = "|".join(map(re.escape, ["one", *nouns]))
        thing = f"it|that|this|them|(?:the|my|this|that|a)(?: (?:{noun})){{1,2}}"
        wish = "(?:(?:lets|you can|i want to|id like to|i want you to) )?"
        return f"{wish}{re.escape(verb)}{particle}(?: (?:{thing}){particle})?"
    if rest == "し":
        return f"{verb}(?:して(?:ください)?|します|を?お願いします)"
    thing = re.sub(f"{{.*?}}|[^{HAN}]|[吗么]", "", rest)
    return f"(?:就|[帮给]我|确[认定])*{verb}[了上]?(?:一下)?(?:{thing}|它|这个)?吧?"
