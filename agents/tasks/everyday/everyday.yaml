# The grammar settles the usual wordings, and examples carry the rest. "Louder" and "quieter" mean nearly
# the same to a sentence encoder, so opposites are taught in the same frames and differ only in words.
intents:
  be_quiet:
    action: hush
    literal: true
    examples:
      - (stop talking|be quiet|be silent|no more talking|not another word|stop speaking now|you can stop now|enough talking|silence please|hush now|zip it|pipe down|that's enough talking|ok ok stop|stop reading)
      - (can you|would you|please|i need you to) (stop talking for a moment|be quiet for a second|keep silent|stay quiet for a while)
      - (别说了|先别讲话|别出声|不要再讲了|安静一会儿|你先别说话|行了别念了|好了好了不用说了|打住|请保持安静|别吵了|你先停一停)
      - (ちょっと黙ってて|もうしゃべらないで|少し静かにしていて|話を止めて)

  speak_louder:
    skill: louder
    description: Speak louder from now on.
    examples:
      - (<please>|would you mind|try to|i wish you would) (speak up|talk louder|speak a little louder|raise your voice|turn yourself up|be a bit louder)
      - (turn|bring|put|crank|push|nudge) (the volume|your volume|the sound|your voice) up [a notch]
      - (louder|a tad louder|a little more volume|higher volume|increase the volume|boost the sound|full volume|speaking louder would help|say it louder|speaking up)
      - (you're|your voice is|the volume is|the sound is) (too quiet|very soft|too low|rather faint|barely audible|not loud enough)
      - (i can hardly hear you|it's hard to hear you|i can't hear you very well|i'm hard of hearing so speak up|it's noisy in here talk louder|stop whispering|don't mumble|why are you so quiet)
      - (声音|音量|你的声音|说话声音)(大一些|再大点|调高一点|往上调|开大些|响一点|能不能大点|加一点|调到最大)
      - (大点声|大声些|麻烦说大声点|太小声了|声音太轻听不见|我耳朵不好，大点声|听不见，大声一点|别那么小声|声音别这么小|你声音有点小|提高嗓门)
      - (もっと大きい声で話して|声が小さくて聞こえない|音量を上げて|ボリュームアップ|音をもう少し大きくして|聞こえにくいので大きな声で)
      - (you'll need to|you have to|sorry love you must) (speak up a bit|talk louder than that)
      - (もっと声を張って|声をもう少し出してください)

  speak_quieter:
    skill: quieter
    description: Speak more quietly from now on.
    examples:
      - (<please>|would you mind|try to|i wish you would) (keep it down|talk quieter|speak a little softer|lower your voice|turn yourself down|be a bit quieter)
      - (turn|bring|put|take|dial|nudge) (the volume|your volume|the sound|your voice) down [a notch]
      - (quieter|a tad quieter|a little less volume|lower volume|decrease the volume|soften the sound|minimum volume|speaking softly would help|say it quietly|keeping it down|not so loud)
      - (you're|your voice is|the volume is|the sound is|that's) (too loud|very loud|too high|rather noisy|deafening|a little loud)
      - (you're hurting my ears|you'll wake the baby|keep your voice down people are sleeping|it's late talk softly|stop yelling|there's no need to shout|just whisper|why are you so loud)
      - (声音|音量|你的声音|说话声音)(小一些|再小点|调低一点|往下调|关小些|轻一点|能不能小点|减一点|调到最小)
      - (小点声|小声些|麻烦说小声点|太大声了|声音太响震耳朵|孩子在睡觉，小点声|太吵了，轻声一点|别那么大声|声音别这么大|你声音有点大|压低嗓门)
      - (もっと小さい声で話して|声が大きくてうるさい|音量を下げて|ボリュームダウン|音をもう少し小さくして|夜なので小さな声で)

  speak_slower:
    skill: slower
    description: Speak more slowly from now on.
    examples:
      - (<please>|would you mind|try to|i wish you would) (slow down|talk slower|speak more slowly|go a little slower|take it slowly|slow your speech)
      - (you're|you are) (talking too fast|speaking so quickly|going too fast|a bit fast for me|rushing)
      - (slower|a tad slower|not so fast|slowing down|speaking slowly would help|reduce your speed|a slower pace|i can't keep up with you|my english is not good speak slowly|don't talk so quickly)
      - (说|讲|语速|说话)(慢一些|再慢点|放慢一点|别这么快|太快了|有点快|能不能慢点)
      - (慢点说|慢慢讲|太快了我跟不上|不要讲那么快|把语速调慢)
      - (もっとゆっくり話して|もう少しゆっくりお願い|話すのが速すぎる|速くてついていけない|話す速度を落として)

  speak_faster:
    skill: faster
    description: Speak faster from now on.
    examples:
      - (<please>|would you mind|try to|i wish you would) (speed up|talk faster|speak more quickly|talk a little quicker|pick up the pace|speed up your speech)
      - (you're|you are) (talking too slowly|speaking so slowly|a slow talker|talking a bit slow for me)
      - (talk quicker|a tad faster|speeding up|speaking faster would help|increase your speed|a faster pace|don't talk so slowly)
      - (说|讲|语速|说话)(快一些|再快点|加快一点|别这么慢|太慢了|有点慢|能不能快点)
      - (不要讲那么慢|把语速调快|说话别慢吞吞的)
      - (もっと速く話して|もう少し早口でお願い|話すのが遅すぎる|テンポを上げて話して|話す速度を上げて)

  speak_as_usual:
    skill: as_usual
    examples:
      - (go back to|return to|use|switch back to) your (normal voice|usual speed|regular volume|default voice settings)
      - (talk the way you did before|speak like you normally do|put the volume back to normal|normal speed again)
      - (声音恢复正常|语速调回原来的|音量恢复默认|还是用平时的声音说吧|元の声に戻して|普通の速さに戻して)
      - (いつもの声でいいよ|普通の速さでいい|いつも通りの音量で|normal volume is fine|your usual pace is fine|正常语速就行)

  tell_time:
    skill: time
    examples:
      - (do you know|any idea|could you tell me|i wonder|would you happen to know|can you check) (what time it is|the time|what the time is|what time it is now)
      - (what time is it|what's the time now|may i have the time|time check|what does the clock say|what hour is it|got the time on you|is it noon yet|tell me the time|how late is it now)
      - (现在几点了|几点啦现在|现在什么时候了|现在是几点多少分|帮我看下时间|看看几点了|这会儿几点|当前时间|你知道现在几点吗|告诉我现在的时间)
      - (今何時|いま何時か教えて|今何時かわかりますか|現在の時刻は|今の時間は)
      - do you have the (right|exact) time

  tell_date:
    skill: date
    examples:
      - (do you know|any idea|could you tell me|i wonder|i forget|remind me) (what day it is today|today's date|what the date is today|what day of the week it is)
      - (what day is today|what's today's date|which weekday is it today|what day are we on|is today monday|what month are we in|what's the day today|is it friday today)
      - (今天|今儿|今天是|今儿个)(几号|星期几|周几来着|礼拜几|几月几日|多少号了)
      - (今天的日期|告诉我今天几号|今天是周五吗|现在是几月份)
      - (今日は何日|今日って何曜日|今日の日付を教えて|今日は何月何日だっけ|きょうは何曜日でしたか)

  answer_question:  # Found by retrieval among the deployer's own, so it needs no examples.
    skill: answer
    literal: true
    slots: {entry: {kind: number}}

  near_question:  # Likewise, when the nearest of them does not fit.
    skill: near_question
    literal: true
    slots: {nearest: {kind: text}}

  offer_answer:  # `near_question` proposes it.
    skill: offered_answer
    literal: true
    fleeting: true
    slots:
      nearest: {kind: text, question: {en: "Which question?", zh: 哪个问题？, ja: どの質問ですか？}}
    confirm:
      en: "I don't know that. The nearest question that I can answer is: {nearest} Would you like that answer?"
      zh: 这个我不知道。我能回答的最接近的问题是：{nearest}要听它的答案吗？
      ja: それは分かりません。お答えできる一番近い質問はこれです。{nearest}その答えを聞きますか？
