"""Settings of emergencies: the telephone numbers that the robot tells people to call."""

import os
from dataclasses import dataclass
from typing import Annotated, Self

from babel.core import get_global
from babel.localtime import LOCALTZ
from pydantic import Field, StringConstraints, model_validator

from common.section import Section


@dataclass(frozen=True)
class EmergencyNumbers:
    """None stands for a number that is not known."""

    ambulance: str | None = None
    fire: str | None = None
    police: str | None = None
    crisis_line: str | None = None


def _one_number(number: str, countries: str) -> dict[str, tuple[str, str, str]]:
    return dict.fromkeys(countries.split(), (number, number, number))


# Ambulance, fire and police.
SERVICES = {
    **_one_number("911", "AR CA CR DO EC JO MX PA PH PR SA SV US UY"),
    **_one_number("999", "BD BH GB HK KE MO MY QA"),
    **_one_number("112", "AT BE BG CH CY CZ DE DK EE ES FI FR GR HR HU ID IE IN IS IT"),
    **_one_number("112", "KZ LI LT LU LV MD MT NL NO PL PT RO RU SE SI SK TR UA ZA"),
    **_one_number("000", "AU"),
    **_one_number("111", "NZ"),
    "AE": ("998", "997", "999"),
    "BR": ("192", "193", "190"),
    "CL": ("131", "132", "133"),
    "CN": ("120", "119", "110"),
    "IL": ("101", "102", "100"),
    "JP": ("119", "119", "110"),
    "KR": ("119", "119", "112"),
    "SG": ("995", "995", "999"),
    "TH": ("1669", "199", "191"),
    "TW": ("119", "119", "110"),
    "VN": ("115", "114", "113"),
}
_CRISIS_LINES = {
    "AT": "142",
    "AU": "13-11-14",
    "BR": "188",
    "CA": "988",
    "CH": "143",
    "CN": "12356",
    "DE": "0800-111-0-111",
    "ES": "024",
    "FR": "3114",
    "GB": "116-123",
    "HK": "2896-0000",
    "IE": "116-123",
    "JP": "0120-279-338",
    "MX": "800-911-2000",
    "NZ": "1737",
    "TW": "1925",
    "US": "988",
}

_Number = Annotated[str, StringConstraints(pattern=r"^[0-9]+([ -]?[0-9])+$", max_length=24)]


class EmergencySettings(Section):
    """A number that is unset is the country's."""

    model_config = Section.model_config | {"coerce_numbers_to_str": True}

    country: str | None = Field(
        None,
        pattern="^[A-Z]{2}$",
        description="Such as US. If unset, that of the machine's time zone, or else of its locale.",
    )
    number: _Number | None = Field(None, description="The number for every emergency service.")
    ambulance: _Number | None = Field(None, description="In place of `number`, for an ambulance.")
    fire: _Number | None = Field(None, description="In place of `number`, for a fire.")
    police: _Number | None = Field(None, description="In place of `number`, for the police.")
    crisis_line: _Number | None = Field(None, description="For thoughts of suicide or self-harm.")

    @model_validator(mode="after")
    def _country_has_numbers(self) -> Self:
        has_own = self.number or (self.ambulance and self.fire and self.police)
        if self.country and self.country not in SERVICES and not has_own:
            raise ValueError(f"no numbers are built in for {self.country}: set emergency.number")
        return self

    def numbers(self) -> EmergencyNumbers:
        country = self.country or local_country(str(LOCALTZ), os.environ.get("LANG", "")) or ""
        ambulance, fire, police = SERVICES.get(country, (None, None, None))
        return EmergencyNumbers(
            self.ambulance or self.number or ambulance,
            self.fire or self.number or fire,
            self.police or self.number or police,
            self.crisis_line or _CRISIS_LINES.get(country),
        )


def local_country(zone: str, locale: str) -> str | None:
    """The country of a time zone such as Asia/Tokyo, or else of a locale such as ja_JP.UTF-8."""
    zone = get_global("zone_aliases").get(zone, zone)
    if (country := get_global("zone_territories").get(zone, "ZZ")) != "ZZ":
        return str(country)
    if locale.startswith("en_US"):  # Systems everywhere are installed with it.
        return None
    return locale.partition("_")[2][:2] or None
