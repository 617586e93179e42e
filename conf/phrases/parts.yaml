# Parts of the task engine's sentences. None is said alone.
quoted: {en: "“{words}”", zh: "“{words}”", ja: "「{words}」"}
part_of_that: {en: part of that, zh: 有一部分, ja: 一部}
item: {en: "the {ordinal} one", zh: "{ordinal}位", ja: "{ordinal}の方"}
ordinal_1: {en: first, zh: 第一, ja: 1番目}
ordinal_2: {en: second, zh: 第二, ja: 2番目}
ordinal_3: {en: third, zh: 第三, ja: 3番目}
ordinal_4: {en: fourth, zh: 第四, ja: 4番目}
ordinal_5: {en: fifth, zh: 第五, ja: 5番目}
ordinal_6: {en: sixth, zh: 第六, ja: 6番目}
ordinal_7: {en: seventh, zh: 第七, ja: 7番目}
ordinal_8: {en: eighth, zh: 第八, ja: 8番目}
ordinal_9: {en: ninth, zh: 第九, ja: 9番目}
ordinal_next: {en: next, zh: 下一, ja: 次}
several: {en: "{first}, {rest}", zh: "{first}、{rest}", ja: "{first}、{rest}"}
last_two: {en: "{first} and {rest}", zh: "{first}和{rest}", ja: "{first}と{rest}"}
name: {en: name, zh: 姓名, ja: お名前}
