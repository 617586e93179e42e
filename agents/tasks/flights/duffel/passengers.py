"""What Duffel must be told of a party, and how spoken answers become that."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date

import phonenumbers
from anyascii import anyascii
from dateutil.relativedelta import relativedelta

from agents.nlu.entities.names import PARTICLES
from agents.tasks.flights.airline import RefusedError
from agents.tasks.flights.duffel.client import Json
from agents.tasks.flights.types import ADULT_AGE, Party, Passenger, Refusal, Traveller, Trip
from common.text import KANJI
from conf.phrases import phrasebook
from dialog_state.types.intents import Slot, SlotKind

_OF_EACH = {"title": SlotKind.TITLE, "gender": SlotKind.GENDER, "born_on": SlotKind.BIRTH_DATE}
_OF_ALL = {"email": SlotKind.EMAIL, "phone": SlotKind.PHONE}
DETAILS = (
    *(
        Slot(
            name,
            kind,
            phrasebook()[f"passenger.ask_{name}"],
            each_question=phrasebook()[f"passenger.ask_each_{name}"],
            count="passengers",
            for_commit=True,
        )
        for name, kind in _OF_EACH.items()
    ),
    *(
        Slot(name, kind, phrasebook()[f"passenger.ask_{name}"], for_commit=True)
        for name, kind in _OF_ALL.items()
    ),
)

_LONGEST_NAME = 20  # Of the given names together, and of the family name.
_DOUBLE_SURNAMES = "欧阳|司马|上官|诸葛|东方|皇甫|公孙|慕容|司徒|夏侯|令狐|端木"
# As surnames these are not read, or not written in a passport, as the dictionary has them.
_IRREGULAR_SURNAMES = "曾单仇解区查朴乐翟缪尉覃盖吕"
_CHINESE_NAME = re.compile(
    f"(?![{_IRREGULAR_SURNAMES}])(?P<family>{_DOUBLE_SURNAMES}|[{KANJI}])(?P<given>[{KANJI}]{{1,2}})"
)
_LATIN_NAME = re.compile(r"[A-Za-z\u00c0-\u024f\u1e00-\u1eff'’ .-]+")


def checked(
    travellers: Sequence[Traveller], trip: Trip, today: date, country: str
) -> tuple[Passenger, ...]:
    """Refuse what Duffel would, as soon as it is given. Empty while anything is missing."""
    names: list[tuple[str, str]] = []
    for index, traveller in enumerate(travellers):
        if (name := _names(traveller.name)) is None:
            raise RefusedError(Refusal.BAD_NAME, index)
        if max(map(len, name)) > _LONGEST_NAME:
            raise RefusedError(Refusal.LONG_NAME, index)
        if " ".join(name).lower() in (" ".join(other).lower() for other in names):
            raise RefusedError(Refusal.SAME_NAME, index)
        names.append(name)
    details = [traveller.details for traveller in travellers]
    births = {i: date.fromisoformat(d["born_on"]) for i, d in enumerate(details) if "born_on" in d}
    _check_ages(births, trip, today)
    phones = [_international(each["phone"], country) for each in details if "phone" in each]
    is_whole = all(slot.name in each for slot in DETAILS for each in details)
    if not is_whole or len(travellers) != trip.party.size:
        return ()
    return tuple(
        Passenger(each["title"], *names[i], each["gender"], births[i], each["email"], phones[i])
        for i, each in enumerate(details)
    )


def as_searched(party: Party) -> list[Json]:
    return [{"type": "adult"}] * party.adults + [{"age": age} for age in party.child_ages]


def as_ordered(people: Sequence[Passenger], searched: Sequence[Json], trip: Trip) -> list[Json]:
    """Give each the id of an offer's passenger of their age. An adult's has no age."""
    free, ordered = list(searched), []
    for person in people:
        age = _age(person.born_on, _last_day(trip))
        wanted = age if age < ADULT_AGE else None
        if (match := next((each for each in free if each.get("age") == wanted), None)) is None:
            raise RefusedError(Refusal.STAFF_ONLY)
        free.remove(match)
        ordered.append({"id": match["id"], **_as_json(person)})
    return ordered


def _check_ages(births: Mapping[int, date], trip: Trip, today: date) -> None:
    """Duffel counts an age on the day of the last flight, but people give today's."""
    ages, adults = sorted(trip.party.child_ages), []
    for index in sorted(births, key=births.__getitem__, reverse=True):
        now, then = _age(births[index], today), _age(births[index], _last_day(trip))
        if fitting := [age for age in ages if now <= age <= then]:
            ages.remove(fitting[0])
        elif then >= ADULT_AGE:
            adults.append(index)
        else:
            why = Refusal.WRONG_AGE if trip.party.child_ages else Refusal.NOT_ADULT
            raise RefusedError(why, index)
    if len(adults) > trip.party.adults:  # One of them is a child, most likely the youngest.
        raise RefusedError(Refusal.WRONG_AGE, adults[0])


def _age(born_on: date, day: date) -> int:
    return relativedelta(day, born_on).years


def _last_day(trip: Trip) -> date:
    return trip.return_day or trip.day


def _as_json(person: Passenger) -> dict[str, str]:
    return {
        "title": person.title,
        "given_name": person.given_name,
        "family_name": person.family_name,
        "gender": person.gender[0],
        "born_on": person.born_on.isoformat(),
        "email": person.email,
        "phone_number": person.phone,
    }


def _names(name: str) -> tuple[str, str] | None:
    """The given and family names in plain Latin letters. The read-back spells both."""
    if chinese := _CHINESE_NAME.fullmatch(name):
        return anyascii(chinese["given"]).capitalize(), anyascii(chinese["family"]).capitalize()
    words = anyascii(name).replace(".", " ").split()
    if len(words) < 2 or not _LATIN_NAME.fullmatch(name):
        return None
    particles = (index for index, word in enumerate(words) if index and word.lower() in PARTICLES)
    family_starts = next(particles, -1)
    return " ".join(words[:family_starts]), " ".join(words[family_starts:])


def _international(said: str, country: str) -> str:
    for written in (said, f"+{said}"):  # People say a country code without its plus.
        with suppress(phonenumbers.NumberParseException):
            if phonenumbers.is_valid_number(number := phonenumbers.parse(written, country)):
                return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    raise RefusedError(Refusal.BAD_PHONE)
