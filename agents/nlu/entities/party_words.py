"""The phrases that name people who travel or attend: "two adults", "my wife", 一家三口."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from agents.nlu.entities.ages import ADULT_AGE, AGE
from agents.nlu.entities.clock import PART_OF_DAY
from agents.nlu.entities.phrase_grammar import ALONE, Grammar, Rules, Term, below


class Headcount(Enum):
    TOTAL = auto()  # "Three tickets".
    PART = auto()  # "Two adults".
    COMPANION = auto()  # "My wife", who may only be spoken of.
    SPEAKER = auto()
    MORE = auto()  # "One more ticket".
    RESTATED = auto()  # "No, four", which counts people only after a party was given.


@dataclass(frozen=True)
class People:
    role: Headcount
    count: int | None  # None if they cannot be counted: "my kids".
    are_children: bool = False


_COUNT = Grammar[int](
    {
        "<count>": lambda count: count,
        "a (couple|pair) [of]|both|俩": 2,
        "仨": 3,
    },
    count=below(1000),
)
_VAGUE = "(a few|several|some|a (bunch|group|lot) of|<count> (or|to) <count>|[好] 几|两三|三四)"
_SORT = """(adult|more|extra|plane|air|airline|flight|one way|oneway|round trip|roundtrip|return
    |single|premium|economy|coach|business|first|class|cheap|direct|nonstop|non stop|refundable
    |window|aisle)"""
_SORTS = f"[{_SORT} [{_SORT} [{_SORT} [{_SORT}]]]]"
_TICKETS = "(tickets?|tix|seats?|fares?)"
_PEOPLE = "(people|ppl|persons?|passengers?|pax|travelers?|travellers?|individuals?|guests?|folks)"
_HEADS = "([个|位|名] (人|乘客|旅客)|口人|位|名 !(字)|个座位)"
_ADULTS = "(adults?|grown ups?|grownups?|seniors?|大人|成人|成年人|老人)"
_CHILD = "(child|kid|baby|infant|toddler|minor|teenager|teen|little one|boy|girl|newborn)"
_CHILDREN = "(children|childs|kids|babies|infants|toddlers|minors|teenagers|teens|boys|girls)"
_HAN_CHILD = "(小孩 [子|儿]|孩子|儿童|小朋友|宝宝|婴儿|娃|子供|子ども|赤ちゃん)"
_MY = "(my|our|his|her|their)"
_DESCRIBED = "[little|young|small|baby|best|old|older|younger|elderly|big|teenage|good|new]"

# Each noun, as the people that it names when no number is said.
_KIN = Grammar[People](
    {
        """wife|husband|spouse|partner|girlfriend|boyfriend|fiancee?|mother|mom|mum|father|dad
        |sister|brother|friend|buddy|colleague|coworker|co worker|boss|assistant|aunt|uncle|cousin
        |grandma|grandmother|grandpa|grandfather|roommate|companion|carer|niece|nephew
        |(adult|grown [up]) (son|daughter)|老婆|老公|妻子|丈夫|太太|爱人|媳妇|对象|(男|女) [朋] 友
        |妈 [妈]|爸 [爸]|母亲|父亲|哥 [哥]|姐 [姐]|弟 [弟]|妹 [妹]|爷爷|奶奶|外公|外婆|姥姥|姥爷
        |老板|闺蜜|妻|夫|母|父""": People(Headcount.COMPANION, 1),
        "parents|grandparents|in laws|父母|爸妈|両親": People(Headcount.COMPANION, 2),
        f"""(family|team|group) ({ALONE}|&(are|wants?|needs?))|friends|colleagues|coworkers
        |co workers|relatives|sisters|brothers|siblings|cousins|buddies|others
        |other (people|person|adults?)|家人|家里人|全家|(朋友|同事|同学) [们]
        |家族|友達|友人""": People(Headcount.COMPANION, None),
        f"""{_CHILD}|son|daughter|grandson|granddaughter|grandchild|{_HAN_CHILD}|儿子|女儿|孙子|孙女
        |息子|娘""": People(Headcount.COMPANION, 1, are_children=True),
        "twins|双胞胎": People(Headcount.COMPANION, 2, are_children=True),
        f"{_CHILDREN}|sons|daughters|grandchildren|grandkids|little ones|孩子们": People(
            Headcount.COMPANION, None, are_children=True
        ),
    }
)


def _companions(
    kin: People | None = None, count: int | None = None, age: tuple[int, ...] = ()
) -> People:
    people = kin or People(Headcount.COMPANION, None)
    are_children = max(age) < ADULT_AGE if age else people.are_children
    count = count or max(len(age), people.count or 0) or None
    return replace(people, count=count, are_children=are_children)


def _total(count: int) -> People:
    return People(Headcount.TOTAL, count)


def _adults(count: int = 1) -> People:
    return People(Headcount.PART, count)


def _children(count: int = 1) -> People:
    return People(Headcount.PART, count, are_children=True)


def _more(count: int) -> People:
    return People(Headcount.MORE, count)


def _uncounted(**_: int) -> People:
    return People(Headcount.TOTAL, None)


_GROUP = "(party|group|family)"
_WE_ARE = "(we|there) (are|'re|will be|'ll be)"
_NO_OTHERS = f"!([,] (and|with|plus)|, {_MY} <kin> ($|and))"
_RULES: Rules[People] = {
    f"<count> (more|extra|additional) ({_TICKETS}|{_PEOPLE}|adults?)": _more,
    f"([再|多] 加|多) <count> (张|{_HEADS})": _more,
    f"(<count>|an) [个|位|名|张] {_ADULTS} [票|{_TICKETS}|{_PEOPLE}]": _adults,
    "大人 <count> (人|名) | <count> 大 &(<number> 小)": _adults,
    f"""(<count> [of (them|us|whom|which)] [is [a|an]|are]|an?) {_DESCRIBED} ({_CHILD}|{_CHILDREN})
        [{_TICKETS}]""": _children,
    f"(<count> [个|位|名|张] [是]|个) {_HAN_CHILD} [票]": _children,
    f"{_HAN_CHILD} <count> (人|名) | <count> 小 !(时|姐)": _children,
    f"(no|without [any]) {_CHILDREN} | (all|only) adults": _children(0),
    f"(没有|不带|没带) {_HAN_CHILD} | 都是 {_ADULTS}": _children(0),
    f"<count> ({_TICKETS}|{_PEOPLE}|{_HEADS}|枚|&({_SORT} {_SORTS} {_TICKETS}))": _total,
    "<count> 张": lambda count: _total(count) if count != 1 else None,  # 一张 is "a ticket".
    "(只 [要|订|买|需要]|就 [要]|改成|改为) @ 一张 | 一张 &(就)": _total(1),
    f"[the|all] <count> of us | [{_MY}|a] {_GROUP} of <count>": _total,
    f"<count> in (my|our|the) {_GROUP}": _total,
    "[我们] 一家 <count> 口 [人] | (我们|咱们|咱) <count> (个 [人]|人)": _total,
    "(passengers|travelers|travellers|party size|人数) (is|:|是|改成) <count>": _total,
    "us two|(we're|we are) a couple|ふたり": _total(2),
    "(我们|咱们|咱|母女|母子|父子|父女) 俩|[我们] (两口子|夫妻 [俩])": _total(2),
    "(我们|咱们|咱) 仨": _total(3),
    f"(for|{_WE_ARE}|total of) [just|only] <small:count> {ALONE} !(in the <part>)": _total,
    f"(me|myself|i) (plus|+) <small> {ALONE}": lambda small: _total(1 + small),
    f"(just|only) [for] (me|myself) {_NO_OTHERS}": _total(1),
    "by myself | on my own": _total(1),
    "(traveling|travelling|flying|going|i'm|am|travel|fly|go) @ (alone|solo)": _total(1),
    f"(i am|i'm) the only (one|{_PEOPLE})": _total(1),
    "(就|只有) 我 [自己] [一个 [人]] $ | 独自 | ひとり": _total(1),
    f"{_VAGUE} ({_TICKETS}|{_PEOPLE}|of us|张|{_HEADS})": _uncounted,
    "all of us|[我们] (一家 [人]|全家)": _uncounted,
    f"<count> {_SORT} {_SORTS} [{_TICKETS}] and <count> {_SORT} {_SORTS} {_TICKETS}": _uncounted,
    "(no|wait|sorry|actually|i mean|make (it|that)|不对|改成) [,] @ <small> [个] &([please] $)": (
        lambda small: People(Headcount.RESTATED, small)
    ),
    "me|myself|i|我 [自己]|本人|私": People(Headcount.SPEAKER, 1),
    f"""[{_MY}|the|a|an|我 [的]|我们 [的]] [<count> [of {_MY}|个|位]|个] {_DESCRIBED}
        [<age> [的|の]] <kin> [in law] !('s|家|那)""": _companions,
    f"{_MY} <kin> [,] <age> | ({_MY}|an?) [<count>] <age>": _companions,
}
# When a number of people was asked for, a number alone is one.
_ANSWERS: Rules[People] = {
    f"<count> [个|张|of them] {ALONE}": _total,
    f"^ [it's|it is] (me|myself|alone|我 [自己]) $ {_NO_OTHERS}": _total(1),
    "^ (none|no|nope|没有) $": _total(0),
}
_TERMS: dict[str, Term] = {
    "count": _COUNT,
    "small": below(20),  # "For 200" is a price.
    "kin": _KIN,
    "age": AGE,
    "part": PART_OF_DAY,
}
_IDIOMS = """(the|that|this|which|no) one | 第 <number> | <number> 位数
    | (哪|这|那|每) 一 (位|张|个) | 一 [个] 人 (一张|多少|要多少|的价) | 我们
    | 孩子 (他|她) (爸|妈)"""
PEOPLE = Grammar[People](_RULES, _IDIOMS, **_TERMS)
ASKED_PEOPLE = Grammar[People]({**_ANSWERS, **_RULES}, _IDIOMS, **_TERMS)
