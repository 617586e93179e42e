# Lists that any example may draw on, as <name>. All examples in this folder are model-written.
words:
  city: [Boston, Denver, London, Paris, Tokyo, Seattle, Miami, New York, Los Angeles, Houston,
    Toronto, Berlin, Sydney, Madrid, Singapore, Shanghai, Beijing, Orlando, San Diego, Dublin,
    Portland, Nashville, Rome, Delhi, Mexico City, Austin, Vancouver, JFK, LAX, Chicago, Hawaii]
  day: [tomorrow, today, on Friday, next Monday, this Saturday, on March 3rd, on the 21st, tonight,
    next week, on June 12, the day after tomorrow, on Sunday morning, on the fifth of May]
  name: [Maria Lopez, John Carter, Wei Chen, Aisha Khan, Tom Baker, Emily Novak, Raj Patel,
    Sam Lee, Olga Petrova, David Kim, Grace Miller, Peter Brown, Nina, Omar]
  code: [K7M2QX, "482913", four eight two nine one three, "7 7 0 2 6 1", B 5 9 T, "305577"]
  want: [i want to, i'd like to, i need to, can i, could you help me, i wanna, i would like to,
    please help me, i'm trying to, how do i, i have to, is it possible to, i was hoping to]
  please: [please, can you, could you, would you, can you please, now, hey robot, i need you to]
  person: [a person, a human, a real person, an agent, a live agent, an operator, a representative,
    a human being, somebody, someone, a member of staff, customer service, your manager,
    a supervisor, an actual person, a human agent, an assistant, one of your people, support]
  side: [left, right, up, down]
  thing: [cup, phone, keys, bottle, laptop, backpack, book, umbrella, remote, cat, dog, glasses,
    chair, tomato, apple, bag, scissors, mug, teddy bear, wallet, charger, hat, pen, watch, banana]
  城市: [北京, 上海, 广州, 深圳, 成都, 杭州, 西安, 重庆, 昆明, 南京, 厦门, 武汉, 三亚, 青岛, 哈尔滨, 东京, 纽约, 香港, 长沙, 大连, 合肥, 苏州]
  哪天: [明天, 今天, 后天, 下周一, 周五, 这周六, 三月五号, 8月12日, 下个月三号, 明天上午, 今晚, 下周三, 十五号]
  姓名: [张伟, 李娜, 王芳, 刘洋, 陈静, 赵磊, 欧阳明, 黄小梅, 周建国, 孙丽]
  我想: [我想, 我要, 帮我, 请帮我, 麻烦帮我, 给我, 能不能帮我, 我需要, 你好我想, 我打算]
  方向: [左, 右, 上, 下]
  东西: [杯子, 手机, 钥匙, 水瓶, 电脑, 背包, 书, 雨伞, 遥控器, 猫, 眼镜, 西红柿, 椅子]
  都市: [東京, 大阪, 札幌, 福岡, 上海, 那覇, ソウル]
  向き: [左, 右, 上, 下, 前, 正面, 右上, 左下]
  物: [コップ, スマホ, 鍵, かばん, 本, 傘, リモコン, 猫]
  # What stands for a {slot} of each kind.
  sample_place_en: [Boston, Denver, London, Paris, Tokyo, Seattle, Miami, New York, Los Angeles, Houston,
    Toronto, Berlin, Sydney, Madrid, Singapore, Shanghai, Orlando, San Diego, Dublin, Portland, Rome,
    Nashville, Delhi, Mexico City, Austin, JFK, LA, NYC, Chicago, "Tampa, FL", Salt Lake City, Oslo, Vegas]
  sample_place_zh: [北京, 上海, 广州, 深圳, 成都, 杭州, 西安, 重庆, 昆明, 南京, 厦门, 武汉, 三亚, 青岛, 哈尔滨, 东京, 纽约, 香港, 长沙, 乌鲁木齐]
  sample_place_ja: [東京, 大阪, 札幌, 福岡, 上海, 那覇, ソウル]
  sample_date_en: [tomorrow, today, Friday, next Monday, this Saturday, March 3rd, the 21st, June 12,
    the day after tomorrow, Sunday, the fifth of May, the 9th of next month, April 2, Tuesday next week,
    the 16th, 4th of July, October twenty third]
  sample_date_zh: [明天, 今天, 后天, 下周一, 周五, 这周六, 三月五号, 8月12日, 下个月三号, 下周三, 十五号, 25号, 星期天]
  sample_date_ja: [明日, 今日, 金曜日, 来週の月曜日, 3月5日, 明後日]
  sample_birth_date_en: [May 4 1990, the 2nd of June 1985, 12/31/1979]
  sample_birth_date_zh: [1990年5月4日, 1985年6月2号]
  sample_time_en: [7 pm, "9:30", noon, half past six, eight, 11 am]
  sample_time_zh: [七点, 下午三点半, 晚上八点, 中午十二点]
  sample_time_ja: [7時, 午後3時]
  sample_time_range_en: [in the morning, in the afternoon, in the evening, at 7 pm, before noon, after 5 pm,
    around 9 am, by 6 pm, between 2 and 4 pm, at night, early morning, "at 10:45 am"]
  sample_time_range_zh: [上午, 下午, 晚上, 早上, 中午之前, 下午三点以后, 八点左右, 傍晚, 十点前]
  sample_time_range_ja: [午前中, 午後, 夜]
  sample_name_en: [Maria Lopez, John Carter, Wei Chen, Aisha Khan, Tom Baker, Emily Novak, Raj Patel, Sam Lee]
  sample_name_zh: [张伟, 李娜, 王芳, 刘洋, 陈静, 欧阳明, 黄小梅]
  sample_name_ja: [田中太郎, 佐藤花子]
  sample_number_en: ["2", two, "3", one, four, "5", "1", twelve]
  sample_number_zh: [两, 三, 一, "2", 四, 五]
  sample_party_en: [two tickets, 3 people, four of us, one seat, 2 adults, 5 passengers, 1 ticket, three seats]
  sample_party_zh: [两张, 三个人, 一张, 四位, 两个大人]
  sample_children_en: [one child, two kids, 3 children, a baby]
  sample_children_zh: [一个小孩, 两个孩子, 一名儿童]
  sample_age_en: [4 years old, six, "9", 18 months]
  sample_age_zh: [四岁, 6岁, 两岁半]
  sample_money_en: [200 dollars, $350, five hundred euros, 150 bucks]
  sample_money_zh: [一千块, 800元, 两千]
  sample_order_id_en: [K7M2QX, "482913", "305577"]
  sample_phone_en: [617 555 0142, "13800138000"]
  sample_email_en: [ann@example.com, bo dot chen at example dot org]
