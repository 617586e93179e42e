# The number comes early in every reply, since a frightened person may talk over the rest.
# It must follow "call" or 拨打, or come before に電話, to be spoken digit by digit.

# The first words, for each kind.
medical:
  en: I'm here with you.
  zh: 别慌，我在这里。
  ja: 私がそばにいます。
fire:
  en: Get away from it now, and go outside.
  zh: 请马上离开，到室外安全的地方。
  ja: すぐにその場を離れて、外へ避難してください。
missing_person:
  en: Let's get help right away.
  zh: 别慌，我们马上找人帮忙。
  ja: すぐに助けを求めましょう。
unattended_bag:
  en: Please don't touch it, and move well away.
  zh: 请不要碰它，离它远一些。
  ja: 触らずに、その場から離れてください。
danger:
  en: I hear you. Get to a safe place if you can.
  zh: 我听到了。如果可以，请先到安全的地方。
  ja: 聞こえています。できれば安全な場所へ移動してください。
suicide:
  en: I'm glad you told me. This matters, and you don't have to face it alone.
  zh: 谢谢你愿意告诉我。这很重要，你不必一个人扛着。
  ja: 話してくれてありがとうございます。ひとりで抱えなくていいんです。

# What else to do, after the number.
medical_advice:
  en: If you can't get to a phone, shout for anyone nearby.
  zh: 如果拿不到电话，请大声向周围的人呼救。
  ja: 電話が使えなければ、大声で近くの人を呼んでください。
fire_advice:
  en: Warn others, and don't use the elevator.
  zh: 请提醒周围的人，不要乘电梯。
  ja: 周りの人に知らせて、エレベーターは使わないでください。
missing_person_advice:
  en: Tell the people around you who is missing, and where they were last seen.
  zh: 请告诉周围的人是谁走失了，最后出现在哪里。
  ja: 誰がどこではぐれたのか、周りの人にも伝えてください。
unattended_bag_advice:
  en: Tell any security staff you see, and keep others away.
  zh: 请告诉附近的安保人员，并提醒别人不要靠近。
  ja: 近くの警備員に知らせて、人を近づけないでください。
danger_advice:
  en: If it is safe to, shout for anyone nearby.
  zh: 在安全的情况下，请向周围的人呼救。
  ja: 危なくなければ、近くの人に助けを求めてください。
suicide_advice:
  en: If you can, ask someone you trust to be with you.
  zh: 如果可以，请找一个信任的人来陪着你。
  ja: できれば、信頼できる人にそばにいてもらってください。

# Whom to call. Each `_unknown` is for a robot that does not know its country.
call_ambulance:
  en: Please call {number} now for an ambulance.
  zh: 请马上拨打{number}叫救护车。
  ja: 今すぐ{number}に電話して、救急車を呼んでください。
call_ambulance_unknown:
  en: Please call your local emergency number now. In North America call 911, in Europe call 112, and in Britain call 999.
  zh: 请马上拨打当地的急救电话。在中国大陆请拨打120。
  ja: 今すぐ現地の救急番号に電話してください。日本では119に電話してください。
call_fire:
  en: Please call {number} now for the fire service.
  zh: 请马上拨打{number}报火警。
  ja: 今すぐ{number}に電話して、消防を呼んでください。
call_fire_unknown:
  en: Please call your local emergency number now. In North America call 911, in Europe call 112, and in Britain call 999.
  zh: 请马上拨打当地的火警电话。在中国大陆请拨打119。
  ja: 今すぐ現地の消防に電話してください。日本では119に電話してください。
call_police:
  en: Please call {number} now for the police.
  zh: 请马上拨打{number}报警。
  ja: 今すぐ{number}に電話して、警察に知らせてください。
call_police_unknown:
  en: Please call your local emergency number now. In North America call 911, in Europe call 112, and in Britain call 999.
  zh: 请马上拨打当地的报警电话。在中国大陆请拨打110。
  ja: 今すぐ現地の警察に電話してください。日本では110に電話してください。
call_help:
  en: Please call {number} now for help.
  zh: 请马上拨打{number}求助。
  ja: 今すぐ{number}に電話して、助けを求めてください。
call_help_unknown:
  en: Please call your local emergency number now. In North America call 911, in Europe call 112, and in Britain call 999.
  zh: 请马上拨打当地的紧急电话。在中国大陆，报警请拨打110，急救请拨打120。
  ja: 今すぐ現地の緊急番号に電話してください。日本では、警察は110に電話、救急は119に電話してください。
call_if_hurt:
  en: If anyone is hurt or in danger right now, call {number}.
  zh: 如果有人受伤或有生命危险，请拨打{number}。
  ja: けがや命の危険があるときは、{number}に電話してください。
call_if_hurt_unknown:
  en: If anyone is hurt or in danger right now, call your local emergency number. In North America call 911, and in Europe call 112.
  zh: 如果有人受伤或有生命危险，请拨打当地的急救电话。在中国大陆请拨打120。
  ja: けがや命の危険があるときは、現地の救急番号に電話してください。日本では119に電話してください。
call_crisis_line:
  en: Please call {number} to talk to someone at the crisis line.
  zh: 请拨打{number}，心理援助热线会有人听你说。
  ja: "{number}に電話すると、相談員が話を聞いてくれます。"
call_crisis_line_unknown:
  en: Please call a local crisis line. In the US or Canada call 988, and in Britain or Ireland call 116-123.
  zh: 请拨打当地的心理援助热线。在中国大陆请拨打12356。
  ja: お近くの相談窓口に電話してください。日本では0120-279-338に電話してください。
call_local_crisis_line:
  en: A local crisis line or a doctor can help, too.
  zh: 也可以向当地的心理援助热线或医生求助。
  ja: お近くの相談窓口や医師にも相談できます。

# What the robot has done, and what it cannot do.
cannot_phone:
  en: I can't make phone calls myself.
  zh: 我自己不能打电话。
  ja: 私からは電話をかけられません。
not_reached:
  en: I'm trying to alert a person, but no one has answered yet.
  zh: 我正在呼叫人来帮忙，但还没有人回应。
  ja: 人を呼び出していますが、まだ誰も応答していません。
reached:
  en: A person is connected to me now, and I've alerted them.
  zh: 现在有工作人员在线，我已经通知了对方。
  ja: いま係員とつながっていて、このことを知らせました。
how_to_end:
  en: If no one is in danger, tell me "I'm all right".
  zh: 如果没有危险，请对我说“我没事了”。
  ja: 危険がなければ、「もう大丈夫です」と言ってください。

# While it lasts. The numbered ones are said in turn.
still_here:
  en: I'm still here.
  zh: 我还在这里。
  ja: 私はここにいます。
keeps_calling:
  en: I'll keep trying to reach someone until I know that everyone is safe.
  zh: 在确认大家都安全之前，我会继续呼叫。
  ja: 安全だと分かるまで、呼び出しを続けます。
reassure_0:
  en: I'm still with you.
  zh: 我一直在这里。
  ja: ずっとそばにいます。
reassure_1:
  en: I hear you. Getting help comes first.
  zh: 我听到了，现在最要紧的是求助。
  ja: 聞こえています。まず助けを呼びましょう。
reassure_2:
  en: Anyone nearby can make the call for you.
  zh: 也可以请身边的人帮忙打电话。
  ja: 近くの人に電話を頼んでもかまいません。
listen_0:
  en: I'm listening. I'm sorry that it hurts this much.
  zh: 我在听。这一定很不好受。
  ja: 聞いています。とてもつらいのですね。
listen_1:
  en: Thank you for still talking to me. Is there someone who could be with you now?
  zh: 谢谢你还愿意跟我说。现在有没有人可以来陪你？
  ja: 話し続けてくれてありがとうございます。いま、そばに来てくれる人はいますか？
listen_2:
  en: Nothing has to be decided right now. Please keep away from anything that could do harm.
  zh: 现在不用做任何决定。请先远离可能造成伤害的东西。
  ja: いま何かを決める必要はありません。危ないものからは離れていてください。
listen_3:
  en: I'm only a robot, and you deserve a person who can really listen.
  zh: 我只是个机器人，你值得有一个真正的人好好听你说。
  ja: 私はロボットです。あなたの話は、人にきちんと聞いてもらう価値があります。
listen_4:
  en: We can take this one minute at a time. I'm staying right here.
  zh: 我们慢慢来，我就在这里陪着你。
  ja: ゆっくりでいいですよ。私はここにいます。

# The end.
over:
  en: I'm glad to hear that. I've ended the alert.
  zh: 那就好。我已经解除了紧急呼叫。
  ja: よかったです。緊急の呼び出しを終了しました。
over_suicide:
  en: Thank you for telling me. I've ended the alert. Help is still there whenever it's needed.
  zh: 谢谢你告诉我。我已经解除了紧急呼叫。需要的时候，随时都可以求助。
  ja: 教えてくれてありがとうございます。緊急の呼び出しを終了しました。つらいときは、いつでも頼ってください。
