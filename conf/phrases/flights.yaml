# Booking and refunding. A key that desk.yaml also has replaces that phrase in these tasks.

# What is wrong with an answer. The question follows.
unknown_place:
  en: I don't know an airport there.
  zh: 我没有找到这个地方的机场。
  ja: その場所の空港が見つかりません。
same_city:
  en: The flight can't start and end in the same city.
  zh: 出发地和目的地不能是同一个城市。
  ja: 出発地と目的地が同じ都市になっています。
no_flights:
  en: There are no flights left on that day.
  zh: 那天已经没有航班了。
  ja: その日の便はもうありません。
sold_out:
  en: That day is sold out.
  zh: 那天的机票已经卖完了。
  ja: その日は満席です。
details_missing:
  en: The airline needs more details of the passenger.
  zh: 航空公司还需要乘机人的其他信息。
  ja: 搭乗者の情報が足りません。
bad_name:
  en: The airline needs the given name and then the family name, spelled as in the passport.
  zh: 航空公司需要护照上的姓名拼写，请先说名，再说姓。
  ja: パスポートと同じローマ字で、名、姓の順にお願いします。
bad_email:
  en: The airline doesn't accept that email address.
  zh: 航空公司不接受这个邮箱。
  ja: そのメールアドレスは使えません。
bad_phone:
  en: That isn't a valid phone number. If it is from abroad, start with the country code.
  zh: 这个电话号码不对。如果是境外号码，请先说国家代码。
  ja: その電話番号は使えません。海外の番号は国番号からお願いします。
not_adult:
  en: I can only book for passengers aged 18 or over. Our staff can book for a child.
  zh: 我只能给年满十八岁的乘客订票，未成年人请找工作人员办理。
  ja: こちらでは18歳以上の方のみ予約できます。お子様のご予約は係員が承ります。

# Offering a flight.
found:
  en: I found a flight.
  zh: 查到一个航班。
  ja: 便が見つかりました。
found_demo:
  en: I found a flight on our demo airline.
  zh: 查到一个演示航空的航班。
  ja: デモ航空の便が見つかりました。
here_it_is:
  en: Here is the flight.
  zh: 航班是这样的。
  ja: こちらの便です。
offer:
  en: "{origin} to {destination} on {date} at {time}, {price}, for {name}. Shall I book it?"
  zh: "{date}{time}，从{origin}到{destination}，票价{price}，乘机人{name}。确认预订吗？"
  ja: "{date}{time}、{origin}発{destination}行き、{price}、{name}様です。予約しますか？"
duplicate:
  en: That passenger already has a ticket for this trip.
  zh: 这位乘机人已经有这趟行程的机票了。
  ja: この旅程の航空券はすでに予約されています。
untold_duplicate:
  en: That passenger already has a ticket for this trip. Our staff can give you its order number.
  zh: 这位乘机人已经有这趟行程的机票了。订单号可以向工作人员查询。
  ja: この旅程の航空券はすでに予約されています。予約番号は係員にお尋ねください。
offer_second:
  en: "Another would be {origin} to {destination} on {date} at {time}, {price}, for {name}. Do you want a second ticket?"
  zh: "再订一张是{date}{time}，从{origin}到{destination}，票价{price}，乘机人{name}。您要再订第二张吗？"
  ja: "追加する場合は{date}{time}、{origin}発{destination}行き、{price}、{name}様です。もう一枚予約しますか？"
nothing_later:
  en: There is no later flight that day.
  zh: 当天没有更晚的航班了。
  ja: その日はこれより遅い便がありません。
nothing_earlier:
  en: There is no earlier flight that day.
  zh: 当天没有更早的航班了。
  ja: その日はこれより早い便がありません。
nothing_cheaper:
  en: There is no cheaper flight that day.
  zh: 当天没有更便宜的航班了。
  ja: その日はこれより安い便がありません。
what_to_change:
  en: What should I change? Tell me the new city, day or name, or ask for a later or cheaper flight.
  zh: 要改哪一项？请告诉我新的城市、日期或姓名，也可以换晚一点或便宜一点的航班。
  ja: どこを変更しますか？新しい都市、日付、お名前をどうぞ。遅い便や安い便も探せます。

# Refunds.
refund_offer:
  en: I found the order. {origin} to {destination} on {date}. {repayment} Shall I refund it?
  zh: 查到订单了。{date}，从{origin}到{destination}。{repayment}确认退票吗？
  ja: ご予約が見つかりました。{date}、{origin}発{destination}行きです。{repayment}払い戻しますか？
money_back:
  en: You get {amount} back.
  zh: 退款{amount}。
  ja: 返金額は{amount}です。
agency_back:
  en: The airline returns {amount} to our agency. Please collect it from our staff.
  zh: 航空公司会把{amount}退给我们代理处，请向工作人员领取。
  ja: 航空会社から当店へ{amount}が返金されます。係員からお受け取りください。
credit_back:
  en: You get {amount} as travel credit, not as money.
  zh: 退还{amount}的代金券，不退现金。
  ja: 現金ではなく、{amount}分のクレジットでのお返しです。
nothing_back:
  en: This fare gives no money back.
  zh: 这张票没有可退的金额。
  ja: この運賃では返金はありません。
no_such_order:
  en: I can't find an order with those details. The number or the name may be wrong.
  zh: 没有查到这个订单，可能是订单号或姓名不对。
  ja: 該当するご予約が見つかりません。番号かお名前が違うようです。
already_refunded:
  en: That ticket has already been refunded.
  zh: 这张票已经退过了。
  ja: その航空券はすでに払い戻し済みです。
departed:
  en: That flight has already left, so I can't refund it.
  zh: 这个航班已经起飞，不能退票了。
  ja: その便はすでに出発したため、払い戻しできません。
hold_lapsed:
  en: That booking was not paid for in time, so the airline has released the seat.
  zh: 这个订单没有按时付款，航空公司已经释放了座位。
  ja: 期限までにお支払いがなかったため、お座席は取り消されています。
staff_only:
  en: The airline won't let me do that here, and nothing has changed. Please ask a member of staff.
  zh: 航空公司不支持我在这里办理，没有做任何改动，请联系工作人员。
  ja: こちらではお手続きできません。何も変更していません。係員にお尋ねください。
approval:
  en: A member of staff has to approve this refund. I'm calling one now.
  zh: 这笔退票需要工作人员批准，正在为您呼叫。
  ja: この払い戻しには係員の承認が必要です。ただいまお呼びしています。

# What became of a booking or refund.
booked:
  en: Your flight is booked. The order number is {order_id}.
  zh: 机票订好了。订单号是{order_id}。
  ja: ご予約が完了しました。予約番号は{order_id}です。
refunded:
  en: Your ticket is refunded. That was order {order_id}. {repayment}
  zh: 退票办好了。订单号是{order_id}。{repayment}
  ja: 払い戻しが完了しました。予約番号は{order_id}です。{repayment}
in_progress:
  en: The request is already with the airline, so I can't change it now. I'll tell you when it answers.
  zh: 请求已经发给航空公司，现在不能更改，有结果我马上告诉您。
  ja: すでに航空会社へ送信したため、今は変更できません。結果が届き次第お伝えします。
offer_gone:
  en: That offer is no longer available, and no money has moved.
  zh: 刚才的报价已经失效，没有产生任何费用。
  ja: 先ほどの内容ではお手続きできなくなりました。お金は動いていません。
not_done:
  en: That didn't go through, and no money has moved.
  zh: 这次没有办成，没有产生任何费用。
  ja: お手続きは完了しませんでした。お金は動いていません。
price_changed:
  en: The price has changed.
  zh: 价格有变动。
  ja: 金額が変わりました。
unknown:
  en: The airline hasn't told me whether that went through. I won't send it twice.
  zh: 航空公司还没有告知是否办成，我不会重复提交。
  ja: 手続きが完了したか、航空会社から返答がありません。二重には送信しません。
unreachable:
  en: Sorry, I can't reach the airline, so I can't book or refund just now.
  zh: 抱歉，现在联系不上航空公司，暂时不能订票或退票。
  ja: 申し訳ありません。航空会社につながらないため、今は予約も払い戻しもできません。
records_lost:
  en: I can't book or refund now, because I've lost access to my records. Please ask a member of staff.
  zh: 我的订单记录丢失了，现在不能订票或退票，请联系工作人员。
  ja: 記録が失われたため、ただいま予約も払い戻しもできません。係員にお尋ねください。

# Leaving and coming back.
back_to_book:
  en: Now, about your booking.
  zh: 我们接着订票。
  ja: では、ご予約の続きです。
back_to_refund:
  en: Now, about your refund.
  zh: 我们接着办退票。
  ja: では、払い戻しの続きです。
left_running:
  en: Your request is already with the airline. Our staff can tell you the result.
  zh: 您的请求已经发给航空公司，结果可以向工作人员查询。
  ja: お手続きは航空会社へ送信済みです。結果は係員にお尋ねください。
