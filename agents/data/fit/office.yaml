# Model-written.
sources:
  - text: Choose Visitors and enter the code on your badge.
    question: How do I connect to the guest wifi?
    fitting: How can a visitor get online? | what do I do to join the guest network | 访客怎么连无线网？
    near: How do I connect to the staff wifi? | How do I connect to the printer? | How do I disconnect from the guest wifi?
  - text: Second door on the left.
    question: Where is meeting room B?
    fitting: I've got a meeting in room B, where's that? | which way is conference room B
    near: Where is meeting room D? | Is meeting room B free? | How big is meeting room B? | 会议室A在哪里？
  - text: Round the back, on Mill Lane.
    question: Where do deliveries go?
    fitting: I've got a parcel to drop off, where do I take it? | where should the courier unload
    near: Where does the recycling go? | When do deliveries come? | Where do interviews take place?
  - text: Security, on extension 22.
    question: Who do I call if my badge doesn't work?
    fitting: My pass won't open the door, who can help? | my badge stopped working, who should I contact
    near: Who do I call if my laptop doesn't work? | Who do I call if the lift doesn't work? | How much is a new badge?
  - text: Yes, in bays 1 to 6.
    question: Can I charge my electric car here?
    fitting: Are there EV chargers? | is there anywhere to plug in my Tesla | 電気自動車の充電はできますか？
    near: Can I charge my phone here? | Can I wash my car here? | Can I charge my electric bike here?
  - text: At two.
    question: What time does the canteen stop serving lunch?
    fitting: How late can I get lunch in the cafeteria? | when does lunch finish at the canteen | 食堂午餐供应到几点？
    near: What time does the canteen start serving lunch? | What time does the canteen stop serving breakfast? | What is the canteen serving for lunch?
  - text: Yes, on the tablet at reception.
    question: Do visitors need to sign in?
    fitting: I'm a guest, do I have to register? | where do visitors sign in
    near: Do visitors need to sign out? | Do visitors need to wear a mask? | Do employees need to sign in?
  - text: The ninth.
    question: Which floor is Acme Legal on?
    fitting: I'm here for Acme Legal, where are they? | where can I find Acme Legal's offices
    near: Which floor is Acme Dental on? | Which floor is Brightside Legal on? | What's Acme Legal's phone number?
  - text: Yes, in the basement by the bike racks.
    question: Are there showers for cyclists?
    fitting: I biked in, can I shower somewhere? | where are the showers
    near: Are there lockers for cyclists? | Is there a pump for cyclists?
  - text: No, only to tenants.
    question: Is the roof terrace open to the public?
    fitting: Can anyone go up on the roof terrace? | I don't work here, may I use the rooftop terrace?
    near: Is the gym open to the public? | Is the roof terrace heated? | Can I smoke on the roof terrace?
  - text: Half a day.
    question: What is the minimum time I can rent a desk for?
    fitting: What's the shortest desk rental? | what is the least amount of time I can hire a desk
    near: What is the maximum time I can rent a desk for? | What is the minimum time I can rent a studio for? | How much is it to rent a desk?
  - text: Yes, press P.
    question: Does the east lift go to the car park?
    fitting: Can I get down to the parking garage in the east elevator? | will the eastern lift take me to the car park
    near: Does the west lift go to the car park? | Does the east lift go to the roof?
  - text: 请到前台提供公司名称和税号。
    question: 发票怎么开？
    fitting: 我要开发票，找谁？ | 如何申请发票 | How do I get an invoice?
    near: 发票怎么作废？ | 门禁卡怎么办？ | 证明怎么开？
  - text: はい、受付で貸し出しています。
    question: 傘を借りられますか？
    fitting: 傘の貸し出しはありますか | 雨なんですが、傘を貸してもらえますか？
    near: 自転車を借りられますか？ | 傘を買えますか？
  - text: my boss is called Helen Marsh
    fitting: what's my boss's name? | who is my manager?
    near: what's my neighbour's name? | what's my boss's address?
  - text: the winter coats are in the attic
    fitting: where did we store the winter coats? | what's in the attic?
    near: where are my summer clothes? | where are my winter boots? | what's in my cellar?
  - text: my blood type is O negative
    fitting: what's my blood group? | do you remember my blood type
    near: what's my blood pressure? | what's my son's blood type?
  - text: I don't like mushrooms
    fitting: what food do I dislike? | do I like mushrooms?
    near: do I like olives? | what food do I love?
  - text: Maya's school finishes at 3:15
    fitting: when does Maya get out of school? | what time should I pick Maya up from school?
    near: when does Maya's school start? | what time should I pick Leo up from school?
