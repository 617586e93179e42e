# Model-written.
sources:
  - text: Bring your passport and a proof of address.
    question: How do I open a savings account?
    fitting: How can I open a savings account? | I'd like to start saving with you, what do I need to set up an account | 怎么开储蓄账户？
    near: I'm done with my savings account, how do I shut it down | I've got a company, what do I need to set up a business account | what interest do savings get | 怎么注销储蓄账户？
  - text: Five hundred pounds.
    question: What is the daily withdrawal limit?
    fitting: What's the limit on withdrawals per day? | how much cash can I take out in one day | 一日にいくらまで引き出せますか
    near: how much cash can I pay in in one day | what's the most I can transfer in a day | 一日にいくらまで振り込めますか
  - text: Fifteen pounds a transfer.
    question: What is the fee for sending money abroad?
    fitting: How much is the fee to send money abroad? | what do you charge for an international transfer | 往国外汇款手续费多少？
    near: what do you charge when money comes in from overseas | how many days does an international transfer take | 国内转账手续费多少？
  - text: Call 0800 555 011 at once to block it.
    question: My card was stolen, what should I do?
    fitting: What should I do if my card is stolen? | somebody's nicked my debit card, who do I tell
    near: my card's about to expire, what happens now | the machine swallowed my card, who do I tell | somebody's nicked my bike, who do I tell
  - text: Yes, at the machine by the window.
    question: Can I deposit coins?
    fitting: Can I pay in coins? | I've got a jar of loose change, will you take it | 硬貨を入金できますか？
    near: I've got a cheque here, will you take it | could I get a few rolls of coins from you | 小切手を入金できますか？
  - text: Yes, please book one online.
    question: Do I need an appointment to discuss a mortgage?
    fitting: Is an appointment needed to discuss a mortgage? | can I just walk in and talk to someone about a home loan
    near: can I just walk in and talk to someone about a pension | what rate are your home loans at the moment | What is a mortgage?
  - text: At any of our cash machines.
    question: How do I change my PIN?
    fitting: How can I change my PIN? | I want a different PIN number, where can that be done
    near: I've moved house, how do I update my address | I want a different name on my card, how's that done
  - text: Yes, at counter 3.
    question: Do you sell euros?
    fitting: Can I buy euros here? | I need some euros for my holiday, can I get them from you
    near: I need some yen for my holiday, can I get them from you | got some euros left over, will you buy them back
  - text: Five working days.
    question: How long does a new card take to arrive?
    fitting: How long until a new card arrives? | when should I expect my replacement card in the post | 新卡多久能寄到？
    near: when should I expect my cheque book in the post | what does a replacement card cost | 补卡要多少钱？
  - text: Yes.
    question: Is counter 2 for business customers?
    fitting: Is counter two for businesses? | do companies go to the second counter
    near: do companies go to the fourth counter | Is counter 20 for business customers?
  - text: 五万元以上请提前一天预约。
    question: 大额取款需要预约吗？
    fitting: 取很多钱要不要提前说 | 大额取现得预约吗？
    near: 大额存款需要预约吗？ | 换外币要不要提前说 | 大额取款有手续费吗？
  - text: 午後三時です。
    question: 窓口は何時に閉まりますか？
    fitting: 窓口は何時までやってますか | 窓口の営業は何時に終わりますか？ | What time do the counters close?
    near: 窓口は何時からやってますか | ATMは何時まで使えますか？ | What time do the counters open? | 今何時ですか
  - text: my neighbour Jim has a red van
    fitting: what colour is Jim's van? | what does my neighbour drive?
    near: what does my cousin drive? | what colour is Jim's house? | how old is Jim's van?
  - text: I water the orchids every Sunday
    fitting: when do I water the orchids? | how often do my orchids get watered
    near: how often do my tomatoes get watered | when do I repot the orchids? | Do you like orchids?
  - text: my daughter's teacher is Mrs Alvarez
    fitting: who is my daughter's teacher? | what's the name of the woman who teaches my daughter
    near: what's the name of the woman who teaches my son | who is my daughter's best friend?
  - text: the boiler was serviced in January
    fitting: when was the boiler serviced? | when did we last have the boiler looked at
    near: when did we last have the car looked at | who serviced our boiler? | how much was our boiler service?
  - text: my passport is in the safe
    fitting: where is my passport? | 我的护照放在哪儿？ | パスポートはどこだっけ？
    near: where's my driving licence got to | what's the combination of my safe? | 我的驾照放在哪儿？ | 財布はどこだっけ？
  - text: 我儿子在上海工作
    fitting: 我儿子在哪里工作？ | 我儿子在哪个城市上班
    near: 我女儿在哪个城市上班 | 我儿子在哪里上的大学？ | 我儿子一个月挣多少？
