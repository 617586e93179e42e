# Model-written. Closed sets of words that exclude one another, and that models take for alike.
# Each member is a regular expression over lower-case text without punctuation. A word may stand
# for several members, as "weekend" does. Latin letters match only as whole words.
day:
  monday: mondays?|weekdays?|(星期|周|週|礼拜|禮拜)一|月曜|平日|工作日
  tuesday: tuesdays?|weekdays?|(星期|周|週|礼拜|禮拜)二|火曜|平日|工作日
  wednesday: wednesdays?|weekdays?|(星期|周|週|礼拜|禮拜)三|水曜|平日|工作日
  thursday: thursdays?|weekdays?|(星期|周|週|礼拜|禮拜)四|木曜|平日|工作日
  friday: fridays?|weekdays?|(星期|周|週|礼拜|禮拜)五|金曜|平日|工作日
  saturday: saturdays?|weekends?|(星期|周|週|礼拜|禮拜)六|土曜|土日|[周週]末
  sunday: sundays?|weekends?|(星期|周|週|礼拜|禮拜)[日天]|日曜|土日|[周週]末
relative day:
  yesterday: yesterday|昨[天日]
  today: today|tonight|今[天日晚夜]
  tomorrow: tomorrow|明[天日]
season:
  spring: spring|春
  summer: summer|夏
  autumn: autumn|fall|秋
  winter: winter|冬
meal:
  breakfast: breakfasts?|早[餐饭飯]|朝食|朝ご(はん|飯)
  lunch: lunch(es|time)?|[午中][餐饭飯]|昼食|昼ご(はん|飯)|ランチ
  dinner: dinners?|supper|evening meal|晚[餐饭飯]|夕[食飯]|[晩夕]ご(はん|飯)|ディナー
period:
  hour: hourly|(per|an|the) hour
  day: daily|(per|a|one) (day|night)|(?<!(\d|seven|thirty) )day (pass|ticket)|nightly|overnight|日[票卡]|一日券
  week: weekly|(per|a|one|each|every) week|[周週][票卡]
  month: monthly|(per|a|one|each|every) month|月[票卡费費額会]
  year: yearly|annual|(per|a|one|each|every) year|年[票卡费費額会間]
compass:
  north: north(ern|bound)?|北[门門口边邊侧側]
  south: south(ern|bound)?|南[门門口边邊侧側]
  east: east(ern|bound)?|[东東][门門口边邊侧側]
  west: west(ern|bound)?|西[门門口边邊侧側]
relative:
  mother: (mother|mum|mom|mummy|mommy|parent)s?|[妈媽]|(?<![祖父叔伯])母|両親|父母
  father: (father|dad|daddy|parent)s?|爸|(?<![祖叔伯])父|両親
  son: (son|boy|kid|child)s?|children|[儿兒]子|息子|孩子|子供
  daughter: (daughter|girl|kid|child)s?|children|女[儿兒]|闺女|娘|孩子|子供
  brother: brothers?|[哥弟兄]
  sister: sisters?|[姐妹姉]
  husband: (husband|hubby|partner|spouse)s?|老公|夫(?![人婦妇])|旦那|主人
  wife: (wife|partner|spouse)s?|老婆|妻|太太|奥さん|家内
  grandmother: (grandmother|grandma|gran|granny|nan|nana)s?|奶奶|外婆|姥姥|祖母|ばあ
  grandfather: (grandfather|grandpa|grandd?ad)s?|[爷爺]|外公|祖父|じい
  grandson: grand(sons?|child|children)|[孙孫](?!女|娘)
  granddaughter: grand(daughters?|child|children)|[孙孫](?!子|息子)
  aunt: (aunt|auntie)s?|[姨姑]|[叔伯]母
  uncle: uncles?|叔叔|舅|[叔伯]父
  niece: nieces?|[侄甥]女|姪
  nephew: nephews?|侄子|甥(?!女)
  cousin: cousins?|いとこ
sex:
  men: m[ae]n|mens|gents|male|男
  women: wom[ae]n|womens|lad(y|ies)|female|女(?![儿兒])
hours:
  opening: ^(?=.*(when|time))(?!.*(how late|until|till)).*open(s|ing)?|opens|open (at|from)|how early|hours|opening times|from \d+|[几幾][点點](开|開|上班)|[点點][开開]|何時(から|に開)|開店
  closing: ^(?=.*(when|time)).*(close|shut)s?|closes|(close|shut) at|closing|how late|until|till|hours|opening times|to \d+|[关關][门門]|下班|打烊|[闭閉]|到.{1,4}[点點]|まで
stay:
  check-in: check(ing|ed)? ?in|入住|チェックイン
  check-out: check(ing|ed)? ?out|退房|チェックアウト
order:
  before: before|[之以]前
  after: after|[之以][后後]
end of a series:
  first: first|earliest|首班|最早|第一班|始発|最初
  last: last|latest|final|末班|最晚|最[后後終]|終[電バ]
limit:
  least: minimum|min|least|shortest|smallest|lowest|最[少低短小]
  most: maximum|max|most|longest|largest|biggest|highest|最[多高长長大]
place:
  indoor: indoors?|inside|室[内內]|屋内
  outdoor: outdoors?|outside|室外|[户戶屋]外|露天
luggage:
  cabin: cabin|carry ?ons?|hand (luggage|baggage)|on board|手提|随身|隨身|带上飞机|機内|持ち込
  checked: checked (in )?(bags?|baggage|luggage|suitcases?)|the hold|hold (luggage|baggage)|[托託][运運]|預け|受託
