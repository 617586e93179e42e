# Said for `Refusal.RECORDS_LOST`.
lost:
  en: I can't book or refund now, because I've lost access to my records. Please ask a member of staff.
  zh: 我的订单记录丢失了，现在不能订票或退票，请联系工作人员。
  ja: 記録が失われたため、ただいま予約も払い戻しもできません。係員にお尋ねください。
