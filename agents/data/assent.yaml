# All that may move money. An utterance is a plain yes only if it is made of these phrases and of
# nothing else, with at least one that agrees. Add none that can start a question or a no.
agreement: ["yes", yeah, yep, yup, yea, sure, sure thing, ok, okay, alright, all right, correct, confirm,
  confirmed, i confirm, confirm it, confirm that, absolutely, definitely, certainly, of course, exactly,
  affirmative, agreed, i agree, fine, perfect, go ahead, go ahead with it, go for it, proceed, do it, do that,
  please do, let's do it, let's do that, let's go with that, that's right, that is right, that's correct,
  that is correct, that's all correct, it's correct, that's fine, that is fine, that's good, that's great,
  that's perfect, that's the one, that works, that works for me, works for me, that'll do, sounds good,
  sounds great, sounds fine, sounds perfect, sounds good to me, that sounds good, that sounds great, looks good,
  that looks good, that sounds perfect, that sounds fine, that would be great, that'd be great, that's ok,
  that's okay, looks great, looks right, that's fine with me, please go ahead, you can go ahead,
  all good, yes i do, yes it is, yes i am, yes i would, yes i'm sure, yes that one,
  that's it, that will do, that one will do, that one will do nicely, that would be lovely, that would be fine,
  that would be perfect, that's lovely, that's the right one, let's go with that one, go on then,
  go with that, i'm sure, i'm happy with that, fine by me, fine with me, good to go, everything is correct,
  everything's correct, everything looks good, all correct, looks fine, looks correct, sounds right, by all means,
  yes indeed, yes i'd like that, yes i would like that, that suits me, that's great with me,
  yes that's it, yes is good, yes it's good, it's fine, you bet, deal, make it so, yes you can, okey dokey,
  好吧, 行吧, 成, 中, 妥了, 要得, 嗯呐, 没毛病, 没有问题, 就它, 就它吧, 就是这个, 就按这个, 就这么定了, 就这么着, 都对, 全对,
  信息没错, 信息正确, 没错儿, 办吧, 帮我办吧, 確認, 確定, 對, 對的, 沒錯, 沒問題,
  对, 对的, 对啊, 对呀, 是, 是的, 是啊, 好, 好的, 好啊, 好呀, 好嘞, 好滴, 行, 行啊, 行的, 可以, 可以的, 可以啊,
  没错, 没问题, 确认, 我确认, 确定, 我确定, 确认无误, 同意, 我同意, 正确, 当然, 就这样, 就这样吧, 就这个, 就这个吧, 就它了,
  就这么办, はい, ええ, そうです, お願いします, おねがいします, それでお願いします, それでいいです, 間違いありません, オーケー]

# Other ways to ask for the action that a read-back names, by its verb. "Book it" is no yes to a refund.
verbs:
  book reserve 订 预订 预定: [book it, go ahead with the booking, that one's fine, 就订它, 预订吧, 就买这个, 帮我订了吧,
    confirm the booking, i'll take it, i'll take that one, i will take it, reserve it, 订吧, 定吧, 买吧, 订了吧,
    帮我订, 帮我订吧, 给我订吧, 就订这个, 就订这个吧, 就要这个, 订这个, 确认预订, 下单吧, 予約して, 予約してください, i'll take that,
    i'll take this one, i'll have that one, make the booking, buy it, 订, 订上, 订上吧, 帮我订上, 帮我订上吧, 给我订上,
    给我订上吧, 就按这个订, 订这个吧, 就定这个, 就定这个吧, 帮我预订, 帮我订一下, 就订它吧, 就要这个吧, 帮我订这个, 就这么订, 预订, 订一下]
  refund 退款: [i want the refund, confirm the refund, go ahead with the refund, yes cancel it, 退吧, 退了吧,
    退掉吧, 帮我退, 帮我退吧, 帮我退了吧, 给我退了吧, 确认退款, process the refund, process it, refund me, refund the money,
    go ahead and cancel it, yes cancel, yes please cancel it, 退, 退掉, 帮我退掉, 帮我退掉吧, 帮我退了, 给我退了, 给我退吧, 退款吧,
    就退这张, 退这张, 确定要退, 払い戻して, 払い戻してください, 返金してください]

# Phrases that name what only one built-in service sells.
services:
  book_flight: [book the ticket, 就订这个航班, 就订这个航班吧, 就这个航班吧, 订票吧, 就订这班, 就订这班吧, 就这班, 就这班吧, 就要这班, 订这班, 确认订票,
    出票吧, i'll take that flight, book me on it, 就是这班, 订这班吧, 就定这班, 就这趟, 就这趟吧, 就订这趟, 帮我出票, 帮我订这班, 就这个航班,
    就订这一班, 就这一班]
  refund_ticket: [yes cancel the ticket, 确认退票, 确定退票, yes cancel my ticket, 退票吧, 是的退票, 对退票]

courtesy: [please, thanks, thank you, thank you very much, thanks a lot, great, good, lovely, then, sir,
  thank you so much, thanks so much, thanks very much, many thanks, cheers, if you would, if you don't mind, for me,
  awesome, wonderful, excellent, brilliant, cool, mate, dear, already,
  谢谢您, 谢谢啊, 谢谢啦, 谢了, 多谢, 感谢, 辛苦了, 麻烦你啦, 麻烦您了, 麻烦啦, 謝謝,
  谢谢, 谢谢你, 麻烦了, 麻烦你了, ありがとう, ありがとうございます]

# These may lead to a yes but never end one: after "yes and", more is coming.
links: [oh, ah, um, uh, well, so, and, now, just, 哦, 啊, 麻烦, 麻烦你, 麻烦您, 那你, 请, 嗯, 那, 那就, では]
