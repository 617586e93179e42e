# Model-written.
sources:
  - text: At 11 and at 3.
    question: When are the penguins fed?
    fitting: What time is penguin feeding? | when can we watch the penguins get their lunch | 企鹅几点喂食？
    near: When are the lions fed? | When are the seals fed? | What are the penguins fed? | 熊猫几点喂食？
  - text: Nine pounds.
    question: How much is a child's ticket?
    fitting: What's the entry price for kids? | how much for my little boy to get in | 子供の入場料はいくらですか？
    near: How much is an adult's ticket? | How much is a student ticket? | What do seniors pay? | 大人の入場料はいくらですか？
  - text: Yes, with the pellets sold at the farm gate.
    question: Can I feed the goats?
    fitting: Are we allowed to give the goats something to eat? | is feeding the goats ok
    near: Can I feed the monkeys? | Can I ride the goats? | Where are the goats?
  - text: Behind the lake, follow the green signs.
    question: Where is the reptile house?
    fitting: Which way to the reptiles? | I'm trying to find the reptile house | where are the snakes and lizards
    near: Where is the insect house? | Where is the elephant house? | When does the reptile house shut?
  - text: Yes, get your hand stamped at the exit.
    question: Can I come back in after leaving?
    fitting: Is re-entry allowed? | if I pop out to the car, can I get back in? | 出去了还能再进来吗？
    near: Can I come back tomorrow with the same ticket? | Can I come in after closing?
  - text: Yes, at the main gate, for five pounds.
    question: Do you rent out strollers?
    fitting: Can I hire a pushchair? | where can we get a buggy for the baby | 有婴儿车出租吗？
    near: Do you rent out mobility scooters? | Do you rent out lockers? | Do you sell nappies?
  - text: At 4:30 PM.
    question: When is the last train to the safari park?
    fitting: What's the latest train I can take to the safari park? | what time does the final safari park train go
    near: When is the first train to the safari park? | When is the last train from the safari park? | When is the last boat to the island?
  - text: Yes, every day except Christmas Day.
    question: Are you open in winter?
    fitting: Can we visit during the winter months? | do you shut for the winter | Are you open on Christmas Day?
    near: Are you open at night? | Is it cheaper in winter? | Is the cafe heated in winter?
  - text: No, it frightens the animals.
    question: Can I take photos with a flash?
    fitting: Is flash photography permitted? | ok to use my camera's flash?
    near: Can I take photos with a drone? | Can I take photos with a tripod? | Can I take photos without a flash?
  - text: Yes, at the Lakeside Cafe.
    question: Is there vegan food?
    fitting: Do you have anything plant-based to eat? | I'm vegan, where can I get lunch?
    near: Is there halal food? | Is there gluten-free food? | Is there baby food?
  - text: About one kilometre.
    question: How long is the short trail?
    fitting: What's the length of the shorter walk? | how far is the short route
    near: How long is the long trail? | How steep is the short trail? | Where does the short trail start?
  - text: Yes, 15 percent.
    question: Is there a discount for groups of 10?
    fitting: We're a party of ten, do we get money off? | do ten people get a group rate
    near: Is there a discount for groups of 4? | Is there a discount for veterans? | Is there a guide for groups of 10?
  - text: 可以，请在野餐区食用。
    question: 可以自带食物吗？
    fitting: 能带吃的进去吗 | 我们自己带了午饭，可以吗？ | Can we bring our own food?
    near: 可以自带酒吗？ | 可以带宠物吗？ | 可以自带帐篷吗？
  - text: the wifi password at the cabin is pinecone22
    fitting: what's the cabin's wifi password? | how do I get on the wifi at the cabin?
    near: what's the wifi password at the office? | what's my email password?
  - text: I have yoga on Thursdays at six
    fitting: when is my yoga class? | what do I have on Thursdays? | what time do I do yoga?
    near: when is my piano lesson? | what do I have on Fridays? | where is my yoga class?
  - text: my mother's favourite flowers are tulips
    fitting: which flowers does my mum like best? | what flowers should I get my mother?
    near: what are my sister's favourite flowers? | what's my mother's favourite colour? | which flowers does my mother hate?
  - text: I owe Sam forty dollars
    fitting: how much do I owe Sam? | who do I owe money to?
    near: how much does Sam owe me? | how much do I owe Pam?
  - text: 我的车停在地下二层
    fitting: 我的车停哪儿了？ | 我把车停在几层？
    near: 我的自行车停哪儿了？ | 我的车是什么颜色？
