# Common words in the names of tools' arguments, so that a question can name one in any language.
# The kinds of slot are here too: they stand in for a name that has other words.
address: {en: address, zh: 地址, ja: 住所}
amount: {en: amount, zh: 金额, ja: 金額}
arrival: {en: arrival, zh: 到达, ja: 到着}
bag: {en: bag, zh: 行李, ja: 荷物}
birth_date: {en: birth date, zh: 出生日期, ja: 生年月日}
brightness: {en: brightness, zh: 亮度, ja: 明るさ}
check_in: {en: check in, zh: 入住日期, ja: チェックイン日}
check_out: {en: check out, zh: 退房日期, ja: チェックアウト日}
choice: {en: choice, zh: 选项, ja: 選択肢}
city: {en: city, zh: 城市, ja: 都市}
color: {en: color, zh: 颜色, ja: 色}
colour: {en: colour, zh: 颜色, ja: 色}
contact: {en: contact, zh: 联系, ja: 連絡先}
count: {en: count, zh: 数量, ja: 数}
customer: {en: customer, zh: 客户, ja: お客様}
date: {en: date, zh: 日期, ja: 日付}
day: {en: day, zh: 日期, ja: 日付}
degrees: {en: degrees, zh: 度数, ja: 度数}
departure: {en: departure, zh: 出发, ja: 出発}
description: {en: description, zh: 描述, ja: 特徴}
destination: {en: destination, zh: 目的地, ja: 目的地}
device: {en: device, zh: 设备, ja: 機器}
email: {en: email, zh: 邮箱, ja: メールアドレス}
end: {en: end, zh: 结束, ja: 終了}
flight: {en: flight, zh: 航班, ja: 便}
guest: {en: guest, zh: 客人, ja: お客様}
guests: {en: guests, zh: 人数, ja: 人数}
hotel: {en: hotel, zh: 酒店, ja: ホテル}
id: {en: ID, zh: 编号, ja: 番号}
item: {en: item, zh: 物品, ja: 品物}
location: {en: location, zh: 位置, ja: 場所}
message: {en: message, zh: 留言, ja: メッセージ}
minutes: {en: minutes, zh: 分钟数, ja: 分数}
name: {en: name, zh: 名字, ja: 名前}
nights: {en: nights, zh: 晚数, ja: 泊数}
note: {en: note, zh: 备注, ja: メモ}
number: {en: number, zh: 号码, ja: 番号}
order: {en: order, zh: 订单, ja: 注文}
origin: {en: origin, zh: 出发地, ja: 出発地}
passenger: {en: passenger, zh: 乘客, ja: 搭乗者}
phone: {en: phone, zh: 电话, ja: 電話}
place: {en: place, zh: 地点, ja: 場所}
quantity: {en: quantity, zh: 数量, ja: 数量}
query: {en: query, zh: 查询内容, ja: 検索内容}
reason: {en: reason, zh: 原因, ja: 理由}
room: {en: room, zh: 房间, ja: 部屋}
start: {en: start, zh: 开始, ja: 開始}
state: {en: state, zh: 状态, ja: 状態}
temperature: {en: temperature, zh: 温度, ja: 温度}
text: {en: text, zh: 内容, ja: 内容}
time: {en: time, zh: 时间, ja: 時刻}
title: {en: title, zh: 标题, ja: タイトル}
value: {en: value, zh: 数值, ja: 数値}
