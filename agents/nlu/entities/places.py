"""Cities and airports, by IATA code."""

from dataclasses import dataclass
from functools import lru_cache

from agents.nlu.entities import lexicon
from common.language import Lang

_AIRPORT: dict[Lang, str] = {"en": " Airport", "zh": "机场", "ja": "空港"}


@dataclass(frozen=True)
class Place:
    code: str
    city: str  # The code of the city that it is, or serves.
    latitude: float
    longitude: float
    timezone: str  # An IANA name.
    en: str
    zh: str | None = None
    ja: str | None = None

    def name(self, lang: Lang) -> str:
        """Return what to call it aloud, with its state or country if it has a namesake.

        It is in English if it has no name in the language.
        """
        if not (own := self.short_name(lang)):
            return self.name("en")
        return _spoken(self.code, "city", lang) or own

    def short_name(self, lang: Lang) -> str | None:
        return {"en": self.en, "zh": self.zh, "ja": self.ja}[lang]

    def airport_name(self, lang: Lang) -> str:
        """Return the airport's own name, or that of a city's main airport."""
        if self.code not in (airports := airports_of(self.code)):
            return place(airports[0]).airport_name(lang)
        if listed := _spoken(self.code, "airport", lang):
            return listed
        if not (own := self.short_name(lang)):
            return self.airport_name("en")
        return own.removesuffix(_AIRPORT[lang]) + _AIRPORT[lang]


@lru_cache(maxsize=1024)
def place(code: str) -> Place:
    """Return the city or airport with this code, or raise KeyError."""
    found = lexicon.rows("SELECT * FROM places WHERE code = ?", code)
    if not found:
        raise KeyError(code)
    return Place(*found[0])


def airports_of(code: str) -> tuple[str, ...]:
    """Return a city's airports with scheduled flights, the main one first, or else the code."""
    found = lexicon.rows("SELECT code FROM airports WHERE city = ? ORDER BY rowid", code)
    return tuple(airport for (airport,) in found) or (code,)


def _spoken(code: str, kind: str, lang: Lang) -> str | None:
    query = "SELECT name FROM full_names WHERE code = ? AND kind = ? AND lang = ?"
    return next((name for (name,) in lexicon.rows(query, code, kind, lang)), None)
