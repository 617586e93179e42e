# What the libraries lack: nicknames, resorts known by their island, and airports' names in Chinese
# and Japanese. `en`, `zh` and `ja` are spoken and heard; `also` is only heard. Model-written.
places:
  # Cities
  NYC: {zh: 纽约, ja: ニューヨーク, also: [NY, NYC, New York, Big Apple, Manhattan]}
  LAX: {also: [LA, Hollywood, ロス, ロサンジェルス]}
  SFO: {zh: 旧金山, also: [SF, San Fran, Frisco, Bay Area]}
  WAS: {zh: 华盛顿, ja: ワシントン, also: [DC, Washington DC]}
  CHI: {also: [Chi-town, Windy City]}
  LAS: {also: [Vegas, Sin City]}
  PHL: {also: [Philly]}
  MSY: {also: [NOLA, Big Easy]}
  BOS: {also: [Beantown, Logan Airport, Boston Logan]}
  SAN: {zh: 圣迭戈, also: [SD, 圣地亚哥]}
  SLC: {also: [Salt Lake]}
  MSP: {also: [Twin Cities]}
  DFW: {also: [Dallas Fort Worth]}
  ATL: {also: [Hotlanta, Hartsfield]}
  SEA: {also: [SeaTac]}
  DTW: {also: [Motor City]}
  MEX: {also: [CDMX, Ciudad de Mexico]}
  RIO: {also: [Rio, 里约]}
  DEL: {zh: 新德里, also: [New Delhi, 德里]}
  FRA: {en: Frankfurt}
  CGN: {en: Cologne}
  SGN: {also: [Saigon, Ho Chi Minh, 西贡]}
  BOM: {also: [Bombay]}
  JNB: {also: [Joburg]}
  KUL: {also: [KL]}
  HKG: {also: [HK]}
  MFM: {en: Macau, zh: 澳门, ja: マカオ, also: [Macao]}
  BJS: {also: [Peking, 帝都, ペキン]}
  SHA: {also: [Hongqiao, 虹桥, 虹橋, 魔都, シャンハイ]}
  CAN: {also: [羊城, 白云机场]}
  SZX: {also: [鹏城, 宝安]}
  CTU: {also: [蓉城, 双流]}
  HGH: {also: [萧山]}
  TPE: {also: [桃园]}
  SEL: {also: [汉城]}
  SPK: {also: [北海道, Hokkaido]}
  IEV: {also: [Kiev]}
  BUR: {en: Burbank, zh: 伯班克, ja: バーバンク}
  PUS: {ja: プサン}
  SMF: {zh: 萨克拉门托}
  # Chinese airports that GeoNames files under another town, or under none
  AAT: {en: Altay, zh: 阿勒泰}
  DCY: {zh: 稻城}
  GOQ: {zh: 格尔木}
  HLD: {also: [海拉尔]}
  HTN: {en: Hotan, zh: 和田}
  HYN: {en: Taizhou, zh: 台州}
  JGN: {en: Jiayuguan, zh: 嘉峪关}
  JGS: {also: [井冈山]}
  KCA: {en: Kuqa, zh: 库车}
  LZY: {zh: 林芝}
  NBS: {en: Changbaishan, zh: 长白山}
  OHE: {zh: 漠河}
  TCZ: {zh: 腾冲}
  TEN: {en: Tongren, zh: 铜仁}
  YIN: {zh: 伊宁, also: [伊犁]}
  YTY: {en: Yangzhou, zh: 扬州}
  # Islands and resorts
  HNL: {zh: 檀香山, also: [Hawaii, Oahu, 夏威夷, 火奴鲁鲁, ハワイ]}
  OGG: {also: [Maui]}
  DPS: {en: Bali, zh: 巴厘岛, ja: バリ島}
  HKT: {zh: 普吉岛, also: [普吉]}
  CJU: {zh: 济州岛, ja: 済州島, also: [Jeju, 济州]}
  MLE: {also: [Maldives, 马尔代夫, モルディブ]}
  OKA: {also: [Okinawa, 冲绳, 沖縄]}
  PMI: {also: [Mallorca, Majorca]}
  JHG: {en: Xishuangbanna, zh: 西双版纳, also: [版纳]}
  JZH: {zh: 九寨沟}
  DIG: {zh: 香格里拉}
  # Airports of cities that have several
  JFK: {en: New York JFK, zh: 纽约肯尼迪, also: [Kennedy, 肯尼迪]}
  LGA: {en: New York LaGuardia, zh: 纽约拉瓜迪亚, also: [LaGuardia, 拉瓜迪亚]}
  ORD: {zh: 芝加哥奥黑尔, also: [奥黑尔]}
  DCA: {en: Washington Reagan, also: [Reagan, Reagan National]}
  DAL: {also: [Love Field]}
  IAH: {also: [Bush Intercontinental, Houston Intercontinental]}
  YYZ: {also: [Pearson]}
  LHR: {zh: 伦敦希思罗, ja: ヒースロー, also: [希思罗]}
  LGW: {zh: 伦敦盖特威克, ja: ガトウィック, also: [盖特威克]}
  CDG: {zh: 巴黎戴高乐, ja: シャルル・ド・ゴール, also: [de Gaulle, 戴高乐]}
  PEK: {zh: 北京首都机场, ja: 北京首都空港, also: [首都机场, 首都国际机场, 北京首都]}
  PKX: {zh: 北京大兴, ja: 北京大興, also: [大兴]}
  PVG: {zh: 上海浦东, ja: 上海浦東, also: [浦东, 浦東]}
  TFU: {zh: 成都天府, also: [天府机场]}
  TSA: {zh: 台北松山, also: [松山机场]}
  HND: {en: Tokyo Haneda, zh: 东京羽田, ja: 羽田, also: [Haneda]}
  NRT: {en: Tokyo Narita, zh: 东京成田, ja: 成田, also: [Narita]}
  KIX: {zh: 大阪关西, ja: 関西空港, also: [关西, 関空]}
  ITM: {zh: 大阪伊丹, ja: 伊丹, also: [Itami]}
  CTS: {zh: 札幌新千岁, ja: 新千歳}
  ICN: {zh: 首尔仁川, ja: 仁川, also: [Incheon]}
  GMP: {zh: 首尔金浦, ja: 金浦}

countries:
  US: [USA, US, America]
  GB: [UK, Britain, Great Britain]
  AE: [UAE]
  KR: [Korea]
  NL: [Holland]
  TR: [Turkey]

states: {Alberta: AB, British Columbia: BC, Manitoba: MB, Nova Scotia: NS, Ontario: "ON", Quebec: QC,
         Saskatchewan: SK, New South Wales: NSW, Queensland: QLD, Victoria: VIC}

provinces: [河北, 山西, 辽宁, 吉林, 黑龙江, 江苏, 浙江, 安徽, 福建, 江西, 山东, 河南, 湖北, 湖南, 广东,
            海南, 四川, 贵州, 云南, 陕西, 甘肃, 青海, 内蒙古, 内蒙, 广西, 西藏, 宁夏, 新疆]
