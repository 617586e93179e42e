# What words mean in one situation only. Each situation has a classifier of its own, and `other`
# holds its near misses. All of it is model-written.

# A sentence that names a destination and matches no intent. It is read with plain values in place of
# its own: from Boston to Denver on Friday, two people, 从北京到上海, 周五, 两个人. The rest are taken out.
trip:
  book:
    - (Boston to Denver|Boston Denver|from Boston to Denver|Denver from Boston|to Denver) (Friday|Friday two people|Friday back Friday|two people|Friday for|Friday passenger)
    - (tix|tkt|need|pls|flt|quick one|urgent|looking at|price|student here|hi there um|anything) Boston (to Denver|Denver) [Friday]
    - (we're|i'm|my family is|two people are|my partner and i are) (heading|going|off|travelling|headed down|hoping to go) to Denver (Friday|from Boston|Friday out of Boston)
    - (i have to|i've got to|we need to|i must|my boss needs to|gotta) (be in|get to|make it to|get home to|get back to|reach) Denver (by Friday|Friday and i'm in Boston|Friday, leaving from Boston)
    - (there's a funeral|i have an interview|my niece is getting married|work is sending me to a conference|our cruise starts|mum is in hospital) in Denver Friday (and i live in Boston|so i need to get there|i'd be coming from Boston|can you get me there)
    - (i'm taking|i want to take|i'm bringing) (the children|my mother|two people|my grandson) (to Denver Friday|from Boston to Denver|to Denver for the holidays, we start in Boston)
    - (holiday|anniversary trip|spring break|business trip|family visit|weekend away), Boston to Denver, (Friday to Friday|two people|Friday until Friday, two people)
    - (what have you got|is there anything|any room|what can you do for|sort me out with|what would it be for|can you do) Boston to Denver [Friday]
    - Boston to Denver Friday, (as cheap as possible|nothing too early|if you have it|money is tight|the name is|i don't mind which airline|no bags|whatever is quickest)
    - (i am wanting go|please i need travel|we two people want going|me and wife go|i like to going) (Denver from Boston|to Denver in Friday|Boston to Denver at Friday)
    - (周五北京到上海|北京上海周五|从北京去上海|北京飞上海|周五从北京回上海|北京出发到上海)(，乘机人|，两个人|，乘客是|两个人周五回|，周五去周五回|的)
    - (我们|我和我老公|我带着孩子|我们全家|我陪我爸|两个人|我跟同事)(想去上海，从北京出发|周五从北京去上海|周五要去上海|打算周五到上海玩几天|从北京回上海，周五走|准备去上海旅游，周五动身)
    - (单位让我|老板叫我|我得|我要|学校通知我|家里有急事我得)周五(去趟上海|赶到上海|回上海|到上海报到)[，我人在北京]
    - (嗯那个|就是|呃我想|你好啊|麻烦问下|着急|打工人|帮个忙)(订个北京到上海的|北京到上海周五|弄一张周五去上海的|北京飞上海还有没有座|看看周五北京去上海的)
    - 北京(到|飞)上海周五，(便宜就行|别太早|预算不多|越早越好|哪家都行|还有票不|时间无所谓|最好别转机)
    - (过年|放假|国庆|暑假|周五)(想回上海老家|带老人去上海|要去上海看孩子|去上海参加婚礼)，(从北京走|北京出发|两个人)
    - (出发地北京，目的地上海|起点北京终点上海|去程周五返程周五，北京上海)
    - (金曜日に東京から大阪まで|東京から大阪、二人です|家族で大阪に行きたい、東京発)
  change:
    - (i'm booked|i'm meant to fly|i was supposed to go|i'm due to leave|we were going to fly|my ticket is) to Denver Friday (but Friday would be better|can it be Friday instead|but now it has to be Friday|and i'd like to swap to Friday)
    - (originally|at the moment|right now) (it's|i have|i'm on) Boston to Denver Friday (could that become Friday|but i want to go later|and i need to shift it)
    - (i need longer in Denver|i'm finishing early in Denver|i'm stuck in Denver until Friday), (move my return|can the flight home be changed|so my ticket has to move)
    - 我(原本|本来|原来|原定|之前订的是|买的是)周五(飞上海|去上海|北京到上海的)，(可以改成周五吗|想换到周五|现在想周五再走|能不能提前|得往后推)
    - (周五去上海那张|北京到上海那趟|我去上海的票)(换成周五|挪到周五行吗|想改个日子)
  other:
    - (i|we|my parents|my friend) (moved|drove|flew|came|walked|cycled|relocated|went) from Boston to Denver (last year|years ago|in the spring|once|yesterday|when i was small)
    - (i just landed|we got in|i've just arrived|i came over|just got back) (in Denver from Boston|from Boston to Denver) (and i'm tired|this morning|and it was bumpy|and my bag was fine then)
    - (train|bus|coach|ferry|rail pass|greyhound|taxi|rideshare|road trip|driving directions|car hire|sleeper train) (from Boston to Denver|Boston to Denver Friday|to Denver Friday two people)
    - (i'm driving|we're taking the train|i'll get the bus|we're cycling|i want to drive) (from Boston to Denver|to Denver) Friday
    - (how far is it|how many hours to drive|what's the distance|what's the time difference|how is the traffic|convert the time|what's the best route|is the road open) from Boston to Denver
    - (weather|forecast|will it snow|how hot is it|what's on|events|things to do|restaurants|what to pack|is it safe|shows) (in Denver Friday|for Denver Friday|in Denver for two people)
    - (a hotel|a room|an apartment|a table|a rental car|a tour|theatre seats|a hostel) in Denver (Friday|for two people|Friday to Friday for two people)
    - (send|ship|post|mail|courier|track|wire) (a package|a letter|my furniture|money|flowers) (from Boston to Denver|to Denver Friday)
    - (remind me|add to my calendar|set an alarm|make a note|remember|tell my wife|email my boss) (that i go to Denver Friday|about the trip from Boston to Denver|to ring Denver Friday)
    - (my son|my friend|her husband|the president|our team) (is coming|is flying|arrives|gets back|is moving) from Boston to Denver Friday (and i can't wait|and i'm worried|isn't that nice|i miss him)
    - (is|has|when does) the (flight|plane) from Boston to Denver (on time Friday|landed|been cancelled|board|running late)
    - (who won|what's the score of|when is the game|tickets for the match|which is bigger|which is nicer) Boston (against|or|and) Denver [Friday]
    - (i'm not going|i don't want to go|we decided not to go|i'd never move|i wish i could go|i dreamt i went|i already have my ticket) (to Denver Friday|from Boston to Denver)
    - (我|我们|我朋友|我爸妈)(去年|上个月|小时候|前几天|以前|昨天)(从北京搬到上海|从北京去了上海|带孩子去过上海|从北京飞到上海了)
    - (刚从北京飞到上海|我是从北京来上海的|刚到上海，从北京过来的)[，累死了]
    - (周五北京到上海|从北京去上海|周五去上海|两个人去上海)(的高铁|的火车票|的车票|坐大巴|自驾|的动车还有吗|的卧铺|坐船|开车走哪条路|打车多少钱|的汽车票)
    - (北京到上海|从北京到上海)(有多远|多少公里|堵不堵|时差多少|开车几个小时|高速费多少)
    - (周五上海|周五去上海|两个人在上海)(天气如何|穿什么|会下雨吗|有什么好玩的|住哪里好|订个酒店|有什么演出|吃什么好|要注意什么)
    - (从北京寄到上海|周五往上海寄东西|北京到上海的快递|从北京搬家到上海|给上海汇款)(要几天|多少钱|怎么弄)
    - (提醒我|记一下|帮我记住|定个闹钟|日程里加上|告诉我妈)(周五去上海|周五从北京到上海|周五给上海打电话)
    - (我女儿|我朋友|我老公|我孙子)周五从北京(来上海|回上海|飞上海)，(我真高兴|我有点担心|我去接他|好久没见了)
    - 北京到上海的(航班|飞机)(晚点了吗|到了没有|取消了吗|在哪登机)
    - (北京和上海哪个大|周五北京对上海谁赢了|我不想去上海|周五不去上海了|真羡慕你能去上海|去上海的票我已经有了|東京から大阪まで新幹線で|金曜日の大阪の天気)

# The reply to "Shall I call a person?".
person_offered:
  agrees:
    - (that would be|that'd be|that's|how|it would be) (lovely|great|kind of you|a big help|wonderful|best|helpful|good of you) [thank you]
    - (yes|oh yes|please|sure|okay|well yes|go on then) (if you would|if you don't mind|do that|call someone|fetch them|thank you dear|if you can|i'll wait)
    - (please do|if you could|would you mind|could you|i'd be grateful|much appreciated|i'd like that|i think you should|i guess so|might as well|why not|i suppose so|probably best|good idea|by all means|if that's no bother|thank you|thanks so much|i think that's needed|if that's what it takes|sounds like a plan|you'll have to|i don't mind)
    - (好啊|好的|行|可以|那好|嗯|要的|那就)(麻烦你了|谢谢你|叫吧|拜托了|帮我叫一下|辛苦你|请他们来吧|找个人吧)
    - (麻烦了|劳驾|拜托|那最好了|太感谢了|也好|也只能这样了|需要|要|叫一下吧|那敢情好|求之不得|快叫吧|谢谢|那再好不过了|费心了|中|お願いできますか|助かります|ぜひ)
  other:
    - (no|no thanks|no need|don't bother|that's all right i'll cope|i'll sort it out|not now|maybe later|i'd rather not|i'm fine|it's not that important|i'll ask at the gate|thanks anyway|never mind|i can do it myself|that won't be necessary|i'm in a hurry|leave it|thanks but no|i'll find someone myself)
    - (it's a blue case|she weighs five kilos|he is eighty four|it has my medicine in it|i came from Paris|it happened this morning|the wheel is broken|it's a small dog|my flight is at six|i have the tag here|only the one thing|she can't walk far)
    - (how long will it take|why can't you do it|who would come|does it cost anything|where are they|what did you say|can't you help me|what time is it|hold on|let me think|hmm|hello|this is ridiculous|you're useless|that's a pity|tell me a joke|i see)
    - (不用|不用了谢谢|算了|不必了|先不用|我自己想办法|不劳烦了|没事我再看看|回头再说|我赶时间|别叫了|我自己去找|谢谢不需要|結構です)
    - (是个蓝色的箱子|它有五公斤|老人八十多了|里面有药|早上到的|轮子坏了|是只小狗|我六点的飞机|行李牌在这)
    - (要等多久|你为什么办不了|谁会来|收费吗|他们在哪|等一下|我想想|你好|太离谱了|真没用|这样啊)
