intents:
  report_lost_baggage:
    code: lost_baggage.py:LostBaggage
    slots:
      name:
        kind: name
        question: {en: "What is the passenger's name?", zh: 乘机人叫什么名字？}
      day:
        kind: date
        past: true
        question: {en: "What day did you land?", zh: 您是哪天到达的？}
      description:
        kind: text
        question: {en: "What does the bag look like?", zh: 行李是什么样子的？}
      phone:
        kind: phone
        question: {en: "Which number can we call?", zh: 您的联系电话是多少？}
    confirm:
      en: "{name} lost a bag on {day}: {description}. We will call {phone}. Shall I report it?"
      zh: "{name}在{day}丢失行李：{description}。联系电话{phone}。要提交吗？"
    reply:
      en: I have reported it. Your reference is {reference}.
      zh: 已经登记，查询编号是{reference}。
    examples:
      - (I lost|I can't find|the airline lost|I want to report) my (bag|suitcase|luggage)
      - my (bag|suitcase|luggage) (is missing|didn't come out|never arrived)
      - 我的(行李|箱子|托运行李)(丢了|不见了|没出来|找不到了)
chat:  # Near misses, which ask for nothing.
  - I (found|have|packed) my (bag|suitcase|luggage)
  - 我的(行李|箱子)找到了
