intents:
  book_hotel:
    code: hotel.py:Hotel
    slots:
      city: {kind: place, question: {en: "Which city?", zh: 哪个城市？}}
      check_in: {kind: date, cues: [arrive, 入住], question: {en: "Arriving when?", zh: 哪天入住？}}
      check_out: {kind: date, cues: [leave, 退房, 走], question: {en: "Until when?", zh: 哪天退房？}}
      name: {kind: name, question: {en: "What is the guest's name?", zh: 入住人叫什么名字？}}
    facts: [hotel, price]
    confirm:
      en: The {hotel} in {city} for {name}, {check_in} to {check_out}, is {price}. Shall I book it?
      zh: 入住人{name}，{city}的{hotel}，{check_in}入住，{check_out}退房，共{price}。要预订吗？
    reply: {en: "Your room is booked. The number is {reference}.", zh: "订好了，预订号{reference}。"}
    phrases: {no_nights: {en: Check-out must be after check-in., zh: 退房日期要晚于入住日期。}}
    questions:
      price: {examples: [(how much is|what's the price of) (it|that), (多少钱|什么价)], answer: {en: "It is {price}.", zh: "共{price}。"}}
    examples:
      - (book|reserve|I need|find me|I'd like) a (hotel|hotel room|room) [in <city>] [from <day>]
      - (我想|帮我|我要)(订|预订)[<城市>的](酒店|宾馆|房间)
chat: [I don't need a hotel, I already have a room, 我不需要酒店]  # Near misses.
