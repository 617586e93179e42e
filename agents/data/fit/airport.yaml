# Model-written.
sources:
  - text: Yes, that is allowed.
    question: Can I take a power bank in the cabin?
    fitting: Are portable chargers OK in my carry-on? | am i allowed to bring a power bank on board | 充电宝可以带上飞机吗？ | Is it alright to have a battery pack in my hand luggage?
    near: Can I take a gun in the cabin? | Can I put a power bank in a checked bag? | Can I take a lighter in the cabin? | 打火机可以带上飞机吗？ | Can I buy a power bank here?
  - text: Go up the escalator and turn left.
    question: Where is gate 5?
    fitting: How do I get to gate five? | which way to gate 5 | I'm looking for gate number 5 | 5号登机口在哪里？
    near: Where is gate 50? | Where is gate fifteen? | When does gate 5 close? | Where is terminal 5? | 6番ゲートはどこですか？
  - text: At 7 in the morning.
    question: When do you open on Saturday?
    fitting: What time do you start on Saturdays? | How early can I come on a Saturday? | 土曜日は何時に開きますか？
    near: When do you close on Saturday? | When do you open on Sunday? | 星期六几点关门？ | When does the pharmacy open on Saturday?
  - text: Up to 8 kilos.
    question: How heavy can my cabin bag be?
    fitting: max weight for a carry-on? | How many kilos can I carry on board with me? | 手提行李限重多少？
    near: How heavy can my checked bag be? | How big can my cabin bag be? | What does an extra cabin bag cost?
  - text: Take the blue train from level 1. It runs every ten minutes.
    question: How do I get from the airport to the city centre?
    fitting: What's the best way downtown from here? | Is there a train into town? | I need to get to the city, how do I do that
    near: How do I get from the city centre to the airport? | How do I get from the airport to the beach? | How much is a taxi to the city centre?
  - text: There is a smoking terrace next to gate 12.
    question: Where can I smoke?
    fitting: Is there a smoking area? | I'm dying for a cigarette, where do I go? | 喫煙所はどこですか
    near: Where can I pray? | Where can I buy cigarettes? | Where can I sleep?
  - text: Yes, join the network called Airport Guest.
    question: Is the wifi free?
    fitting: Do I have to pay for internet? | does the wi-fi cost anything | What's the wifi network called?
    near: Is the parking free? | Is the wifi fast? | Are the trolleys free?
  - text: In car park C, on the ground floor.
    question: Where do I return a rental car?
    fitting: Where do I drop off my hire car? | I need to give back the rental, where's that?
    near: Where do I pick up a rental car? | Where do I return a trolley? | When must I return a rental car?
  - text: Dogs under 8 kilos may travel in the cabin in a carrier.
    question: Can my dog fly with me?
    fitting: Are dogs allowed on the plane? | I'd like to bring my puppy on the flight, is that possible?
    near: Can my parrot fly with me? | Can my cat fly with me? | How much does it cost to fly a dog?
  - text: A day pass is 40 dollars.
    question: How much is the lounge?
    fitting: What do you charge for lounge access? | price of a lounge pass | 休息室多少钱？
    near: Where is the lounge? | How much is the spa? | 休息室几点开门？
  - text: 在一楼药店后面。
    question: 失物招领处在哪里？
    fitting: 我丢了东西该去哪儿找？ | 请问失物招领怎么走 | Where's the lost and found?
    near: 行李寄存处在哪里？ | 失物招领处几点下班？ | Where is the post office?
  - text: 2階の銀行でできます。
    question: 両替はどこでできますか？
    fitting: 両替所はどこ？ | お金を両替したいのですが | Where can I exchange money?
    near: 充電はどこでできますか？ | 両替の手数料はいくらですか？
  - text: my daughter's birthday is on June 3rd
    fitting: When is my daughter's birthday? | what day was my daughter born | 我女儿的生日是哪天？
    near: When is my son's birthday? | When is my birthday? | When is my daughter's wedding? | 我儿子的生日是哪天？
  - text: my keys are in the top drawer
    fitting: where did I put my keys? | any idea where my keys have got to? | 私の鍵はどこ？
    near: where are my glasses? | where did I put my wallet? | where are my wife's keys?
  - text: I'm allergic to walnuts
    fitting: what am I allergic to? | do I have any allergies? | which nuts can't I eat?
    near: what is my husband allergic to? | what am I afraid of?
  - text: the garage code is 4417
    fitting: what's the code for the garage? | what number do I punch in to open the garage?
    near: what's the alarm code? | what is my bike lock code?
  - text: 我的护照在蓝色背包里
    fitting: 我的护照在哪里？ | 我把护照放哪儿了 | where's my passport?
    near: 我的身份证在哪里？ | 我的护照什么时候到期？
