# A seat that is held without payment. It is no ticket yet, and is never called one.
offer:
  en: "{trip}. {passengers} I can hold the seat, but I take no payment. {terms} {question}"
  zh: "{trip}。{passengers}我只能预留座位，不收款。{terms}{question}"
  ja: "{trip}です。{passengers}こちらでは仮予約のみで、お支払いは承れません。{terms}{question}"
offer_party:
  en: "{trip}. {passengers} I can hold the seats, but I take no payment. {terms} {question}"
  zh: "{trip}。{passengers}我只能预留座位，不收款。{terms}{question}"
  ja: "{trip}です。{passengers}こちらでは仮予約のみで、お支払いは承れません。{terms}{question}"
nonstop: {en: nonstop, zh: 直飞, ja: 直行便}
one_stop: {en: with one stop, zh: 中途停一次, ja: 経由一回}
stops: {en: "with {count} stops", zh: "中途停{count}次", ja: "経由{count}回"}
terms:
  en: Pay our staff by {time} on {date}, departure city time, or the seat is released.
  zh: 请在出发地时间{date}{time}之前向工作人员付款，否则座位会被取消。
  ja: 出発地時間の{date}{time}までに係員へお支払いがないと、取り消されます。
terms_unfixed:
  en: Pay our staff by {time} on {date}, departure city time, or the seat is released. The price may change until you pay.
  zh: 请在出发地时间{date}{time}之前向工作人员付款，否则座位会被取消。付款前票价可能变动。
  ja: 出発地時間の{date}{time}までに係員へお支払いがないと、取り消されます。お支払いまでに運賃が変わることがあります。
ask:
  en: Shall I book it?
  zh: 确认预订吗？
  ja: 予約しますか？
ask_second:
  en: Do you want a second seat?
  zh: 您要再订第二个座位吗？
  ja: もう一席予約しますか？
held:
  en: Your seat is held, but it is not paid for yet. The order number is {order_id}. The fare is {price}. {terms}
  zh: 座位已经预留，还没有付款。订单号是{order_id}。票价{price}。{terms}
  ja: お座席を確保しましたが、お支払いはまだです。予約番号は{order_id}です。運賃は{price}です。{terms}
held_party:
  en: Your seats are held, but they are not paid for yet. The order number is {order_id}. The total is {price}. {terms}
  zh: 座位都已经预留，还没有付款。订单号是{order_id}。总价{price}。{terms}
  ja: お座席をすべて確保しましたが、お支払いはまだです。予約番号は{order_id}です。合計{price}です。{terms}
cancel_offer:
  en: I found the order. {trip}. Nothing was paid, so no money comes back. Shall I give up the seat?
  zh: 查到订单了。{trip}。这个订单没有付过款，所以没有退款。确认退掉座位吗？
  ja: ご予約が見つかりました。{trip}です。お支払い前のため返金はありません。取り消しますか？
cancel_offer_party:
  en: I found the order. {trip}. Nothing was paid, so no money comes back. I can only cancel the whole order. Shall I give up all its seats?
  zh: 查到订单了。{trip}。这个订单没有付过款，所以没有退款。我只能整单取消，确认退掉全部座位吗？
  ja: ご予約が見つかりました。{trip}です。お支払い前のため返金はありません。全員、全区間まとめて取り消しますか？
cancelled:
  en: The seat is given up. That was order {order_id}. Nothing was paid, so no money comes back.
  zh: 座位已经退掉了。订单号是{order_id}。没有付过款，所以没有退款。
  ja: お座席を取り消しました。予約番号は{order_id}です。お支払い前のため返金はありません。
cancelled_party:
  en: The seats are given up. That was order {order_id}. Nothing was paid, so no money comes back.
  zh: 座位已经全部退掉了。订单号是{order_id}。没有付过款，所以没有退款。
  ja: お座席をすべて取り消しました。予約番号は{order_id}です。お支払い前のため返金はありません。
