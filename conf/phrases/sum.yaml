exact: {en: "{sum} is {result}.", zh: "{sum}等于{result}。", ja: "{sum}は{result}です。"}
about: {en: "{sum} is about {result}.", zh: "{sum}约等于{result}。", ja: "{sum}はおよそ{result}です。"}
by_zero: {en: Nothing can be divided by zero., zh: 零不能做除数。, ja: ゼロで割ることはできません。}
negative: {en: "minus {number}", zh: "负{number}", ja: "マイナス{number}"}
plus: {en: plus, zh: 加, ja: たす}
minus: {en: minus, zh: 减, ja: ひく}
times: {en: times, zh: 乘以, ja: かける}
divided_by: {en: divided by, zh: 除以, ja: わる}
percent_of: {en: percent of, zh: "%乘以", ja: パーセントかける}
