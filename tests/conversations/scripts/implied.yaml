# Requests, refusals and questions that are not said in so many words.
conversations:
  A trip that is mostly values:
    - Me and my brother, Tampa to Cleveland, the 19th, back the 24th: {intent: book_flight, origin: TPA, destination: CLE}
  一家人出门:
    - 我带个孩子从天津去昆明下礼拜四走: {intent: book_flight, origin: TSN, destination: KMG}
  Two cities and no trip:
    - we moved from Chicago to Austin in 2019: {intent: none}
    - 从杭州开车到南京要几个小时: {intent: none}
  A lost order number leads to a person:
    - I lost my order number: {says: call a person}
    - I'd appreciate that: {owner: waiting}
  Questions keep the offer, and putting it off drops it:
    - Boston to Denver March 16 for Raj Rao: {awaiting: confirmation}
    - We don't have to change planes, do we?: {says: nonstop, awaiting: confirmation}
    - Whose plane is it?: {says: airline, never_says: adult}
    - Is there wifi on board?: {says: "^I don't know that", never_says: Denver, awaiting: confirmation}
    - I want to change the flight to Friday: {intent: book_flight, date: 2027-03-12}
    - Let me run it by my husband and get back to you: {intent: none}
