"""Any word that may turn a request down, whatever its grammar. `negation` has the sure cases."""

from dataclasses import dataclass

from agents.nlu.entities.negation import lower
from agents.nlu.entities.utterance import pattern

_IDIOM = pattern(r"""
      ^(?: (?:oh|ok|okay|well)\W+ )? (?: no | nope | 不 | 不[对是] | いいえ ) [,.!]
    | \b(?: (?:do(?:n'?t|\ not)|never)\ (?:ever\ )?
            (?:forget|worry|let\ (?:me|us)\ (?:forget|miss|oversleep))
          | (?:i|we)\ do(?:n'?t|\ not)\ (?:forget|miss|oversleep) | can'?t\ (?:forget|miss)
          | you\ (?:do|would)(?:n'?t|\ not)\ mind | why\ (?:not|don'?t\ (?:you|we))
          | (?:wo|ca|could|would)n'?t\ you | no\ (?:problem|worries|later\ than|matter)
          | not\ \w+\ enough | don't\ suppose | without\ fail | (?:bus|next|last)\ stop )\b
    | (?P<verb>[能可行好要是会对])不(?P=verb) | 有没有 | 不好意思 | 对不起 | 不错 | 差不多
    | 不[过如然妨够] | 要不 | (?:[别別]|不要)(?:忘[了记]?|让我忘) | [特分区告性识级差类][别別]
    | [别別][人的墅处] | 免[得费]
    | (?:くれ|もらえ|いただけ|ください|でき|願え)(?:ない|ません)(?=か|でしょう|\?)
    | (?<=て)(?:くれ|もらえ)ない\W*$ | す[みい]ません | 申し訳(?:ない|ありません) | 忘れ(?:ない|ず)
    | なく(?:ちゃ|ては) | ないと(?:いけない)? | [少危]な[いく] | [必ま]ず
    | (?:見|聞こ)えない
""")
_OBJECTION = pattern(r"""
      (?P<stop> \b(?: stop | cancel | skip | scrap | scratch | abort | quit | cease | ditch
                    | forget | ignore | disregard | call\ off )\b
        | 取消 | 停止 | 暂停 | 撤销 | キャンセル | 中止 | 取り消 | [や止]め )
    | \b(?: no | not | nope | nah | never\w* | none | nobody | nothing | neither | nor | cannot
          | \w+n't | (?:do|does|did|wo|ca|ai|is|should|would|must|need|d)nt | without | except
          | (?:any|every)(?:thing|where)\ but | rather\ than | instead\ of | forbid\w* | prohibit\w*
          | ban(?:ned)? | refus\w+ | avoid\w* | refrain\w* | (?:keep|hold\ back)\ from | hold\ off
          | against | hate | un(?:necessary|wanted|needed) | needless | pointless | off\ limits
          | (?:bad|terrible|awful)\ idea | mistake | last\ thing | kidding | joking | dare
          | changed\ my\ mind | take\ (?:that|it)\ back | object\ to | spare\ (?:me|us)
          | (?:leave|keep|hold)\ (?:the|it|them|my|that) | stays? | remains? | hands\ off
          | wait\ (?:before|until) | (?:why|who)\ (?:did|would|said|told|asked)
          | did\ i\ (?:say|ask|tell) | too\ (?:early|late|soon)\ (?:to|for) )\b
    | [不没沒别別勿莫甭唔免禁] | [无無][需须須用] | 休想 | [谁誰][让叫说讓說] | 算了 | 拒绝 | 反对
    | 开玩笑 | 少给我 | 保持 | 干[嘛吗] | 除了 | 以外 | 哪有 | 何必 | 难道
    | な[いくし] | ません | ずに | だめ | ダメ | 駄目 | いかん | あかん | んといて | んでいい | 結構
    | 控え | 遠慮 | 冗談 | よして | まま | 困[るり] | 迷惑
    | [るすくむぶつぐ]な(?=[よっ,.!\ ]|$)
""")
_BOUNDARY = pattern(r"""
    [,;:!?] | \.(?!\d) | \ -+\  | \b(?:but|so|because|since|and)\b | 但是 | 因为 | 所以
    | (?<=[いるだ])から | ので
""")
# Words that only point back at the request, as in "I really don't want that after all".
_EMPTY = pattern(r"""
    \b(?: i | we | you | it | that | this | the | an? | to | of | on | at | or | for | after | all
        | is | am | are | was | be | do | did | have | will | would | should | must | can | let
        | m | s | d | ll | re | ve | me | my | please | thanks? | sorry | oh | well | wait | just
        | only | actually | really | absolutely | definitely | certainly | maybe | perhaps | rather
        | better | yet | now | right | today | tonight | way | ever | any | more | second | though
        | thoughts? | think | guess | mean | meant | said | want | need | bother | mind | sure
        | good | idea | necessary | allowed | whatever | then | again | there )\b
    | [我你这那的了吧啊呢呀是要用行必想好对先还就可以能许准需]
    | 绝对 | 千万 | 现在 | 其实 | 谢谢 | 等等 | やっぱり? | いや | それ | 今 | 要
    | [ぁ-ん] | \W
""")


@dataclass(frozen=True)
class Objection:
    """One such word, and where it stands."""

    word: str  # In lower case. Every verb of stopping is "stop".
    span: slice
    clause: slice
    is_bare: bool  # Its clause has no subject matter, so it can only be about the rest.


def objections(sentence: str) -> list[Objection]:
    """`sentence` is as `normalised` gives it."""
    text = _IDIOM.sub(lambda idiom: " " * len(idiom[0]), lower(sentence))
    boundaries = list(_BOUNDARY.finditer(text))
    found = []
    for word in _OBJECTION.finditer(text):
        start = max((b.end() for b in boundaries if b.end() <= word.start()), default=0)
        end = min((b.start() for b in boundaries if b.start() >= word.end()), default=len(text))
        is_bare = not _EMPTY.sub("", _OBJECTION.sub(" ", text[start:end]))
        name = "stop" if word["stop"] else word[0]
        found.append(Objection(name, slice(*word.span()), slice(start, end), is_bare))
    return found


def ends_in_objection(sentence: str) -> bool:
    """Whether the last clause only turns down what came before: "..., but not now"."""
    return any(
        each.is_bare
        and each.clause.start
        and not _EMPTY.sub("", lower(sentence[each.clause.stop :]))
        for each in objections(sentence)
    )
