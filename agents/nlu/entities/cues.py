"""The words around a place that say which end of the journey it is."""

from enum import Enum, auto

from agents.nlu.entities.utterance import TAKEN, Mention, Utterance, pattern


class End(Enum):
    ORIGIN = auto()
    DESTINATION = auto()


_SET_TO = r"(?:\ (?:city|airport|point))?(?:\ (?:is|to|will\ be|should\ be|as|of)|:|'s)?"
_IS = r"(?:城市|机场)?(?:应该)?(?:不?是|在|为|[改换][成为到]?|:)?"
_WHEN = rf"(?:\ (?:{TAKEN}+|on|early|late|back|out))*"
FROM = rf"""
    \b(?: from | form | out\ of | (?:leav|depart|originat|start)(?:e|es|s|ing)?
          (?:\ (?:out|off))?(?:\ (?:in|at))?
        | between | (?:origin|departure|departing|starting|source){_SET_TO}
        | (?:i'm|i\ am|we're|we\ are|live|living|based|currently|stuck|stranded)
          \ (?:here\ |now\ |still\ |over\ )?(?:in|at) )\b
    | [从從由] | 离开 | (?:出发地点?|出发|始发地?|起点){_IS} | (?:我|我们|人|现在|目前)住?在 | 我是
"""
TO = rf"""
    \b(?: to | into | towards? | (?:arriv|land)(?:e|es|s|ing|al)?{_WHEN}(?:\ (?:in|at))?
        | (?:destination|arrival){_SET_TO} | visit(?:ing)?(?:\ (?:my|our|a)\ \w+\ in)?
        | reach(?:ing)? | be\ in )\b
    | -?> | → | [飞飛][往向到去]? | 前往 | 到达 | 抵达 | [到去至往回赴] | (?:目的地|终点){_IS}
"""
_FILLER = r"u[hm]|er|the|city\ of|downtown|sunny|beautiful|good\ old"
BETWEEN_CUE_AND_PLACE = rf"(?:[\ ,]+(?:{_FILLER})\b|那个|一?趟|[嗯呃])*[\ ,.]*"

_BEFORE = pattern(rf"(?:(?P<origin>{FROM})|(?P<destination>{TO})){BETWEEN_CUE_AND_PLACE}$")
_FOR = pattern(r"\bfor\ $")
_ORIGIN_AFTER = pattern(r"\ ?(?:出发|起飞|始发|から|発|\ is\ (?:the|my)\ (?:origin|departure))")
_DESTINATION_AFTER = pattern(r"\ ?(?:まで|行き|[へ着]|に行|\ is\ (?:the|my)\ destination)")
_NOT_A_STOP = pattern(r"""
    \b(?: via | through | (?:stop\w*|layover|connect\w*)(?:\ over)?\ (?:in|at) | return\w*\ to )\ $
    | 经停?$
""")
_NOT_TRAVEL = pattern(r"""
    \b(?: want | like | need | have | has | got | how | able | trying | love | hoping | used
        | talk\w* | speak\w* | listen\w* | sen[dt](?:\ it)? | thanks | according )\ to\ $
""")
_LEADS_ON = pattern(rf"(?:\ ?{TAKEN}+)?\ ?(?:to\b|-|>|→|直?[飞飛](?!机)|[到去至往])")


def end_of(utterance: Utterance, mention: Mention) -> End | None:
    """Return the end that the words next to a place give it, if they give one."""
    before, after = utterance.before(mention.start), utterance.after(mention.end)
    if _ORIGIN_AFTER.match(after):
        return End.ORIGIN
    if _DESTINATION_AFTER.match(after):
        return End.DESTINATION
    if cue := _BEFORE.search(before):
        return End.ORIGIN if cue["origin"] else End.DESTINATION
    if _LEADS_ON.match(after):
        return End.ORIGIN
    return End.DESTINATION if _FOR.search(before) else None


def is_stopover(utterance: Utterance, mention: Mention) -> bool:
    after = utterance.after(mention.end)
    return bool(_NOT_A_STOP.search(utterance.before(mention.start))) or after[:2] in (
        "转机",
        "中转",
    )


def is_not_travel(utterance: Utterance, start: int) -> bool:
    """Whether the "to" before this point goes with a verb or a person: "want to", "talk to"."""
    return bool(_NOT_TRAVEL.search(utterance.before(start)))


def is_led(utterance: Utterance, mention: Mention) -> bool:
    """Whether a cue comes before the place, which says more than one after it: "nice to meet"."""
    return bool(_BEFORE.search(utterance.before(mention.start)))
