# Model-written.
sources:
  - text: Visitors are welcome from 2 to 8 PM every day.
    question: What are the visiting hours?
    fitting: When can I come and see a patient? | what time are visitors allowed | 探视时间是几点？ | Can I visit on Sunday?
    near: What are the pharmacy hours? | How many visitors are allowed? | What are the cafeteria's hours?
  - text: In the basement, opposite the lifts.
    question: Where is the X-ray department?
    fitting: I've come for an x-ray, where do I go? | how do I find radiology | レントゲン室はどこですか？
    near: Where is the maternity department? | Where is the eye department? | How much is an X-ray?
  - text: No, only water for eight hours.
    question: Can I eat before a blood test?
    fitting: Do I need to fast for my blood work? | is it ok to have breakfast before getting blood drawn | 抽血前能吃东西吗？
    near: Can I eat after a blood test? | Can I eat before an operation? | Can I smoke before a blood test?
  - text: Call 555 0100 at least a day ahead.
    question: How do I cancel an appointment?
    fitting: I can't make my appointment, how do I call it off? | what's the process for cancelling an appointment
    near: How do I make an appointment? | How do I cancel a prescription? | How long is an appointment?
  - text: Twenty dollars.
    question: How much is a flu shot for adults?
    fitting: What does the adult flu vaccine cost? | I'm a grown-up, what would I pay for a flu jab?
    near: How much is a flu shot for children? | How much is a tetanus shot for adults? | Is the flu shot safe for adults?
  - text: At the end of this corridor.
    question: Where is the men's toilet?
    fitting: Where's the gents? | which way is the men's room | 男厕所在哪？
    near: Where is the women's toilet? | Where is the disabled toilet? | 女厕所在哪？ | Where is the men's ward?
  - text: Tuesdays and Thursdays.
    question: Which days does Dr Okafor work?
    fitting: When is Dr Okafor in? | Is doctor Okafor here on Thursdays?
    near: Which days does Dr Okada work? | Which days does Dr Smith work? | Which room is Dr Okafor in?
  - text: Yes, you pay at the desk.
    question: Can I see a doctor without insurance?
    fitting: I'm uninsured, will a doctor still see me? | Do I need insurance to be seen?
    near: Can I see a doctor without an appointment? | Can I see a doctor without ID? | Which insurance do you take?
  - text: About three working days.
    question: How long do test results take?
    fitting: How soon do the lab results come back? | what's the wait for results | 化验结果要等多久？
    near: How long does the test take? | How long do referrals take? | Who can see my test results?
  - text: Yes, they are by the main entrance.
    question: Can I borrow a wheelchair?
    fitting: Do you have wheelchairs we could use? | My dad can't walk far, is there a wheelchair for him? | Where are the wheelchairs?
    near: Can I borrow crutches? | Can I buy a wheelchair? | Can I borrow an umbrella?
  - text: Outside the north door.
    question: Where does bus 14 stop?
    fitting: Where do I catch the number 14? | where's the stop for the fourteen bus
    near: Where does bus 40 stop? | When does bus 14 come? | Where do taxis stop?
  - text: Yes.
    question: Is the car park free for the first hour?
    fitting: Do I pay anything for the first hour of parking? | is the first hour's parking free of charge
    near: Is the car park free for the second hour? | Is the car park free at night?
  - text: 在门诊楼二层。
    question: 儿科在哪里？
    fitting: 小孩看病去哪儿？ | 请问儿科怎么走 | Where is pediatrics?
    near: 眼科在哪里？ | 妇科在哪里？ | 儿科几点上班？
  - text: 可以，上午八点到十二点。
    question: 周末可以挂号吗？
    fitting: 周六周日能挂号吗 | 双休日挂得了号吗？
    near: 晚上可以挂号吗？ | 周末可以做手术吗？
  - text: my sister lives in Toronto
    fitting: where does my sister live? | what city is my sister in?
    near: where does my brother live? | where does my sister work? | where does my mother live?
  - text: the bins go out on Tuesday night
    fitting: when do I put the trash out? | which night is bin night for us?
    near: when does my cleaner come? | where do I put the bins?
  - text: I parked on level 3, row F
    fitting: where did I leave the car? | what level am I parked on?
    near: where did I leave my bike? | how much did I pay for parking?
  - text: my wife's shoe size is 38
    fitting: what size shoes does my wife wear? | how big are my wife's feet?
    near: what's my shoe size? | what's my wife's dress size? | what is my daughter's shoe size?
  - text: 我妈妈喜欢喝绿茶
    fitting: 我妈爱喝什么？ | 我妈妈喜欢什么茶
    near: 我爸爸喜欢喝什么？ | 我妈妈喜欢吃什么？
