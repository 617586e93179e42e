intents:
  find_booking:
    action: find
    parent: flight
    description: Look up a flight that is already booked, and tell its details.
    service: true
    slots:
      order_id:
        kind: order_id
        question: {en: "What is the order number?", zh: 订单号是多少？, ja: 予約番号を教えてください。}
      name:
        kind: name
        question: {en: "What name is the ticket under?", zh: 乘机人叫什么名字？, ja: ご搭乗者のお名前は？}
    examples:
      - (what is|what's|show me|tell me|read me|where is) my (booking|reservation|itinerary|flight booking)
      - <want> (check|look up|find|see|review|pull up|verify) (my booking|my reservation|my order|my flight details|my itinerary|a booking i made|my ticket)
      - <please> (check|look up|find|pull up|bring up) (my booking|my reservation|my order|the flight i booked|my ticket)
      - (is my booking confirmed|is my flight booked|did my reservation go through|am i booked on the flight|is my ticket still valid|do you have my reservation|was my ticket issued|has my ticket been refunded)
      - (what's|check|i'd like to know) the status of my (booking|reservation|order|ticket)
      - (when is my flight|what time does my flight leave|what day am i flying|which flight am i booked on|when does my flight land|what time is my return flight|which airport does my flight leave from|how much did i pay for my ticket)
      - i (booked|bought) a (flight|ticket) (last week|yesterday|online here|a while ago) (and want to check it|and forgot the time|but don't remember the details|and never got a confirmation)
      - (i forgot|i can't remember|remind me) (when my flight is|what i booked|what time i fly|the details of my booking)
      - (look up|check|find|what is|status of) (order|booking|reservation) {order_id} [for {name}]
      - (check my booking|find my reservation|look up my flight) (the order number is|reference|order) {order_id} (and my name is|name|under) {name}
      - (booking status|find booking|check reservation|my booking|my bookings|order lookup) [please]
      - (i want check|please checking|can you chek) (my booking|my ticket is ok or not|my reservaton)
      - <我想>(查一下|查询|看一下|查查|确认一下|核对一下)(我的订单|我订的机票|我的行程|我的预订|订单状态|我买的票)
      - (查订单|订单查询|查一下我的订单|我的订单|查询预订|我的机票信息|查我的票)
      - (我的票订好了吗|我的订单确认了吗|我的机票出票了没有|我的预订成功了吗|我的票还有效吗|我的票退成功了没有)
      - (我的航班是几点的|我订的是哪天的飞机|我的飞机几点起飞|我订的是哪一班|我的返程是哪天|我的航班在哪个机场)
      - (我上周订了机票|之前买了张票|昨天在这订的票)，(想看看详情|忘了是几点的|帮我查一下|不知道订上没有)
      - (查一下订单|查询订单，订单号|帮我看看单号){order_id}[，乘机人{name}]
      - (i'm flying with you|i have a flight|we've got tickets|my son booked me a flight) (on monday|next month|soon|this weekend) (and i've forgotten when it goes|but i'm not sure of the time|and i don't have the details|and want to make sure it's all in order)
      - (can you double check|i just want to make sure|could you confirm) (that i'm on the flight|my seat is really booked|which day my ticket is for|i have the right time for my flight)
      - (我过几天要飞|我有张你们的票|家里人给我订了机票|我买过一张票)，(忘了几点起飞|记不清哪天了|想核对一下时间|怕记错了帮我看看)
      - (予約を確認したい|予約内容を確認してください|私の予約はどうなっていますか|予約は取れていますか|私の便は何時ですか)
    answers:
      - "({order_id}|it's {order_id}|the order number is {order_id}|{order_id}, {name}|{name}|my name is {name}|it's under {name})"
      - "(订单号{order_id}|{order_id}，{name}|我叫{name}|乘机人{name})"
