"""The longer names that are spoken: "Portland, Maine", "Logan International Airport"."""

from collections import defaultdict
from collections.abc import Iterator
from math import dist

from agents.nlu.entities.build.gazetteer import Gazetteer
from agents.nlu.entities.spelling import key_of
from common.language import LANGS, Lang

_DWARFED = 15  # A city this many times the size of its namesake needs no state: London.
_KNOWN_BY_STATE = ("US", "CA")
_WITH_REGION: dict[Lang, str] = {
    "en": "{city}, {region}",
    "zh": "{region}{city}",
    "ja": "{region}の{city}",
}

Row = tuple[str, str, Lang, str]  # A code, the kind of name, its language, and the name.


def full_names(gazetteer: Gazetteer) -> Iterator[Row]:
    for lang in LANGS:
        yield from _namesakes(gazetteer, lang)
    for code, field in gazetteer.airfields.scheduled.items():
        yield code, "airport", "en", field.name
    for code, name in gazetteer.extra["airports"].items():
        yield code, "airport", "zh", f"{name}机场"


def _namesakes(gazetteer: Gazetteer, lang: Lang) -> Iterator[Row]:
    by_name = defaultdict(list)
    for code in gazetteer.served:
        if name := gazetteer.places[code].short_name(lang):
            by_name[key_of(name)].append(code)
    for codes in by_name.values():
        for code in codes:
            if rivals := [other for other in codes if _is_rival(gazetteer, code, other)]:
                city = gazetteer.places[code].short_name(lang)
                region = _region(gazetteer, code, rivals, lang)
                yield code, "city", lang, _WITH_REGION[lang].format(city=city, region=region)


def _is_rival(gazetteer: Gazetteer, code: str, other: str) -> bool:
    """One within a degree is the same city's second airfield."""
    here, there = gazetteer.places[code], gazetteer.places[other]
    is_apart = dist((here.latitude, here.longitude), (there.latitude, there.longitude)) > 1
    return is_apart and gazetteer.sizes.get(other, 0) * _DWARFED >= gazetteer.sizes.get(code, 0)


def _region(gazetteer: Gazetteer, code: str, rivals: list[str], lang: Lang) -> str:
    record = gazetteer.served[code][0].record
    country, state = record["country"], gazetteer.states.get(code) or record["subd"]
    sharing = (gazetteer.served[rival][0].record["country"] for rival in rivals)
    is_by_state = country in (*_KNOWN_BY_STATE, *sharing)
    return (is_by_state and gazetteer.state_name(state, lang)) or gazetteer.country_name(
        country, lang
    )
