and: {en: "{first}; {rest}", zh: "{first}；{rest}", ja: "{first}。{rest}"}
detail: {en: "The {name} is {value}.", zh: "{name}是{value}。", ja: "{name}は{value}です。"}
maybe_negated:
  en: I haven't done anything. If you do want that, please ask for just that.
  zh: 我没有执行。如果确实需要，请单独再说一遍。
  ja: 何もしていません。ご希望でしたら、その用件だけをもう一度言ってください。

# The owner's tools.
ask: {en: "What {name}?", zh: "请告诉我{name}。", ja: "{name}を教えてください。"}
confirm: {en: "Shall I run {name}?", zh: "要执行{name}吗？", ja: "{name}を実行しますか？"}
done: {en: Done., zh: 好了。, ja: できました。}
failed: {en: "Sorry, that didn't work.", zh: 抱歉，没有成功。, ja: すみません、うまくいきませんでした。}
unknown:
  en: Sorry, I got no answer that I could use, so I don't know whether that worked.
  zh: 抱歉，我没得到能用的答复，不知道有没有成功。
  ja: すみません、使える応答がなく、うまくいったかどうか分かりません。
