# What detectors' classes are called. Model-written; covers COCO and a home's share of Objects365.

# Data sets' own names for a class, and ours. Of "Monitor/TV", only the first part is looked up.
spellings:
  barrel: bucket
  billiards: billiard ball
  blackboard: whiteboard
  boots: boot
  boy: person
  canned: tin can
  chips: potato chip
  cleaning products: cleaning product
  coffee cup: cup
  computer box: computer
  converter: power adapter
  cookies: cookie
  cosmetics mirror: mirror
  cutting: cutting board
  dinning table: dining table
  earphone: earphones
  extractor: range hood
  french: french horn
  gas stove: stove
  girl: person
  gloves: glove
  green beans: green bean
  green vegetables: green vegetable
  hair drier: hair dryer
  head phone: headphones
  heavy truck: truck
  high heels: shoe
  induction cooker: stove
  leather shoes: shoe
  luggage: suitcase
  man: person
  mobile phone: cell phone
  monitor: tv
  noddles: noodles
  notepaper: notepad
  nuts: nut
  other balls: sports ball
  other fish: fish
  other shoes: shoe
  pickup truck: truck
  sandals: sandal
  skating and skiing shoes: skate
  skiboard: skis
  slippers: slipper
  sneakers: sneaker
  soccer: soccer ball
  sports car: car
  spring rolls: spring roll
  storage box: box
  street lights: street light
  suv: car
  table tennis: table tennis ball
  tape measure: ruler
  tea pot: teapot
  television: tv
  tennis: tennis ball
  trash bin can: trash can
  wild bird: bird
  woman: person

# English plurals that the rule gets wrong.
plurals:
  person: people
  man: men
  woman: women
  child: children
  mouse: mice
  knife: knives
  shelf: shelves
  sheep: sheep
  deer: deer
  fish: fish
  goldfish: goldfish
  goose: geese
  tomato: tomatoes
  potato: potatoes
  mango: mangoes

# en: the English, where it is not the label. zh: the measure word, then the noun.
# ja: the noun, then its counter. also: other words that people use for it, in any language.
names:
  # People and animals
  person: {zh: 个人, ja: 人人, also: [someone, somebody, anyone, anybody, man, woman, child, kid, boy, girl, 小孩, 孩子, 男人, 女人, 誰か, 子供, 子ども]}
  cat: {zh: 只猫, ja: 猫匹, also: [kitten, kitty, pet, 猫咪, 小猫, 宠物, ねこ, ネコ, ペット]}
  dog: {zh: 只狗, ja: 犬匹, also: [puppy, pet, 小狗, 狗狗, 宠物, いぬ, イヌ, わんちゃん, ペット]}
  bird: {zh: 只鸟, ja: 鳥羽}
  parrot: {zh: 只鹦鹉, ja: オウム羽, also: [bird, 鸟, 鳥]}
  rabbit: {zh: 只兔子, ja: ウサギ匹, also: [bunny, うさぎ]}
  fish: {zh: 条鱼, ja: 魚匹}
  goldfish: {zh: 条金鱼, ja: 金魚匹, also: [fish, 鱼, 魚]}
  horse: {zh: 匹马, ja: 馬頭}
  sheep: {zh: 只羊, ja: 羊頭}
  cow: {zh: 头牛, ja: 牛頭}
  elephant: {zh: 头大象, ja: 象頭, also: [ゾウ]}
  bear: {zh: 只熊, ja: クマ頭}
  zebra: {zh: 匹斑马, ja: シマウマ頭}
  giraffe: {zh: 只长颈鹿, ja: キリン頭}
  # Furniture and fittings
  chair: {zh: 把椅子, ja: 椅子脚, also: [seat, いす, イス]}
  stool: {zh: 个凳子, ja: スツール脚, also: [seat]}
  bench: {zh: 条长椅, ja: ベンチ脚}
  couch: {zh: 张沙发, ja: ソファ台, also: [sofa, settee, ソファー]}
  bed: {zh: 张床, ja: ベッド台}
  dining table: {zh: 张餐桌, ja: テーブル台, also: [table, desk, 桌子, 机, 食卓]}
  desk: {zh: 张书桌, ja: 机台, also: [table, 桌子, テーブル, デスク]}
  coffee table: {zh: 张茶几, ja: ローテーブル台, also: [table, 桌子, テーブル]}
  side table: {zh: 张边桌, ja: サイドテーブル台, also: [table, 桌子, テーブル]}
  nightstand: {zh: 个床头柜, ja: ナイトテーブル台, also: [bedside table]}
  cabinet: {zh: 个柜子, ja: 棚台, also: [shelf, cupboard, bookshelf, 架子, 书架, 本棚]}
  lamp: {zh: 盏灯, ja: ランプ個, also: [light, 台灯, 照明, ライト]}
  mirror: {zh: 面镜子, ja: 鏡枚}
  picture: {zh: 幅画, ja: 絵枚, also: [painting, photo, picture frame, 照片, 相框, 写真]}
  carpet: {zh: 块地毯, ja: カーペット枚, also: [rug, じゅうたん]}
  pillow: {zh: 个枕头, ja: 枕個, also: [cushion, 靠垫, 抱枕, まくら, クッション]}
  potted plant: {zh: 盆盆栽, ja: 鉢植え個, also: [plant, 植物, 绿植, 花盆]}
  flower: {zh: 朵花, ja: 花本}
  vase: {zh: 个花瓶, ja: 花瓶個}
  candle: {zh: 根蜡烛, ja: ろうそく本}
  clock: {zh: 个时钟, ja: 時計個, also: [钟, 闹钟, 挂钟]}
  box: {zh: 个箱子, ja: 箱個, also: [盒子, 纸箱]}
  basket: {zh: 个篮子, ja: かご個, also: [カゴ]}
  bucket: {zh: 个桶, ja: バケツ個, also: [水桶]}
  trash can: {zh: 个垃圾桶, ja: ごみ箱個, also: [bin, dustbin, garbage can, ゴミ箱]}
  hanger: {zh: 个衣架, ja: ハンガー本}
  ladder: {zh: 架梯子, ja: はしご台}
  whiteboard: {zh: 块白板, ja: ホワイトボード枚, also: [blackboard, 黑板, 黒板]}
  power outlet: {zh: 个插座, ja: コンセント個, also: [socket, outlet]}
  radiator: {zh: 个暖气片, ja: ヒーター台, also: [heater, 暖气]}
  air conditioner: {zh: 台空调, ja: エアコン台}
  fan: {zh: 台风扇, ja: 扇風機台, also: [电扇]}
  piano: {zh: 架钢琴, ja: ピアノ台}
  guitar: {zh: 把吉他, ja: ギター本}
  violin: {zh: 把小提琴, ja: バイオリン挺}
  drum: {zh: 面鼓, ja: 太鼓台, also: [ドラム]}
  stroller: {zh: 辆婴儿车, ja: ベビーカー台, also: [pram, pushchair]}
  wheelchair: {zh: 辆轮椅, ja: 車いす台, also: [車椅子]}
  treadmill: {zh: 台跑步机, ja: ランニングマシン台}
  fire extinguisher: {zh: 个灭火器, ja: 消火器本}
  # Devices
  tv: {en: TV, zh: 台电视, ja: テレビ台, also: [television, monitor, screen, 电视机, 显示器, 屏幕, モニター]}
  laptop: {zh: 台笔记本电脑, ja: ノートパソコン台, also: [computer, 电脑, 笔记本, パソコン]}
  computer: {zh: 台电脑, ja: パソコン台, also: [pc, 主机]}
  tablet: {zh: 台平板电脑, ja: タブレット台, also: [ipad, 平板]}
  keyboard: {zh: 个键盘, ja: キーボード台}
  mouse: {zh: 个鼠标, ja: マウス個}
  remote: {en: remote control, zh: 个遥控器, ja: リモコン個, also: [遥控]}
  cell phone: {en: phone, zh: 部手机, ja: スマホ台, also: [mobile, cellphone, smartphone, iphone, telephone, 电话, 電話, 携帯, 携帯電話, スマートフォン, ケータイ]}
  telephone: {zh: 部电话, ja: 電話台}
  headphones: {en: pair of headphones, zh: 副耳机, ja: ヘッドホン個, also: [headset]}
  earphones: {en: pair of earphones, zh: 副耳机, ja: イヤホン個, also: [earbuds, headphones]}
  speaker: {zh: 个音箱, ja: スピーカー台, also: [音响]}
  microphone: {zh: 个麦克风, ja: マイク本, also: [话筒]}
  camera: {zh: 台相机, ja: カメラ台}
  printer: {zh: 台打印机, ja: プリンター台}
  projector: {zh: 台投影仪, ja: プロジェクター台}
  router: {zh: 台路由器, ja: ルーター台, also: [modem]}
  power adapter: {zh: 个电源适配器, ja: 電源アダプター個, also: [charger, adapter, 充电器, 充電器]}
  extension cord: {zh: 个插线板, ja: 延長コード本, also: [power strip, 插排]}
  calculator: {zh: 个计算器, ja: 電卓台}
  # Things carried and worn
  key: {zh: 把钥匙, ja: 鍵本, also: [かぎ, カギ]}
  wallet: {zh: 个钱包, ja: 財布個, also: [purse]}
  glasses: {en: pair of glasses, zh: 副眼镜, ja: 眼鏡本, also: [spectacles, eyeglasses, sunglasses, 墨镜, めがね, メガネ]}
  watch: {zh: 块手表, ja: 腕時計本, also: [時計]}
  backpack: {zh: 个背包, ja: リュック個, also: [bag, rucksack, 包, 书包, かばん, カバン, 鞄, バッグ]}
  handbag: {zh: 个手提包, ja: ハンドバッグ個, also: [bag, purse, 包, かばん, カバン, 鞄, バッグ]}
  briefcase: {zh: 个公文包, ja: ブリーフケース個, also: [bag, 包, かばん, カバン, 鞄, バッグ]}
  suitcase: {zh: 个行李箱, ja: スーツケース個, also: [luggage, baggage, bag, 行李, 箱子, 荷物]}
  umbrella: {zh: 把雨伞, ja: 傘本, also: [伞, かさ]}
  hat: {zh: 顶帽子, ja: 帽子個, also: [cap]}
  helmet: {zh: 个头盔, ja: ヘルメット個}
  mask: {zh: 个口罩, ja: マスク枚}
  tie: {zh: 条领带, ja: ネクタイ本, also: [necktie]}
  belt: {zh: 条腰带, ja: ベルト本, also: [皮带]}
  glove: {zh: 只手套, ja: 手袋枚}
  shoe: {zh: 只鞋, ja: 靴個, also: [鞋子, くつ]}
  sneaker: {zh: 只运动鞋, ja: スニーカー個, also: [shoe, trainer, 鞋, 鞋子, 靴, くつ]}
  boot: {zh: 只靴子, ja: ブーツ個, also: [shoe, 鞋, 鞋子, 靴]}
  sandal: {zh: 只凉鞋, ja: サンダル個, also: [shoe, 鞋, 鞋子]}
  slipper: {zh: 只拖鞋, ja: スリッパ個}
  ring: {zh: 枚戒指, ja: 指輪個}
  necklace: {zh: 条项链, ja: ネックレス本}
  bracelet: {zh: 个手镯, ja: ブレスレット本, also: [手链]}
  # Desk, tools and toys
  book: {zh: 本书, ja: 本冊, also: [novel]}
  notepad: {zh: 个记事本, ja: メモ帳冊, also: [notebook, 笔记本, 本子, ノート]}
  folder: {zh: 个文件夹, ja: ファイル冊}
  pen: {zh: 支笔, ja: ペン本, also: [pencil, 铅笔, 鉛筆, ボールペン]}
  marker: {zh: 支记号笔, ja: マーカー本, also: [pen, 笔, ペン]}
  pencil case: {zh: 个笔袋, ja: 筆箱個}
  eraser: {zh: 块橡皮, ja: 消しゴム個}
  stapler: {zh: 个订书机, ja: ホッチキス個}
  tape: {en: roll of tape, zh: 卷胶带, ja: テープ個}
  ruler: {zh: 把尺子, ja: 定規本, also: [tape measure, 卷尺]}
  scissors: {en: pair of scissors, zh: 把剪刀, ja: はさみ本, also: [剪子, ハサミ]}
  hammer: {zh: 把锤子, ja: ハンマー本}
  screwdriver: {zh: 把螺丝刀, ja: ドライバー本}
  pliers: {en: pair of pliers, zh: 把钳子, ja: ペンチ本}
  lighter: {zh: 个打火机, ja: ライター個}
  teddy bear: {zh: 只泰迪熊, ja: テディベア体, also: [teddy, toy, stuffed toy, stuffed animal, 玩具, 玩具熊, 小熊, ぬいぐるみ, おもちゃ]}
  stuffed toy: {zh: 个毛绒玩具, ja: ぬいぐるみ個, also: [teddy, teddy bear, toy, stuffed animal, 玩具, 玩具熊, おもちゃ]}
  balloon: {zh: 个气球, ja: 風船個}
  # Bathroom and cleaning
  toilet: {zh: 个马桶, ja: トイレ台, also: [厕所]}
  sink: {zh: 个水槽, ja: シンク台, also: [水池, 洗手池, 洗面台]}
  faucet: {zh: 个水龙头, ja: 蛇口個, also: [tap]}
  bathtub: {zh: 个浴缸, ja: 浴槽台, also: [bath]}
  towel: {zh: 条毛巾, ja: タオル枚}
  toothbrush: {zh: 把牙刷, ja: 歯ブラシ本}
  hair dryer: {zh: 个吹风机, ja: ドライヤー台, also: [hairdryer]}
  comb: {zh: 把梳子, ja: くし本}
  brush: {zh: 把刷子, ja: ブラシ本}
  soap: {en: bar of soap, zh: 块肥皂, ja: 石けん個, also: [香皂, 石鹸]}
  toiletry: {zh: 件洗漱用品, ja: 洗面用品個, also: [shampoo, toothpaste, 洗发水, 牙膏, シャンプー]}
  cosmetics: {en: cosmetic, zh: 件化妆品, ja: 化粧品個, also: [makeup]}
  lipstick: {zh: 支口红, ja: 口紅本}
  toilet paper: {en: roll of toilet paper, zh: 卷卫生纸, ja: トイレットペーパー個}
  tissue: {zh: 包纸巾, ja: ティッシュ個}
  cleaning product: {zh: 瓶清洁剂, ja: 洗剤本, also: [detergent]}
  washing machine: {zh: 台洗衣机, ja: 洗濯機台}
  broom: {zh: 把扫帚, ja: ほうき本}
  mop: {zh: 把拖把, ja: モップ本}
  # Kitchen
  cup: {zh: 个杯子, ja: カップ個, also: [mug, glass, teacup, coffee, tea, drink, 杯, 咖啡, コップ, マグカップ, グラス, コーヒー]}
  wine glass: {zh: 个酒杯, ja: ワイングラス個, also: [glass, 杯子, グラス]}
  bottle: {zh: 个瓶子, ja: ボトル本, also: [water, drink, 瓶, 水, ペットボトル]}
  flask: {zh: 个保温杯, ja: 水筒本, also: [thermos]}
  jug: {zh: 个水壶, ja: 水差し個, also: [pitcher]}
  tin can: {zh: 个罐头, ja: 缶個, also: [易拉罐]}
  bowl: {zh: 个碗, ja: ボウル個, also: [茶碗, お椀]}
  plate: {zh: 个盘子, ja: 皿枚, also: [dish, 碟子]}
  fork: {zh: 把叉子, ja: フォーク本}
  knife: {zh: 把刀, ja: ナイフ本, also: [刀子, 包丁]}
  spoon: {zh: 把勺子, ja: スプーン本, also: [勺]}
  chopsticks: {en: pair of chopsticks, zh: 双筷子, ja: 箸膳}
  napkin: {zh: 张餐巾, ja: ナプキン枚}
  pot: {zh: 口锅, ja: 鍋個, also: [pan, saucepan, フライパン]}
  kettle: {zh: 个烧水壶, ja: やかん個, also: [水壶, ケトル]}
  teapot: {zh: 个茶壶, ja: ティーポット個, also: [急須]}
  cutting board: {zh: 块砧板, ja: まな板枚, also: [chopping board, 菜板]}
  refrigerator: {zh: 台冰箱, ja: 冷蔵庫台, also: [fridge]}
  microwave: {zh: 台微波炉, ja: 電子レンジ台, also: [microwave oven, レンジ]}
  oven: {zh: 台烤箱, ja: オーブン台, also: [stove]}
  stove: {zh: 个炉灶, ja: コンロ台, also: [cooker, 灶台]}
  range hood: {zh: 台抽油烟机, ja: レンジフード台}
  toaster: {zh: 台烤面包机, ja: トースター台}
  blender: {zh: 台搅拌机, ja: ミキサー台}
  coffee machine: {zh: 台咖啡机, ja: コーヒーメーカー台, also: [coffee maker]}
  rice cooker: {zh: 个电饭锅, ja: 炊飯器台, also: [电饭煲]}
  dishwasher: {zh: 台洗碗机, ja: 食洗機台}
  # Food
  apple: {zh: 个苹果, ja: りんご個, also: [リンゴ]}
  banana: {zh: 根香蕉, ja: バナナ本}
  orange: {zh: 个橙子, ja: オレンジ個, also: [tangerine, 橘子, みかん]}
  lemon: {zh: 个柠檬, ja: レモン個}
  pear: {zh: 个梨, ja: 梨個}
  peach: {zh: 个桃子, ja: 桃個}
  grape: {en: bunch of grapes, zh: 串葡萄, ja: ぶどう房, also: [ブドウ]}
  strawberry: {zh: 颗草莓, ja: いちご個, also: [イチゴ]}
  cherry: {zh: 颗樱桃, ja: さくらんぼ個}
  watermelon: {zh: 个西瓜, ja: スイカ個}
  pineapple: {zh: 个菠萝, ja: パイナップル個}
  mango: {zh: 个芒果, ja: マンゴー個}
  kiwi fruit: {zh: 个猕猴桃, ja: キウイ個, also: [kiwi]}
  avocado: {zh: 个牛油果, ja: アボカド個}
  tomato: {zh: 个西红柿, ja: トマト個, also: [番茄]}
  potato: {zh: 个土豆, ja: じゃがいも個, also: [马铃薯, ジャガイモ, ポテト]}
  carrot: {zh: 根胡萝卜, ja: にんじん本, also: [ニンジン, 人参]}
  broccoli: {en: piece of broccoli, zh: 棵西兰花, ja: ブロッコリー個}
  cucumber: {zh: 根黄瓜, ja: きゅうり本}
  onion: {zh: 个洋葱, ja: 玉ねぎ個}
  garlic: {en: bulb of garlic, zh: 头大蒜, ja: にんにく個}
  pepper: {zh: 个辣椒, ja: ピーマン個, also: [青椒]}
  pumpkin: {zh: 个南瓜, ja: かぼちゃ個}
  cabbage: {zh: 棵卷心菜, ja: キャベツ個, also: [白菜]}
  lettuce: {zh: 棵生菜, ja: レタス個}
  eggplant: {zh: 个茄子, ja: なす本, also: [aubergine]}
  mushroom: {zh: 个蘑菇, ja: きのこ個}
  corn: {en: ear of corn, zh: 根玉米, ja: とうもろこし本}
  green vegetable: {zh: 棵青菜, ja: 青菜束, also: [vegetable, 蔬菜, 野菜]}
  egg: {zh: 个鸡蛋, ja: 卵個, also: [たまご]}
  bread: {en: piece of bread, zh: 块面包, ja: パン個}
  cheese: {en: piece of cheese, zh: 块奶酪, ja: チーズ個}
  rice: {en: serving of rice, zh: 份米饭, ja: ご飯杯}
  noodles: {en: serving of noodles, zh: 份面条, ja: 麺杯}
  pasta: {en: serving of pasta, zh: 份意大利面, ja: パスタ皿}
  dumpling: {zh: 个饺子, ja: 餃子個}
  sausage: {zh: 根香肠, ja: ソーセージ本}
  sandwich: {zh: 个三明治, ja: サンドイッチ個}
  hamburger: {zh: 个汉堡, ja: ハンバーガー個, also: [burger]}
  hot dog: {zh: 个热狗, ja: ホットドッグ個}
  french fries: {en: serving of french fries, zh: 份薯条, ja: フライドポテト皿, also: [fries]}
  pizza: {zh: 个披萨, ja: ピザ枚, also: [比萨]}
  cake: {zh: 个蛋糕, ja: ケーキ個}
  donut: {zh: 个甜甜圈, ja: ドーナツ個, also: [doughnut]}
  cookie: {zh: 块饼干, ja: クッキー枚, also: [biscuit]}
  candy: {en: piece of candy, zh: 颗糖果, ja: あめ個, also: [sweet]}
  ice cream: {zh: 个冰淇淋, ja: アイスクリーム個}
  dessert: {zh: 份甜点, ja: デザート個}
  # Sport
  sports ball: {en: ball, zh: 个球, ja: ボール個, also: [football, basketball, 足球, 篮球]}
  soccer ball: {zh: 个足球, ja: サッカーボール個, also: [ball, football, 球, ボール]}
  basketball: {zh: 个篮球, ja: バスケットボール個, also: [ball, 球, ボール]}
  frisbee: {zh: 个飞盘, ja: フリスビー枚}
  kite: {zh: 只风筝, ja: 凧枚}
  skis: {en: pair of skis, zh: 副滑雪板, ja: スキー板組}
  snowboard: {zh: 块单板滑雪板, ja: スノーボード枚}
  skateboard: {zh: 块滑板, ja: スケートボード台, also: [スケボー]}
  surfboard: {zh: 块冲浪板, ja: サーフボード枚}
  baseball bat: {zh: 根棒球棒, ja: バット本, also: [bat, 球棒]}
  baseball glove: {zh: 只棒球手套, ja: グローブ個}
  tennis racket: {zh: 把网球拍, ja: テニスラケット本, also: [racket, racquet, 球拍, ラケット]}
  dumbbell: {zh: 个哑铃, ja: ダンベル個}
  # The street
  bicycle: {zh: 辆自行车, ja: 自転車台, also: [bike, 单车]}
  motorcycle: {zh: 辆摩托车, ja: バイク台, also: [motorbike, bike, オートバイ]}
  scooter: {zh: 辆滑板车, ja: スクーター台}
  car: {zh: 辆汽车, ja: 車台, also: [车, 自動車]}
  bus: {zh: 辆公交车, ja: バス台, also: [巴士]}
  truck: {zh: 辆卡车, ja: トラック台, also: [lorry]}
  train: {zh: 列火车, ja: 電車本}
  airplane: {zh: 架飞机, ja: 飛行機機, also: [plane, aeroplane]}
  boat: {zh: 艘船, ja: 船隻, also: [ボート]}
  traffic light: {zh: 个红绿灯, ja: 信号機基, also: [信号]}
  stop sign: {zh: 个停车标志, ja: 一時停止の標識本}
  fire hydrant: {zh: 个消防栓, ja: 消火栓基}
  parking meter: {zh: 个停车计时器, ja: パーキングメーター台}
