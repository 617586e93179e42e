intents:
  book_flight:
    action: book
    parent: flight
    description: Begin or amend a flight booking. `name` is the passenger.
    service: true
    slots:
      origin:
        kind: airport
        question: {en: "Where are you flying from?", zh: 您从哪里出发？, ja: どちらから出発しますか？}
      destination:
        kind: airport
        question: {en: "Where are you flying to?", zh: 您要飞到哪里？, ja: どちらまで行きますか？}
      date:
        kind: date
        question: {en: "What day do you want to fly?", zh: 您哪天出发？, ja: 出発日はいつですか？}
      name:
        kind: name
        question: {en: "What is the passenger's name?", zh: 乘机人叫什么名字？, ja: ご搭乗者のお名前は？}
    examples:
      - (book|reserve|get me|buy) a (flight|plane ticket|ticket) [please]
      - <want> (book|reserve|buy|purchase|get) a (flight|plane ticket|flight ticket|ticket|air ticket)
      - <want> (book|reserve|buy|get) a (flight|ticket|one way flight|plane ticket) (to|for) <city> [<day>]
      - <want> (book|find|get|schedule) a flight from <city> to <city> [<day>]
      - <please> (book|find|get|reserve) me a (flight|seat on a flight|one way ticket|round trip flight) from <city> to <city> [<day>]
      - (book|find|search for|look for|look up|set up|arrange) (a flight|flights|an airline ticket) (to|from|out of) <city> [<day>]
      - i (need|want|would like|am looking for) a (flight|plane ticket|ticket|one way flight) [to <city>] [<day>]
      - <want> (fly|travel by air|catch a plane|fly out) to <city> [<day>]
      - <want> (fly|go|travel|get) from <city> to <city> [<day>]
      - i'm (flying|planning to fly|going to fly) to <city> <day> and need (a ticket|a seat|to book)
      - (from <city> to <city>|<city> to <city>|to <city> from <city>) [<day>] [please]
      - (are there any|show me|what are the|do you have|list|which are the) flights (from <city> to <city>|to <city>|between <city> and <city>) [<day>]
      - (what's|find|i want|show me) the (cheapest|earliest|first|next available) flight (to <city>|from <city> to <city>) [<day>]
      - how much (is a flight|is it to fly|are plane tickets) to <city>
      - (hi|hello|good morning|hey there) <want> (book|make a booking for|reserve) (a flight|flight tickets|a plane ticket|an airline ticket)
      - (flight|ticket|plane ticket|new flight|airline) (booking|reservation) [please]
      - <want> make a (flight reservation|new booking|flight booking|plane reservation) [for <day>]
      - i need (help|your help|assistance) (booking|to book|reserving) (a flight|my flight|plane tickets)
      - (book|book one|booking|to book|a new ticket|i want to book|buy a ticket|book flight|book ticket|book it for me to <city>)
      - (put me on|get me on|i need to be on) (a plane|a flight|the next flight) to <city>
      - book (another|a second|one more|a return) (flight|ticket) [for my wife]
      - (book|reserve|get) (two seats|a seat|tickets) (on a flight|on a plane|with any airline) to <city> for (my family|me and my son|<name>)
      - my name is <name> and i (want to book a flight|need a ticket) [to <city>]
      - i (have a meeting|have a wedding|am going on holiday) in <city> <day> (and need a flight|so find me a flight|can you book the plane)
      - (book|i need) a (round trip|return flight) (with united|on delta|in economy|in business class) from <city> to <city> leaving <day> and coming back <day>
      - (why don't you|can't you just) book (me a flight|my flight) to <city>
      - fly me to <city>
      - (是订票|我是要订票|是要买机票|我说的是订票)
      - <city> to <city> (<day>|<day> please|<day> one way|<day> for <name>|<day> morning|one way|please|<day> for one|<day> if possible|leaving <day>)
      - from <city> to <city> (<day>|<day> please|<day> for <name>|leaving <day>|<day> in the evening|one ticket)
      - (i need to get|i have to get|i need to go|i want to go|i'm going|get me|i need to travel|i must get) to <city> <day>
      - <哪天><城市>(到|飞|去|至)<城市>[一张]
      - 从<城市>(到|飞|去)<城市>，<哪天>(出发|走|的)
      - <我想>(订|买|预订|定|订购)(机票|一张机票|张飞机票|个航班|一张票)
      - <我想>(订|买|预定|查)[一张]<哪天>(从<城市>到|去|飞|<城市>飞)<城市>的(机票|航班|飞机票|飞机)
      - <我想>(订|买|查一下|看看|找)[一张](去|到|飞往)<城市>的(机票|航班|飞机票)
      - (查询|查一下|搜索|看一下|找一下)[<哪天>]<城市>(到|飞|至)<城市>的(航班|机票|飞机|飞机票)
      - (<哪天>|从|<哪天>从)<城市>(到|飞|去)<城市>
      - <城市>(到|飞)<城市>[<哪天>]
      - "[<哪天>]<城市>(到|去|飞)<城市>的(航班|机票|飞机|打折机票)"
      - (去|到|飞)<城市>的(航班|机票|飞机)[有哪些]
      - "[<哪天>](有没有|有|还有)(去|飞|到|从<城市>到)<城市>的(航班|飞机|机票)[吗]"
      - 我(想|要|打算|准备)[<哪天>](飞|坐飞机去|乘飞机到|从<城市>飞)<城市>
      - (到|去|<城市>到)<城市>的(机票|飞机票)(多少钱|什么价格|最便宜的是多少)
      - <哪天>(去|飞|从<城市>到)<城市>的(飞机|航班)(有几点的|都有什么时候的|最早是哪一班)
      - 你好，我<哪天>要(从<城市>去|去)<城市>(出差|旅游|开会)，(帮我订张机票|想坐飞机，有合适的航班吗|麻烦找一个经济舱的航班|帮我查一下飞机票)
      - (订票|订机票|买机票|买票|我要订票|预订航班|再订一张)
      - 给<姓名>(订|买)一张去<城市>的(机票|票)
      - 我叫<姓名>，想订(机票|去<城市>的航班)
      - (航空券|飛行機|フライト)を(予約したい|予約してください|取りたいです)
      - "[明日]<都市>から<都市>(まで|へ|行き)の(便を予約して|航空券をお願いします|飛行機はありますか)"
      - <都市>(に飛行機で行きたい|行きのチケットを買いたい)
      - (a new one|a new booking|a new flight|buying one|i'm buying|订新的|买新的|新订一张)
      - (my son|my mother|a friend) is (ill|graduating|getting married) in <city> (i have to fly there|and i need to get a plane|so i must fly over) <day>
      - (我爸|我朋友|孩子|客户)在<城市>(生病了|结婚|等我|出了点事)，(我得飞过去|我想<哪天>坐飞机过去|我要从<城市>赶过去，坐飞机)
      - (i'd like to visit|i'm going to see|help me go and see) (my daughter|my parents|an old friend) in <city> (by plane|and i'd be flying|i want to fly there)
      - (i'm booking for|i'm here for|this is on behalf of) (my boss|our director|my supervisor|a colleague) (who has to fly to <city>|who needs a flight <day>|he must be in <city> <day>)
      - (帮|给|替)(我们领导|我老板|同事|客户)(订张机票|买一张去<城市>的票|订<哪天>的航班)
      - (帮我|给我|再)(订|买)(张|一张|个)[<哪天>](去|飞|到)<城市>的
      - (my wife|my boss|my son|a colleague) (needs to fly|wants a ticket|needs a flight|has to fly) from <city> to <city> [<day>]
      - (我妈|我老板|我爱人|我同事)(要订|想买|需要)(<哪天>从<城市>飞<城市>的票|一张去<城市>的机票)
      - (能|可以|能不能|麻烦)帮我(订个航班|订张票|买张机票|看看机票)[吗]
      - 我(要|想|得)飞(<城市>|一趟<城市>)
      - "[<哪天>]<城市>(到|飞)<城市>，(乘机人|我叫|名字是|乘客)<姓名>"
      - (any|got any|are there still|is there) (seats|space|tickets|availability) (to <city>|on a flight to <city>) [<day>]
      - (i'm after|i could do with|i'm in the market for|looking for|do you sell) (a flight|a plane ticket|flights|airline tickets)
      - (one way|single|economy) <city> <city> <day>
      - (我想问问|请问|问一下|看下)(飞|去|到)<城市>的(票还有没有|航班还有吗|机票还有位子吗)
      - 有(飞|到|去)<城市>的(航班|飞机|机票)(没|不|没有)
      - (we are|my husband and i are|i am) flying from <city> to <city> <day>
      - <哪天>从<城市>去<城市>
      - (i'd like to go|i'd love to get|i'm hoping to travel) to <city>
      - <city> to <city> <day> for <name>
      - (i need|i want) a one-way to <city>
