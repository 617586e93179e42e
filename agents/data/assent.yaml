# What a yes to a read-back is learned from. All of it is model-written, as annotated templates.
#
# A yes holds no word that is missing from `agreement`, `courtesy`, `links` and the lists that they
# draw on. So never write a negation, a number, a place or a condition there as a word of its own:
# join it into an idiom with `_`. Chinese and Japanese words are set apart by spaces.
# VERB and THING stand for the task's own action and what it acts on, and VALUE for a value
# that was read back.

# Words that can stand in for each other. The models see only the name of the class.
classes:
  YES: ["yes", yeah, yep, yup, yea, ye, yah, yeh, ya, yess, yesss, yeap, yeps, yupp, aye, yessir, affirmative,
    absolutely_yes, hell_yes, hell_yeah, heck_yes, heck_yeah, you_bet, you_betcha, of_course, by_all_means, for_sure,
    sure_thing, most_certainly, most_definitely, without_a_doubt, no_doubt_about_it, roger_that, okey_dokey,
    okie_dokie, okey_doke, okie_doke, okay_dokey, oki_doki, okeydokey, righto, right_o, righty_o, alrighty, very_well,
    bingo, why_not, no_problem, not_a_problem, no_objections, no_objection, i_have_no_objections,
    i_dont_see_why_not, i_cant_see_why_not, couldnt_be_better, could_not_be_better, i_couldnt_agree_more]
  OKAY: [ok, okay, okey, okie, o_k, alright, all_right, allright, fine]
  CORRECT: [correct, accurate, true, spot_on, bang_on, in_order, on_point, on_the_money]
  GOOD: [good, great, perfect, excellent, wonderful, fantastic, awesome, lovely, brilliant, terrific, splendid,
    superb, marvellous, marvelous, fabulous, cool, ideal, amazing, smashing, outstanding]
  SUITABLE: [nice, acceptable, suitable, satisfactory, agreeable, convenient, reasonable, fair, super, grand, neat,
    sweet, beautiful, delightful, dandy, swell, solid, doable, workable, appropriate, decent, magnificent, peachy]
  SURELY: [absolutely, definitely, certainly, exactly, precisely, indeed, totally]
  VERY: [very, really, perfectly, completely, entirely, quite, pretty, truly]
  SOUNDS: [sounds, looks, seems, appears]
  SOUND: [sound, look, seem]
  HAPPY: [happy, satisfied, pleased, comfortable, content, delighted]
  DETAILS: [details, information, info, arrangements, arrangement, plan, option, offer, choice, schedule, price, times, timing]
  WANTED: [wanted, needed, asked_for, requested, said, meant, was_looking_for, was_after, had_in_mind, was_hoping_for,
    am_looking_for, am_after, am_asking_for, am_requesting, were_looking_for]
  PROCEED: [proceed, continue, go_ahead, go_right_ahead, carry_on, move_forward, move_ahead, go_forward, go_through, press_on]
  FINALISE: [finalize, finalise, complete, process, submit, approve, accept]
  THANKS: [thanks, thank_you, thank_u, thankyou, thx, cheers, many_thanks, ta, much_appreciated, much_obliged]
  MUCH: [very_much, so_much, a_lot, a_bunch, a_million, a_ton, so_very_much]
  FRIEND: [sir, madam, maam, mate, dear, buddy, pal, my_friend, robot]
  UM: [oh, ah, um, uh, er, erm, hey]
  好的: [好的, 好啊, 好呀, 好嘞, 好滴, 好哒, 好咧, 好哇, 好吧, 行啊, 行呀, 行的, 行吧, 行嘞, 成啊, 妥了, 妥妥的, 要得, 嗯呐, 是的, 是啊, 是呀, 对的, 对啊, 对呀,
    对头, 可以的, 可以啊, 可以呀, 当然, 当然了, 当然啦, 必须的, 成交, 一言为定, 太好了, 太棒了, 好极了, 再好不过了, 正合我意]
  没错: [没错, 没错儿, 没有错, 没问题, 没有问题, 没毛病, 没啥问题, 没什么问题, 无误, 正确, 准确, 没意见, 没有意见, 没有异议]
  合适: [合适, 不错, 满意, 完美, 棒, 理想]
  很: [很, 挺, 非常, 蛮, 特别, 相当, 十分, 完全, 真]
  这个: [这个, 这样, 这样子, 它, 这个方案, 这个安排, 这一个, 这单]
  信息: [信息, 内容, 资料, 时间, 价格, 安排]
  谢谢: [谢谢, 谢了, 多谢, 感谢, 非常感谢, 太感谢了, 辛苦了, 辛苦啦, 辛苦你了, 辛苦您了, 麻烦了, 麻烦啦, 麻烦你了, 麻烦您了, 麻烦你啦, 有劳, 有劳了, 拜托了, 拜托啦]
  赶紧: [赶紧, 赶快, 直接, 马上, 现在, 快, 尽管, 放心]
  はい: [はい, ええ, うん, オーケー, オッケー, もちろん, もちろんです, そうです, その通り, その通りです, そのとおりです, 間違いありません, 間違いないです, 間違いない,
    問題ありません, 問題ないです, 問題ない, 合っています, 合ってます, あっています, 完璧です, ばっちりです, いいですね, いいね, 賛成です]

fillers:
  that: [that, that, that, this, it, it, that all, it all, all of that, all that, all of it, all this, everything,
    that_one, this_one, (the|that|this) THING, (the|that|this|your) DETAILS]
  is: ["{that} is", "{that} is", thats, thats, its, everythings, thats all, its all, "{that} is all", "{that} SOUNDS", "{that} SOUNDS",
    SOUNDS, "(the|those|these|all the) (DETAILS|THING) (are|are all|SOUND)", "(those|these|they) (are|are all|SOUND)",
    "{that} (would|will|should) be", "(thatd|thatll|itll) be", "{that} SOUNDS to be", "{that} does SOUND", "{that} SOUND",
    "{that} SURELY (is|SOUNDS)"]
  good: ["(|||VERY|SURELY|just|so) (GOOD|GOOD|OKAY|CORRECT|right|SUITABLE)", about_right]
  to_me: [(), (), (), (), (to|for|with|by) (me|me|us), now]
  it: [it, it, that, this, them, that_one, this_one, (the|my|this|that|those|these|our) THING, the THING]
  lets: [(), (), (), please, please, lets, let us, you (can|may), kindly, just, i (want|need) (|you) to, (id|wed|i would|we would) (like|love) (|you) to,
    (im|i am|we are) (ready|HAPPY) to, feel_free to, PROCEED and, please PROCEED and, (lets|you can) PROCEED (and|to), go_on and, we can]
  now: [(), (), (), (), now, for (me|us), right_away, right_now, straight_away, then, as_is, as_it_is]
  values: [VALUE, VALUE, (to|for|from|on|in|at) VALUE, (from|) VALUE to VALUE (|VALUE|on VALUE|for VALUE), VALUE VALUE]
  帮我: [(), (), 帮 我, 给 我, 帮 我们, 就, 那 就, 请, 麻烦 帮 我, 你 帮 我, 赶紧, 赶紧 帮 我, 可以, 请 帮 我, 你 就, 我 要, 确认, 确定, 确定 要, 就 这么, 就 按 这个, 就 帮 我]
  吧: [(), 吧, 吧, 了 吧, 一下, 一下 吧, 上, 上 吧, 就行, 就好, 就可以, 就行了, 就好了, 呗, 啊, 哈]

agreement:
  en:
    - YES
    - (SOUNDS|{that} SOUNDS) like what_i (want|need|WANTED)
    - YES (YES|SURELY|sure|it is|that is|i do|i am|i would|i will|we do|you can|you may|you do|it does|it will|that_one|this_one)
    - (OKAY|sure|sure|SURELY|CORRECT|GOOD|agreed|deal|confirm|confirmed|approved|accepted)
    - (OKAY|sure|SURELY|CORRECT|GOOD|VERY GOOD|all GOOD|all CORRECT|SURELY (right|CORRECT|GOOD)|VERY (right|CORRECT|OKAY))
    - "{is} {good} {to_me}"
    - "{is} {good} {to_me}"
    - "{is} {good} {to_me}"
    - (GOOD|OKAY) (by|with|for) (me|us)
    - (VERB it|VERB it|VERB me|that would be OKAY|do (it|that)|lets do (it|that)|(that|it|this) works|you got_it|PROCEED|FINALISE it|that_ones (OKAY|GOOD)|ill have that_one)
    - (i|we) (would like|want) to (confirm|PROCEED)
    - (that|that|it|this) (would|will) be {good} {to_me}
    - (|{is}) GOOD and (GOOD|CORRECT)
    - (YES|OKAY) (is|all is|that|it|everything) (GOOD|CORRECT|OKAY)
    - "{that} (works|will work|would work|should work|does work|will do|would do|should do|will do nicely|works_out|checks_out|fits|matches|does_the_trick|will do_the_trick) (||well|VERY well|OKAY|GOOD|VERY|just OKAY) {to_me}"
    - (thatll|itll|thatd) (do|work|do nicely|work GOOD|do OKAY) {to_me}
    - works (|GOOD|well|VERY) for (me|us)
    - (that|it|this|) (suits|will suit|would suit) (me|us|my_needs) (||well|OKAY|VERY|VERY well|just OKAY)
    - (thats|that is|this is|its) (||SURELY|just) (it|the_one|the_right_one|the_one i (want|need|WANTED))
    - (thats|that is|this is|its|it is|SURELY|just) (||SURELY|just) what_i (want|need|WANTED|would like)
    - (thats|that is|this is) (|SURELY|just) (what_we (want|need|WANTED)|what_im (looking_for|after))
    - (you|youve|you have) (got_it|got_that|got_everything|have_it|have_everything) (|all) (right|CORRECT)
    - (you got_it|youve got_it|you have got_it|you nailed_it|nailed_it|right_you_are)
    - (you|youve|you have) (got|have|heard|understood) (||me|all the DETAILS|the DETAILS) (right|correctly)
    - (thats|that is|this is|those are|these are) (the|all the) (right|CORRECT) (DETAILS|THING)
    - (thats|that is|that SOUNDS|that works|this is|this works|SOUNDS) (better|much_better|even_better|good_news|great_news)
    - (youre|you are) (||SURELY|VERY) (right|CORRECT)
    - (i|we) (||do|can|hereby|SURELY) (confirm|agree|accept|approve|consent) (|||it|that|this|the DETAILS|the THING|the order)
    - (i|we) (agree|consent) (with|to) (that|this|it|the DETAILS)
    - (i confirm|i can confirm) (|that) {is} (CORRECT|right)
    - "{lets} (confirm|confirm|FINALISE) ({it}|the order|everything) {now}"
    - "{lets} confirm"
    - (thats|that is|its|it is|this is|THING|DETAILS|everything is|all) (confirmed|approved|agreed)
    - (im|i am|we are) (||VERY|SURELY) (HAPPY|OKAY|GOOD) with ({it}|the DETAILS|everything)
    - (im|i am|YES i am|YES im) (|VERY|SURELY) (sure|certain|positive|ready)
    - (i|we) (|VERY|do) (like|love|want) (it|that|that_one|this_one|(that|this) (THING|DETAILS))
    - (id|i would|wed|we would) (like|love) (that|that_one|it|to)
    - "{lets} PROCEED (||with {it}|with the order) {now}"
    - "{lets} (do (it|that|this|so)|go_for_it|go_for_that|go_with (it|that|this|that_one|this_one|(that|this) THING)|make_it_so|make_it_happen|lock_it_in|lock_that_in|get_it_done|put_it_through|set_it_up|pull_the_trigger) {now}"
    - (please do|do please|go_on then|lets go|lets_roll|count_me_in|sign_me_up|im_in|good_to_go|(im|we are|its|thats|you are|youre) good_to_go|fire_away)
    - (ill|i will|we will) (go_with|go_for) (it|that|that_one|this_one|(that|this) (THING|DETAILS))
    - (its_a_deal|thats_a_deal|you_have_a_deal|we_have_a_deal|youve_got_a_deal|its_a_go|thats_a_yes|its_a_yes|that_is_a_yes|i said YES|the_answer_is YES|you_have_my_approval)
    - (|that|it) (sounds_like_a_plan|sounds_like_a_good_plan|sounds_like_a_good_deal|sounds_like_a_good_idea|sounds_like_a_winner)
    - (|thats|that is|its) (a_good_deal|a_great_deal|a_good_fit|a_good_idea|a_good_choice|a_great_choice|a_good_option|a_good_plan)
    - (YES|OKAY|thats right|CORRECT) (GOOD (deal|DETAILS)|right|SUITABLE)
    - "{lets} VERB {it} {now}"
    - "{lets} VERB {it} {now}"
    - (YES|OKAY|please|lets|PROCEED and|YES please|id like to|i want to|you can) VERB (||me|THING|away)
    - VERB (me|us) (on_it|in_for_it)
    - (ill|i will|we will) VERB {it}
    - "{lets} (make|do|FINALISE|place) (the|my|that|this) (THING|order) {now}"
    - (YES|) i (want|would like) (the|that|this) THING
    - "{lets} VERB ({it}|the VALUE THING) {values}"
    - "{values} (is (GOOD|OKAY|CORRECT|right)|works|SOUNDS GOOD|it is) {to_me}"
  zh:
    - 好的
    - (好|行|对|是|成|中|可以|确认|确定|同意|OKAY|没错|没错|都对|全对|都没问题|很 好的)
    - (好 好|好 好 好|行 行|行 行 行|对 对|对 对 对|是 是 是|可以 可以|好的 好的|没错 没错|好的 可以|好的 是)
    - (|这个|这个|THING|这 THING|我_觉得|我_看|听起来|看起来|我_觉得 这个) (合适|很 好|很 合适|很 (好|合适) 的|可以|行|没错|不错_不错|合适 的|就 很 好|就行|就可以|就好|好的|正好|刚好 合适)
    - (信息|你_说的|你_说得|以上 信息|这些|这些 信息|) (都对|全对|全都对|都是对的|都没错|都没问题|都正确|没错|很 没错|很 对|对|是 好的) (||的|了|啊)
    - (我|我们|) (确认|确定|同意|接受|很 合适) (||了|没错|的|THING)
    - 我 (看过了|核对过了|没错) (没错|可以)
    - (|那|我) 就 (这个|这个|THING|这 THING|这个 THING|是 这个|要 这个|要 这 THING|选 这个|按 这个|按 这个 来|按 你_说的|按 你_说的 办|照 这个 办|这么 办|这么着|是 这 THING) (||吧|吧|了|了 吧|好了|啦)
    - (|那|那 就|就|就) (这么定了|这么定|这么说定了|这样定了|说定了) (||吧|啊)
    - (正是|就 是|这 正是|这 就 是) 我 (要|想要) 的
    - (我 要 了|要 的|我 要 这个|要 这个|继续 吧|请 继续|可以 继续|来 吧|听你的)
    - "{帮我} VERB (|||这个|THING|这 THING|这个 THING) {吧}"
    - "{帮我} VERB (|||这个|THING|这 THING|这个 THING) {吧}"
    - "{帮我} 把 (这个|THING|这 THING) VERB (了|了 吧|上|一下|好)"
    - "{帮我} (办|办理|操作|处理) {吧}"
    - (请|帮 我|就|那 就|) 确认 (|吧)
    - (好的|好|对|行|可以|) VERB (|吧)
    - (好的|好|对|行|可以) VERB 了
    - (|就) VERB VALUE 的 (|THING) (|吧)
  ja:
    - はい
    - はい はい
    - (|それで|これで|その_内容で|そちらで|それを|ぜひ|では それで|そのまま|THING で) (お願いします|おねがいします|お願いいたします|お願い|頼みます|進めて ください|進めて)
    - (それで|これで|その_内容で|そちらで) (いい です|いい|いい です よ|大丈夫 です|OKAY です|OKAY|構いません|はい)
    - はい (大丈夫 です|いい です よ|OKAY です|どうぞ)
    - (それに_します|これに_します|そう_して ください|そうしましょう|確定 して ください|確定 します|それで 決まり です|いい です よ|OKAY です)
    - (|それで|それを|これで|THING を) VERB (して|して ください|し お願いします|し を お願いします|します|を お願いします|お願いします|で お願いします)

# Neither a yes nor a reason to doubt one.
courtesy:
  en:
    - (please|THANKS|THANKS|THANKS MUCH|pls|plz|THANKS FRIEND|FRIEND|then|for me)
    - THANKS (|MUCH) for (your_help|the_help|all_your_help|helping|helping_me|that|your_assistance|checking|confirming|asking)
    - (if_you_would|if_you_please|if_you_dont_mind|if_you_could|i_appreciate_it|appreciate_it|i_appreciate_that|i_would_appreciate_that|i_would_appreciate_it|id_appreciate_that|id_appreciate_it|i_appreciate_your_help|no_worries)
    - "(|||thats|its) {values}"
    - (well_done|good_job|great_job|nice_work|nice_one|youre_a_star|cant_wait|i_cant_wait|got_it|already|no_changes|nothing_to_change|no_changes_needed|no_complaints)
  zh:
    - (谢谢|谢谢|谢谢 你|谢谢 您|谢谢 啊|谢谢 啦|谢谢 哈|谢谢 你 啊|谢谢 你 了|谢谢 谢谢)
    - (|就 是) (|从 VALUE|VALUE) (|到|去) VALUE (|的)
  ja:
    - (ありがとう|ありがとうございます|どうも|助かります|よろしく|VALUE です)

# These may lead to a yes but never end one: after "yes and", more is coming.
links:
  en: [UM, UM, well, so, and, just, now, UM then, in_that_case, right, wow]
  zh: [(哦|噢|啊|嗯|嗯|嗯 嗯|恩|那|那么|麻烦|麻烦 你|麻烦 您|那 你|那 就|请|哎)]
  ja: [では, じゃあ, それでは, あ]

# Made of the same words as a yes, and none. These spoil any yes that they are said with.
spoilers:
  en:
    - (is|does|will|would|should|can) (that|it|this|everything|that_one|the THING|the DETAILS) (||be|all|VERY|SOUND) (CORRECT|right|OKAY|GOOD|SUITABLE|work|confirmed|it|the_one|do)
    - (is|does|will|would) (it|that|this)
    - is (it|that|this|everything|the THING) (confirmed|approved|CORRECT|right|OKAY|GOOD)
    - (are|do) (you|we|they|those|these) (sure|certain|ready|OKAY|GOOD|agree|confirm|CORRECT|HAPPY|like it|want to)
    - (can|will|would|do|should|may) (you|i|we) (|please|just) (confirm|VERB|do|FINALISE|PROCEED|have|need|want|need to|have to) (|it|that|the THING|the DETAILS)
    - (am i (right|CORRECT|confirmed|OKAY)|you sure|youre sure|you are sure|you OKAY|you agree|you like it|have you got_it|have you confirmed)
    - (thats|that is|that will be|thatll be|that would be|this is) (all|everything) (THANKS|for now|i need|i want|i WANTED|for me|then)
    - (thats it|that is it|that will do|thatll do|im GOOD|im OKAY|GOOD|OKAY) for now
    - (i|we) (need|want|have|would like|will need) to (be sure|be certain|look|work|confirm with (them|you)|make sure)
    - (i|we) (need|have) to confirm
    - (let me|ill|i will) (confirm|look|do it|be right with you|make sure)
    - let me (VERB|FINALISE) it
    - (make sure|be sure|just to be sure|just to confirm|so to confirm|to be sure)
    - (i|we) (already|just) (have|confirmed|have it|have the THING|have that)
    - (i|we) have (it|that|the THING|my THING|to)
    - (i|we) (need|want|would like) (|the) DETAILS
    - (GOOD for you|you do you|so you said|you said that|you said it is|so so|oh VERY|you would|that is a_good_deal for you|GOOD for them)
    - (you can|you may|they) (have it|like it|want it)
    - (they|you) (should|will|would|may) be (right|CORRECT|OKAY)
    - (it|that|this) may (be (right|OKAY|GOOD|CORRECT)|work|do)
    - (i|we) may (VERB it|want it|do that|like it|PROCEED)
    - (to|for) (SUITABLE|GOOD|them|you|work) please
    - VERB (right|it right|it for them|it all for them|it to SUITABLE|it for work|everything)
    - UM (GOOD|OKAY) just (GOOD|OKAY)
    - (well|UM) (thats|that is) just GOOD
    - so (thats it|(its|it is|thats|that is) confirmed|the (DETAILS|THING) is (right|CORRECT|OKAY))
  zh:
    - (对|是|可以|确定|没错|是 这个|合适) 吧
    - (对 了|行 了|好了|好了 好了|行 了 行 了|好 是 好|行 是 行|可以 是 可以|是 这样 啊|这样 啊|你 好|您 好|你 好的|你 行|你 很 行|你 很 可以|很 的)
    - (|请|帮 我|麻烦 帮 我) (确认|确定) 一下
    - (你|您) (确定|同意|确认|要|合适)
    - (我|我们) (VERB 了|VERB 好了|来 VERB|来 办|来 吧|来 处理|要 确认 一下|确认 一下|来 确认|要 确定 一下)
    - (VERB|办) 好了 (吧|啊|)
    - (给 我|我 要|我 想要) 信息
    - (给 你|给 它|帮 你|帮 它) VERB
    - (那 就好|那 就好了|可以 的 吧|信息 啊|信息 呗)
  ja:
    - (いい です|大丈夫 です|いい) (どうも|です)

# Unfinished, or a way to decline. These spoil a yes that they end.
endings:
  en:
    - (and|so|UM|UM|well|UM well|and then|and i|and the|and my|and UM|and you|and that)
    - (just|i|i just|is|to|for|with|the|my|you|that is VERY|thats|its|it SOUNDS|can|VERY|for the)
    - and (the|my) (DETAILS|THING)
    - (i want|i need|i would like|id like|make it|make that|let me|i have|lets|i need to|i want the)
    - (thats|that is|that will be|thatll be|that would be|this is) (all|everything)
    - (thats|that is|that will be|thatll be) (all|everything) THANKS (|MUCH)
    - (im|i am|we are) (|all) (GOOD|OKAY) (||THANKS|THANKS MUCH)
  zh:
    - (那|那么|那 就|就|就 是|我|我 要|我 想要|帮 我|给 我|把|请|麻烦|麻烦 你|你|那 你|那 这个|信息|我_觉得|按|很)
  ja:
    - (では|じゃあ|それでは|それで|それを|あ)

# No yes when they are all that is said, though they may be part of one.
alone:
  en:
    - (right|well|well well|UM|SUITABLE|VERY|YES right|sure sure right|UM right|i got_it|OKAY got_it|OKAY i got_it|UM GOOD|work|works|do|it|that|this|me|you|all|be|will|can|may)
    - (THING|DETAILS|order|place|make|like|love|want|need|ready|certain|positive|HAPPY|look|SOUND|SOUNDS|away|nicely|FINALISE|everything|fits|matches|suits|after|said|consent)
    - (the|my|that) (THING|DETAILS)
    - (i|we) (can|will|would|am|are|have|may)
  zh:
    - (这个|THING|信息|了|的|吧|上|来|选|继续|按|照|这|要|赶紧|正好|以上|是 这个|哦 这个|一下)
  ja:
    - (いい です|大丈夫 です|いい です ありがとう|大丈夫 です ありがとう|いい です ありがとうございます|大丈夫 です ありがとうございます|いい|大丈夫|THING|どうぞ|です|ください|確定|して)
