# Questions about an offer or an order, and quotes with no name.
conversations:
  A price needs no name, and the flight that was chosen is the one booked:
    - How much is a flight from Dallas to Atlanta on Monday?: {says: '\$\d+', never_says: "name\\?"}
    - anything later?: {says: '10:10 AM', never_says: name}
    - when does it land?: {says: arrives, never_says: name}
    - yes, book it: {awaiting: name, says: "name\\?"}
    - Nora Quill: {awaiting: confirmation, says: '10:10 AM.*Nora Quill'}
    - yes: {ran: book_flight}
    - what is my order number?: {says: <order>}
    - (seconds pass): 40
    - what is my order number?: {never_says: <order>}
  A question keeps the offer:
    - book a flight from Boston to Denver on March 26 for Omar Reyes: {awaiting: confirmation}
    - is it direct?: {awaiting: confirmation, says: Shall I book it, never_says: Omar}
    - yes: {ran: book_flight}
    - refund it: {intent: refund_ticket, order_id: <order>, awaiting: confirmation}
  先问价格:
    - 明天北京到上海的机票多少钱: {says: 元, never_says: 叫什么}
    - 几点到: {says: 到达|抵达|到}
    - 好的: {awaiting: name}
    - 何小满: {awaiting: confirmation}
  A party's names are asked for one by one:
    - two tickets from Boston to Miami on March 27: {passengers: 2, awaiting: name}
    - Pia Novak: {awaiting: name, says: second passenger}
    - Ivo Novak: {awaiting: confirmation, says: Pia Novak and Ivo Novak}
  An order number that the robot has not just given is for a person to find:
    - what time is it?: {says: "^It's \\d"}
    - What is my order number?: {says: Shall I call a person, never_says: "^It's"}
    - (new visitor)
    - 我的订单号是多少: {says: 人工客服}
