# Model-written.
sources:
  - text: Only in the fire pits, until 11 PM.
    question: Are campfires allowed?
    fitting: Are camp fires permitted? | we'd love to light a fire tonight, is that ok | 焚き火はできますか？
    near: we'd love to let off some fireworks tonight, is that ok | where can we get hold of firewood | 花火はできますか？
  - text: At 10 PM.
    question: When do quiet hours begin?
    fitting: When do quiet hours start? | from what time do we need to keep the noise down
    near: what time in the morning can we make noise again | who do I complain to about the noise | Please be quiet
  - text: 28 euros a night.
    question: How much is a pitch with electricity?
    fitting: What does a pitch with electricity cost? | what's the nightly price for a spot with a power hookup
    near: what's the nightly price for a spot with no power | what's the nightly price for a cabin | what voltage is the hookup
  - text: Yes.
    question: Is the tap water safe to drink?
    fitting: Can I drink the tap water? | ok to fill our bottles from the taps, or will it make us ill | 自来水能喝吗？
    near: ok to drink from the stream, or will it make us ill | is the water in the showers hot | 湖水能喝吗？
  - text: Yes, between the yellow buoys.
    question: Can I swim in the lake?
    fitting: Is swimming allowed in the lake? | fancy a dip in the lake, am I allowed | 湖里可以游泳吗
    near: fancy a bit of fishing in the lake, am I allowed | fancy a dip in the river, am I allowed | 湖里可以划船吗 | Can you swim?
  - text: Behind block C.
    question: Where do I empty the chemical toilet?
    fitting: Where can I empty my chemical toilet? | where's the disposal point for the caravan loo
    near: where do we chuck our rubbish | where's the nearest loo
  - text: Three kilometres, in the village.
    question: How far is the nearest supermarket?
    fitting: How far away is the closest supermarket? | is it a long way to a grocery store | 最近的超市有多远？
    near: is it a long way to a chemist | how late does the grocery store stay open | 最近的医院有多远？
  - text: Yes, at all times.
    question: Must dogs be kept on a lead?
    fitting: Do dogs have to be on a lead? | can my labrador run around off the leash
    near: is there an extra charge for my labrador | where can I wash the dog | I have two dogs
  - text: At 11.
    question: What time does the barrier close at night?
    fitting: When does the barrier close at night? | how late can we drive back in before the gate's shut
    near: how early can we drive out in the morning | what's the code to get through the barrier
  - text: Yes, at the boathouse, for 10 euros an hour.
    question: Can I hire a canoe?
    fitting: Can I rent a canoe? | any chance of borrowing a canoe for the afternoon | how much are the canoes | カヌーは借りられますか
    near: any chance of borrowing a bike for the afternoon | could I launch my own speedboat | テントは借りられますか
  - text: Yes, one token lasts six minutes.
    question: Do the showers take tokens?
    fitting: Do I need a token for the showers? | how long does a shower token last
    near: does the washing machine need tokens | when do the showers get cleaned
  - text: 门口坐三路公交，四站就到。
    question: 从营地到火车站怎么走？
    fitting: 我要去火车站，怎么坐车？ | 这里去火车站怎么去 | How do I get to the train station?
    near: 从火车站到营地怎么走？ | 我要去机场，怎么坐车？ | How do I get to the harbour?
  - text: 管理棟の裏に捨ててください。
    question: ゴミはどこに捨てますか？
    fitting: ゴミ捨て場はどこ？ | ゴミを出したいんですが、どこですか | 垃圾扔在哪里？
    near: 食器はどこで洗えますか？ | ゴミの回収は何時ですか | 衣服在哪里洗？
  - text: my niece's name is Ottilie
    fitting: what's my niece's name? | what is my niece called again
    near: what is my nephew called again | what's my name? | how old's my niece now
  - text: I stopped smoking in 2019
    fitting: when did I stop smoking? | what year did I give up cigarettes
    near: what year did I take up cigarettes | what year did I give up drinking | why did I stop smoking?
  - text: the Christmas lights are in the garage
    fitting: where are the Christmas lights? | where did we stash the Christmas lights
    near: where did we stash the Halloween costumes | where's our Christmas tree?
  - text: Dad takes two heart tablets after dinner
    fitting: how many heart tablets does Dad take? | when does my father have his heart medication
    near: when does my mother have her heart medication | how many sleeping tablets does Dad take? | did Dad take his tablets today?
  - text: my rent is 900 a month
    fitting: how much is my rent? | what do I pay the landlord each month
    near: what do I pay for electricity each month | who is my landlord? | what day does my rent go out
  - text: 私は卵アレルギーがある
    fitting: 私のアレルギーは何？ | 私が食べられないものは何だっけ | what am I allergic to?
    near: 夫のアレルギーは何？ | 私の血液型は何だっけ | what is my son allergic to?
