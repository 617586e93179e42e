# A wish that the flight being read back does not meet.
time:
  en: It doesn't leave at the time you asked for.
  zh: 起飞时间不符合您的要求。
  ja: ご希望の出発時間ではありません。
return_time:
  en: The flight back doesn't leave at the time you asked for.
  zh: 返程的起飞时间不符合您的要求。
  ja: 帰りの便はご希望の時間ではありません。
arrival_time:
  en: It doesn't arrive at the time you asked for.
  zh: 到达时间不符合您的要求。
  ja: ご希望の到着時間ではありません。
cabin: {en: It isn't the cabin you asked for., zh: 这不是您要的舱位。, ja: ご希望のクラスではありません。}
airline:
  en: It isn't with the airline you asked for.
  zh: 这不是您要的航空公司。
  ja: ご希望の航空会社ではありません。
budget:
  en: That is over your budget of {budget}.
  zh: 超出了您{budget}的预算。
  ja: ご予算の{budget}を超えています。
currency:
  en: It is priced in another currency, so I can't tell if it is within your {budget}.
  zh: 票价是另一种货币，我无法判断是否在您{budget}的预算之内。
  ja: 通貨が異なるため、ご予算の{budget}以内かは分かりません。
nonstop: {en: It isn't nonstop., zh: 这不是直飞。, ja: 直行便ではありません。}
refundable: {en: It isn't refundable., zh: 这张票不能退。, ja: 払い戻しはできません。}
refunds_unknown:
  en: The airline hasn't told me whether it is refundable.
  zh: 航空公司没有说明这张票能不能退。
  ja: 払い戻しできるか、航空会社から情報がありません。
bags:
  en: "{allowance} I can't add more."
  zh: "{allowance}我不能加购行李。"
  ja: "{allowance}こちらでは追加できません。"
seat:
  en: I can't choose seats. Please ask for yours at check-in.
  zh: 我不能选座，请在值机时选。
  ja: 座席の指定はできません。チェックインの際にお申し出ください。
cheapest: {en: It isn't the cheapest., zh: 这不是最便宜的。, ja: 最安の便ではありません。}
earliest: {en: It isn't the earliest., zh: 这不是最早的。, ja: 最も早い便ではありません。}
latest: {en: It isn't the latest., zh: 这不是最晚的。, ja: 最も遅い便ではありません。}
fastest: {en: It isn't the fastest., zh: 这不是最快的。, ja: 最短の便ではありません。}
earlier:
  en: It isn't earlier than the flight you have.
  zh: 这班不比您现在的航班早。
  ja: 現在の便より早い便ではありません。
later:
  en: It isn't later than the flight you have.
  zh: 这班不比您现在的航班晚。
  ja: 現在の便より遅い便ではありません。
