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
