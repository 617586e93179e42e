"""Places for a slot with no lexicon. The value is the name as it was said, listed or not."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from agents.nlu.entities import discourse, free_text, lexicon
from agents.nlu.entities.cues import FROM, TO, is_not_travel
from agents.nlu.entities.lexicon import WordFlag
from agents.nlu.entities.slot_words import naming
from agents.nlu.entities.spelling import key_of
from agents.nlu.entities.toponyms import find_toponyms
from agents.nlu.entities.unknown_places import NOT_PLACES
from agents.nlu.entities.utterance import TAKEN, Mention, Utterance, longest, pattern
from common.text import KANJI, KATAKANA
from dialog_state.types.intents import Slot
from dialog_state.types.understanding import CONFIRMATION, Problem

_AT = r"\b(?:in|at|near|around|outside)\b|在"
_CUE = pattern(rf"""
    (?: (?P<at>{_AT}) | {FROM} | {TO} | \bmake\ (?:it|that)\b | \binstead\ of\b | \bnot\b
      | [改换][成为到去]? | 不是 ) (?:\ (?:u[hm]|downtown|central)\b)* \ ?
""")
_AFTER_DENIAL = pattern(r"\bnot\ [a-z\ '.-]{2,40}(?:,|\ but)\ (?:but\ )?|不是[^,]{2,8},?而?是")
_AT_BEFORE = pattern(rf"(?:{_AT})(?:\ (?:downtown|central))?\ ?$")
_HOME_BEFORE = pattern(r"(?:\b(?:from|(?:live|living|based|'m|am|'re)\ in)\ |从|来自|[我家]住?在)$")
_COPULA = pattern(r"(?:\ (?:is|to|should\ be|will\ be)|:)\ |是|[改换][成为]")
_CLAUSE = pattern(f"[^,.!?;{TAKEN}]+")
_BEFORE_ANSWER = pattern(r"""
    (?: \b(?: u[hm]+ | oh | well | ok(?:ay)? | yes | maybe | just | it's | it\ is | i\ think | the
            | (?:i'm|we're)\ (?:go|stay|head)ing | in | at | to | near )\b
      | 我们?[想要]? | [\ 嗯呃就是在去到住] )*
""")
_AFTER_ANSWER = pattern(r"""
    (?: \ (?: please | thanks | thank\ you | instead | then | i\ think | from | on | for | and
            | (?:would|will)\ be\ \w+ | is\ \w+ )
      | [\ 吧啊呀的从] | 就[行好] | 好了 | です )*$
""")
_VAGUE = pattern(r"\b(?:any|some|no|every)(?:where|place|thing)|\b\w+ever\b|随便|都[行可]|无所谓")
_PHRASE_END = pattern(r"$|\ ?[^a-z\ ]|\ (?:from|on|for|and|please|next|this|instead|to)\b")
_CJK_RUN = re.compile(f"[{KANJI}{KATAKANA}]{{2,}}")
_CJK_NAME = re.compile(f"(?:(?![我你他她了很不没吗么的这那])[{KANJI}{KATAKANA}]){{2,8}}")
_EITHER = pattern(r",?\ or\ (?:in\ )?|或者?|还是")
_CJK_AFTER = pattern(f"[市县镇]?(?:$|[^{KANJI}]|[的订定找住玩吧]|预[订定]|酒店|附近|出差|旅[游行])")
_KIND_OF_PLACE = pattern(f"[{KANJI}]{{1,4}}?[镇村县岛](?=的|$|[^{KANJI}])")
_SMALL_WORDS = frozenset({"upon", "on", "of", "the", "de", "la", "del", "am", "en", "sur", "by"})
_IN_NAMES = _SMALL_WORDS | {"little", "great", "big", "new", "old", "long", "high"}
_PLACE = WordFlag.TOWN | WordFlag.REGION
_MOST_WORDS = 5
_LONGEST_CJK = 8  # Characters.


def find_place_names(utterance: Utterance, slots: list[Slot]) -> list[Mention]:
    """The places that are offered as values for these slots, in the order said."""
    cued = {cue.end() for cues in (_CUE, _AFTER_DENIAL) for cue in cues.finditer(utterance.text)}
    for slot in slots:  # "The city is Napa."
        labels = naming(slot, slots).finditer(utterance.text)
        cued |= {
            is_.end() for label in labels if (is_ := _COPULA.match(utterance.text, label.end()))
        }
    spans = [*_latin(utterance, cued), *_cjk(utterance, cued)]
    if any(slot.name == utterance.context.awaiting for slot in slots):
        spans += _answer(utterance, spans)
    elif not spans and any(slot.name in utterance.context.filled for slot in slots):
        spans = _bare_correction(utterance, slots)
    places = [
        Mention(span.start, span.end, written(utterance.original[span.start : span.end]))
        for span in _with_regions(utterance, longest(spans))
    ]
    if discourse.is_aside(utterance, places):
        is_wanted = utterance.awaits_place_name or discourse.is_repair(utterance.whole)
        if not is_wanted or discourse.is_off_topic(utterance):
            return []
    if len(slots) > 1 or len(places) < 2:
        return places
    if _EITHER.fullmatch(utterance.between(*places[:2])):
        return [Mention(places[0].start, places[1].end, None, Problem.UNKNOWN_PLACE)]
    # "I'm from Boston and need a hotel in Napa", "a flight to Denver and a hotel in Boulder".
    places = [p for p in places if not _HOME_BEFORE.search(utterance.before(p.start))] or places
    if discourse.is_repair(utterance.text[places[0].end :]):
        return places
    return [p for p in places if _AT_BEFORE.search(utterance.before(p.start))] or places


def written(name: str) -> str:
    """Restore the capitals that a recogniser or a typist left out."""
    if not name.islower():
        return name
    if len(name) <= 3 and not re.search("[aeiou].", name):  # LA, NYC.
        return name.upper()
    return re.sub(
        r"[^\W\d_][\w']*",
        lambda word: word[0] if word.start() and word[0] in _SMALL_WORDS else word[0].capitalize(),
        name,
    )


def is_listed(name: str) -> bool:
    key = key_of(name)
    return bool(lexicon.word(key) & _PLACE) or lexicon.next_key(key) == key


def _latin(utterance: Utterance, cued: set[int]) -> Iterator[Mention]:
    for first in utterance.words():
        start = first.start()
        words = utterance.phrase(start, (" ", "-", ". "))[:_MOST_WORDS]
        is_cued = start in cued and not is_not_travel(utterance, start)
        for count in range(len(words), 0, -1):
            if _is_listed_place(utterance, words[:count], is_cued):
                yield Mention(start, words[count - 1].end(), None)
                break
        if is_cued and (end := _unlisted_end(utterance, words)):
            yield Mention(start, end, None)


def _is_listed_place(utterance: Utterance, words: list[re.Match[str]], is_cued: bool) -> bool:
    start, end = words[0].start(), words[-1].end()
    flags = [lexicon.word(word[0]) for word in words]
    if not is_listed(utterance.text[start:end]) or NOT_PLACES.fullmatch(words[0][0]):
        return False
    if all(WordFlag.FREQUENT in flag for flag in flags) and not utterance.is_capitalised(words[-1]):
        return is_cued and len(words) > 1  # "New York", but no town called Of or Time.
    if all(WordFlag.EVERYDAY in flag for flag in flags):  # Bath, Reading, Palm Springs.
        if len(words) > 1 and not flags[-1] & WordFlag.FREQUENT:
            return True
        is_marked = utterance.is_capitalised(words[0])
        is_alone = discourse.is_padding(utterance.before(start) + utterance.after(end))
        is_whole = _PHRASE_END.match(utterance.text, end)
        return (is_cued and bool(is_marked or is_whole)) or (is_marked and is_alone)
    return is_cued or end - start > 3


def _unlisted_end(utterance: Utterance, words: list[re.Match[str]]) -> int | None:
    """Where a run of capitalised or unusual words ends: "Half Moon Bay", "yountville"."""
    end = None
    for word in words:
        if word[0] in _SMALL_WORDS and (end or word[0] == "the"):
            continue
        is_unusual = not lexicon.word(word[0]) & WordFlag.KNOWN and len(word[0]) > 3
        is_proper = utterance.is_capitalised(word) and len(word[0]) > 1
        if NOT_PLACES.fullmatch(word[0]) or not (is_unusual or is_proper):
            break
        end = word.end()
    return end


def _cjk(utterance: Utterance, cued: set[int]) -> Iterator[Mention]:
    text = utterance.text
    for known in find_toponyms(utterance) if not text.isascii() else ():
        if not text[known.start].isascii() and (known.start in cued or not known.is_doubtful):
            yield known
    for run in _CJK_RUN.finditer(text):
        for start in range(run.start(), run.end() - 1):
            if start in cued and (village := _KIND_OF_PLACE.match(text, start)):
                yield Mention(*village.span(), None)
            for end in range(start + 2, min(start + _LONGEST_CJK, run.end()) + 1):
                flags = lexicon.word(text[start:end])
                is_placed = start in cued or _CJK_AFTER.match(text, end)
                if flags & _PLACE and is_placed and WordFlag.EVERYDAY not in flags:
                    yield Mention(start, end, None)


def _answer(utterance: Utterance, known: list[Mention]) -> list[Mention]:
    """The first clause of a reply to "which city?", unless it is plainly something else."""
    text = utterance.text
    clause = next((c for c in _CLAUSE.finditer(text) if not discourse.is_padding(c[0])), None)
    if not clause or _VAGUE.search(text) or not free_text.is_short_answer(clause[0].strip()):
        return []
    lead = _BEFORE_ANSWER.match(text, *clause.span())
    start = min([lead.end() if lead else clause.start(), *(each.start for each in known)])
    tail = _AFTER_ANSWER.search(text, start, clause.end())
    end = tail.start() if tail else clause.end()
    words, answer = utterance.words(start, end), text[start:end]
    if words:
        plain = [w for w in words if w[0] not in _IN_NAMES and not utterance.is_capitalised(w)]
        is_sentence = (
            len(words) > _MOST_WORDS
            or any(NOT_PLACES.fullmatch(word[0]) for word in words)
            or sum(WordFlag.FREQUENT in lexicon.word(word[0]) for word in plain) > len(words) // 3
        ) and not is_listed(answer)
    else:
        is_sentence = bool(known or not _CJK_NAME.fullmatch(answer))
        is_sentence |= WordFlag.EVERYDAY in lexicon.word(answer)
    is_other = is_sentence or len(known) > 1 or text[clause.end() :].startswith("?")
    return [] if is_other else [Mention(start, end, None)]


def _bare_correction(utterance: Utterance, slots: list[Slot]) -> list[Mention]:
    """The unlisted town of "no, Sedona". A word like one in another slot may respell that."""
    words = [w for w in utterance.words() if not discourse.is_padding(w[0])]
    if not words or utterance.context.awaiting not in (None, CONFIRMATION):
        return []
    own = {slot.name for slot in slots}
    others = " ".join(v for name, v in utterance.context.filled.items() if name not in own)
    is_town = (
        discourse.is_repair(utterance.before(words[0].start()))
        and all(map(utterance.is_capitalised, words))
        and not all(lexicon.word(word[0]) for word in words)
        and not any(get_close_matches(word[0], others.lower().split()) for word in words)
    )
    return [Mention(words[0].start(), words[-1].end(), None)] if is_town else []


def _with_regions(utterance: Utterance, spans: list[Mention]) -> list[Mention]:
    """Join a town to its state or country: "Portland, Maine", 浙江乌镇."""
    joined: list[Mention] = []
    for span in spans:
        if joined and utterance.text[joined[-1].end : span.start] in ("", " ", ", "):
            region = span if utterance.text[span.start].isascii() else joined[-1]
            is_touching = joined[-1].end == span.start
            key = key_of(utterance.text[region.start : region.end])
            if is_touching or WordFlag.REGION in lexicon.word(key):
                span = Mention(joined.pop().start, span.end, None)
        joined.append(span)
    return joined
