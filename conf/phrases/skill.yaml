and: {en: "{first}; {rest}", zh: "{first}；{rest}", ja: "{first}。{rest}"}
detail: {en: "The {name} is {value}.", zh: "{name}是{value}。", ja: "{name}は{value}です。"}
maybe_negated:
  en: I haven't done anything. If you do want that, please ask for just that.
  zh: 我没有执行。如果确实需要，请单独再说一遍。
  ja: 何もしていません。ご希望でしたら、その用件だけをもう一度言ってください。

# The owner's tools.
ask: {en: "What {name}?", zh: "请告诉我{name}。", ja: "{name}を教えてください。"}
ask_name: {en: "What is the name?", zh: 请问叫什么名字？, ja: お名前を教えてください。}
ask_place: {en: "Which city?", zh: 哪个城市？, ja: どの都市ですか？}
ask_date: {en: "Which day?", zh: 哪一天？, ja: 何日ですか？}
ask_birth_date: {en: "What is the date of birth?", zh: 出生日期是哪天？, ja: 生年月日を教えてください。}
ask_time: {en: "What time?", zh: 几点？, ja: 何時ですか？}
ask_email: {en: "What is the email address?", zh: 请问邮箱是什么？, ja: メールアドレスを教えてください。}
ask_phone: {en: "What is the phone number?", zh: 请问电话号码是多少？, ja: 電話番号を教えてください。}
confirm: {en: "Shall I run {name}?", zh: "要执行{name}吗？", ja: "{name}を実行しますか？"}
done: {en: Done., zh: 好了。, ja: できました。}
failed: {en: "Sorry, that didn't work.", zh: 抱歉，没有成功。, ja: すみません、うまくいきませんでした。}
unknown:
  en: Sorry, I got no answer that I could use, so I don't know whether that worked.
  zh: 抱歉，我没得到能用的答复，不知道有没有成功。
  ja: すみません、使える応答がなく、うまくいったかどうか分かりません。
