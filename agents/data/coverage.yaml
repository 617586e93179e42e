# What the tagger of unexplained words is learned from. All of it is model-written.
#
# [value:...] is a number, date, time, place or name, which only an entity can explain.
# [wish:...] is anything else that a listener would have to act on, with the words that make it a phrase.
# The rest is filler: greetings, courtesy, reasons, backstory and ways of asking.

# These make a phrase of other words, and leave nothing unexplained by themselves.
links:
  en: [a, an, the, my, our, your, his, her, to, from, "on", in, at, of, for, with, and, or, by, as, is, it, that, this, i, me, us, out, up, be, has, around, about, until, aboard, use, bound, ex, tix,
    people, class, airlines, airways, airport, city, way, trip, st, nd, rd, th, s]
  zh: [的, 了, 从, 去, 到, 飞, 在, 要, 个, 一, 我, 给, 叫, 和, 是, 张, 乘, 机, 人]
  ja: [か, ら, ま, で, へ, に, 行, き, の, を]

fillers:
  city: [Boston, Denver, London, Paris, Tokyo, Seattle, Miami, New York, Los Angeles, Houston, Toronto, Berlin, Sydney, Madrid,
    Chicago, Dallas, Atlanta, Phoenix, San Diego, Dublin, Nairobi, Lima, Oslo, Reno, Cairo, Dubai, Frankfurt, Salt Lake City, JFK, LAX, Osaka,
    Springfield, Narnia, Boise, Lisbon, Mumbai, Amsterdam, St Louis, Hong Kong, Iceland, Texas]
  nth: [1st, 2nd, 3rd, 4th, 7th, 12th, 15th, 21st, 23rd, 30th, fifth, ninth, twentieth]
  month: [January, February, March, April, May, June, July, August, September, October, November, December]
  weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  n: ["2", "3", "4", "5", "12", two, two, three, three, four, five, six, ten]
  day: [tomorrow, today, tonight, "(on|next|this) {weekday}", "{weekday}", "on {month} {nth}", "on the {nth}", "on the {nth} of {month}", next week,
    "in {n} (days|weeks)", "(before|after|by|until) (Christmas|Easter|Thanksgiving|the weekend|{weekday}|the {nth})", "in {month}", "every {weekday}"]
  time: ["(at|around|by|before|after) {n}(| pm| am|:30| o'clock)", in the (morning|afternoon|evening), (by|before|at) (noon|midnight|dawn|lunchtime)]
  name: [Maria Lopez, John Carter, Wei Chen, Aisha Khan, Tom Baker, Emily Novak, Raj Patel, Olga Petrova, Nina, Omar]
  airline: [Foo Air, Delta, United, Zephyr Airways, Ryanair, Blue Sky Airlines, Qantas, Lufthansa, Acme Air, JetBlue, Nordic Wings]
  value: ["[value:(to|from|to|from|in|via|through|out of) {city}]", "[value:from {city}] [value:to {city}]", "[value:{city}] [value:to {city}]",
    "[value:{day}]", "[value:{day}]", "[value:{time}]", "[value:for {n}] (people|passengers|persons|adults|travellers|of us|)",
    "[value:for {name}]", "[value:(on|with) {airline}]", "[value:(under|for less than|below) {n}00 (dollars|euros|pounds)]",
    "[value:for {n} (nights|days|weeks|minutes|hours)]", "(leaving|departing|returning|coming back|arriving|going|starting|and back) [value:{day}]",
    "(leaving|departing|flying|originating|starting) [value:from {city}]", "[value:(on flight|in row|in seat|at gate|from terminal) {n}]",
    "[value:(with a stop in|stopping in|connecting in|changing in|then on to|by way of) {city}]"]
  pet: [dog, cat, puppy, parrot, guide dog, rabbit, hamster, pet, service animal, horse]
  gear: [bike, skis, surfboard, guitar, cello, golf clubs, stroller, wheelchair, car seat, oxygen tank, rifle, drone, kayak, pram, crutches, camera gear]
  extra: [a (vegetarian|vegan|kosher|halal|gluten free|child's|hot) meal, a hotel, a hotel room, a rental car, a taxi, (travel|cancellation) insurance, wifi,
    lounge access, priority boarding, a wheelchair, an airport transfer, a bassinet, a receipt, an invoice, a visa, parking, breakfast, a sea view, a balcony,
    a power outlet, a lie flat bed, an upgrade, a (student|senior|military|group) discount, a cot, a king size bed, late checkout, a pool, extra towels,
    champagne, flowers, a birthday cake, an interpreter, an escort, a train ticket, a shuttle, oat milk, extra cheese, subtitles, a high chair, gift wrapping,
    air conditioning, fast track, a blanket, a window seat, extra legroom, a table outside, a quiet room, a printed copy, special assistance, a bus pass, movies]
  manner: [with (miles|points|my voucher|cash|a gift card|my travel credit|paypal|a coupon), on a (Boeing|Airbus|Dreamliner|big plane|widebody|propeller plane),
    (near|next to|away from) the (exit|toilet|front|wing|beach|lift|station|kitchen), (in|at) the (exit row|front row|back row|upper deck|ground floor),
    (sitting|seated) together, by (email|text message|post|courier|train|bus), on the company (card|account), in (instalments|installments|euros|writing),
    (pet friendly|smoke free|wheelchair accessible|carbon neutral|non smoking|tax free|all inclusive), as (a gift|standby|cargo|an unaccompanied minor),
    using my (frequent flyer number|promo code|loyalty points|corporate rate), in (business class|economy|first class), (nonstop|refundable|direct|one way|round trip)]
  deed: ["(book|reserve|find|get|add|arrange|order|include|rent) {extra}", "(bring|take|carry|check in) (my|a|our) ({pet}|{gear})", (email|text|send|print|fax) (me|my wife|my boss) the (receipt|itinerary|confirmation),
    pay (with miles|later|in cash|by cheque|half now), sit (together|near the front|by the exit), (call|tell|notify|warn) my (wife|office|mother|assistant),
    (open|close|lock|dim|clean) the (door|window|curtains|lights|garage), (play some jazz|order a pizza|make coffee|water the plants|take a photo|sing a song|do a dance|wave your arm),
    use my (voucher|miles|credit|discount code), (hold|freeze) the (fare|price), (avoid|skip) (red eyes|small planes|budget airlines|long layovers)]
  wish: ["[wish:with (my|our|a|the) ({pet}|{pet}|{gear})]", "[wish:with {extra}]", "(and|plus|and also) [wish:{extra}]", "(and|plus) [wish:{extra}] (too|as well|please|)",
    "[wish:{manner}]", "[wish:{manner}]", "(and|and then|and also|and please) [wish:{deed}]", "[wish:(including|that has|that includes) {extra}]",
    "(but|and|) [value:(not|never|except|anything but)] [value:(on {airline}|via {city}|{day}|{airline})]",
    "(but|and|) [value:(no|without)] [wish:(red eyes|propeller planes|insurance|meals|middle seats|budget airlines|codeshares|onions|stairs)]",
    "(but|) [value:not] [wish:(on a Boeing|a red eye|near the toilet|the middle seat|a small plane|basic economy)]",
    "(only if|as long as|provided|if) (there is|it has|i get|it comes with) [wish:{extra}]"]
  wishing: ["(i|we) (also|will|) (need|want|would like|require) [wish:{extra}] (too|as well|there|please|)", "(i'd|we'd) (like|love|prefer) [wish:{extra}]",
    "(i|we) (want|need|would like|have|plan) to [wish:{deed}]", "(can|could) (you|i|we) (also|please|) [wish:{deed}]", "(please|also|then|) [wish:{deed}]",
    "(i'm|i am|we're|i'll be) (bringing|taking|travelling with|flying with|carrying) [wish:(my|a|our) ({pet}|{gear})]", "[wish:(my|our) {pet}] is coming (too|with me|along)",
    "(it|the flight|the room) (must|should|has to|needs to) (have|include|come with) [wish:{extra}]", "(make sure|be sure) (it's|it is|we are) [wish:{manner}]",
    "(is there|do you have|can i get|can i have|what about|does it have) [wish:{extra}]", "my (wife|mother|son|father) (needs|wants|would like) [wish:{extra}]",
    "(i'm|i am|she is|he's) [wish:(allergic to nuts|in a wheelchair|vegetarian|diabetic|blind|pregnant|deaf|vegan)]", "(don't forget|remember|add) [wish:{extra}]",
    "i [value:don't] want [wish:({extra}|a red eye|a middle seat)]", "i [value:(don't|can't|won't)] (want to fly|fly|go|travel) {value}"]
  thing: [flight, flight, flight, flights, ticket, tickets, plane ticket, trip, seat, seats, booking, reservation, airfare, journey, air travel, plane ride, fare, itinerary, plane, option]
  get: [book, find, get, reserve, buy, purchase, search for, look for, look up, arrange, sort out, set up, pull up, locate, check, organise, schedule, grab, secure, track down, line up, hunt for, see, browse, show me, find me, get me]
  please: [(), (), please, can you, could you, would you, will you, can you please, could you kindly, i want to, i need to, i'd like to, i would like to, i wanna, i have to, i gotta,
    i'm trying to, i was hoping to, i was wondering if you could, would it be possible to, is it possible to, help me, can you help me, i need help to, i need you to, let's,
    do me a favour and, be so kind as to, i wish to, go ahead and, are you able to, any chance you could, i'd appreciate it if you could, can you assist me to, i'm hoping you can,
    it would be great if you could, why don't you, i think i'll, maybe you could, try to, see if you can, i am planning to, i've decided to, we'd like to, i intend to, kindly]
  ask: ["{please} {get} (a|a|some|the|my|another|) {thing}", "{please} {get} (a|a|some|the|) {thing} (for me|for us|)",
    "(i|we) (need|want|would like|am looking for|am after|require|am interested in|could use|prefer|am in need of|am searching for|will take) (a|some|) {thing}",
    "(i'm|i am|we're|i'll be|i will be|we will be|im) (going|flying|travelling|traveling|leaving|heading|headed|departing|returning|coming back|setting off|starting my journey|getting back|planning to go|thinking of going|gonna fly out|due back)",
    "{please} (fly|go|travel|leave|depart|return|come back|get there|head out|be there|be back|get away|set out|begin my trip|fly home|take off|arrive|reach|visit|stay)",
    "(are there|is there|do you have|have you got|what about|how about|see if there are) (any|some|) ({thing}|anything|something) (available|left|open|going|)",
    "(i need|i'd like|can i get|i could use) (help|some help|assistance|a hand) (finding|booking|with|searching for|purchasing|getting) (a|some|) {thing}",
    "{please} (change|switch|move|make|update|set|modify|alter|push|shift) (it|that|the date|my {thing}|the destination|the departure|the return|the time)",
    "(my|the|our) (destination|departure city|starting point|travel date|return date|departure date|preferred airline|preference|plan|onward flight|return leg|group|party) (is|will be|should be|would be|has)",
    "{please} (refund|cancel|get a refund on|get my money back for|give back|check on) (my|the|this) ({thing}|order)",
    "(it's|it is|that's|it should be|make it|let's say|let's do|i meant|i said|i prefer|i'd rather go|preferably|ideally|probably|i think|try|there are|we are|i have|it will be)",
    "{please} (look|turn|turn your head|speak|talk|turn it|wake me|remind me|set a timer|set an alarm|tell me|turn around) (up|down|left|right|a bit|a little more|over there|again|)"]
  relative: [sister, brother, mother, mum, dad, parents, daughter, son, friend, best friend, cousin, grandma, boss, client, aunt, family, girlfriend, old roommate, in-laws, nephew]
  event: [meeting, conference, wedding, funeral, job interview, business trip, reunion, concert, graduation, appointment, game, trade show, birthday party, workshop, festival, exam, vacation, holiday, honeymoon, getaway, seminar]
  reason: ["(i have|i've got|there's|we have|i'm attending|i must attend|i'm invited to) (a|an important|a big|an urgent|an upcoming) {event} (there|coming up|soon|to go to|)",
    "(it's|this is|i'm going|we're going) for (a {event}|work|business|fun|pleasure|my job|a break|my {relative}'s {event})",
    "my {relative} (lives there|is getting married|is ill|just had a baby|is expecting me|invited me|is graduating|will pick me up|moved there|is waiting for me|recommended you|is in hospital)",
    "(i'm|i am|we're) (visiting|going to see|meeting|surprising|staying with) my {relative}", "i (want|need|can't wait|am excited) to (see|visit|meet) my {relative}",
    "(i'm|i am|we are|i'll be) (planning|taking|going on|thinking about|preparing for|off on|organising) a (trip|short trip|{event}|little break|long journey) (soon|shortly|abroad|somewhere|out of town|)",
    "i (need|deserve|could do with|feel like|fancy|am dying for) (a holiday|a break|a change of scenery|some sun|getting away|travelling|an adventure|some time off)",
    "(my plans (have|) changed|something came up|the {event} (was cancelled|got moved|is off|ends early)|i made a mistake|i changed my mind|i got the dates mixed up|i can't make it|i'm not able to go any more|i got sick|i forgot to mention|i just remembered|i misspoke|my bad)",
    "(i've never been there|it's my first time|i hear it's beautiful|i love that city|i go there a lot|i haven't been home in ages|i'm so excited|i'm a bit nervous|i'm in a hurry|i'm not good with computers|the website didn't work|i have some days off|i'm tired of driving|work is sending me|i live there|that's where i live|i have to get back to work|i'm bored at home|money is tight|i'm leaving the country|i've been saving up|i usually fly with them|i've had good experiences with them|they're my favourite|i'm a loyal customer|it's more comfortable)",
    "(i don't mind|i don't care|it doesn't matter|i have no preference|i'm flexible|i'm not fussy|i'm open to anything|whatever you have) (which|about the airline|what time|about the class|either way|)",
    "(any|either) (airline|class|time|seat|one|option|carrier) (is fine|will do|works|is ok with me)"]
  because: ["for (a|my|an upcoming|my upcoming|our annual|my {relative}'s) ({event}|trip)", "to (see|visit|meet|surprise) my {relative}", "to (attend|get to|make it to) a {event}",
    "(because|since|as|cause) {reason}", for (work|business|pleasure|fun|the holidays), "on (business|vacation|holiday)", so i can (relax|get home|see the sights|be on time|plan ahead)]
  opener: [hi, hello, hey there, good morning, good evening, excuse me, sorry, ok, okay, alright, well, um, uh, so, oh, "yes", yeah, yep, sure, "no", nope, no thanks, actually, wait, hmm, great, cool, nice, perfect,
    thanks, thank you, right, listen, hey robot, i see, got it, understood, never mind, on second thought, come to think of it, by the way, in that case, you know what, sorry to bother you, quick question, one more thing,
    (that|it|that flight|this one) (sounds|looks|seems|is) (good|great|fine|ok|perfect|reasonable|interesting|right|correct), that (works|will work|would do) (for me|), i like (that|that one|the price),
    that's (not right|wrong|incorrect|not what i said|no good|not quite it), that (doesn't|won't) (work|suit me|do), not (now|yet|really|quite|at all|that one|right now|at this time), i don't (like|want) (that|that one|it),
    (i'm not sure|i don't think so|let me think|before i decide|hold on|maybe later|forget that|scratch that), (thanks|thank you) for (that|the information|your help|checking),
    (you idiot|damn it|for god's sake|come on|hurry up|this is ridiculous|i already told you|how are you|hope you're well)]
  closer: [please, please, thanks, thank you, if possible, next, first, before i decide, during the trip, if you can, if you don't mind, for me, instead, then, now, right now, as well, too, though, i think, i guess, i suppose, maybe, or so, would be (great|ideal|nice|best|perfect),
    is (fine|good|what i want|my preference|better), works (best|for me), (if that's ok|if available|when you get a chance|cheers|much appreciated|soon|quickly|this time|after all|in total|altogether|only|to be exact|somewhere|sometime|that's all|ok|you know)]
  request: ["{ask}", "{ask} {value}", "{ask} {value}", "{ask} {value} {value}", "{ask} {value} {closer}", "{ask} {closer}", "{value}", "{value} {closer}", "{ask} {because}", "{ask} {value} {because}", "{ask} {value} and {ask} {value}"]

  城市: [北京, 上海, 广州, 深圳, 成都, 杭州, 西安, 重庆, 昆明, 南京, 厦门, 武汉, 三亚, 青岛, 哈尔滨, 东京, 纽约, 香港, 长沙, 乌鲁木齐, 曼谷, 郑州]
  几: [两, 三, 四, 五, "2", "3", 十]
  哪天: [明天, 今天, 后天, 下周(一|二|三|四|五|六|日), 周(五|六|末), (三|四|八|12)月(五|十|二十|8)(号|日), 下个月, 今晚, (春节|国庆|中秋|月底)(前|以后|), 每天]
  几点: [(上午|下午|晚上|早上|中午), "(上午|下午|晚上|)(三|八|十|6)点(|半|以前|以后|左右)"]
  姓名: [张伟, 李娜, 王芳, 刘洋, 陈静, 欧阳明, 黄小梅]
  航司: [国航, 东航, 南航, 飞鸟航空, 星河航空, 春秋航空, 彩云航空]
  值: ["[value:(从|去|到|飞){城市}]", "[value:从{城市}][value:(到|去|飞){城市}]", "[value:{城市}][value:(到|飞){城市}]", "[value:{哪天}]", "[value:{哪天}]", "[value:{哪天}][value:{几点}]",
    "[value:{哪天}][value:(去|到|飞){城市}]", "[value:{哪天}][value:从{城市}][value:(到|去|飞){城市}]"]
  另值: ["[value:{几}(个人|张|位|晚|天)]", "[value:(经|经过|途经|经停){城市}]", "[value:在{城市}(转机|中转|停一晚)]", "(坐|要|最好是)[value:{航司}](的|)", "[value:(给|我叫|乘机人){姓名}]", "[value:{几}(百|千)(块|元)以内]",
    "[value:{哪天}](出发|走|回来|返回|回|动身)", "[value:{几点}](出发|起飞|到|的)", "[value:(不要|别订|不坐|除了){航司}]", "[value:从{城市}](出发|走)"]
  携带: [宠物, 狗, 猫, 一只小狗, 导盲犬, 自行车, 滑雪板, 吉他, 婴儿车, 轮椅, 高尔夫球杆, 氧气瓶, 海鲜, 无人机]
  附加: [素食餐, 清真餐, 儿童餐, 酒店, 宾馆, 接机, 接送机服务, 保险, 延误险, 发票, 行程单, 轮椅, 贵宾休息室, 无线网, 早餐, 海景房, 停车位, 学生优惠, 婴儿摇篮, 快速安检, 毛毯, 火车票, 出租车, 签证, 靠窗的座位, 无烟房, 鲜花, 翻译]
  愿望: ["(要|我要|还要|我想|我得|需要|我会|能不能|可以)[wish:(带|带上|托运|带着){携带}]", "(还要|再要|另外要|我需要|要有|最好有|加上|加一份|再来个|得有|要含)[wish:{附加}]",
    "(顺便|再|另外|同时|还有)(帮我|给我|)[wish:(订|订个|安排|买|加|开|准备){附加}]", "(我想|要|能不能|最好|请|)[wish:(用里程|用积分|用优惠券|刷公司的卡|分期付款|用现金|坐在一起|坐前排|靠近安全出口|坐大飞机|发到我邮箱|升舱|租辆车|发短信通知我)]",
    "[value:(不要|别|不想要|不坐)][wish:(红眼航班|波音|小飞机|廉价航空|中间的座位|保险|共享航班)]", "(我妈|老人|孩子|我)(需要|想要|要)[wish:{附加}]", "(有|有没有|含不含)[wish:{附加}](吗|)",
    "(然后|再|顺便)[wish:(把灯关了|打开窗帘|放首歌|跳个舞|拍张照|给我妈打电话)]", "我[wish:(对花生过敏|吃素|坐轮椅|怀孕了)]"]
  请: [(), 我想, 我要, 帮我, 请帮我, 麻烦帮我, 给我, 能不能帮我, 我需要, 我打算, 你给我, 可以帮我, 我准备, 麻烦你, 再帮我, 请你帮忙, 我计划, 我们想, 劳驾帮我, 你再]
  办: [订, 买, 预订, 查, 查一下, 看看, 找, 查查, 订一下, 搜一下, 看一下, 推荐, 安排, 查询, 找找, 订个, 订张]
  票: [机票, 航班, 飞机, 票, 飞机票, 班机, 班次, 航班信息]
  请求: ["{请}{办}{值}的{票}(|吧|好吗|可以吗|呗|行吗)", "{请}{办}{票}", "{值}(|吧|的|呢|好了|就行|就可以|出发|走)", "(我|我们)(想|要|打算|准备|得|计划){值}(|一趟|玩|出差|旅游|开会|办事|探亲)",
    "(有没有|还有|请问有|有什么){值}的{票}(|吗|呢|推荐)", "(改成|换成|还是|那就|改到|我说的是|应该是|如果改){值}(|吧|呢|的话)", "{另值}(|吧|就行|就可以)", "{请}(退|退掉|取消|改签|改一下|查一下)(我的|这张|那张){票}",
    "{值}(有哪些|有哪个|有合适的){票}(呢|吗|)", "{请}(往|向)(左|右|上|下)(看|转|看看)(一下|一点|)", "(声音|说话)(大|小|慢|快)(一点|点儿|一些)"]
  亲友: [朋友, 女儿, 儿子, 父母, 妈妈, 同学, 客户, 姐姐, 女朋友, 老板, 奶奶]
  缘由: ["我(要|得|打算|想)去(出差|开会|旅游|玩几天|办点事|参加婚礼|面试|看病|度假|散散心|看演唱会|考试)", "(去|我去|我想去|回去)(看|看看|见|探望|陪){亲友}", "我{亲友}(在那边|结婚|生病了|来接我|在等我|住那儿|让我过去)",
    "(那边有个会|公司派我去|行程有变|临时有事|我记错了|我说错了|去不了了|计划变了|会议取消了|我第一次去|听说那里很美|好久没回家了|正好放假|我比较着急|舒服一些|我好安排时间|我想对比一下|我不太会用手机|我家在那边|想出去走走|我好提前叫车|我再考虑考虑|我还没想好)",
    "(哪家航空|什么时间|什么舱位|哪个|几点)都(行|可以|无所谓)", "(有的话|可以的话|方便的话)(告诉我|帮我推荐一个|跟我说一声)"]
  开场: [你好, 您好, 喂, 请问, 不好意思, 打扰一下, 好的, 嗯, 嗯嗯, 哦, 那, 那个, 对, 行, 不对, 不是, 不, 不用了, 等等, 算了, 对了, 这样啊, 知道了, 太好了, 谢谢, 谢谢你的提醒, 哈哈, 还不错, 挺便宜的, 不行, 这个不合适, 哎呀, 是这样的, 快点]
  结尾: [谢谢, 麻烦了, 可以吗, 好吗, 行不行, 辛苦了, 就这样, 尽快, 拜托了, 多谢啦]
  都市: [東京, 大阪, 札幌, 福岡, 那覇, ソウル]

utterances:
  en:
    - "{request}(.||?)"
    - "{opener}(,|.|) {request}(.|)"
    - "{opener}(,|.|) {request}(.|)"
    - "({opener}, |){reason}(.|,|, so| and) {request}"
    - "({opener}, |){request}(.|,) {reason}(.|)"
    - "({opener}. |){request}(.|,|?) {request}"
    - "({opener}, ||){ask} ({value}|{value} {value}|)(,||) {wish} ({closer}||)"
    - "({opener}, ||){ask} {wish} {value}"
    - "({opener}|{value}|{opener}, {value})(,|) {wish}"
    - "({request}|{request}|{opener})(.|,|, and|, but| and) {wishing}"
    - "{wishing}(.|,) ({request}|{reason}|{closer})"
  zh:
    - "({开场}，|){请求}(。|？|，{结尾}|)"
    - "({开场}，|){缘由}，{请求}"
    - "({开场}，|){请求}，({缘由}|{另值}|{请求})"
    - "({开场}，|){请求}(，|，|){愿望}(|，{结尾})"
    - "({开场}，|{缘由}，|){愿望}(|，{请求})"
  ja:
    - "(すみません、|こんにちは、|えっと、|出張で|家族に会いに|)([value:(明日|金曜日に|来週)]|)([value:{都市}から]|)[value:{都市}(まで|へ|行き)](の便を予約して|の航空券をお願いします|の飛行機を予約したいです|に行きたいのですが|です|でお願いします)"
    - "(はい、|いいえ、|やっぱり|)([value:(明日|金曜日|三月五日)]|[value:{都市}]|[value:(田中太郎|佐藤花子)])(です|にしてください|に変更して|でお願いします)(|、[wish:(ペットと一緒に|ホテルも|車椅子も|ベジタリアンの機内食を)]お願いします)"
    - (左を向いて|右を見てください|もう少し大きな声で話して|払い戻しをお願いします|予約をキャンセルしたいです|何が見えるか教えて|航空券を予約したい)
