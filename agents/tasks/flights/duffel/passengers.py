"""What Duffel must be told of a passenger, and how spoken answers become that."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date

import phonenumbers
from anyascii import anyascii
from dateutil.relativedelta import relativedelta

from agents.nlu.entities.names import PARTICLES
from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.types import Passenger, Refusal
from common.text import KANJI
from conf.phrases import phrasebook
from dialog_state.types.intents import Slot, SlotKind

DETAILS = tuple(
    Slot(name, kind, phrasebook()[f"passenger.ask_{name}"])
    for name, kind in {
        "title": SlotKind.TITLE,
        "gender": SlotKind.GENDER,
        "born_on": SlotKind.BIRTH_DATE,
        "email": SlotKind.EMAIL,
        "phone": SlotKind.PHONE,
    }.items()
)

_ADULT_AGE = 18
_DOUBLE_SURNAMES = "欧阳|司马|上官|诸葛|东方|皇甫|公孙|慕容|司徒|夏侯|令狐|端木"
# As surnames these are not read, or not written in a passport, as the dictionary has them.
_IRREGULAR_SURNAMES = "曾单仇解区查朴乐翟缪尉覃盖吕"
_CHINESE_NAME = re.compile(
    f"(?![{_IRREGULAR_SURNAMES}])(?P<family>{_DOUBLE_SURNAMES}|[{KANJI}])(?P<given>[{KANJI}]{{1,2}})"
)
_LATIN_NAME = re.compile(r"[A-Za-z\u00c0-\u024f\u1e00-\u1eff'’ .-]+")


def passenger(name: str, details: Mapping[str, str], day: date, country: str) -> Passenger:
    if any(slot.name not in details for slot in DETAILS):
        raise RefusedError(Refusal.DETAILS_MISSING)
    given, family = _names(name)
    born_on = date.fromisoformat(details["born_on"])
    if relativedelta(day, born_on).years < _ADULT_AGE:
        raise RefusedError(Refusal.NOT_ADULT)
    phone = _international(details["phone"], country)
    return Passenger(
        details["title"], given, family, details["gender"], born_on, details["email"], phone
    )


def as_json(person: Passenger) -> dict[str, str]:
    return {
        "title": person.title,
        "given_name": person.given_name,
        "family_name": person.family_name,
        "gender": person.gender[0],
        "born_on": person.born_on.isoformat(),
        "email": person.email,
        "phone_number": person.phone,
    }


def _names(name: str) -> tuple[str, str]:
    """The given and family names in plain Latin letters. The read-back spells both."""
    if chinese := _CHINESE_NAME.fullmatch(name):
        return anyascii(chinese["given"]).capitalize(), anyascii(chinese["family"]).capitalize()
    words = anyascii(name).replace(".", " ").split()
    if len(words) < 2 or not _LATIN_NAME.fullmatch(name):
        raise RefusedError(Refusal.BAD_NAME)
    particles = (index for index, word in enumerate(words) if index and word.lower() in PARTICLES)
    family_starts = next(particles, -1)
    return " ".join(words[:family_starts]), " ".join(words[family_starts:])


def _international(said: str, country: str) -> str:
    for written in (said, f"+{said}"):  # People say a country code without its plus.
        with suppress(phonenumbers.NumberParseException):
            if phonenumbers.is_valid_number(number := phonenumbers.parse(written, country)):
                return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    raise RefusedError(Refusal.BAD_PHONE)
