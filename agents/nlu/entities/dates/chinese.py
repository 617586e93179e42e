"""Dates as they are said in Chinese, and in Japanese, which writes most of them alike."""

import re
from collections.abc import Iterable

from agents.nlu.entities.dates.calendar import Calendar, Day, Rule, agreeing, bare_day, unclear
from agents.nlu.entities.numerals import HAN_DIGITS, integer
from agents.nlu.entities.utterance import pattern

_SMALL = rf"(?:\d\d?|[二三四]?十[一二三四五六七八九]?|[{HAN_DIGITS}])"
_FIRST = rf"(?<![\d十{HAN_DIGITS}])"
_WEEK = r"(?:周|週|星期|礼拜|禮拜)"
# In 查一下下周五 and 看下下周五 the first 下 belongs to the verb.
_NEXT = r"(?<!一)(?!(?<=[查看问])下下)下{1,3}"
_WHICH = rf"(?P<which>{_NEXT}|(?<![早晚])上上?|这|這|本|再来|来|今|先)一?[个個]?"
_WEEKDAY = rf"(?:{_WEEK}(?P<weekday>[一二三四五六日天1-7])|(?P<youbi>[月火水木金土日])曜日?)"
_ON_WEEKDAY = rf"(?:[\ ,(]{{0,2}}{_WEEKDAY})?"
_YEAR = rf"(?:(?P<year>\d{{4}}|\d\d|[{HAN_DIGITS}]{{2,4}}|[今明后去来])\ ?年的?\ ?)?"

_NEAR_DAYS = {
    **dict.fromkeys(["今天", "今日", "今晚", "今早", "今儿", "本日", "今夜", "きょう"], 0),
    **dict.fromkeys(["明天", "明日", "明早", "明晚", "明儿", "あした"], 1),
    **dict.fromkeys(["后天", "後天", "明後日", "あさって"], 2),
    **dict.fromkeys(["昨天", "昨日", "昨晚", "きのう"], -1),
    **dict.fromkeys(["前天", "一昨日", "おととい"], -2),
    **{"大后天": 3, "大後天": 3, "しあさって": 3, "大大后天": 4, "大前天": -3},
}
_YEARS_ON = {"去": -1, "今": 0, "明": 1, "来": 1, "后": 2}
_SOLAR = {
    "元旦": (1, 1),
    "情人节": (2, 14),
    "劳动节": (5, 1),
    "五一": (5, 1),
    "儿童节": (6, 1),
    "国庆": (10, 1),
    "平安夜": (12, 24),
    "圣诞": (12, 25),
    "クリスマス": (12, 25),
}
_LUNAR: dict[str, tuple[int, ...]] = {  # Month, day, and days before that.
    "除夕": (1, 1, 1),
    "大年三十": (1, 1, 1),
    "春节": (1, 1),
    "元宵节": (1, 15),
    "端午": (5, 5),
    "七夕": (7, 7),
    "中秋": (8, 15),
    "重阳节": (9, 9),
}


def _steps(which: str) -> int:
    return {"再来": 2, "来": 1, "先": -1}.get(which, which.count("下") - which.count("上"))


def _weekday_of(found: re.Match[str]) -> int | None:
    if found["youbi"]:
        return "月火水木金土日".index(found["youbi"])
    if found["weekday"]:
        return 6 if found["weekday"] in "日天" else integer(found["weekday"]) - 1
    return None


def _month_and_day(found: re.Match[str], calendar: Calendar) -> Day:
    words = found["year"]
    year = calendar.today.year + _YEARS_ON[words] if words in _YEARS_ON else integer(words) or None
    day = calendar.on(integer(found["month"]), integer(found["day"]), year)
    return agreeing(day, _weekday_of(found))


def _day_of_month(found: re.Match[str], calendar: Calendar) -> Day:
    months_on = _steps(found["which"]) if found["which"] else None
    return agreeing(calendar.day_of_month(integer(found["day"]), months_on), _weekday_of(found))


def _weekday(found: re.Match[str], calendar: Calendar) -> Day:
    weeks_on = _steps(found["which"]) if found["which"] else None
    return calendar.weekday(_weekday_of(found) or 0, weeks_on)


def _offset(found: re.Match[str], calendar: Calendar) -> Day:
    count = integer(found["count"]) * (-1 if found[0].endswith("前") else 1)
    if "月" in found["span"]:
        return calendar.later(months=count)
    return calendar.later(count if found["span"] in "天日" else 7 * count)


def _lunar(found: re.Match[str], calendar: Calendar) -> Day:
    month = {"正": 1, "腊": 12, None: 1}.get(found["named"], 0)
    return calendar.lunar(integer(found["month"]) or month, integer(found["day"]))


def _one_of(names: Iterable[str]) -> str:
    return "|".join(sorted(names, key=len, reverse=True))


RULES: tuple[Rule, ...] = (
    (
        pattern(rf"""
            {_YEAR} (?P<month>{_SMALL}) \ ?月份?的?\ ? (?P<day>{_SMALL}) (?![\d点张个:])
            (?:\ ?[号號日])? {_ON_WEEKDAY}
        """),
        _month_and_day,
    ),
    (
        pattern(rf"""
            (?:{_WHICH}月[的の]?\ ?)? {_FIRST} (?P<day>{_SMALL}) \ ?[号號日]
            (?![线楼门口位码座游後后間]|航站|登机|窗口|柜台) {_ON_WEEKDAY}
        """),
        _day_of_month,
    ),
    (  # 下个月二十八, with no 号.
        pattern(rf"{_WHICH}月的?(?P<day>{_SMALL})(?=[吧走啊,.!]|出发|$){_ON_WEEKDAY}"),
        _day_of_month,
    ),
    (pattern(rf"(?:{_WHICH}(?:{_WEEK}[的の]?)??)? {_WEEKDAY} (?!下(?!午))"), _weekday),
    (pattern(r"^(?P<day>[二三]?十[一二三四五六七八九]?)(?=吧?[.!]?$)"), bare_day),
    (pattern(_one_of(_NEAR_DAYS)), lambda found, calendar: calendar.later(_NEAR_DAYS[found[0]])),
    (
        pattern(rf"""
            (?P<after>过)? {_FIRST} (?P<count>{_SMALL}) \ ?[个ヶか]? (?P<span>天|日|週間|{_WEEK}|月)
            (?(after)|[以之]?[后後前])
        """),
        _offset,
    ),
    (
        pattern(rf"(?:{_WHICH})?月[底末]"),
        lambda found, calendar: calendar.end_of_month(_steps(found["which"] or "")),
    ),
    (
        pattern(rf"(?P<month>{_SMALL})月[底末]"),
        lambda found, calendar: calendar.end_of_month(
            (integer(found["month"]) - calendar.today.month) % 12
        ),
    ),
    (
        pattern(rf"{_FIRST}(?:{_one_of(_SOLAR)})(?![{HAN_DIGITS}])"),
        lambda found, calendar: calendar.on(*_SOLAR[found[0]]),
    ),
    (pattern(_one_of(_LUNAR)), lambda found, calendar: calendar.lunar(*_LUNAR[found[0]])),
    (
        pattern(rf"""
            (?: [农阴]历(?P<month>{_SMALL})月 | (?:[农阴]历)?(?P<named>[正腊])月 | 大年(?=初) )
            初?(?P<day>{_SMALL})
        """),
        _lunar,
    ),
)

VAGUE_RULES: tuple[Rule, ...] = (
    (
        pattern(
            rf"{_WHICH}(?:{_WEEK}末?|月)|[周週]末|{_SMALL}月(?:份|初|[上中下]旬)?|过几天|[明来]年"
        ),
        unclear,
    ),
)
