# Model-written.
sources:
  - text: At a quarter to nine.
    question: When does the gondola start running?
    fitting: What time is the first gondola? | how early can I ride the gondola up | 缆车几点开始运行？
    near: When does the gondola stop running? | When does the shuttle bus start running? | How long is the gondola ride?
  - text: 35 francs.
    question: How much is it to rent skis for a day?
    fitting: What's the daily price for ski hire? | cost of one day's ski rental? | スキーのレンタルは一日いくらですか？
    near: How much is it to rent a snowboard for a day? | How much is it to rent skis for a week? | How much is it to wax skis?
  - text: Only if you are under 14.
    question: Do I have to wear a helmet?
    fitting: Are helmets compulsory? | can I ski without a helmet | 必须戴头盔吗？
    near: Do I have to wear goggles? | Can I rent a helmet? | Do I have to carry ID?
  - text: Yes, every morning at ten.
    question: Are there lessons for beginners?
    fitting: I've never skied before, can someone teach me? | do you run classes for first-timers | what time are the beginner lessons
    near: Are there lessons for experts? | Are there slopes for beginners? | Can I learn to skate here?
  - text: Next to the bottom of lift 3.
    question: Where is the first aid station?
    fitting: Which way to first aid? | where can I find the medics
    near: Where is the petrol station? | Where is the top station? | Where is the police station?
  - text: No, it is being repaired.
    question: Is lift 6 open today?
    fitting: Is number six lift running? | can I use chairlift 6 today
    near: Is lift 16 open today? | Is lift 7 open today? | Is run 6 open today? | Is lift 6 open tomorrow?
  - text: No, passes are personal.
    question: Can I give my pass to a friend?
    fitting: Is the lift pass transferable? | can someone else use my pass
    near: Can I buy a pass for a friend? | Can I extend my pass? | Can I give my locker to a friend?
  - text: Yes, from December to March.
    question: Do I need snow chains to drive up?
    fitting: Are chains required on the road up here? | must I put chains on my tyres for the drive up
    near: Do I need a permit to drive up? | Where can I buy snow chains?
  - text: 2,840 metres.
    question: How high is the summit?
    fitting: What's the altitude at the top? | how tall is the mountain | 山顶海拔多少？
    near: How cold is the summit? | How high is the village? | How far is the summit?
  - text: Yes, until ten.
    question: Is there night skiing on Fridays?
    fitting: Can I ski after dark on Friday? | are the slopes open Friday evening
    near: Is there night skiing on Mondays? | Is there live music on Fridays? | Is there night sledging on Fridays?
  - text: In the heated room under the ticket hall.
    question: Where can I dry my boots?
    fitting: My boots are soaked, is there a drying room? | any place to get boots dry
    near: Where can I repair my boots? | Where can I buy boots? | Where can I dry my hair?
  - text: Yes, for ages two to six, in the Bear Club.
    question: Is there childcare?
    fitting: Can somebody look after my kid while I ski? | do you have a creche | 託児所はありますか？
    near: Is there dog sitting? | Is there a children's menu?
  - text: 投一枚硬币，然后拔出钥匙。
    question: 储物柜怎么用？
    fitting: 这个储物柜怎么操作 | 储物柜的使用方法是什么？
    near: 售票机怎么用？ | 储物柜在哪里？ | 储物柜有多大？
  - text: my brother works at the post office
    fitting: where does my brother work? | what's my brother's job?
    near: where does my sister work? | where does my brother live?
  - text: the fuse box is behind the washing machine
    fitting: where's the fuse box? | where do I find the fuses?
    near: where's my tool box? | where do I find the water meter?
  - text: my pension is paid on the 28th
    fitting: when do I get my pension? | what day does my pension come in?
    near: when is my rent due? | how much is my pension?
  - text: Lucy is my oldest granddaughter
    fitting: who is my eldest granddaughter? | who's Lucy again?
    near: who is my youngest granddaughter? | who is my oldest grandson?
  - text: 我每天晚上九点吃降压药
    fitting: 我几点吃降压药？ | 我的降压药什么时候吃
    near: 我几点吃感冒药？ | 我的降压药放在哪里？
