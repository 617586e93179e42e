# Model-written.
sources:
  - text: Lost property is kept at the information desk, next to entrance C.
    question: Where is lost property?
    fitting: Where is the lost and found? | I left my scarf here last week, who do I ask? | where do lost items go | 落とし物はどこに届きますか
    near: where are my keys? | Where do lost children go? | Where is left luggage?
  - text: The gates open two hours before kick-off.
    question: What time do the gates open?
    fitting: When can we go in? | how early can I get into the ground | 几点可以进场？
    near: What time does the match start? | What time does the club shop open? | What time do the bars open?
  - text: Yes, if it is no bigger than a sheet of A4 paper. Larger bags go to the bag drop.
    question: Can I bring a bag?
    fitting: Are handbags allowed in? | What size bag can I take in? | what's your bag policy
    near: Can I bring a flag? | Can I bring a drum? | Can I buy a bag?
  - text: Visiting supporters use turnstiles 30 to 34, on Canal Street.
    question: Where is the away fans' entrance?
    fitting: We support the visiting team, which way do we go in? | which turnstiles are for away supporters
    near: Where is the home fans' entrance? | Where is the players' entrance? | Where is the away fans' car park?
  - text: The tour costs 22 pounds and lasts an hour and a half.
    question: How much is a stadium tour?
    fitting: What's the price of the tour? | How long is the stadium tour? | 参观球场多少钱？
    near: How much is a season ticket? | Where does the stadium tour start? | How much is a programme?
  - text: No. Alcohol may be drunk only on the concourse.
    question: Can I drink alcohol in my seat?
    fitting: Can I take my pint into the stand? | am I allowed a beer while I watch from my seat
    near: Can I eat in my seat? | Can I vape in my seat? | Can I stand on my seat?
  - text: Yes, there are 120 spaces in the East Stand, each with a seat for a companion.
    question: Is there seating for wheelchair users?
    fitting: Do you have accessible seats? | where can I watch from in a wheelchair
    near: Is there parking for wheelchair users? | Is there seating for families? | Can I borrow a wheelchair?
  - text: No, the whole stadium is card only.
    question: Do you accept cash?
    fitting: Can I pay with notes and coins? | is it cashless here | 現金は使えますか | Can I pay by card?
    near: Do you accept gift vouchers? | Do you accept euros? | Where can I get cash?
  - text: Block 3 is the family section.
    question: What is in block 3?
    fitting: what's block three for | 3区是什么区？
    near: Where is gate 3? | 3号门在哪儿？ | What is in row 3?
  - text: Take it to the ticket office and pay the difference.
    question: How do I upgrade my ticket?
    fitting: Can I move up to a better seat category? | I'd like an upgrade, how does that work
    near: How do I print my ticket? | How do I resell my ticket? | How do I downgrade my ticket?
  - text: 球迷商店在南看台一层，比赛日全天营业。
    question: 球迷商店在哪里？
    fitting: 哪里能买到球迷纪念品？ | 球迷商店怎么走 | Where's the fan shop?
    near: 医务室在哪里？ | 球迷商店可以退货吗？ | Where's the press room?
  - text: 申し訳ありませんが、再入場はできません。
    question: 再入場はできますか？
    fitting: 一度外に出て、また入れますか | 途中で出たら戻れますか？ | Can I go out and come back in?
    near: 途中入場はできますか？ | 払い戻しはできますか？
  - text: the car is due for its inspection in May
    fitting: when the car's inspection is due | when is the car inspection? | when does my car need inspecting?
    near: when the car's tax is due | where the car is | how much is the car inspection?
  - text: my cousin Dev lives in Leeds
    fitting: where Dev lives | where does my cousin live? | who do I know in Leeds?
    near: where Dev works | where was Dev born? | who Dev lives with
  - text: the guest room key is under the plant pot
    fitting: where the guest room key is | where's the key for the guest room?
    near: where the cellar key is | who is in the guest room?
  - text: my accountant is Mr Haddad
    fitting: who my accountant is | who does my accounts? | what's my accountant's name?
    near: who my solicitor is | where does my accountant live? | how much does my accountant charge?
  - text: I go swimming on Saturday mornings
    fitting: when I go swimming | what day do I swim? | what do I do on Saturday mornings?
    near: where I go swimming | when do I go running? | who do I go swimming with?
