"""Amounts of money: "200 USD", or "200" if no currency was said."""

from agents.nlu.entities.phrase_grammar import ALONE, Grammar
from agents.nlu.entities.utterance import Mention, Utterance
from dialog_state.types.intents import SlotKind

_LEAST_BARE = 30  # With no currency, "under 12" is an age and "around 6" an hour.
_CURRENCY = Grammar[str](
    {
        r"[us] \$|[us|american] dollars?|bucks?|usd|美元|美金|[美] 刀|ドル": "USD",
        "canadian [dollars?]|cad|加元|加币": "CAD",
        "australian dollars?|aud|澳元|澳币": "AUD",
        "hong kong dollars?|hkd|港币|港元": "HKD",
        "€|euros?|eur|欧元|ユーロ": "EUR",
        "£|pounds? !(of|bags?|suitcases?)|quid|gbp|英镑": "GBP",
        "[chinese] yuan|rmb|cny|[元|块] 人民币|元": "CNY",
        "yen|jpy|日元|円": "JPY",
        "¥|块 [钱]": "",  # Each stands for more than one currency.
    }
)
_AMOUNT = Grammar[float](
    {
        "<number>": lambda number: number,
        "<number> (k|grand)": lambda number: 1000 * number,
        "a grand": 1000,
        "a couple [of] hundred": 200,
        "<number> <number:rest>": (  # "Two fifty".
            lambda number, rest: 100 * number + rest if number < 10 <= rest < 100 else None
        ),
    }
)
_LIMIT = """(under|below|within|up to|at most|max|maximum [of]|(less|cheaper) than
    |(no|not|nothing|(don't|do not|can't|cannot|won't) [want to] (pay|spend|go|afford))
     (more than|over|above)
    |budget [is|of|:] [about|around|under]|spend|afford|pay
    |(不|别|不要|不能) (超过|高于|超)|低于|少于|最多|(预算|价格) [是|在|只有|大概]|予算 [は])"""
_LIMIT_AFTER = "(or (less|under|below|cheaper)|max|tops|at most|budget|以内|以下|之内|封顶|まで)"
_RANGE = "[[between] [<currency>] <amount:least> [<currency>] (to|and|-|~|到|至)]"


def _money(amount: float, currency: str = "", least: float = 0) -> str | None:
    """Of a range, the top."""
    digits = f"{amount:.2f}".removesuffix(".00")
    return f"{digits} {currency}".strip() if least <= amount else None


def _bare(amount: float, currency: str = "", least: float = 0) -> str | None:
    return _money(amount, currency, least) if amount >= _LEAST_BARE else None


_RULES = {
    f"""[{_LIMIT}] {_RANGE} (<currency> <amount> [<currency>]|<amount> [多] <currency>)
        [{_LIMIT_AFTER}|左右]""": _money,
    f"{_LIMIT} {_RANGE} <amount> ({ALONE}|{_LIMIT_AFTER}|左右|之间|each|per)": _bare,
    f"<amount> {_LIMIT_AFTER}": _bare,
}
_UNASKED = Grammar[str](_RULES, "一块 !(钱)", amount=_AMOUNT, currency=_CURRENCY)
_ASKED = Grammar[str](
    {**_RULES, f"{_RANGE} <amount> ({ALONE}|左右)": _money}, amount=_AMOUNT, currency=_CURRENCY
)


def find_money(utterance: Utterance) -> list[Mention]:
    """A mention takes in the words that make it a limit: "under 200 dollars"."""
    grammar = _ASKED if utterance.awaited is SlotKind.MONEY else _UNASKED
    return [Mention(each.start, each.end, each.value) for each in grammar.find(utterance.text)]
