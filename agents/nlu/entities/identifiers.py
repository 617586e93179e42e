"""Order, card, passport and national ID numbers, however they are written or dictated.

A long code counts as one unless the words around it, or its shape, show it to be something else.
"""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from agents.nlu.entities import lexicon
from agents.nlu.entities.codes import ORDER_ID_LENGTH
from agents.nlu.entities.dates.english import MONTHS
from agents.nlu.entities.dictation import Piece, runs
from agents.nlu.entities.lexicon import WordFlag
from agents.nlu.entities.utterance import TAKEN, Utterance, pattern
from dialog_state.types.understanding import Context

_SHORTEST_CARD = 13
_SHORTEST_PHONE = 7
_SHORTEST_PART = 3  # Of a number that is named: "my order number starts with 667".
_NO_CONTEXT = Context(datetime.fromtimestamp(0, UTC))

_OTHER_NUMERALS = str.maketrans(
    "壹贰貳叁參肆伍陆陸柒捌玖弐参壱兩", "一二二三三四五六六七八九二三一二"
)
_KANA_DIGITS = (
    "ぜろ|れい|まる", "いち", "にい|に", "さん", "よん|し(?!ち)", "ごう|ご", "ろく", "なな|しち",
    "はち", "きゅう|く",
)  # fmt: skip
_KANA_DIGIT = re.compile("|".join(f"({readings})" for readings in _KANA_DIGITS))
_KANA_NUMBER = re.compile(rf"(?:(?:{'|'.join(_KANA_DIGITS)})[ ,・ー-]?){{5,}}")
_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_SEPARATOR = pattern(r"""
    (?<=[\d〇一二三四五六七八九]) (?:[\ :()_*・·ーの|+]|and|dot|space)+ (?=[\d〇一二三四五六七八九])
""")
_QUANTITY = pattern(rf"""
    (?<![\w-]) (?<!\d[\ .])(?: (?:19|20)\d\d[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.](?:19|20)\d\d
        | \d\d?/\d\d?/\d\d | [12]\d\d/1\d\d | (?:19|20)\d\d[-/](?:19|20)\d\d
        | [012]\d[03]0-[012]\d[03]0 | \d{{1,7}}\.\d\d(?!\.\d) ) (?![-/.\ ]?\d{{3}}|\w)
    | (?<!\d) (?<!\b\d{{3}}\ ) \d\d?:\d\d (?!\d|\ \d{{3}}\b)
    | \b(?:{MONTHS})\ \d\d?(?:st|nd|rd|th)?(?:,?\ (?:19|20)\d\d)?\b
    | (?<=\b[a-z]{{3}}\ )(?:19|20)\d\d(?=,?\ \d\d?\b(?!\ ?\d))
    | [$€£¥]\ ?\d[\d,.]{{0,11}}
    | (?<![\w,.]) (?:\d{{1,3}}(?:,\d{{3}})+|\d{{1,9}}) (?:\.\d+)? (?:-\d{{1,5}})? \ ?
      (?: (?: m?[gl] | mcg | iu | k[gm] | [cm]m | lbs? | oz | [gm]b | k?cal(?:ories)?
            | dollars? | bucks | euros? | pounds? | yen | yuan | miles | steps | points )\b
        | [%元块円歩步] | 美元 | 公里 | 毫[克升] )
    | (?<!\d) \d{{1,4}} (?: \ ?[ap]m\b | [年日号点時个片粒] )
""")
_DOCUMENT = r"""
    \b(?: order | booking | confirmation | reservation | (?:e-?)?ticket | reference | ref | pnr
        | locator | (?<!library\ )(?<!birthday\ )card | visa | mastercard | amex | cvv | passport
        | id | identity | ssn | social\ security | national\ insurance | licen[cs]e(?!\ plate) )
        (?![a-z])
    | [订訂][单單] | (?<!快递)[单單][号號] | 票[号號] | 确认[号码] | 卡 | [护護]照 | 身[份分][证證]
    | [证證]件 | 社保 | 予約 | 注文 | カード | クレカ | パスポート | 旅券 | マイナンバー | 個人番号
    | 免許証? | 保険証
"""
_LABEL = pattern(rf"""
    (?P<document> {_DOCUMENT} )
      (?P<numbered> \ ?(?:(?:number|no|code|id|ref|reference)\b|\#|编?[号號]码?|の?番号) )?
    | (?P<phone> \b(?: (?:tele)?phone | mobile | cell | landline | call | ring | dial | text | fax
        | whatsapp | tel )\b | 's\ number | 电话 | 電話 | 手机 | 座机 | 打给 | 拨打 | 携帯 )
    | \b(?: (?:door|gate|alarm|lock|locker|safe|garage|entry|zip|post|postal)\ ?code | zip | wi-?fi
        | pass(?:word|code) | combination | plate | serial | model | tracking | lottery | meter
        | mileage | odometer | costs? | price | salary | budget | address | pages )\b
    | 密码 | 门禁 | 邮编 | 车牌 | 快递 | 取件码 | 价格 | 工资 | 里程 | 型号 | 彩票
    | パスワード | 暗証番号 | 郵便番号 | 〒 | 型番 | 値段 | 住所
""")
_LINK = pattern(r"""
    (?: [\ :,\#=是为はが"'(] | \b(?:is|was|it's|s|reads|u[hm])\b
      | (?P<part> \b(?:starts|begins|ends|ending)\ (?:with|in)\b | 尾号 | 开头 | 下\d桁 ) )*
""")
_LETTERS = pattern(r"(?:\ is\ |[:是は]\ ?|\ )(?P<code>[a-z]{6})\b")
_WHOLE_PHONE = pattern(r"\d{10}|[01]\d{10}")
_LOCAL_PHONE = pattern(r"\d{3}[\ -]\d{4}")
_HARMLESS = pattern(r"""
    [A-Z]{2}\d{4} | \d{1,7}000 | [A-Z]{4,}\d\d?  # UA1234, 250000 and COVID19.
    | (?:19|20)\d\d (?:0[1-9]|1[012]) [0-3]\d  # A date.
""")
_NEAR = 24  # Characters between a code and a word that says what it is.


def holds_identifier(text: str) -> bool:
    return before_identifier(text) is not None


def before_identifier(text: str) -> str | None:
    """The words that come before the first identifier, or None if there is none."""
    utterance = Utterance(text, _NO_CONTEXT, ())
    utterance.text = _as_dictation(utterance.whole)
    starts = [code[0].start for code in _codes(utterance) if _is_identifier(utterance, code)]
    starts += _letter_codes(utterance)
    return utterance.original[: min(starts)].rstrip(" ,:#") if starts else None


def _as_dictation(text: str) -> str:
    """Spell digits as `runs` reads them, and blank dates and amounts. Indexes stay as they are."""

    def digits(kana: re.Match[str]) -> str:
        read = (str((each.lastindex or 0) - 1) for each in _KANA_DIGIT.finditer(kana[0]))
        return "".join(read).ljust(len(kana[0]))

    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)  # Of any script.
    text = _KANA_NUMBER.sub(digits, text.translate(_OTHER_NUMERALS).translate(_HIRAGANA))
    text = _QUANTITY.sub(lambda found: TAKEN * len(found[0]), text)
    return _SEPARATOR.sub(lambda found: " " * len(found[0]), text)


def _codes(utterance: Utterance) -> Iterator[list[Piece]]:
    """Stretches of dictation. "For" and "to" are digits only among other single digits."""
    for run in runs(utterance):
        code: list[Piece] = []
        for at, piece in enumerate(run):
            around = run[max(at - 1, 0) : at + 2]
            is_spelled = len(around) == 3 and all(len(each.characters) == 1 for each in around)
            if not piece.doubtful or is_spelled or piece.characters == "0":
                code.append(piece)
            elif code:
                yield code
                code = []
        if code:
            yield code


def _is_identifier(utterance: Utterance, pieces: list[Piece]) -> bool:
    code = "".join(piece.characters for piece in pieces)
    if len(code) < _SHORTEST_PART:
        return False
    start, end = pieces[0].start, pieces[-1].end
    label = _label_of(utterance.whole, start, end)
    if label and label["document"]:
        link = _LINK.fullmatch(utterance.whole, label.end(), start)
        is_part = link and (label["numbered"] or link["part"])
        if is_part or (len(code) >= ORDER_ID_LENGTH - 1 and (link or label["numbered"])):
            return True
    if not _is_long(code, pieces):
        return False
    if code.isdigit() and utterance.before(start).endswith(("+", "plus ")):
        return not _SHORTEST_PHONE <= len(code) <= 15
    if sum(map(str.isdigit, code)) >= _SHORTEST_CARD:
        return True
    if _WHOLE_PHONE.fullmatch(code) or _LOCAL_PHONE.fullmatch(utterance.whole, start, end):
        return False
    return not (_HARMLESS.fullmatch(code) or (label and _explains(label, code, start, end)))


def _explains(label: re.Match[str], code: str, start: int, end: int) -> bool:
    """Whether the label shows the code to be a phone number, a door code or the like."""
    if label["phone"]:
        return code.isdigit() and len(code) >= _SHORTEST_PHONE
    return not label["document"] and max(start - label.end(), label.start() - end) <= _NEAR


def _is_long(code: str, pieces: list[Piece]) -> bool:
    """Whether it could be a whole identifier. Letters alone must have been spelled out."""
    if code.isalpha():
        return len(code) == len(pieces) == ORDER_ID_LENGTH
    words = (piece.characters for piece in pieces if not piece.characters.isalpha())
    return (len(code) > ORDER_ID_LENGTH and sum(map(str.isdigit, code)) >= 5) or any(
        len(word) == ORDER_ID_LENGTH for word in (code, *words)
    )


def _label_of(text: str, start: int, end: int) -> re.Match[str] | None:
    """The last word before a code that says what it is, or else the first after it."""
    before = list(_LABEL.finditer(text, 0, start))
    return before[-1] if before else _LABEL.search(text, end)


def _letter_codes(utterance: Utterance) -> Iterator[int]:
    """An airline's reference may have no digit, and be typed like a word."""
    for label in _LABEL.finditer(utterance.whole):
        found = label["numbered"] and _LETTERS.match(utterance.whole, label.end())
        if found and WordFlag.EVERYDAY not in lexicon.word(found["code"]):
            yield found.start("code")
