# Model-written.
sources:
  - text: Fill in the form at reception, for up to three months.
    question: How do I freeze my membership?
    fitting: How can I freeze my membership? | I'm away for a bit, can I put my membership on hold | 会员卡怎么暂停？
    near: I'm moving away, how do I quit for good | how do I go about upgrading my membership | 会员卡怎么转让？
  - text: At 6:15 PM.
    question: What time is the spin class on Tuesday?
    fitting: When is the Tuesday spin class? | remind me when spinning is on Tuesdays | 周二的动感单车课几点？
    near: when's spinning on Thursdays | when do you do pilates on a Tuesday | who takes the Tuesday spinning | 周二的瑜伽课几点？
  - text: Yes, take one at the door.
    question: Are towels provided?
    fitting: Do you provide towels? | do I need to bring my own towel | タオルはありますか？
    near: do I need to bring my own padlock | do you lot hand out shampoo | ドライヤーはありますか？
  - text: Yes, once a month.
    question: Can I bring a guest?
    fitting: May I bring a guest? | my mate isn't a member, can he come along with me | 可以带朋友来吗？
    near: my dog's very quiet, can he come along with me | can I bring my own trainer in | 可以带狗来吗？
  - text: Ninety centimetres.
    question: How deep is the shallow end?
    fitting: What is the depth of the shallow end? | how much water is there at the shallow end of the pool
    near: how much water is there at the deep end of the pool | how warm's the water at the shallow end | How deep is the ocean?
  - text: Downstairs on the left.
    question: Where is the women's changing room?
    fitting: Where's the women's changing room? | where do the ladies get changed | 女子更衣室はどこですか
    near: where do the guys get changed | where's the ladies' sauna | 男子更衣室はどこですか
  - text: Forty-five dollars.
    question: How much is a personal trainer per hour?
    fitting: What does a personal trainer cost per hour? | what's the hourly rate for one-to-one coaching | 私教一小时多少钱？
    near: what's the hourly rate for a squash court | what's the going rate for a massage | 私教都有什么资质？
  - text: Yes, everyone does.
    question: Do I need a swimming cap?
    fitting: Is a swimming cap required? | will they let me in the pool without a cap | 游泳必须戴泳帽吗
    near: will they let me in the pool without goggles | where could I buy a cap for swimming | 游泳必须带健康证吗
  - text: Sixteen.
    question: What is the minimum age for the weights room?
    fitting: What's the minimum age to use the weights room? | how old does my daughter have to be to lift weights here
    near: how old does my daughter have to be to use the steam room | what's the heaviest dumbbell in the weights room | How old are you?
  - text: Between two and four in the afternoon.
    question: When is it least busy?
    fitting: When is it quietest? | what's a good time to come if I hate crowds
    near: When is it most busy? | when do the cleaners come round | Are you busy?
  - text: Reception will open it for five dollars.
    question: I lost my locker key, what do I do?
    fitting: What do I do if I lose my locker key? | can't find the key to my locker anywhere, help
    near: can't find my membership card anywhere, help | I've lost my car key, what now
  - text: 常年二十七度。
    question: 游泳池水温多少度？
    fitting: 泳池的水有多少度 | 池子里水凉不凉？ | How warm is the pool?
    near: 桑拿房多少度？ | 游泳池水有多深？ | How long is the pool? | 今天多少度？
  - text: 三時間まで無料です。
    question: 駐車場は何時間無料ですか？
    fitting: 車は何時間までタダで停められますか | 駐車場の無料時間を教えて | How long can I park for free?
    near: 駐車場は何台停められますか | 駐車場の入口はどこ？ | ロッカーは何時間無料ですか？
  - text: my doctor's appointment is on Monday at 10
    fitting: when is my doctor's appointment? | what time am I seeing the doctor
    near: what time am I seeing the optician | when's my hair appointment | where is my doctor's surgery?
  - text: Ben is allergic to shellfish
    fitting: what is Ben allergic to? | is there anything Ben can't eat? | who's allergic to shellfish?
    near: is there anything Ken can't eat? | what am I allergic to? | what is Ben's favourite food?
  - text: I borrowed a tent from Carla
    fitting: who did I borrow the tent from? | whose tent have I got?
    near: who did I lend my tent to? | what did Carla borrow from me? | whose sleeping bag have I got?
  - text: the front door code is 2580
    fitting: what is the front door code? | how do I get in my front door, what's the number
    near: what's the number for my back door | what colour is my front door?
  - text: 我的钥匙在鞋柜上
    fitting: 我的钥匙在哪？ | 钥匙让我搁哪儿了 | where are my keys?
    near: 钱包让我搁哪儿了 | 我老婆的钥匙在哪？ | where is my phone?
  - text: 妻の好きな花はひまわり
    fitting: 妻の好きな花は何？ | 奥さんはどの花が好きだっけ
    near: 母の好きな花は何？ | 妻の好きな食べ物は何だっけ
