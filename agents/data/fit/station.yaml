# Model-written.
sources:
  - text: Platform 4.
    question: Which platform do trains to Leeds leave from?
    fitting: Where do I catch the Leeds train? | I'm going to Leeds, which platform? | 去利兹的火车在几号站台？
    near: Which platform do trains to York leave from? | Which platform do trains from Leeds arrive at? | When do trains to Leeds leave?
  - text: Yes, outside rush hour, at no charge.
    question: Can I take a bicycle on the train?
    fitting: Are bikes allowed on board? | is it ok if I bring my bike along | 自転車を電車に持ち込めますか？ | does it cost anything to take a bike on the train
    near: Can I take a dog on the train? | Can I take a motorbike on the train? | Can I take a bicycle on the bus? | Can I hire a bicycle?
  - text: Thirty-two pounds.
    question: How much is a weekly pass?
    fitting: What does a seven-day ticket cost? | price for a week's travel card?
    near: How much is a monthly pass? | How much is a day pass? | Where do I buy a weekly pass?
  - text: Outside the south exit.
    question: Where is the taxi rank?
    fitting: Where can I get a cab? | I need a taxi | 出租车在哪里坐？ | タクシー乗り場はどこですか
    near: Where is the bus stop? | Where is the tram stop? | How much is a taxi? | バス乗り場はどこですか
  - text: Yes, beside the newsagent.
    question: Is there a lift to platform 2?
    fitting: Can I get to platform two by elevator? | does platform 2 have a lift
    near: Is there a lift to platform 12? | Is there a toilet on platform 2? | Is there an escalator to platform 2?
  - text: You get half the fare back after 30 minutes.
    question: What if my train is delayed?
    fitting: My train was late, can I claim anything? | do you pay out when trains run late
    near: What if my train is full? | What if I miss my train? | Do I get compensation for lost luggage?
  - text: Yes.
    question: Do children under 5 travel free?
    fitting: Does my three year old need a ticket? | is it free for under-fives
    near: Do children under 15 travel free? | Do pensioners travel free? | Do children over 5 travel free?
  - text: At half past five.
    question: When does the ticket office open?
    fitting: From what time can I buy tickets at the counter? | what time does the booking office open in the morning | 售票处几点开门？
    near: When does the ticket office close? | When does the waiting room open? | Where is the ticket office? | 售票处几点下班？
  - text: Yes, a meal is included.
    question: Is there food in first class?
    fitting: Do they feed you in first class? | do first class passengers get a meal
    near: Is there food in second class? | Is there wifi in first class? | Is there alcohol in first class?
  - text: Yes, the conductor takes cards.
    question: Can I pay by card on the train?
    fitting: Does the conductor accept credit cards? | can I use my debit card on board
    near: Can I pay by cash on the train? | Can I pay by card in the car park?
  - text: Eight pounds a day.
    question: How much are the large lockers?
    fitting: What's the price of a big locker? | what do I pay to use one of the bigger lockers
    near: How much are the small lockers? | Where are the large lockers? | How wide are the large lockers?
  - text: There is a fountain by platform 1.
    question: Where can I fill my water bottle?
    fitting: Is there a drinking fountain? | anywhere to get tap water?
    near: Where can I recycle my water bottle? | Where can I warm my baby's bottle?
  - text: 凭学生证打七五折。
    question: 学生票打几折？
    fitting: 学生买票有什么优惠？ | 学生有折扣吗 | Is there a student discount?
    near: 老人票打几折？ | 儿童票打几折？ | 学生票在哪里取？
  - text: my nephew studies chemistry in Glasgow
    fitting: what does my nephew study? | where's my nephew at university?
    near: what does my niece study? | how old is my nephew?
  - text: the plumber's number is 555 0182
    fitting: what's the plumber's number? | how do I reach our plumber?
    near: what's the electrician's number? | when is my plumber coming?
  - text: our anniversary is September 12th
    fitting: when is our anniversary? | what date did we get married?
    near: when is my parents' anniversary? | when is our holiday?
  - text: my reading glasses are on the bedside table
    fitting: where are my reading glasses? | where did I leave my glasses? | have you seen my specs?
    near: where are my sunglasses? | where is my book?
  - text: 我女儿对花生过敏
    fitting: 我女儿对什么过敏？ | 我闺女不能吃什么？
    near: 我儿子对什么过敏？ | 我对什么过敏？
