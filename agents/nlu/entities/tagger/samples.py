"""Draws the names, places and ordinary words that fill the span tagger's templates."""

from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from random import Random
from string import ascii_uppercase
from typing import Any

from anyascii import anyascii

from agents.nlu.entities import lexicon
from agents.nlu.entities.lexicon import WordFlag
from agents.nlu.entities.spelling import romanised
from agents.nlu.entities.tagger.name_lists import ENGLISH, FOREIGN, names_in

Draws = dict[str, Callable[[Random], str]]

_PARTICLES = ("van", "de", "von", "van der", "de la", "da", "al", "bin", "St", "del", "dos")
_RESPELLINGS = ("iy", "yi", "ck", "kc", "sz", "ea", "ae", "oe", "fv")
_NAME = WordFlag.GIVEN_NAME | WordFlag.SURNAME


def english(short_names: str) -> Callable[[Random], Draws]:
    """Each call of the result gives the draws for one sentence, about one person in the form."""
    home, abroad = (
        [{part: names_in(locale, part) for part in ("given", "family")} for locale in locales]
        for locales in (ENGLISH, FOREIGN)
    )
    vietnamese = {part: [*map(anyascii, names_in("vi_VN", part))] for part in home[0]}
    common = _words(WordFlag.EVERYDAY, _NAME | WordFlag.TOWN, latin=True)
    syllables = _words(WordFlag.PINYIN, WordFlag.FREQUENT, latin=True)
    surnames = _words(WordFlag.COMMON_SURNAME, latin=True)
    wordlike = {
        part: [word.title() for word in _words(WordFlag.EVERYDAY | flag, latin=True)]
        for part, flag in [("given", WordFlag.GIVEN_NAME), ("family", WordFlag.SURNAME)]
    }

    wordlike["given"] += short_names.split()

    def part(kind: str, random: Random) -> str:
        if random.random() < 0.12:
            return random.choice(wordlike[kind])
        return random.choice(random.choice(home if random.random() < 0.45 else abroad)[kind])

    given, family = partial(part, "given"), partial(part, "family")

    def person(random: Random) -> str:
        first, last, other = given(random), family(random), family(random)
        pinyin = "".join(random.sample(syllables, random.randint(1, 2))), random.choice(surnames)
        unusual = [
            f"{first} {given(random)} {last}",
            f"{first} {last} {other}",
            " ".join([last, random.choice(["Thi", "Van"]), *random.sample(syllables, 2)]).title(),
            " ".join(random.choice(vietnamese[part]) for part in ("family", "given", "family")),
            f"{first} {last}-{other}",
            f"{first}-{given(random)} {last}",
            f"{first} {random.choice(_PARTICLES)} {last}",
            f"{first} {random.choice(ascii_uppercase)}{random.choice(['.', ''])} {last}",
            f"{first} {last} {random.choice(['Jr', 'Junior', 'Sr', 'III'])}",
            f"{random.choice(home[0]['given'])} {random.choice(common).title()}",
            " ".join(pinyin).title(),
            " ".join(pinyin[::-1]).title(),
        ]
        return random.choice(unusual) if random.random() < 0.4 else f"{first} {last}"

    def invented(random: Random) -> str:
        return (family(random)[:4] + given(random)[-5:]).replace(" ", "").capitalize()

    def known(random: Random) -> str:
        return random.choice(home[0]["given"] if random.random() < 0.7 else short_names.split())

    constant: Draws = {
        "given": given,
        "known_given": known,
        "family": family,
        "person": person,
        "invented": invented,
        "pinyin": lambda random: f"{random.choice(surnames)} {random.choice(syllables)}".title(),
        "wordlike_given": _one_of(wordlike["given"]),
        "wordlike_family": _one_of(wordlike["family"]),
        "word": _one_of(common),
        "Word": _one_of([word.title() for word in common]),
        "letter": _one_of([*ascii_uppercase, *"EEEEHHHKKYYCILLNTSZA", "PH"]),
        "spelled": lambda random: random.choice("  -").join(romanised(family(random)).upper()),
        "city": _one_of(_cities("en", 300_000)),
        "metropolis": _one_of([c for c in _cities("en", 1_000_000) if not _is_given_name(c)]),
        "town": _one_of([*map(str.title, _towns(latin=True)), *_cities("en", 0) * 3]),
        "region": _one_of([w.title() for w in _words(WordFlag.REGION, latin=True) if len(w) < 9]),
    }

    def draws(random: Random) -> Draws:
        first, last = given(random), family(random)
        near_first, near_last = _respelled(first, random), _respelled(last, random)
        near = random.choice([f"{near_first} {last}", f"{first} {near_last}"])
        held = {"held_given": first, "held_family": last, "held": f"{first} {last}", "near": near}
        return constant | _fixed(**held, near_given=near_first, near_family=near_last)

    return draws


def chinese(characters: str, compound_surnames: str) -> Callable[[Random], Draws]:
    surnames = [
        *_words(WordFlag.COMMON_SURNAME, latin=False) * 12,
        *_words(WordFlag.SURNAME, latin=False),
        *compound_surnames.split() * 8,
        *"王李张刘陈杨黄赵周吴马高" * 20,
    ]
    common = _words(WordFlag.EVERYDAY, latin=False)
    singles, pairs = ([word for word in common if len(word) == size] for size in (1, 2))

    def character(random: Random) -> str:
        return random.choice(characters if random.random() < 0.85 else singles)

    def given(random: Random) -> str:
        first = character(random)
        return first + random.choices(["", character(random), first], [8, 11, 2])[0]

    def person(random: Random) -> str:
        return random.choice(surnames) + given(random)

    towns = _towns(latin=False)
    constant: Draws = {
        "given": given,
        "family": _one_of(surnames),
        "name_character": character,
        "person": person,
        "word": _one_of(common),
        "surname_word": _one_of(
            [w for w in common if len(w) > 1 and WordFlag.COMMON_SURNAME in lexicon.word(w[0])]
        ),
        "city": _one_of(_cities("zh", 300_000)),
        "town": _one_of(towns),
        "invented": lambda random: random.choice(towns)[:-1] + random.choice(towns)[-1],
    }

    def draws(random: Random) -> Draws:
        surname, name, word = random.choice(surnames), given(random), random.choice(pairs)
        near = random.choice([surname + given(random), random.choice(surnames) + name])
        gloss = {"glossed": word, "character": random.choice(word)}
        return constant | _fixed(held=surname + name, held_family=surname, near=near, **gloss)

    return draws


def japanese() -> Callable[[Random], Draws]:
    names: Any = import_module("faker.providers.person.ja_JP").Provider
    cities = _cities("ja", 300_000)

    def person(random: Random) -> str:
        last, first = (random.choice([*x]) for x in (names.last_name_pairs, names.first_name_pairs))
        script = int(random.random() < 0.25)  # Kanji, or katakana.
        joined = random.choice(["", "", " ", "・" * script]).join([last[script], first[script]])
        return str(joined if random.random() < 0.85 else last[script])

    def invented(random: Random) -> str:
        return random.choice(cities)[:3] + random.choice(cities)[-2:]

    constant: Draws = {"person": person, "city": _one_of(cities), "invented": invented}
    return lambda random: constant | _fixed(held=person(random))


def _words(having: WordFlag, lacking: int = 0, *, latin: bool) -> list[str]:
    query = "SELECT word FROM words WHERE flags & ?1 = ?1 AND NOT flags & ?2 ORDER BY word"
    found = lexicon.rows(query, int(having), int(lacking))
    return [word for (word,) in found if word.isascii() == latin and word.isalpha()]


def _towns(latin: bool) -> list[str]:
    """The lexicon files a name without its spaces, so a long one may be several words."""
    longest = 9 if latin else 4
    towns = _words(WordFlag.TOWN, WordFlag.EVERYDAY, latin=latin)
    return [town for town in towns if longest // 2 <= len(town) <= longest]


def _cities(lang: str, least_size: int) -> list[str]:
    query = f"""SELECT DISTINCT {lang} FROM places JOIN aliases USING (code)
                WHERE code = city AND size >= ? AND {lang} NOT NULL ORDER BY 1"""
    return [name for (name,) in lexicon.rows(query, least_size)]


def _is_given_name(word: str) -> bool:
    return WordFlag.GIVEN_NAME in lexicon.word(word.lower())


def _respelled(name: str, random: Random) -> str:
    at = random.randrange(len(name))
    swapped = [name.replace(old, new, 1) for old, new in map(tuple, _RESPELLINGS) if old in name]
    return random.choice([*swapped, f"{name}e", name[: at + 1] + name[at:].lower()])


def _one_of(texts: Sequence[str]) -> Callable[[Random], str]:
    return lambda random: random.choice(texts)


def _fixed(**texts: str) -> Draws:
    return {name: _one_of([text]) for name, text in texts.items()}
