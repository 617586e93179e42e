# Answers about a flight that is offered or booked.

# The whole of it.
summary:
  en: It is {trip}. Nothing is booked yet.
  zh: 是{trip}。现在还没有预订。
  ja: "{trip}です。まだ予約はしていません。"
confirmed:
  en: It is confirmed. {trip}.
  zh: 订单已确认。{trip}。
  ja: ご予約は確定しています。{trip}です。
held:
  en: It is held, but not paid for yet. {trip}. {terms}
  zh: 座位已预留，还没有付款。{trip}。{terms}
  ja: 仮予約で、お支払いはまだです。{trip}です。{terms}
cancelled:
  en: It has been cancelled. It was {trip}.
  zh: 这个订单已经退了。原来是{trip}。
  ja: 取り消し済みです。{trip}でした。
not_changed:
  en: Nothing is changed yet. You have {now}. The new booking would be {trip}.
  zh: 现在还没有改签。您现有的是{now}。改签后是{trip}。
  ja: まだ変更していません。現在は{now}です。変更後は{trip}です。
reference:
  en: The order number is {order_id}.
  zh: 订单号是{order_id}。
  ja: 予約番号は{order_id}です。
not_booked:
  en: There is no order number yet, because nothing is booked.
  zh: 现在还没有预订，所以还没有订单号。
  ja: まだ予約していないため、予約番号はありません。
fare: {en: "The fare is {price}.", zh: "票价是{price}。", ja: "運賃は{price}です。"}
total:
  en: The total is {price}, for {party}.
  zh: 总价是{price}，包括{party}。
  ja: "{party}で合計{price}です。"
total_return:
  en: The total is {price}, there and back, for {party}.
  zh: 往返总价是{price}，包括{party}。
  ja: "{party}の往復で合計{price}です。"
cabin: {en: "It is in {cabin}.", zh: "是{cabin}。", ja: "{cabin}です。"}
party: {en: "It is for {party}.", zh: "是{party}。", ja: "{party}です。"}
named:
  en: "It is for {party}: {names}."
  zh: 是{party}：{names}。
  ja: "{party}、{names}様です。"

# Each leg.
both_ways:
  en: First the way out. {out} Now the way back. {back}
  zh: 去程：{out}返程：{back}
  ja: 行きは、{out}帰りは、{back}
same_back:
  en: "{out} The way back is the same."
  zh: "{out}返程也一样。"
  ja: "{out}帰りも同じです。"
one_way:
  en: It is one way, with no flight back.
  zh: 这是单程票，没有返程。
  ja: 片道のため、帰りの便はありません。
airline:
  en: The airline is {carrier}.
  zh: 航空公司是{carrier}。
  ja: 航空会社は{carrier}です。
codeshare:
  en: The airline is {carrier}, and the flight is operated by {operator}.
  zh: 航空公司是{carrier}，由{operator}承运。
  ja: 航空会社は{carrier}、運航は{operator}です。
flight:
  en: The flight number is {number}.
  zh: 航班号是{number}。
  ja: 便名は{number}です。
origin_airport:
  en: It leaves from {airport}.
  zh: 从{airport}起飞。
  ja: "{airport}から出発します。"
destination_airport:
  en: It lands at {airport}.
  zh: 在{airport}降落。
  ja: "{airport}に到着します。"
departure:
  en: It leaves on {date} at {time}.
  zh: "{date}{time}起飞。"
  ja: "{date}{time}に出発します。"
return_departure:
  en: The flight back leaves on {date} at {time}.
  zh: 返程{date}{time}起飞。
  ja: 帰りの便は{date}{time}に出発します。
arrival:
  en: It arrives in {place} {arrival}, local time.
  zh: 当地时间{arrival}到达{place}。
  ja: 現地時間の{arrival}に{place}に到着します。
return_arrival:
  en: The flight back arrives in {place} {arrival}, local time.
  zh: 返程在当地时间{arrival}到达{place}。
  ja: 帰りの便は現地時間の{arrival}に{place}に到着します。
duration: {en: "It takes {length}.", zh: "全程{length}。", ja: "所要時間は{length}です。"}
nonstop: {en: It is nonstop., zh: 是直飞的。, ja: 直行便です。}
stops: {en: "It stops in {places}.", zh: "中途在{places}停。", ja: "{places}を経由します。"}
overnight:
  en: It is an overnight flight, and lands {arrival}.
  zh: 是过夜航班，{arrival}到达。
  ja: 日付をまたぐ便で、{arrival}に到着します。
not_overnight:
  en: It isn't an overnight flight. It lands {arrival}.
  zh: 不是过夜航班，{arrival}到达。
  ja: 夜行便ではありません。{arrival}に到着します。

# The fare's conditions.
refunds_unknown:
  en: The airline hasn't told me whether it is refundable.
  zh: 航空公司没有说明这张票能不能退。
  ja: 払い戻しできるか、航空会社から情報がありません。
refunds_never: {en: It isn't refundable., zh: 这张票不能退。, ja: 払い戻しはできません。}
refunds_allowed:
  en: It is refundable before departure. The airline hasn't told me the fee.
  zh: 起飞前可以退，航空公司没有说明手续费。
  ja: 出発前なら払い戻しできます。手数料の情報はありません。
refunds_free:
  en: It is refundable in full before departure.
  zh: 起飞前可以全额退。
  ja: 出発前なら全額払い戻しできます。
refunds_penalty:
  en: It is refundable before departure, less a fee of {penalty}.
  zh: 起飞前可以退，手续费{penalty}。
  ja: 出発前なら手数料{penalty}で払い戻しできます。
refunds_free_until:
  en: It is refundable in full until {time} on {date}, and from then until departure for a fee of {penalty}.
  zh: "{date}{time}之前可以全额退，之后到起飞前退，手续费{penalty}。"
  ja: 出発前なら払い戻しできます。{date}{time}を過ぎると手数料{penalty}がかかり、それまでは無料です。
changes_unknown:
  en: The airline hasn't told me whether it can be changed.
  zh: 航空公司没有说明这张票能不能改签。
  ja: 変更できるか、航空会社から情報がありません。
changes_never: {en: It can't be changed., zh: 这张票不能改签。, ja: 変更はできません。}
changes_allowed:
  en: It can be changed before departure. The airline hasn't told me the fee.
  zh: 起飞前可以改签，航空公司没有说明手续费。
  ja: 出発前なら変更できます。手数料の情報はありません。
changes_free:
  en: It can be changed before departure, for only the difference in fare.
  zh: 起飞前可以改签，不收手续费，只算票价差额。
  ja: 出発前なら運賃の差額のみで変更できます。
changes_penalty:
  en: It can be changed before departure, for a fee of {penalty} and the difference in fare.
  zh: 起飞前可以改签，手续费{penalty}，另算票价差额。
  ja: 出発前なら手数料{penalty}と運賃の差額で変更できます。
changes_free_until:
  en: It can be changed before departure, for the difference in fare. After {time} on {date} there is also a fee of {penalty}.
  zh: 起飞前可以改签，按票价差额结算。{date}{time}之后另收手续费{penalty}。
  ja: 出発前なら運賃の差額で変更できます。{date}{time}を過ぎると手数料{penalty}もかかります。
