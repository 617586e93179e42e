# Model-written templates for free-text slots, one a line. docs/tagging.md has the format.
fillers:
  noun: "(bag|suitcase|rucksack|wallet|umbrella|jacket|laptop|phone|box|scarf|pizza|coffee|salad|towels|pillow|lamp|door|window|printer|charger|book|keys|milk|bread|medicine|guitar|stroller|passport|glasses|tea|noodles)"
  adjective: "(black|blue|red|green|grey|brown|pink|white|silver|small|large|old|new|leather|plastic|striped|broken|spare|hot|vegetarian|navy|yellow)"
  spot: "(bedroom|living room|hall|office|bathroom|study|attic|basement|lobby|garden|porch|dining room|nursery|front desk|second floor|upstairs|guest room|back door|lab|balcony|kitchen|garage|main hall|big bedroom|kids' room|conference room|east wing)"
  other: "(jazz|Netflix|plumbing|Toyota Corolla|12 Elm Street|Acme Ltd|marketing|Spanish|hello world|pepperoni|Sam|Maria Lopez|Boston|Friday|pasta|laundry|BBC news|high|medium|eco mode|all of them|everything|sales team|peanuts and shellfish|The Great Gatsby|42|Play Station|wifi|check in|Dr Patel|sam@example.com)"
  phrase: "((a|the|my|) {adjective} {noun}|(a|the|) {adjective} {adjective} {noun}|(the|my|two|some|) {noun}|(the|) {spot}|(the|) {spot}|{adjective}|{other}|{other}|a {adjective} {noun} with a {adjective} (tag|strap|handle|sticker)|{adjective}, (no|with) (wheels|lock|sugar|label)|{noun} and {noun}|the {noun} in the {spot}|{adjective} and {adjective}, quite heavy)"
  code: "((UA|DL|AA|BA|CA|MU|LH|B6|ZX|A|RM)( |)(12|88|907|1503|4|2210|365)|(12|204|907|1503|31)(|||B))"
  V: "[value:({phrase}|{phrase}|{phrase}|{code})]"
  K: "[value:{code}]"
  L: "[label:(flight|room|bag|colour|address|model|item|description|dish|company|seat|device|flight number|plate|reason|song|department|ticket)]"
  um: "(|||||um, |uh |oh, |well, |okay, |yes, |sure, |so |hmm, )"
  oops: "(no, |no, |sorry, |actually |no no, |wait, |that's wrong, )"
  end: "(|||||.| please|, please|, thanks|, I think)"
  verb: "(turn off|turn on|switch on|open|close|lock|bring|buy|order|check|find|take|pick up|put away|clean|fix|return|pack|send|get|dim|start|play|set up)"
  deed: "({verb} (the|my|some|a) ({noun}|{adjective} {noun}|{spot} light)|call (my mum|the dentist|Sam)|go (to bed|for a walk|home)|take my pills|water the plants|feed the cat|play (some music|a song|some rock|the radio|something quiet)|book a (flight|table)|set a timer|look left|pay the rent|stop smoking|cancel the newspaper|check in for my flight|leave for the airport|stop by the bank|wait for the plumber|thank Nora for the gift|say hello to Tom)"
  fact: "((my|the|our) {noun} (is|are) (in|on|under|next to) the {spot}|the {noun} is with Nora|I (like|hate|don't like|am allergic to|can't eat|never drink) ({noun}|{other})|(my plans|the dates) changed|it (doesn't work|arrived broken|has no wheels|won't start)|I (was ill|missed the train|parked on level 3)|the {noun} (was|is) (not|never|too) {adjective}|my son's birthday is in May|there is no {noun} in the {spot})"
  名: "(箱子|行李箱|背包|钱包|雨伞|外套|电脑|手机|咖啡|毛巾|台灯|窗帘|空调|牛奶|钥匙|眼镜|面条|药|护照|充电器)"
  形: "(黑色|蓝色|红色|白色|灰色|绿色|银色|大号|小|新|旧|皮|带轮子)"
  处: "(卧室|厨房|书房|阳台|卫生间|大厅|二楼|前台|办公室|儿童房|餐厅|车库|门口|客厅|次卧)"
  词: "((一个|){形}的{名}|{名}|{处}|{处}|{形}(的|)|{处}的{名}|{形}的，上面有个贴纸|{名}和{名}|(爵士乐|市场部|宫保鸡丁|中山路12号|丰田|全部|节能模式|小王|北京))"
  值: "[value:({词}|{词}|{词}|{code})]"
  称: "[label:(航班|房间|颜色|地址|型号|描述|行李|座位|设备|车牌|原因)]"
  嗯: "(||||嗯，|呃|哦，|那个|好的，)"
  错: "(不对，|不是，|错了，|不好意思，)"
  事: "((打开|关掉|关|买|拿|带上|收拾|检查){名}|把{名}(关了|打开|带上|放好)|(吃药|喝水|开会|关火|接孩子|给妈妈打电话|交房租|去机场|取快递|取消订阅|等快递|唱首歌|放点音乐|订机票))"
  語: "(寝室|台所|リビング|玄関|黒いかばん|青いスーツケース|傘|コーヒー|二階|会議室)"

sections:
  - asked: [text]
    reply: phrase
    draws: 400
    templates: |
      {V}
      (it's|it is|that's) {V}
      {um}{V}{end}
      {um}(it's|it is|it was|that's|that would be|I said|I mean|make it|just|maybe|let's say) {V}{end}
      {um}(the|my|our|her) {L} (is|was|should be|would be) {V}{end}
      {um}(I was on|we were on|I'm in|it's|it was|I flew|) ({L}|) {K}{end}
      {V}, and (I'm Ann Lee|my name is Raj Shah|it's for Friday|I'm staying two nights|the date was March 3)
      [value:(in|at|on|near) the {spot}]{end}
      {值}
      {嗯}(是|就是|应该是|我说的是|就|){值}(|||。|吧|啊|，谢谢)
      {嗯}(我的|){称}(是|号是|为){值}
      {值}，(我叫王芳|明天的|住两晚)
      (えっと、||)[value:{語}](です|でお願いします|||)
  - asked: [text]
    reply: sentence
    draws: 200
    templates: |
      {um}[value:{deed}]{end}
      [value:(to|I need to|I want to|I have to|let's|I'd like to|please) {deed}]
      {um}[value:(that|because||){fact}]
      [value:{fact}]
      [value:(play|make|order|get|bring|sing|read|cook) (some|me some|a) ({noun}|{other}|blues|news)]
      [value:(don't forget to {deed}|not to {deed}|don't forget the {noun})]
      [value:(请|我要|我想|记得|别忘了|||){事}]
      [value:(我的{名}在{处}|我不(吃辣|喜欢{名})|{名}(坏了|不好用|没有到)|行程变了|我对花生过敏)]
      [value:(薬を飲む|電気を消して|窓を開けてください|ゴミを出す|鍵は{語}にある|母に電話する|音楽をかけて)]
  - asked: [text]
    reply: question
    draws: 130
    templates: |
      {um}(what|which) ({spot}|{noun}|one|ones|options|rooms) (do you mean|do you have|can I choose|is that|are available)(?|)
      {um}(what|why|sorry what|how come|what for|what do you mean|why do you ask|what was the question|who are you|what time is it|how does this work|where do I find it|what's the weather like|how tall is Everest|when do you close|like what)(?|)
      {um}(can you|could you|do you|will you|should I|can I|do I have to) (repeat that|hear me|need that|{deed}|skip this|know)(?|)
      {um}(is|was|does) (it|that|the {noun}|the {spot}) (matter|on|open|needed|{adjective}|work)(?|)
      (the|) ({spot}|{noun})?
      {嗯}(什么|什么意思|为什么|哪个|你说什么|有什么选择|怎么说|几点了|在哪里看|你问这个干嘛|哪个{名}|{处}可以吗|{名}呢|一定要说吗|都有哪几个|今天天气怎么样)(？|)
      (どこ|どれですか|なぜですか|何のこと|どういう意味|{語}ですか|どの部屋かな|なんで)(？|)
  - asked: [text]
    reply: refusal
    draws: 320
    templates: |
      {um}(no|nope|none|nothing|nowhere|nobody|no one|no way|neither|none of them|none of your business|no thanks|not now|not yet|not sure|not telling|no idea|dunno|maybe later|nah)
      {um}I (don't know|do not know|can't remember|don't remember|don't care|won't say|forgot|have forgotten|have no idea|haven't a clue|refuse|changed my mind|'d rather not say|would prefer not to|don't want to|don't need it|no longer want it|am not sure|can't tell you|lost it)( anymore| really| yet|, sorry||||)
      {um}(cancel|stop|skip|leave|drop|forget|scratch|never mind|nevermind) (it|that|this|){end}
      {um}(wait|hold on|hang on|one moment|wait a second|just a minute|let me think|thanks|thank you|hello|hi|sorry|hmm|um|it doesn't matter|whatever|goodbye)
      (no, |please |actually |||)(don't|do not|never) ({verb} (the|my) ({noun}|{spot} (lamp|light))|remind me|remember (that|anything|it)|bother|do (it|that|anything)|save (it|that))
      (tell|show|give|sing|read|teach|help) (me|us) (a joke|a story|the time|a song|the news|something|the options)
      (I want you to|I need you to) (stop|be quiet|{deed})
      {嗯}(我|我也|我还|)(不知道|不清楚|不记得了|忘了|没想好|不想说|不告诉你|改主意了|想想|说不上来|不确定)
      {嗯}(不|不要|不用了|不是|都不要|都不是|没有|没事|没什么|算了|算了吧|取消|等一下|稍等|谢谢|你好|哪个都不要|什么都不用)
      (别|不要|不用|先别)(开{处}的灯|提醒我了|记了|打开{名}|关{名}|弄了)
      (请|你|)(给我讲个笑话|告诉我几点了|帮我查天气|给我唱首歌)
      (やっぱり||)(やめて|やめます|やめとく|わからない|知りません|いいです|結構です|なし|なんでもない|ちょっと待って|言いたくない|キャンセル|ありがとう|電気をつけないで)
  - asked: [text]
    draws: 60
    templates: |
      {um}(my name is|I'm|the name is) (Ann Lee|Tom Ford|Li Wei|Omar Haddad)
      {oops}(make it|it's|I meant|change it to) (Friday|tomorrow|three nights|two people|March 20|7 pm)
      (我叫(王芳|李明)|{错}(改成|是)(明天|周五|三个人))
  - asked: [review, review, other]
    draws: 240
    templates: |
      {oops}(the|my) {L} (is|was|should be|is actually) {V}{end}
      {oops}(it's|it was|it should be|I meant|I said|make it|change it to) {V}{end}
      ({oops}|)(change|set) the {L} to {V}
      {oops}(it's|the {L} is|) [value:{adjective}](,|) not [old_value:{adjective}]
      {oops}({K}, not [old_value:{code}]|not [old_value:{code}], {K}|{K}|{L} {K}|not the [old_value:{spot}], [value:the {spot}])
      {oops}(it's|that's|the {L} is|my {L} was) (wrong|not right|incorrect|fine|correct|okay|good|too late|too expensive|not that)
      {oops}(make it|it's|I meant|there are) (Friday|tomorrow|3 nights|4 of us|two people|March 20|7 pm|2|5)
      ({oops}|)(cancel that|go ahead|thanks|is the {L} right?|I don't want it|what was the {L}?|yes please)
      {错}({称}(是|应该是|改成)|是|改成|我说的是){值}
      {错}(是[value:{形}]，不是[old_value:{形}]|不是[old_value:{处}]，是[value:{处}])
      {错}({称}(不对|错了|没错)|太晚了|改成明天|是三个人|取消吧)
  - asked: [none, other]
    draws: 110
    templates: |
      (I lost my {noun}|I left a {noun}|send some {noun}|there's a problem|my {noun} is missing) (on|in|to|from) {L} (number|) {K}( yesterday|, my name is Ann Lee| at 5|||)
      (the|my|) {L} (is|was|number is|) {K}( and I need help||)
      (my|the) {L} (was delayed|is missing|is late|was cancelled|is too cold|is at 5|was 2 hours late|leaves in 20 minutes) (and the {noun} is gone||)
      (I need|I'd like|book|report) a {L} (for 2|on March 3|for 3 nights|at 7|please|)
      (我的{名}丢了，|我坐的|){称}(是|号|号是|)[value:{code}](，{名}没到|)
      (我的|){称}(延误了|丢了|晚了2小时|有问题)
