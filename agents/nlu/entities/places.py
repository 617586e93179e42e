"""Cities and airports, by IATA code."""

from dataclasses import dataclass
from functools import lru_cache

from agents.nlu.entities import lexicon
from common.language import Lang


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
        """Return what to call it aloud: in English, if it has no name in the language."""
        return {"en": self.en, "zh": self.zh, "ja": self.ja}[lang] or self.en


@lru_cache(maxsize=1024)
def place(code: str) -> Place:
    """Return the city or airport with this code, or raise KeyError."""
    found = lexicon.rows("SELECT * FROM places WHERE code = ?", code)
    if not found:
        raise KeyError(code)
    return Place(*found[0])
