# Model-written.
sources:
  - text: The 15th of September.
    question: When is the deadline to enrol?
    fitting: What is the enrolment deadline? | what's the last day I can sign up for classes | 报名什么时候截止？
    near: what's the last day I can drop a class | from what date can I sign up | 报名费是多少？
  - text: 18,000 a year.
    question: How much is tuition for international students?
    fitting: What is the tuition for international students? | I'm from overseas, what would my fees be | 留学生の学費はいくらですか
    near: I'm a local, what would my fees be | I'm from overseas, what would housing cost me | 留学生の寮はどこですか
  - text: In the main building, ground floor.
    question: Where is lecture hall 101?
    fitting: Where's lecture hall 101? | got a class in 101 and I'm lost, which way
    near: got a class in 110 and I'm lost, which way | how many seats has hall 101 got
  - text: At the IT desk, with your student card.
    question: How do I reset my student password?
    fitting: How can I reset my student password? | I've forgotten my login password, what now
    near: I've forgotten my student number, what now | how do I put money on my student card
  - text: Yes, once, in August.
    question: Can I retake a failed exam?
    fitting: Can I resit an exam I failed? | I flunked a test, do I get another go | 挂科了可以补考吗？
    near: I passed but want a better mark, do I get another go | can I appeal my grade | 考试可以带计算器吗？ | I failed my exam
  - text: Professor Lindqvist.
    question: Who is the head of the physics department?
    fitting: Who heads the physics department? | who's in charge of physics here
    near: who's in charge of chemistry here | which building is physics in | Who discovered gravity?
  - text: Only North Hall is.
    question: Are the dorms open during the summer?
    fitting: Do the dorms stay open in summer? | can I stay in student housing over the summer break
    near: can I stay in student housing over the winter break | is the canteen running over the summer break
  - text: From the registry, room 12.
    question: Where can I get a transcript?
    fitting: Where do I get a transcript? | I need an official copy of my grades, who does that | 成绩单在哪里打印？
    near: I need a copy of my diploma, who does that | what do you charge for a transcript | 学生证在哪里补办？
  - text: Only with a permit.
    question: Can students park on campus?
    fitting: Are students allowed to park on campus? | I study here, is it ok to bring my car
    near: I'm just visiting, is it ok to bring my car | I study here, is it ok to skateboard on campus
  - text: History and philosophy.
    question: Which courses don't need an entrance exam?
    fitting: Which courses have no entrance exam? | what can I study without sitting an admission test
    near: Which courses need an entrance exam? | what can I study without paying fees
  - text: 不可以，只能刷校园卡。
    question: 食堂可以用现金吗？
    fitting: 食堂收不收现金 | 在食堂吃饭能付现钱吗？ | Does the canteen take cash?
    near: 食堂可以用微信吗？ | 超市收不收现金 | 食堂的饭好吃吗？
  - text: はい、十時から五時までです。
    question: 図書館は日曜日も開いていますか？
    fitting: 日曜に図書館は使えますか | 日曜日の図書館は何時から？ | Is the library open on Sunday?
    near: 土曜に図書館は使えますか | 日曜に体育館は使えますか | Is the library open on Saturday?
  - text: my best friend is Ingrid
    fitting: who is my best friend? | what's my closest friend called
    near: what's my wife's best friend called | where does my best friend live? | Are you my friend?
  - text: the recycling is collected on Fridays
    fitting: when is the recycling collected? | which day do they come for our recycling
    near: which day do they come for our garden waste | which day does my milk get delivered
  - text: I put the concert tickets in my blue coat
    fitting: where are the concert tickets? | what did I do with the tickets for the concert
    near: what did I do with the tickets for the football | when is my concert? | where's my blue scarf?
  - text: my sister doesn't eat pork
    fitting: what doesn't my sister eat? | can I serve my sister pork?
    near: can I serve my sister beef? | can I serve my brother pork?
  - text: my bike lock combination is 731
    fitting: what's my bike lock combination? | what are the digits for my bicycle lock | 我的自行车锁密码是多少？
    near: what are the digits for my suitcase lock | where's my bike lock? | 我的手机密码是多少？
  - text: 我借给小王五百块
    fitting: 我借给小王多少钱？ | 小王欠我多少钱
    near: 我借给小李多少钱？ | 我欠小王多少钱
