intents:
  lounge:
    slots:
      city:
        kind: place
        question: {en: "Which city?", zh: 哪个城市？}
      day:
        kind: date
        question: {en: "On which day?", zh: 哪一天？}
    reply:
      en: The lounge in {city} is open on {day}.
      zh: "{city}的休息室{day}开放。"
    examples:
      - is there a lounge in <city>
      - is the lounge open
      - where can I find an airport lounge
      - 有休息室吗
