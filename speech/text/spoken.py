"""Rewrites codes, prices, times and dates the way a person says them.

Plain quantities stay as digits, which every voice reads well.
"""

import calendar
import re
from collections.abc import Callable
from datetime import date

from common.language import Lang
from common.text import normalize

_DIGITS: dict[Lang, list[str]] = {
    "en": ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],
    "zh": list("零一二三四五六七八九"),
    "ja": ["ゼロ", "イチ", "ニー", "サン", "ヨン", "ゴー", "ロク", "ナナ", "ハチ", "キュウ"],
}
# One, several, hundredths; then the unit in Chinese and in Japanese.
_CURRENCIES = {
    "USD": ("dollar", "dollars", "cents", "美元", "ドル"),
    "EUR": ("euro", "euros", "cents", "欧元", "ユーロ"),
    "GBP": ("pound", "pounds", "pence", "英镑", "ポンド"),
    "CNY": ("yuan", "yuan", "fen", "元", "元"),
    "JPY": ("yen", "yen", "sen", "日元", "円"),
}
_SIGNS = {"US$": "USD", "$": "USD", "€": "EUR", "£": "GBP", "CN¥": "CNY", "RMB": "CNY"}
_SIGNS |= {"JP¥": "JPY"} | {code: code for code in _CURRENCIES}
_SIGN = "|".join(map(re.escape, [*_SIGNS, "¥"]))
_UNIT = "|".join(sorted({unit for names in _CURRENCIES.values() for unit in names} | {"块"}))
_AMOUNT = r"(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,15}(?!\d))(?:\.\d+)?"
_FULL_WIDTH = re.compile(r"[０-９Ａ-Ｚａ-ｚ￥＄￡]|(?<=\d)[：．](?=\d)")


def _spell(characters: str, lang: Lang) -> str:
    spelled = " ".join(_DIGITS[lang][int(c)] if c.isdigit() else c for c in characters if c != "-")
    if lang == "en":
        return spelled.replace("A ", "A-")  # Or espeak reads the letter as the article.
    return re.sub(r"(?<=[^A-Z]) (?=[^A-Z])", "", spelled)


def _code(found: re.Match[str], lang: Lang) -> str:
    return _spell(found[0], lang)


def _quantity(found: re.Match[str], lang: Lang) -> str:
    """A Chinese or Japanese voice would pause at a thousands separator."""
    return found[0] if lang == "en" else found[0].replace(",", "")


def _price(found: re.Match[str], lang: Lang) -> str:
    currency = _SIGNS.get(found["sign"], "JPY" if lang == "ja" else "CNY")
    one, several, hundredths, chinese, japanese = _CURRENCIES[currency]
    whole, _, fraction = found["amount"].replace(",", "").partition(".")
    fraction, scale = fraction.rstrip("0"), found["scale"] or ""
    decimals = f".{fraction}" if fraction else ""
    if lang != "en":
        return f"{whole}{decimals}{scale}{chinese if lang == 'zh' else japanese}"
    if scale or len(fraction) > 2:
        return f"{int(whole):,}{decimals}{scale} {several}"
    units = f"{int(whole):,} {one if int(whole) == 1 else several}"
    if not fraction:
        return units
    small = int(fraction.ljust(2, "0"))
    if not int(whole):
        return f"{small} {hundredths}"
    return f"{units} {small}" if small >= 10 else f"{units} and {small} {hundredths}"


def _date(found: re.Match[str], lang: Lang) -> str:
    try:
        day = date.fromisoformat(found[0])
    except ValueError:
        return _spell(found[0], lang)
    if lang != "en":
        year = _spell(str(day.year), lang) if lang == "zh" else day.year
        return f"{year}年{day.month}月{day.day}日"
    suffix = "th" if 11 <= day.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    return f"{calendar.month_name[day.month]} {day.day}{suffix}, {day.year}"


def _time(found: re.Match[str], lang: Lang) -> str:
    hour, minute, half = int(found["hour"]), int(found["minute"]), (found["half"] or "").upper()
    if lang != "en":
        hour = hour % 12 + 12 * (half == "P") if half else hour
        hours = f"{hour}時" if lang == "ja" else f"{'两' if hour == 2 else hour}点"
        zero = "零" if lang == "zh" and minute < 10 else ""
        return f"{hours}{zero}{minute}分" if minute else hours
    if not half and (hour > 12 or found["hour"].startswith("0")):  # Only a 24-hour clock says so.
        half = "P" if hour >= 12 else "A"
    minutes = "" if not minute else f" oh {minute}" if minute < 10 else f" {minute}"
    return f"{hour % 12 or 12}{minutes}" + (f" {half}M" if half else "" if minute else " o'clock")


_READINGS: dict[str, tuple[str, Callable[[re.Match[str], Lang], str]]] = {
    "telephone": (r"(?:(?<=\b[Cc]all )|(?<=拨打))\d(?:-?\d)+|\d(?:-?\d)+(?=に電話)", _code),
    "date": (r"\d{4}-\d\d-\d\d(?!\d)", _date),
    "time": (
        r"(?<!\d:)(?P<hour>[01]?\d|2[0-3]):(?P<minute>[0-5]\d)(?!:?\d)"
        r"(?: ?(?P<half>[apAP])(?:\.[mM]\.|[mM]\b))?",
        _time,
    ),
    "price": (
        rf"(?P<sign>{_SIGN}) ?(?P<amount>{_AMOUNT})"
        rf"(?P<scale> (?:thousand|[mb]illion)\b|[万亿億])?(?: ?(?:{_UNIT})(?![a-z]))?",
        _price,
    ),
    "quantity": (rf"{_AMOUNT}(?= ?(?:{_UNIT}))|\d+\.\d+|\d{{1,3}}(?:,\d{{3}})+(?!\d)", _quantity),
    "code": (
        r"(?:[A-Z]{1,3}-\d{3,}|(?=[A-Z]*\d)(?!\d+(?:[AP]M|[KMGT]B?)\b)\d*[A-Z][A-Z\d]*)\b|\d{5,}",
        _code,
    ),
}
# One pass, so that what one reading writes no other reads again.
_ANY = re.compile(
    "(?:(?<![A-Za-z0-9])|(?=[$€£¥]))(?:"
    + "|".join(f"(?P<{name}>{pattern})" for name, (pattern, _) in _READINGS.items())
    + ")",
    re.ASCII,
)


def spoken(clause: str, lang: Lang) -> str:
    """Return what to give the synthesiser for a clause."""
    narrow = _FULL_WIDTH.sub(lambda found: normalize(found[0]), clause)
    return _ANY.sub(lambda found: _READINGS[str(found.lastgroup)][1](found, lang), narrow)
