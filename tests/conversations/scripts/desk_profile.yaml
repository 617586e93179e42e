settings: {profile: desk, companion: {answers: "<here>/answers"}}
conversations:
  It keeps nothing between people:
    - remember that I like tea: {says: can't keep}
    - remind me in ten minutes to board: {says: can't set}
  A person comes at the first request:
    - I'd like to talk to a person: {owner: waiting, reasons: requested}
  It answers from the deployer's files:
    - how much luggage am I allowed?: {says: 23 kilos, never_says: "\\*"}
    - what time do you open: {says: 6 AM}
    - where is the lost and found?: {says: "ground floor.*pharmacy"}
    - 你们几点关门: {says: 晚上十点}
    - 営業時間を教えてください: {says: 夜10時}
    - (no request holds): [luggage]
  With no match it does not know:
    - is there wifi on board?: {says: don't know}
    - how much is parking?: {says: don't know}
    - can I take my dog in the cabin?: {says: call a person}
    - what's your favourite colour?: {intent: none, never_says: don't know}
  A question takes no request, and its answer confirms nothing:
    - can I get a refund?: {intent: refund_ticket}
    - never mind: {intent: none}
    - book Boston to Miami on Friday for Gus Reed: {awaiting: confirmation}
    - can I get a refund on a saver fare?: {says: credit.*Gus Reed, awaiting: confirmation}
    - when does the gate close: {says: 20 minutes, intent: book_flight}
