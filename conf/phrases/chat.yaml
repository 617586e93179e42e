no_words:
  en: Sorry, I'm not sure what to say to that.
  zh: 抱歉，这个我一时不知道该怎么说。
  ja: すみません、うまく答えられません。
cut_off:
  en: Sorry, I lost my train of thought.
  zh: 抱歉，我说到一半断了。
  ja: すみません、途中で分からなくなりました。
dont_know:
  en: I don't know that, and I'd rather not guess.
  zh: 这个我不知道，也不想乱猜。
  ja: それは分かりません。
offer_person:
  en: "{answer} If you'd like a person to help, just ask."
  zh: "{answer}需要工作人员帮忙的话，请说转人工。"
  ja: "{answer}係員が必要でしたら、お申し付けください。"
making_up:
  en: Here's one I made up.
  zh: 这是我编的。
  ja: これは作り話です。
not_ready:
  en: I'm still getting ready to make things up. Try me again in a minute.
  zh: 我还在准备，请过一会儿再试。
  ja: 準備をしています。少ししてから、また話しかけてください。
stay_civil:
  en: I'd like to keep this friendly, please.
  zh: 我们还是好好说话吧。
  ja: 穏やかにお話ししましょう。

# Said in place of a model's claim. Each `_again` is for when a tool of that kind has really run.
claimed_order:
  en: I haven't booked or refunded anything just now. I do that only after I read you the details and you say yes.
  zh: 我刚才没有订票或退票。只有我念完详情、您确认以后，我才会办理。
  ja: 今は予約も払い戻しもしていません。内容を読み上げて、ご了承をいただいてから行います。
claimed_reminder:
  en: I haven't set a reminder just now, so please don't count on one.
  zh: 我刚才没有设置提醒，请您自己留意一下。
  ja: 今はリマインダーを設定していませんので、ご注意ください。
claimed_errand:
  en: Sorry, that's not something I've done or can promise.
  zh: 抱歉，这件事我没有做，也没法答应您。
  ja: すみません、それは行っていませんし、お約束もできません。
claimed_memory:
  en: My memory hasn't changed just now. To change it, start with remember that, or forget that.
  zh: 我的记忆刚才没有变。要改的话，请用记住或者忘掉开头。
  ja: 今は記憶を変えていません。覚えて、または忘れて、と内容を付けて言ってください。
claimed_order_again:
  en: What I told you about your order still stands. I have booked and refunded nothing more.
  zh: 之前告诉您的订单结果没有变，之后我没有再订票或退票。
  ja: ご注文は先ほどお伝えしたとおりで、その後は予約も払い戻しもしていません。
claimed_reminder_again:
  en: I haven't set or changed any reminder since the one I told you about.
  zh: 除了刚才告诉您的，我没有再设置或修改提醒。
  ja: 先ほどお伝えしたもののほかに、リマインダーは設定も変更もしていません。
claimed_errand_again:
  en: I have done only what I told you earlier, and nothing more.
  zh: 我只做了刚才告诉您的事，别的没有做。
  ja: 行ったのは先ほどお伝えしたことだけです。
claimed_memory_again:
  en: My memory has changed only as I told you earlier.
  zh: 除了刚才告诉您的，我的记忆没有别的变化。
  ja: 先ほどお伝えしたほかに、記憶は変えていません。
