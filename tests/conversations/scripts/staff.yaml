# A person in place of a loop.
conversations:
  Lost luggage leads to a person:
    - My suitcase didn't come out: {intent: needs_staff, says: call a person}
    - yes please: {owner: waiting, reasons: requested}
  行李丢了:
    - 我的行李丢了: {says: 人工客服}
    - 好的: {owner: waiting, reasons: requested}
  A no to a person goes back to the form:
    - book a flight from Boston to Denver: {awaiting: date}
    - My mother needs a wheelchair: {origin: BOS, destination: DEN, says: call a person}
    - no: {awaiting: date, says: What day}
  A yes to a person books nothing:
    - book a flight from Boston to Denver on March 24 for Ida Prentice: {awaiting: confirmation}
    - can I order a vegetarian meal: {says: call a person}
    - yes: {owner: waiting, reasons: requested}
  A lost order number:
    - I want a refund: {awaiting: order_id}
    - I lost my order number: {awaiting: order_id, says: call a person}
    - yes: {owner: waiting, reasons: requested}
  订单号找不到了:
    - 我要退票: {awaiting: order_id}
    - 订单号我找不到了: {says: 人工客服}
    - 不用: {awaiting: order_id}
  A place that is not known is not asked for a third time:
    - I want to book a flight: {awaiting: origin}
    - Zzyzzx Falls: {awaiting: origin, says: flying from}
    - Qwerton: {awaiting: origin, says: call a person}
    - Boston: {origin: BOS, awaiting: destination}
