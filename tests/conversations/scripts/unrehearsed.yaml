# Ordinary visitors, who have not read the manual.
conversations:
  As soon as possible, to a relative's:
    - Hi there, I need to sort out a flight: {intent: book_flight}
    - I'm leaving from Chicago: {origin: CHI}
    - my mum's place in Denver: {destination: DEN}
    - asap: {date: 2027-03-10}
  Haste is no date for a refund:
    - I need a refund asap: {intent: refund_ticket, date: none}
  An answer that gives nothing is asked for again:
    - I'd like to book a flight from Boston to Miami: {awaiting: date}
    - I haven't decided: {awaiting: date, says: What day, never_says: small talk}
    - flurb: {awaiting: date, says: call a person, never_says: small talk}
    - Let's go with the 22nd: {date: 2027-03-22}
  A friend's journey is only news:
    - My friend is flying from Boston to Denver: {intent: none}
    - 我朋友明天从北京飞上海: {intent: none}
    - My wife needs to fly from Boston to Denver on Friday: {intent: book_flight, destination: DEN}
  A turn of the head is quoted, not announced again:
    - Could you look up?: {ran: move_robot_neck, looked: up}
    - Say that again: {says: what I said.*Looking up}
  Volume in the middle of a form:
    - Book me a flight from Seattle to Austin: {awaiting: date}
    - Sorry, I can't hear you very well, could you talk a bit louder?: {says: louder.*What day}
    - Ow, now that's a little loud: {says: quietly}
    - next Monday: {date: 2027-03-15, awaiting: name}
  Wrong way round:
    - I want to fly from Paris to Berlin on April 2nd, name's Ida Berg: {awaiting: confirmation}
    - Oh wait, it's the other way round: {origin: BER, destination: PAR}
    - Yes, that's the one: {ran: book_flight}
  A yes with a condition:
    - Flight from Dallas to Miami this Friday for Owen Pike: {awaiting: confirmation}
    - Yes, as long as it's a window seat: {intent: book_flight}
    - Hmm, I'm not sure: {intent: book_flight}
    - Okay, book it: {ran: book_flight}
  Second thoughts:
    - Can I get a ticket to Toronto?: {destination: YTO}
    - You know what, I'll drive instead: {intent: none}
  A complaint drops nothing:
    - I want my money back: {intent: refund_ticket}
    - This is the second time I've had to come here: {intent: refund_ticket}
    - Honestly I'm pretty disappointed with you guys: {intent: refund_ticket}
  Refund told as a story:
    - (earlier, someone booked): Boston to Denver March 18 for Nora Quill
    - Hello, my conference got cancelled so I won't be needing my flight: {intent: refund_ticket}
    - Hang on, let me find it: {intent: refund_ticket}
    - OK it says <order spaced>: {order_id: <order>}
    - It should be under Nora Quill: {awaiting: confirmation}
    - Yes please, go ahead: {ran: refund_ticket}
  Keeping the ticket after all:
    - (earlier, someone booked): Boston to Denver March 18 for Ravi Dorn
    - Refund order <order>, the name is Ravi Dorn: {awaiting: confirmation}
    - Hmm, no, I think I'll hang on to it: {intent: none}
  Three ways to ask for a person:
    - Is there a human around?: {human_requests: "1"}
    - No, I'd really like someone from the staff: {human_requests: "2"}
    - A PERSON, please: {owner: waiting, reasons: requested}
    - Actually it's fine, I don't need anyone: {owner: agent}
  Fury at the desk:
    - I need to book a flight: {intent: book_flight}
    - I have had it up to here with this airline, I am absolutely fuming!: {owner: waiting, reasons: emotion}
  The time, between two answers:
    - I need a flight to Rome from London: {awaiting: date}
    - What's the date today, by the way?: {says: March 10, date: none}
    - Then the day after tomorrow: {date: 2027-03-12}
  Changing the passenger:
    - Houston to Phoenix on the 25th for Mark Twill: {awaiting: confirmation}
    - Sorry, it's actually for my daughter, Lucy Twill: {name: Lucy Twill}
    - That's correct: {ran: book_flight}
  Looking and telling:
    - Turn to your right and tell me what's over there: {looked: right, ran: move_robot_neck}
    - OK, back to the middle: {looked: front, ran: move_robot_neck}
  No, with the correction after:
    - Denver to Boston on Saturday for Tia Moss: {awaiting: confirmation}
    - "No.": {intent: book_flight}
    - I'd rather go on Sunday: {date: 2027-03-14, awaiting: confirmation}
    - Nah, forget it: {intent: none}
  越快越好:
    - 你好，我得赶紧买张机票: {intent: book_flight}
    - 我家在武汉: {origin: WUH}
    - 去我妈那儿，在西安: {destination: XIY}
    - 越快越好: {date: 2027-03-10}
  没想好就再问一遍:
    - 订一张广州到成都的票: {awaiting: date}
    - 还没定呢: {awaiting: date, never_says: 闲聊}
    - 那就下礼拜三吧: {date: 2027-03-17}
    - 写我名字，高志远: {name: 高志远}
    - 行，就这么订: {ran: book_flight}
  说反了:
    - 后天杭州飞厦门，乘机人林小雨: {awaiting: confirmation}
    - 哎呀说反了，是厦门飞杭州: {origin: XMN, destination: HGH}
    - 嗯对，订吧: {ran: book_flight}
  行程有变:
    - (earlier, someone booked): 三月二十号北京到上海，乘机人何平安
    - 我临时有事去不了了，票能不能给我退了: {intent: refund_ticket}
    - 等一下啊我找找: {intent: refund_ticket}
    - 找到了，<order chinese>: {order_id: <order>}
    - 何平安: {awaiting: confirmation}
    - 嗯，退了吧: {ran: refund_ticket}
  想想还是不退:
    - (earlier, someone booked): 三月二十号北京到上海，乘机人罗文静
    - 帮我退一下票，单号<order>，罗文静: {awaiting: confirmation}
    - 那我还是留着吧: {intent: none}
  三次要人工:
    - 你们这有没有真人啊: {human_requests: "1"}
    - 我就想找个人问问: {human_requests: "2"}
    - 快点给我接人工: {owner: waiting, reasons: requested}
  三次骂人:
    - 我要退票: {intent: refund_ticket}
    - 你是不是傻: {abuse: "1"}
    - 笨得跟猪一样: {abuse: "2"}
    - 没用的破烂货: {owner: waiting, reasons: abuse}
  发火:
    - 给我退票: {intent: refund_ticket}
    - 你们也太欺负人了！我真的要气疯了！: {owner: waiting, reasons: emotion}
  心平气和地抱怨:
    - 我想退票: {intent: refund_ticket}
    - 说实话这次体验不怎么样: {intent: refund_ticket}
    - 上回航班晚点了三个小时: {intent: refund_ticket}
  同一句话说三遍:
    - 我要订机票: {intent: book_flight}
    - 我说我要订机票: {repeat: "1"}
    - 订机票啊: {owner: waiting, reasons: repeat}
  中途问时间:
    - 帮我订去三亚的机票: {awaiting: origin}
    - 对了现在几点了: {says: 现在是, destination: SYX}
    - 从南京走: {origin: NKG}
    - 算了，我再考虑考虑: {intent: none}
  带条件的好:
    - 周五深圳到重庆，我叫唐一鸣: {awaiting: confirmation}
    - 好是好，就是有点贵: {intent: book_flight}
    - 可以，不过换成周六: {date: 2027-03-13}
    - 好，就订这个: {ran: book_flight}
  转头再看:
    - 你往右边瞅瞅: {looked: right, ran: move_robot_neck}
    - 再说一遍: {says: 刚才}
    - 好了，头转回来吧: {looked: front, ran: move_robot_neck}
  首と声:
    - ちょっと左の方を見てもらえる？: {looked: left, ran: move_robot_neck}
    - そこに何が見える？: {intent: describe_scene}
    - もう少しゆっくり喋ってもらえる？: {intent: speak_slower}
    - いつもの速さでいいよ: {intent: speak_as_usual}
    - いま何時かわかる？: {intent: tell_time}
