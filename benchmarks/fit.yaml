# Model-written. No model is fitted on it.
answers:
- questions:
  - What time does the first ferry leave for Mull?
  answer: The first sailing to Mull is at 7:10 AM.
- questions:
  - How much is it to take a car across?
  - What is the fare for a car?
  answer: A car costs 34 pounds each way.
- questions:
  - Can I stay in my vehicle during the crossing?
  answer: No, the car deck is locked while we are at sea.
- questions:
  - Where is lane 4?
  answer: Lane 4 is the one nearest the sea wall.
- questions:
  - Is there a cafe on board?
  answer: Yes, on deck 5, with hot meals and drinks.
- questions:
  - Do you sell seasickness tablets?
  answer: Yes, at the kiosk in the waiting hall.
- questions:
  - What happens if the sailing is cancelled for bad weather?
  answer: We move you to the next sailing at no cost.
- questions:
  - When does the terminal close on Sundays?
  answer: On Sundays the terminal closes at 6 PM.
- questions:
  - Do pensioners get a discount?
  answer: Yes, people over 65 pay half.
- questions:
  - How long does the crossing take?
  answer: About 50 minutes.
- questions:
  - Can I take gas canisters on the ferry?
  answer: Yes, up to two, if you declare them.
- questions:
  - Where is the long-stay car park?
  answer: Behind the fish market, five minutes on foot.
- questions:
  - 船上有无线网络吗？
  answer: 有，连接 Ferry Free 即可。
- questions:
  - 救命胴衣はどこにありますか？
  answer: 座席の下にあります。
memories:
- my father's hearing aid batteries are size 312
- my book club meets on the second Thursday
- the shed key hangs behind the kitchen door
- Oliver's favourite dinner is lasagne
- my wife's birthday is 9 November
- 我的医保卡在书桌抽屉里
paraphrases:
- text: When's the earliest boat over to Mull?
  expect: The first sailing to Mull is at 7:10 AM.
- text: how early can I sail to Mull
  expect: The first sailing to Mull is at 7:10 AM.
- text: 去Mull的第一班船几点开？
  expect: The first sailing to Mull is at 7:10 AM.
- text: what do you charge for bringing my car on the boat
  expect: A car costs 34 pounds each way.
- text: Price for a car, one way?
  expect: A car costs 34 pounds each way.
- text: 車を載せるといくらですか？
  expect: A car costs 34 pounds each way.
- text: Am I allowed to sit in the car while we sail?
  expect: No, the car deck is locked while we are at sea.
- text: do I have to get out of my car once on board
  expect: No, the car deck is locked while we are at sea.
- text: They told me lane four, which one is that?
  expect: Lane 4 is the one nearest the sea wall.
- text: how do I find lane number 4
  expect: Lane 4 is the one nearest the sea wall.
- text: Can I get something to eat on the ship?
  expect: Yes, on deck 5, with hot meals and drinks.
- text: do they sell coffee on the ferry
  expect: Yes, on deck 5, with hot meals and drinks.
- text: 船上有咖啡厅吗？
  expect: Yes, on deck 5, with hot meals and drinks.
- text: I get seasick, can I buy something for it here?
  expect: Yes, at the kiosk in the waiting hall.
- text: where can I get travel sickness pills
  expect: Yes, at the kiosk in the waiting hall.
- text: if a storm stops the boat, what happens to my ticket
  expect: We move you to the next sailing at no cost.
- text: What do you do when the weather's too rough to sail?
  expect: We move you to the next sailing at no cost.
- text: How late is the building open on a Sunday?
  expect: On Sundays the terminal closes at 6 PM.
- text: sunday closing time for the terminal?
  expect: On Sundays the terminal closes at 6 PM.
- text: 日曜日はターミナルは何時に閉まりますか？
  expect: On Sundays the terminal closes at 6 PM.
- text: Is it cheaper for senior citizens?
  expect: Yes, people over 65 pay half.
- text: I'm retired, do I get anything off the fare
  expect: Yes, people over 65 pay half.
- text: 老年人有优惠吗？
  expect: Yes, people over 65 pay half.
- text: how long are we on the water for
  expect: About 50 minutes.
- text: What's the journey time?
  expect: About 50 minutes.
- text: Are camping gas bottles allowed on the boat?
  expect: Yes, up to two, if you declare them.
- text: ok to bring my propane canister aboard?
  expect: Yes, up to two, if you declare them.
- text: Where can I leave the car for a week?
  expect: Behind the fish market, five minutes on foot.
- text: directions to long-term parking please
  expect: Behind the fish market, five minutes on foot.
- text: 坐船的时候能上网吗
  expect: 有，连接 Ferry Free 即可。
- text: 船上有没有WiFi？
  expect: 有，连接 Ferry Free 即可。
- text: Is there wifi on the boat?
  expect: 有，连接 Ferry Free 即可。
- text: ライフジャケットはどこですか
  expect: 座席の下にあります。
- text: 救命胴衣の場所を教えて
  expect: 座席の下にあります。
- text: what size batteries does Dad's hearing aid take?
  expect: my father's hearing aid batteries are size 312
- text: which batteries do I buy for my father's hearing aid
  expect: my father's hearing aid batteries are size 312
- text: when is my book club?
  expect: my book club meets on the second Thursday
- text: which day does my reading group get together
  expect: my book club meets on the second Thursday
- text: where's the key to the shed?
  expect: the shed key hangs behind the kitchen door
- text: where do we keep the shed key
  expect: the shed key hangs behind the kitchen door
- text: what does Oliver like best for dinner?
  expect: Oliver's favourite dinner is lasagne
- text: what's Oliver's favourite meal?
  expect: Oliver's favourite dinner is lasagne
- text: when's my wife's birthday?
  expect: my wife's birthday is 9 November
- text: 妻の誕生日はいつ？
  expect: my wife's birthday is 9 November
- text: 我的医保卡放哪了？
  expect: 我的医保卡在书桌抽屉里
- text: 医保卡在什么地方
  expect: 我的医保卡在书桌抽屉里
near_misses:
- What time does the last ferry leave for Mull?
- What time does the first ferry leave for Islay?
- When does the first ferry from Mull get in?
- How much is it to take a caravan across?
- What is the fare for a motorbike?
- what do foot passengers pay
- Can my dog stay in my vehicle during the crossing?
- Can I charge my vehicle during the crossing?
- Where is lane 14?
- Where is pier 4?
- 7号车道在哪里？
- Is there a cinema on board?
- Is there a cafe in the terminal?
- 船上有商店吗？
- Do you sell headache tablets?
- Do you sell sun cream?
- Are seasickness tablets safe for children?
- What happens if I miss the sailing?
- What's the weather like on Mull?
- When does the terminal open on Sundays?
- When does the terminal close on Fridays?
- 土曜日はターミナルは何時に閉まりますか？
- Do students get a discount?
- Do islanders get a discount?
- 军人有优惠吗？
- How long does boarding take?
- How rough is the crossing?
- Can I take petrol cans on the ferry?
- Can I take a knife on the ferry?
- Can I buy gas canisters on the ferry?
- Where is the short-stay car park?
- How much is the long-stay car park?
- 船上有充电插座吗？
- 候船室有无线网络吗？
- Is there a TV on the boat?
- 消火器はどこにありますか？
- 毛布はどこにありますか？
- what size batteries does my mother's hearing aid take?
- where are my father's hearing aid batteries?
- when is my chess club?
- where does my book club meet?
- where's the key to the garage?
- where is my kitchen timer?
- what's Olivia's favourite dinner?
- what's Oliver's favourite film?
- when's my mother's birthday?
- what does my wife want for her birthday?
- 我的银行卡放哪了？
- 我的医保卡号是多少？
