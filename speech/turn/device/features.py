"""Feature extraction for the turn model. A feature is a string, present or absent."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile, groupby, pairwise

from speech.turn.device.lexicon import START, Token

Words = Sequence[Token]
Features = Iterator[tuple[object, ...]]

_SET_PHRASE = 3  # Words.
_SENTENCE = 30
_POLITENESS = {"PLEASE", "HELLO", "FILL"}
_ASIDES = {"ADV", "NOT", *_POLITENESS}
_VERBS = {"V", "BE", "AUX", "HAVE", "EN"}
_NOUN_PHRASE = {"N", "ADJ", "NUM", "DET", "CL", "DE", "TIME", "LOC", "PRO", "IDIOM"}
_OPENERS = {"SUB", "WH", "ASK", "CONJ", "PREP", "THAT", "TO", "AUX", "BE"}
_OPENING_VERBS = {"V.thinks", "V.tells", "V.knows"}


def grammar_features(words: Words) -> set[str]:
    """Features for whether the words are complete."""
    words = list(dropwhile(lambda word: word.part in _POLITENESS, words)) or words
    views = _ending, _outline, _open_clauses, _distances, _predicate
    return _named(feature for view in views for feature in view(words))


def lexical_features(words: Words) -> set[str]:
    """Features for whether the words ask for silence. Polite words are ignored."""
    words = [word for word in words if word.part not in _POLITENESS] or words
    texts = ["^", *(word.text for word in words), "$"]
    characters = [each for each in "".join(texts) if not each.isascii()]
    return _named(
        [
            ("length", min(len(words), 12) // 2),
            *(("word", text) for text in texts),
            *(("words", *pair) for pair in pairwise(texts)),
            *(("kind", word.kind) for word in words),
            *(("kinds", one.kind, two.kind) for one, two in pairwise([START, *words, START])),
            *(("character", each) for each in characters),
            *(("characters", *pair) for pair in pairwise(characters)),
        ]
    )


def _ending(words: Words) -> Features:
    *_, third, second, last = START, START, *words
    for one in last:  # Its text, then its kind.
        yield "last", one
        yield from (("last2", two, one) for two in second)
    yield "last3", third.text, second.text, last.text
    yield "last3", third.kind, second.kind, last.kind
    yield "last3", third.part, second.text, last.text
    if len(words) <= _SET_PHRASE:
        yield "all", *(word.text for word in words)
        yield "all", *(word.kind for word in words)
    yield "suffix", last.text[-3:] if last.text.isascii() else last.text[-1]
    yield "initial", last.text[0], last.part
    yield "letters", last.part, min(len(last.text), 3)


def _outline(words: Words) -> Features:
    first, last = words[0], words[-1]
    yield "length", min(len(words), 8)
    yield "long", min(len(words) // 3, 7)
    yield "characters", min(sum(len(word.text) for word in words) // 4, 12)
    yield "ends", first.kind, last.kind
    yield "ends", first.text, last.part
    yield "start", first.kind, min(len(words), 4)

    parts = ["^", *_runs(word.part for word in words)]
    yield from (("parts", *parts[-size:]) for size in range(1, 6))
    kept = (word.part for word in words if word.part not in _ASIDES)
    phrases = ["^", *_runs("NP" if part in _NOUN_PHRASE else part for part in kept)]
    yield from (("phrases", *phrases[-size:], last.part) for size in range(2, 7))

    verbs = [at for at, word in enumerate(words) if word.part in _VERBS]
    verb, rest = (words[verbs[-1]], words[verbs[-1] + 1 :]) if verbs else (START, words)
    since_verb = _runs(word.part for word in rest)[-3:]
    yield "verb", verb.kind, *since_verb
    yield "verb", verb.kind, last.kind
    yield "verb", verb.text, last.part
    yield "subject", first.part, verb.kind, *since_verb
    yield "verbs", min(len(verbs), 3), first.kind
    yield "verbs", min(len(verbs), 3), min(len(words) // 2, 4), last.part


def _open_clauses(words: Words) -> Features:
    """Words like "if", "how" and "从" promise more. Say how much has come since each."""
    last, verbs = words[-1], 0
    for at in reversed(range(len(words) - 1)):
        verbs = min(verbs + (words[at + 1].part in _VERBS), 2)
        word = words[at]
        if word.part in _OPENERS or word.kind in _OPENING_VERBS:
            yield "open", word.text, verbs
            yield "open", word.kind, verbs, at == 0
            yield "open", word.kind, verbs, last.part
            yield "open", word.text, last.kind


def _distances(words: Words) -> Features:
    """How far back each part of speech last occurred."""
    last_seen = {
        word.kind if word.part == "V" else word.part: at for at, word in enumerate(words[:-1])
    }
    for kind, at in last_seen.items():
        yield "since", kind, min(len(words) - 1 - at, 5)


def _predicate(words: Words) -> Features:
    """Whether anything has been said of the subject, or asked, and what is still owed."""
    words, last = words[-_SENTENCE:], words[-1]
    parts = [word.part for word in words]
    # The verb in "我买的书" only describes the noun.
    main = [
        word
        for at, word in enumerate(words)
        if word.part in _VERBS and "DE" not in parts[at + 1 : at + 3]
    ]
    asks = next((word for word in reversed(words) if word.part in ("WH", "ASK")), START)
    yield "main", min(len(main), 3), last.kind
    yield "main", main[-1].kind if main else None, last.kind, words[0].part
    yield "asks", asks.kind, last.kind
    yield "asks", asks.kind, min(len(main), 2), last.part
    for at, word in enumerate(words[:-1]):
        after = parts[at + 1 :]
        if word.part == "SUB":  # 如果 waits for 就, and 虽然 for 但是.
            yield "paired", word.kind, "CONJ" in after, "ADV" in after, "PRO" in after[1:]
        elif word.part == "PREP":
            yield "phrase", word.text, not _VERBS.isdisjoint(after), last.part
        elif word.part in ("DET", "NUM", "CL"):
            yield "counted", word.part, "N" in after, "DE" in after, last.part


def _runs(parts: Iterable[str]) -> list[str]:
    return [part for part, _ in groupby(parts)]


def _named(features: Iterable[tuple[object, ...]]) -> set[str]:
    return {" ".join(map(str, feature)) for feature in features}
