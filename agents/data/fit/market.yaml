# Model-written.
sources:
  - text: Aisle 7.
    question: Which aisle is the milk in?
    fitting: Where do you keep the milk? | I can't find the milk | 牛奶在哪个货架？
    near: Which aisle is the bread in? | Which aisle are the eggs in? | How much is the milk? | 鸡蛋在哪个货架？
  - text: Yes, for store credit.
    question: Can I return something without a receipt?
    fitting: I've lost my receipt, will you still take it back? | do I need proof of purchase for a return | レシートがなくても返品できますか？
    near: Can I return something without the packaging? | Can I return something after a year? | Can I get a copy of my receipt?
  - text: Yes, between ten and four.
    question: Do you deliver on Sundays?
    fitting: Can I get my shopping brought round on a Sunday? | is there Sunday delivery
    near: Do you deliver on Saturdays? | Do you sell alcohol on Sundays? | Do you deliver abroad?
  - text: Scan your card at the till.
    question: How do I earn loyalty points?
    fitting: What do I do to collect reward points? | how can I build up points
    near: How do I spend loyalty points? | How do I check my loyalty points? | When do loyalty points expire?
  - text: Eighteen.
    question: How old must I be to buy beer?
    fitting: What's the age limit for beer? | can a seventeen year old buy beer | 多大才能买啤酒？
    near: How old must I be to buy fireworks? | How old must I be to work here? | How late can I buy beer?
  - text: Yes, it comes in every morning.
    question: Is the fish fresh?
    fitting: Did the fish come in today? | how fresh is your seafood
    near: Is the meat fresh? | Is the fish farmed? | Is the fish on offer?
  - text: In the red bin by the exit.
    question: Where can I recycle batteries?
    fitting: Do you take old batteries? | what do I do with my dead batteries | 废电池扔哪里？
    near: Where can I recycle light bulbs? | Where can I buy batteries? | 哪里能买电池？
  - text: Just inside the main door.
    question: Do you have a cash machine?
    fitting: Where can I take out some money? | is there a cashpoint around | ATMはどこですか
    near: Do you have a coffee machine? | Do you have a photo booth? | Does the ATM charge a fee?
  - text: Ten pence.
    question: How much is a plastic bag?
    fitting: What do you charge for carrier bags? | are the plastic bags free
    near: How much is a paper bag? | How much is a trolley? | How strong is a plastic bag?
  - text: Yes.
    question: Is delivery free for orders over 50 pounds?
    fitting: If I spend more than fifty quid, do I pay for delivery? | do orders above £50 ship for free
    near: Is delivery free for orders under 50 pounds? | Is delivery free for orders over 15 pounds? | Is delivery faster for orders over 50 pounds?
  - text: Yes, at the bakery, two days ahead.
    question: Can I order a birthday cake?
    fitting: Do you make birthday cakes to order? | I'd like to get a cake made for my son's birthday
    near: Can I order a wedding cake? | Can I order a turkey? | Can I order birthday balloons?
  - text: Yes, see the board by the tills.
    question: Are you hiring?
    fitting: Do you have any job openings? | I'm looking for work, anything going?
    near: Are you moving? | What do you pay your staff?
  - text: サービスカウンターで作れます。
    question: ポイントカードはどこで作れますか？
    fitting: ポイントカードを作りたいです | ポイントカードの申し込みはどこ？
    near: 合鍵はどこで作れますか？ | ポイントカードはどこで使えますか？
  - text: my husband takes his coffee black
    fitting: how does my husband like his coffee? | does my husband take milk in his coffee?
    near: how does my husband like his tea? | how does my father like his coffee?
  - text: the dog goes to the vet on Friday
    fitting: when is the dog's vet appointment? | what day am I taking the dog to the vet?
    near: when am I taking the cat to the vet? | when am I taking the dog to the groomer?
  - text: my locker at the gym is number 52
    fitting: which gym locker is mine? | what's my locker number?
    near: what's my gym membership number? | which is my locker at work?
  - text: I was born in Cork
    fitting: where was I born? | what's my birthplace?
    near: when was I born? | where was my wife born?
  - text: 母は大阪に住んでいる
    fitting: 母はどこに住んでるんだっけ？ | お母さんの家はどこ？
    near: 父はどこに住んでるんだっけ？ | 母はどこで働いてるんだっけ？
