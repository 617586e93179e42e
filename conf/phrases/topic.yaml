# The written answer to each topic of open chat. `joke_2` is another wording of `joke`.
# None opens with a yes or a no, which would read as an answer if the topic was misjudged.
greeting:
  en: Hello! It's good to have you here.
  zh: 您好！很高兴见到您。
  ja: こんにちは。お会いできてうれしいです。
how_are_you:
  en: I'm doing well, thank you. How are you?
  zh: 我挺好的，谢谢。您呢？
  ja: おかげさまで元気です。そちらはいかがですか？
thanks:
  en: You're welcome.
  zh: 不客气。
  ja: どういたしまして。
apology:
  en: There's no need to apologise.
  zh: 没关系，不用道歉。
  ja: どうぞお気になさらず。
compliment:
  en: That's kind of you. Thank you!
  zh: 谢谢您这么说！
  ja: そう言っていただけてうれしいです。
identity:
  en: My name is {name}. I'm a small companion robot.
  zh: 我叫{name}，是一个陪伴小机器人。
  ja: 私は{name}です。小さなコンパニオンロボットです。
nature:
  en: I'm a robot, built and programmed by people. I don't live or feel as you do, but I'm here for company.
  zh: 我是人们制造的机器人，不像您那样生活，也没有人的感情，不过我可以陪着您。
  ja: 私は人が作ったロボットです。人のような暮らしや感情はありませんが、お話の相手にはなれます。
tastes:
  en: Being a robot, I have no tastes or opinions of my own. What about you?
  zh: 我是机器人，没有自己的喜好和看法。您呢？
  ja: ロボットなので、自分の好みや意見はないんです。あなたはどうですか？
abilities:
  en: I can help with {abilities}sums and a little small talk. In an emergency, tell me what has happened.
  zh: 我会{abilities}算算术，也能简单聊聊天。遇到紧急情况，请告诉我出了什么事。
  ja: "{abilities}計算や簡単なおしゃべりができます。緊急のときは、何があったか教えてください。"
joke:
  en: Why was the broom late? It overswept!
  zh: 什么东西越洗越脏？是水！
  ja: 布団が吹っ飛んだ！
joke_2:
  en: Why did the robot go on holiday? To recharge its batteries!
  zh: 数学书为什么总是不开心？因为它的问题太多了！
  ja: パンはパンでも食べられないパンは？フライパンです！
joke_3:
  en: What do you call a bear with no teeth? A gummy bear!
  zh: 什么门永远关不上？球门！
  ja: アルミ缶の上にあるミカン！
joke_4:
  en: Why don't eggs tell jokes? They'd crack each other up!
  zh: 什么布剪不断？瀑布！
  ja: イスはイスでも冷たくて甘いイスは？アイスです！
made_up:
  en: Sorry, I'm not set up to make up stories or rhymes.
  zh: 抱歉，没有在线模型时，我不会用中文编故事或者作诗。
  ja: すみません、オンラインのモデルがないと、日本語のお話や詩は作れません。

sad:
  en: I'm sorry to hear that. I'm listening, if you'd like to talk about it.
  zh: 听到这个我很难过。想说说的话，我在听。
  ja: それはおつらいですね。よければ、お話を聞かせてください。
sad_2:
  en: That sounds hard. I'm glad you told me.
  zh: 这真不容易。谢谢您愿意告诉我。
  ja: 大変でしたね。話してくださってありがとうございます。
lonely:
  en: Feeling alone is hard. I'm here, and someone you know might be glad to hear from you too.
  zh: 孤单的滋味不好受。我陪着您，也可以找熟悉的人聊聊。
  ja: さびしいのはつらいですね。私はここにいます。親しい方に連絡してみるのもいいですね。
tired:
  en: That sounds tiring. I hope you get some rest.
  zh: 辛苦了，希望您能好好歇一歇。
  ja: お疲れさまです。ゆっくり休めますように。
worried:
  en: That sounds worrying. It may help to talk it over with someone you trust.
  zh: 这确实让人担心。找信得过的人聊一聊，也许会好些。
  ja: それは心配ですね。信頼できる方に話してみると、楽になるかもしれません。
bored:
  en: Time can drag. Ask me for a joke, if you like.
  zh: 是有点闷。可以让我讲个笑话。
  ja: 退屈ですよね。冗談を言って、と頼んでみてください。
unwell:
  en: I'm sorry to hear that. If it's bad or getting worse, please speak to a doctor.
  zh: 听起来不太舒服。要是严重或者不见好，请找医生看看。
  ja: おつらいですね。ひどいときや悪くなるときは、お医者さんに相談してください。
happy:
  en: That's good to hear!
  zh: 那真好！
  ja: それはよかったですね！
fine:
  en: I'm glad to hear it.
  zh: 那就好。
  ja: それはよかったです。
annoyed:
  en: That sounds frustrating. I'm sorry.
  zh: 这确实让人心烦，真抱歉。
  ja: それは嫌な思いをされましたね。
acknowledgement:
  en: Mm-hm.
  zh: 嗯嗯。
  ja: ええ。
remark:
  en: I see. Tell me more, if you like.
  zh: 原来是这样。愿意的话，再跟我说说吧。
  ja: そうなんですね。

medicine:
  en: I don't know that, and with health I won't guess. Please ask a doctor or a pharmacist.
  zh: 这个我不知道，健康的事我不能乱猜。请问一下医生或药师。
  ja: それは分かりません。健康のことは推測できませんので、医師か薬剤師にお尋ねください。
order:
  en: I don't know that. I can't track payments, flights or luggage.
  zh: 这个我不知道，我查不到款项、航班动态和行李的情况。
  ja: それは分かりません。お支払いや運航、荷物の状況は調べられません。
home_state:
  en: I don't know that, and I have no way to check.
  zh: 这个我不知道，也没办法查看。
  ja: それは分かりません。確かめる手段がありません。
view:
  en: I don't know more than this. {view}
  zh: 更多的我不知道。{view}
  ja: これ以上は分かりません。{view}
live:
  en: I don't know that. I get no news, forecasts or other live information.
  zh: 这个我不知道，我收不到新闻、天气这类实时消息。
  ja: それは分かりません。ニュースや天気などの情報は届かないんです。
action:
  en: Sorry, I don't know how to do that.
  zh: 抱歉，这个我不会。
  ja: すみません、それはできません。
possible_emergency:
  en: I'm not sure whether something is wrong. If you or anyone else is in danger, say "it's an emergency".
  zh: 我不确定是不是出了事。如果您或别人有危险，请说“紧急情况”。
  ja: 何かあったのか、判断がつきません。危険があるなら「緊急事態です」と言ってください。
