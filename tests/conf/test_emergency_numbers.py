import phonenumbers
import pytest

from common.errors import UsageError
from conf.emergency import SERVICES, EmergencyNumbers, EmergencySettings, local_country
from conf.settings import load_settings


@pytest.mark.parametrize(
    ("zone", "locale", "country"),
    [
        ("Asia/Shanghai", "en_US.UTF-8", "CN"),
        ("Asia/Tokyo", "zh_CN.UTF-8", "JP"),
        ("US/Eastern", "", "US"),
        ("Etc/UTC", "ja_JP.UTF-8", "JP"),
        ("Etc/UTC", "en_US.UTF-8", None),
        ("UTC", "C.UTF-8", None),
        ("local", "", None),
    ],
)
def test_the_country_is_the_time_zones_or_else_the_locales(zone, locale, country):
    assert local_country(zone, locale) == country


def test_libphonenumber_knows_every_built_in_number_as_an_emergency_number():
    pairs = [(country, number) for country, numbers in SERVICES.items() for number in numbers]
    assert {(c, n) for c, n in pairs if not phonenumbers.is_emergency_number(n, c)} == set()


def test_a_deployers_numbers_go_over_the_countrys():
    settings = EmergencySettings(country="CN", number=2222, fire="6453 0119")
    assert settings.numbers() == EmergencyNumbers("2222", "6453 0119", "2222", "12356")


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [("NUMBER", "reception", "emergency.number"), ("COUNTRY", "AQ", "set emergency.number")],
)
def test_a_setting_that_gives_no_number_is_refused(key, value, message, monkeypatch, tmp_path):
    monkeypatch.setenv("ROBOTD_DATA_DIR", str(tmp_path))
    monkeypatch.setenv(f"ROBOTD_EMERGENCY__{key}", value)
    with pytest.raises(UsageError, match=message):
        load_settings()
