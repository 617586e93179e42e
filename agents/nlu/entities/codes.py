"""Order numbers and telephone numbers."""

import re
from collections.abc import Callable, Iterator
from itertools import product

from agents.nlu.entities.dictation import Piece, runs
from agents.nlu.entities.filler import is_filler
from agents.nlu.entities.utterance import Mention, Utterance, pattern
from dialog_state.types.intents import SlotKind
from dialog_state.types.understanding import Problem

ORDER_ID_LENGTH = 6
_PHONE_LENGTHS = range(10, 16)  # With the area code; E.164 allows 15.

_IS = r"(?:\ (?:is|was|it's|u[hm]|starts\ with)|'s|[是为は:#,+\ ])*$"
_ORDER_CUE = pattern(rf"""
    (?: \b(?:order|booking|confirmation|reservation|ticket)\ (?:number|id|code|no\.?)
      | \b(?: order(?!\ (?:a|to)\b) | reference(?:\ number)? | ref | pnr | locator | code )
      | [订訂]单(?:编?号码?)? | 单号 | 票号 | 编号 | 确认[号码] | 予約番号 | 注文番号 ){_IS}
""")
_PHONE_CUE = pattern(rf"""
    (?: \b(?:phone|mobile|cell|telephone|contact)(?:\ number)? | \b(?:call|reach)\ me\ (?:on|at)
      | (?:电话|手机)(?:号码?)? | 電話番号 ){_IS}
""")
_AMOUNT = pattern(r"\ ?(?:dollars?|yuan|euros?|pounds?|tickets?|people|[元块张个円])")
_DATE = pattern(r"\d{4}-\d\d?-\d\d?|\d\d?/\d\d?(?:/\d+)?")
_FLIGHT = pattern(r"(?:\bflight(?:\ number)?|航班号?|[$¥€£])(?:\ is|是)?\ ?$")


def find_order_ids(utterance: Utterance) -> list[Mention]:
    mentions = []
    for run in runs(utterance):
        pieces = _fitted(run, lambda code: len(code) == ORDER_ID_LENGTH)
        if not pieces or _is_something_else(utterance, pieces):
            continue
        code = _joined(pieces)
        is_cued = _is_cued(utterance, run, pieces, _ORDER_CUE)
        is_wanted = is_cued or utterance.awaited is SlotKind.ORDER_ID
        if len(code) == ORDER_ID_LENGTH:
            has_clock = ":" in utterance.text[pieces[0].start : pieces[-1].end]
            if is_wanted or (not has_clock and (len(pieces) > 3 or not code.isalpha())):
                mentions.append(Mention(pieces[0].start, pieces[-1].end, code))
        elif is_wanted and _is_an_attempt(utterance, pieces, is_cued):
            mentions.append(_faulty(pieces, is_short=len(code) < ORDER_ID_LENGTH))
    return _best(utterance, mentions)


def find_phones(utterance: Utterance) -> list[Mention]:
    mentions = []
    for run in _digit_runs(utterance):
        if not (pieces := _fitted(run, _is_phone)):
            continue
        digits = _joined(pieces)
        plus = "+" * bool(re.search(r"(\+|plus |加号?)$", utterance.before(pieces[0].start)))
        is_cued = _is_cued(utterance, run, pieces, _PHONE_CUE)
        is_wanted = is_cued or utterance.awaited is SlotKind.PHONE
        if _is_phone(digits):
            mentions.append(Mention(pieces[0].start, pieces[-1].end, plus + digits))
        elif is_wanted and _is_an_attempt(utterance, pieces, is_cued):
            mentions.append(_faulty(pieces, is_short=len(digits) < _PHONE_LENGTHS.stop))
    return _best(utterance, mentions)


def _digit_runs(utterance: Utterance) -> Iterator[list[Piece]]:
    for run in runs(utterance):
        yield [piece for piece in run if piece.characters.isdigit()]


def _is_phone(digits: str) -> bool:
    """A number that starts with 1 is a Chinese mobile, or has America's prefix: both take 11."""
    return len(digits) in _PHONE_LENGTHS and not (len(digits) == 10 and digits[0] == "1")


def _fitted(run: list[Piece], fits: Callable[[str], bool]) -> list[Piece]:
    """Cut a run at doubtful words so that it fits, or else trim them from its ends."""
    clear = [index for index, piece in enumerate(run) if not piece.doubtful]
    if not clear:  # "4:15 9:02" is a code, and "to be" is not.
        is_code = all(len(piece.characters) > 2 for piece in run) and fits(_joined(run))
        return run if is_code else []
    trimmed = run[clear[0] : clear[-1] + 1]
    if fits(_joined(trimmed)) or len(run) > 2 * _PHONE_LENGTHS.stop:
        return trimmed
    cuts = [index for index, piece in enumerate(run) if piece.doubtful]
    stretches = (run[i:j] for i, j in product([0, *(cut + 1 for cut in cuts)], [*cuts, len(run)]))
    return next((stretch for stretch in stretches if fits(_joined(stretch))), trimmed)


def _joined(pieces: list[Piece]) -> str:
    return "".join(piece.characters for piece in pieces)


def _is_cued(
    utterance: Utterance, run: list[Piece], pieces: list[Piece], cue: re.Pattern[str]
) -> bool:
    return any(cue.search(utterance.before(piece.start)) for piece in (run[0], pieces[0]))


def _is_something_else(utterance: Utterance, pieces: list[Piece]) -> bool:
    before, after = utterance.before(pieces[0].start), utterance.after(pieces[-1].end)
    is_date = _DATE.fullmatch(utterance.text, pieces[0].start, pieces[-1].end)
    return bool(is_date or _AMOUNT.match(after) or _FLIGHT.search(before))


def _is_an_attempt(utterance: Utterance, pieces: list[Piece], is_cued: bool) -> bool:
    """Tell "one three five" from "one moment" and "I have two of them"."""
    before = "" if is_cued else utterance.before(pieces[0].start)
    around = f"{before} {utterance.after(pieces[-1].end)}"
    code = _joined(pieces)
    return (len(code) > 3 - is_cued and not code.isalpha()) or is_filler(around)


def _faulty(pieces: list[Piece], is_short: bool) -> Mention:
    problem = Problem.PARTIAL if is_short else Problem.MALFORMED
    return Mention(pieces[0].start, pieces[-1].end, None, problem, _joined(pieces))


def _best(utterance: Utterance, mentions: list[Mention]) -> list[Mention]:
    """A whole code beats stray digits, unless those digits are the start of its correction."""
    whole = [mention for mention in mentions if mention.value]
    return (
        mentions if whole and utterance.corrects and not mentions[-1].value else whole or mentions
    )
