tour:
  code: unused.py:Tour
  parent: outing
  slots:
    city: {kind: place, question: "Which city?"}
    trip: {kind: choice, choices: {day: [day trip, 一日游], overnight: [过夜]}}
    back: {kind: date, when: {trip: overnight}, question: "Back when?"}
    people: {kind: party, optional: true, question: "How many?"}
    children: {kind: children, optional: true, question: "How many children?"}
    age: {kind: age, when: children, count: children, question: "How old?"}
    guide: {kind: choice, choices: [ana, bo], optional: true, question: "Which guide?"}
    name:
      kind: name
      count: people
      for_commit: true
      question: Who?
      each_question: Who is {ordinal}?
    phone: {kind: phone, optional: true, count: people, question: "Phone?", each_question: "{name}'s phone?"}
  preferences: {time: {kind: time}}
  facts: [boat, price]
  quote: The {boat} is {price}.
  confirm: The {boat} in {city} for {name}, {price}?
  reply: Booked as {reference}.
  phrases: {no_guide: That tour needs a guide., too_young: Babies cannot come.}
  questions:
    price: {answer: "It costs {price}."}
    number: {answer: "It is {reference}."}
    lunch: {answer: Lunch is included.}
drop_tour:
  code: unused.py:Tour
  parent: outing
  slots:
    number: {kind: order_id, question: "Which number?"}
    name: {kind: name, question: "Which name?"}
  confirm: Drop {number} for {name}?
  reply: Dropped.
find_tour:
  code: unused.py:Tour
  parent: outing
  reads_only: true
  slots:
    number: {kind: order_id, question: "Which number?"}
    name: {kind: name, question: "Which name?"}
  facts: [boat]
  reply: You are on the {boat}.
outing:
  action: choose
  reply: Book or drop?
  questions: {start: {}, weather: {}}
staff: {action: refer, service: true, reply: Not here.}
person: {action: human}
lamp: {skill: lamp, slots: {until: {kind: date}}}
