kept: {en: "All right, I'll remember: {fact}.", zh: "好的，我记住了：{fact}。", ja: "はい、覚えました。{fact}。"}
told: {en: "You told me: {fact}.", zh: "您告诉过我：{fact}。", ja: "こう聞いています。{fact}。"}
latest:
  en: "I remember {count} things. The latest are: {fact}."
  zh: 我记着{count}件事。最近的是：{fact}。
  ja: "{count}件覚えています。最近のものです。{fact}。"
empty:
  en: You haven't asked me to remember anything.
  zh: 您还没让我记过什么。
  ja: まだ何も覚えていません。
unknown:
  en: I don't remember anything about that.
  zh: 我没有记过这件事。
  ja: それについては何も覚えていません。
forgotten: {en: "All right, I've forgotten that.", zh: 好的，我已经忘掉了。, ja: はい、忘れました。}
which:
  en: I haven't erased anything. Say forget, and what it was about.
  zh: 我什么都没删。请说忘掉，再说是哪件事。
  ja: 何も消していません。何を忘れるのか、具体的に言ってください。
several:
  en: "That could be more than one thing: {fact}. Say forget, and which one."
  zh: 有好几件事都对得上：{fact}。请说忘掉，再说是哪一件。
  ja: 当てはまるものが複数あります。{fact}。どれを忘れるのか言ってください。
no_bookings:
  en: I don't keep booking details, since anyone could ask me for them.
  zh: 订票信息我不能记，因为别人也可能问到。
  ja: ほかの方に伝わるおそれがあるため、予約の情報は覚えられません。
no_identifiers:
  en: I don't keep order, card, passport or ID numbers, since anyone could ask me for them. Nothing was saved.
  zh: 订单号、卡号和证件号码我不能记，因为别人也可能问到。这一条没有保存。
  ja: ほかの方に伝わるおそれがあるため、予約番号やカード、身分証の番号は覚えられません。保存していません。
withheld:
  en: "{opening}… I don't read out the rest, since it holds a private number"
  zh: "{opening}……后面有私人号码，我不念出来"
  ja: "{opening}…個人の番号を含むため、続きは読み上げません"
too_long:
  en: That's too long for me to remember. Try one sentence.
  zh: 太长了，我记不住。请用一句话说。
  ja: 長すぎて覚えられません。一文でお願いします。
full:
  en: My memory is full. Ask me to forget something first.
  zh: 我的记忆满了，请先让我忘掉一些。
  ja: これ以上覚えられません。先に何かを忘れさせてください。
"off":
  en: Sorry, I can't keep memories here.
  zh: 抱歉，我在这里不能保存记忆。
  ja: すみません、ここでは記憶を残せません。
records_lost:
  en: I've lost access to my records, so I can't save or erase anything now.
  zh: 我的记录丢失了，现在不能保存或删除任何内容。
  ja: 記録が失われたため、ただいま保存も消去もできません。
