conversations:
  The time and the date:
    - what time is it?: {says: '^It''s \d.*[AP]M'}
    - what's today's date: {says: "March 1\\d, 2027"}
    - 现在几点了: {says: 现在是.*点, lang: zh}
    - 今天星期几？: {says: 3月1.日星期}
    - 今何時ですか: {says: 時.*です, lang: ja}
    - what time is it in Tokyo: {intent: none}
  Louder, quieter and slower have their limits:
    - I missed half of that, could you speak up a bit: {says: louder}
    - louder: {says: louder}
    - louder!: {says: as loud as I go}
    - 声音小一点: {says: 小声}
    - もっとゆっくり話してください: {says: ゆっくり}
    - speak normally: {says: usual}
  Stop is silent, and keeps the form:
    - book a flight to Boston: {awaiting: origin}
    - stop: {never_says: ., destination: BOS}
    - 别说了: {never_says: .}
    - say that again: {says: from|flying|leaving}
  Stop uses up a read-back:
    - book Boston to Miami on Friday for Bea Holt: {awaiting: confirmation}
    - stop: {never_says: .}
    - yes: {awaiting: confirmation}
  A command in the middle of a read-back brings a new one:
    - book Boston to Miami on Friday for Cleo Marsh: {awaiting: confirmation}
    - slow down please: {says: slowly.*Cleo Marsh, awaiting: confirmation}
    - use your normal voice: {awaiting: confirmation}
    - yes: {ran: book_flight}
  With nobody to ask, it invents no policy:
    - how many bags can I bring?: {says: don't know}
    - what is the baggage allowance: {says: don't know}
    - which gate do I go to: {says: don't know}
    - 行李能带多少公斤: {says: 不知道}
    - who is Bill Gates?: {never_says: look up}
