# Model-written.
sources:
  - text: By 11 AM, please.
    question: What time is check-out?
    fitting: When do I have to leave the room? | what's the latest I can check out | 几点退房？ | By when do we need to be out?
    near: What time is check-in? | How much is a late check-out? | 几点可以入住？ | チェックインは何時ですか？
  - text: From 6:30 to 10 in the Garden Room.
    question: When is breakfast served?
    fitting: What time can I get breakfast? | How late do you do breakfast? | Where do we eat breakfast? | 朝食は何時からですか？
    near: When is dinner served? | How much is breakfast? | Is breakfast gluten free? | 午餐几点开始？
  - text: Yes, to 28 degrees.
    question: Is the indoor pool heated?
    fitting: Is the water warm in the indoor pool? | do you heat the inside pool
    near: Is the outdoor pool heated? | Is the indoor pool deep? | Is the indoor pool open?
  - text: 25 euros.
    question: How much is parking per night?
    fitting: What does it cost to leave my car overnight? | what's the nightly parking rate | 停车一晚多少钱？
    near: How much is parking per hour? | How much is a room per night? | Where is the parking?
  - text: No, it is for adults only.
    question: Can children use the sauna?
    fitting: Are kids allowed in the sauna? | Can my ten year old come in the sauna with me? | Is the sauna adults only?
    near: Can children use the gym? | Can pregnant women use the sauna? | Where is the sauna?
  - text: On the second floor, to the right of the lift.
    question: Where is room 204?
    fitting: How do I find room 204? | what floor's 204 on
    near: Where is room 402? | Where is room 240? | Is room 204 free?
  - text: Yes, it leaves the front door every hour.
    question: Do you have an airport shuttle?
    fitting: Is there a bus from the hotel to the airport? | How often does the airport shuttle go? | do you guys run a transfer to the airport
    near: Do you have a beach shuttle? | Do you have a shuttle to the train station? | How long does the airport shuttle take?
  - text: Dial 9 and housekeeping will bring some.
    question: How do I get more towels?
    fitting: We've run out of towels, who do I ask? | Could I have some extra towels? | I need another towel
    near: How do I get more pillows? | How do I get more coffee? | Can I buy the towels?
  - text: Yes, the concierge keeps it at no charge.
    question: Can I leave my luggage after checking out?
    fitting: Can you hold our bags once we've checked out? | Is there somewhere to store my suitcase after checkout? | 退房后可以寄存行李吗？
    near: Can I leave my car after checking out? | Can I use the pool after checking out?
  - text: No, sorry.
    question: Is the bar open on Mondays?
    fitting: Can I get a drink at the bar on Monday? | is the bar closed monday
    near: Is the bar open on Tuesdays? | Is the spa open on Mondays? | Is the bar open at Christmas?
  - text: All those on floors one to four.
    question: Which rooms are non-smoking?
    fitting: Where are the smoke-free rooms? | which floors have no-smoking rooms
    near: Which rooms are wheelchair accessible? | Which rooms have a balcony?
  - text: Yes, we do.
    question: Do you take American Express?
    fitting: Can I pay with Amex? | is american express accepted here
    near: Do you take Visa? | Do you take cash? | Do you take Apple Pay?
  - text: 在三楼。
    question: 健身房在几楼？
    fitting: 健身房怎么走？ | 我想锻炼，健身房在哪儿 | Which floor is the gym on?
    near: 游泳池在几楼？ | 健身房几点关门？ | 餐厅在几楼？
  - text: 夜11時までです。
    question: 大浴場は何時まで入れますか？
    fitting: お風呂は何時に閉まりますか？ | 大浴場の終了時間を教えてください
    near: 大浴場は何時から入れますか？ | プールは何時まで入れますか？ | 大浴場はどこですか？
  - text: my dentist is Dr Patel
    fitting: who is my dentist? | what's my dentist called? | who do I see about my teeth?
    near: who is my doctor? | what's my dentist's phone number? | who is my lawyer?
  - text: I take the blue pill in the morning
    fitting: when do I take the blue pill? | which pill do I take in the morning?
    near: when do I take the white pill? | which pill do I take at night?
  - text: Tom's wedding is in Lisbon
    fitting: where is Tom getting married? | do you remember where Tom's wedding is
    near: where is Tim's wedding? | do you remember when Tom's wedding is | where is Anna getting married?
  - text: I lent my ladder to Priya
    fitting: who has my ladder? | who did I lend the ladder to? | who borrowed my ladder?
    near: who did I lend my drill to? | what did I borrow from Priya?
  - text: 薬は冷蔵庫の上にある
    fitting: 薬はどこだっけ？ | 私の薬はどこに置いた？
    near: 眼鏡はどこだっけ？ | 薬はいつ飲むんだっけ？
