"""The wordings that ask beyond doubt to stop waiting. Any other keeps the place in the queue."""

from agents.nlu.entities.utterance import fold_in_place, normalised, pattern

_PERSON = r"""
    (?: (?:an?|the|any|that)\ )? (?:real\ |live\ )?
    (?: human | person | agent | operator | staff | manager | (?:any|some)(?:one|body) )
"""
_CALL = rf"""
    (?: it | that | this | everything | all\ that | (?:calling|waiting|trying|ringing|holding)
        (?:\ (?:for\ )?(?:them|{_PERSON}))?
      | (?:the|my|this|that)\ (?: call | wait | transfer | request | hand-?over | queue
                                | whole\ thing ) (?:\ (?:for|to)\ {_PERSON})? | {_PERSON} )
"""
_ENGLISH = rf"""
    (?: (?: no | oh | ok | okay | yes | yeah | well | fine | then | so | just | please | actually
          | u[hm] | wait | alright | sorry | thanks | let's | you\ can | go\ ahead | i\ said
          | i\ think | i\ guess | (?:can|could|would|will)\ (?:you|we) | why\ don't\ you
          | (?:i|we)(?:'d\ like\ to|'d\ rather|\ want\ to|\ need\ to|'ll|\ will) )\  )*
    (?: (?: cancel | stop | abort | quit | end | drop | scrap | skip | leave | never\ ?mind
          | forget(?:\ about)? ) (?:\ {_CALL})?
      | call\ it\ off | hang\ up | (?:i\ )?give\ up | (?:do\ not|don'?t)\ bother | no\ need
      | (?:i(?:'ve|\ have)?\ )?changed\ my\ mind | (?:take|get)\ me\ (?:off|out\ of)\ .{{0,40}}
      | (?:(?:i|we)\ )? (?: (?:do\ not|don'?t|no\ longer)\ (?:want|need) | can'?t | cannot | won'?t
                          | no\ need | (?:'d\ rather\ )?not )
        \ (?:to\ |for\ )? (?: wait | keep\ waiting | hold | (?:(?:talk|speak)\ to\ )?{_PERSON} )
      | i(?:'m|\ am)\ (?:done|not|tired\ of|sick\ of)\ waiting | i'd\ rather\ not\ wait
      | (?:do\ not|don'?t)\ (?:transfer\ me|call\ {_PERSON})
      | (?:go\ on|carry\ on|continue|stay|stick|do\ it)\ with\ (?:you|the\ robot)
      | .{{0,40}}\b(?<!say\ )(?<!saying\ )(?:good-?)?bye | good\ ?night | see\ (?:you|ya)\b.{{0,40}}
      | i(?:'m|\ am)\ (?:leaving|off) | (?:i\ )?(?:have\ to|must|gotta|need\ to)\ go
      | (?:start|begin)\ (?:over|again|from\ scratch) | restart | reset )
    (?: \ (?: please | then | now | thanks | thank\ you | after\ all | any\ ?more | any\ longer
            | instead | for\ me | for\ now ) )*
"""
_CHINESE = r"""
    (?: 那就? | 好的? | 我们? | 你 | 请 | 麻烦 | 还是 | [帮给]我 | 先 | 就 | 想 | 要 | 谢谢 )*
    (?: (?:取消|停止|挂断)(?:掉|一下)?(?:转?人工(?:客服)?|呼叫|转接|排队|等待)? | 算 | 挂
      | (?:不[用要想]?|不需要|[别別])再?(?:等|[转找叫]人?|呼叫|排队?|[转找叫]?(?:人工|客服)+)
      | 不[用要]|不需要 | 等不[了及] | 你来?(?:帮我|继续)办?
      | 再见 | 拜拜 | 走 | 重新开始 | 重来 | 从头(?:开始|再来) )
    [了吧啦啊]*
"""
_JAPANESE = r"""
    (?: やっぱり? | もう | じゃあ | では | (?:呼び出し|係員|オペレーター|待つの)[はを] )*
    (?: (?:キャンセル|中止)(?:を?し(?:て|ます|たい)|する|で)? | 取り消(?:し|して|します)
      | [や止]め(?:る|て|ます|とく|ておきます) | いい | 結構 | [い要]りません | [い要]らない
      | 待[てた]ない | 待[てち]ません | 呼ばな(?:いで|くていい)
      | さようなら | バイバイ | またね | 失礼します | 最初から(?:やり直して)? )
    (?: です | ください | お願いします | [よね] )*
"""
_REQUEST = pattern(f"{_ENGLISH}|{_CHINESE}|{_JAPANESE}")
_BOUNDARY = pattern(r"""
    [,.;!] | \b(?:and|but)\b | (?<=算了)(?!吧)
    | (?: (?<=forget\ it) | (?<=never\ mind) | (?<=^cancel) ) \ (?=(?:i|we|let's|cancel)\b)
""")
_POLITE_QUESTION = pattern(r"\b(?:can|could|would|will|why\ don't)\ (?:you|we)\b")


def asks_to_stop(text: str) -> bool:
    """Whether a clause says that and nothing else. "Cancel?" only asks about it."""
    words = fold_in_place(normalised(text))
    if _POLITE_QUESTION.search(words):
        words = words.replace("?", ".")
    return any(_REQUEST.fullmatch(clause.strip()) for clause in _BOUNDARY.split(words))
