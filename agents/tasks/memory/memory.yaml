# All are `literal`: no model may propose one. What stores or erases has patterns only, never a likelihood.
intents:
  recall:
    skill: recall
    literal: true
    slots: {topic: {kind: text}}
    patterns:
      - '^(tell me )?(what|which things|everything|all)( else| all)? (do |can |did )?you (still )?(remember|recall)( (about|of) (?P<topic>.+))?$'
      - '^(what (do you know about me|(have|did) i (ask|tell|asked|told) you( to remember)?)|(list|tell me|show me|what are) (all )?(your|my|the) memories|do you remember (anything|me))$'
      - '^what (have|did) i (tell|told|say to) you about (?P<topic>.+)$'
      - '^你都?还?(记得|记住了?|记着|记了)些?(什么|啥|哪些)(事情?|东西)?$|^我让你记了?些?(什么|啥)了?$'
      - '^(何|なに)を?(覚え|記憶し)て(い?る|い?ます)の?か?$|^覚えてい?ることを教えて$'
    idle_patterns:
      - '^(do you (remember|recall)|remember(?= (where|what|who)\b)|remind me(?= (where|what|who|when|which|how)\b)(?! what (time|day|today|the (time|date)))) (?P<topic>.+)$'
      - '^你还?记(得|不记得)(?P<topic>.+)$|^(?P<topic>.+?)[をは]?覚えて(い?る|い?ます)の?か?$'
    examples:
      - what (have you|did you) (stored|saved|memorised|noted down|kept in your memory|remembered) [about me]
      - (tell me|list|read out|go through) (everything you remember|what you have memorised|the things i asked you to remember|your saved notes|all you know about me)
      - (what's in your memory|what do you know about me so far|which facts about me do you have)
      - (你都记了些什么|你知道我的哪些事情|你的记忆里有什么|说说你记住的东西|我让你记过哪些事|关于我你记得多少|把你记下的事念一遍)
      - (覚えていることを全部言って|私について何を知っているの|何を記憶していますか)

  remember:
    skill: remember
    literal: true
    slots:
      fact:
        kind: text
        question: {en: "What shall I remember?", zh: 要我记住什么？, ja: 何を覚えましょうか？}
    patterns:
      - '^(remember|memori[sz]e|make a note of) (something|this)( for me)?$'
      - '^(remember|memori[sz]e|don''t forget|do not forget|(keep|bear) in mind|note(?= that)|(make|take) a note|(note|jot|write) down(?= that)|you remember(?=,)|(save|store) this(?=[,:])|for future reference|i want you to know(?= that))( this| that| for me)?[,:]? (?!(to|when|how|me|that|this|it|about (me|us))$|(to|when|how|me) )(?P<fact>.+)$'
      - '^(?P<fact>.{8,}?)[,.;] (please |so |(can|could|will) you )?(remember (that|this|it)|(keep|bear) (that|this|it) in mind|don''t forget( that| it)?|make a note of (that|it))( for me)?$'
      - '^(?!.*(什么|啥))你?要?(记住|记一下|记下来?|记着|记好|记牢|(别|不要)忘[了记](?=,?我(?!们)))(一件事|这件事)?了?[,: ]*(?!.*(提醒我|了没有?$))(?P<fact>.{2,})$|^(?P<fact>.{4,}),你?(请|帮我|要|可得)?(记住|记一下|记着|记下来?|记好)了?$|^记一?件事$'
      - '^(覚えて|記憶して)(おいて|いて)?(ください)?ね?[,.: ]+(?P<fact>.{2,})$|^(?P<fact>.{2,}?)(という|って)?(ことを?|のを|と|って|を|[,.])[, ]?(覚えて|記憶して)(おいて|いて|といて)?$'

  forget_everything:
    skill: forget_everything
    literal: true
    confirm:
      en: Shall I erase everything that I remember?
      zh: 要删掉我记住的所有事情吗？
      ja: 覚えていることをすべて消しますか？
    patterns:
      - '^(forget|erase|delete|clear|wipe) ((everything|all) (that )?(you (know|remember)|i(''ve| have)? (ever )?(told you|said))( about me)?|everything about me|(all )?(of )?(your|my) memor(y|ies))$'
      - '^(忘掉|忘记|删除|删掉|清空|清除)你?的?(所有|全部)?的?记忆$|^(覚えていること|記憶)を(全部|すべて)(忘れて|消して)$'
      - '^(forget|erase|delete|clear|wipe|remove) (all|everything)( of)?( the)? (things|stuff|facts|notes|memories)( (that )?you(''ve| have)? (know|remember|stored|saved))?( about me)?$'
      - '^把?(你记[的得住下着]+|关于我的|你的记忆)(东西|事情?|内容|一切)?(全部?都?|都|统统)给?(删|忘|清)[掉了除空记]+$'
    idle_patterns:
      - '^forget (everything|it all|me)$|^(忘掉|忘记)(所有|全部|一切)的?(事情?)?$|^把?(所有|全部|一切)的?(事情?)?都?忘[掉了记]$|^(全部|すべて)忘れて$'

  forget:
    skill: forget
    literal: true
    slots:
      topic:
        kind: text
        question: {en: "What shall I forget?", zh: 要我忘掉什么？, ja: 何を忘れましょうか？}
      all: {kind: text}
    patterns:
      - '^(forget|erase|delete) (what|(?P<all>everything|all)( that)?|the thing) (i (told you|said)|you (know|remember)) about (?P<topic>.+)$'
      - '^(forget|erase|delete|remove) (the|your|my) (memory|note) (about|of|that) (?P<topic>.+)$'
      - '^forget (that (?=(i|my|we|our)\b)|(?=where |i (?!said|asked))|(about )?(?=my (?!flight|booking|refund|ticket|trip|request|order|name)))(?P<topic>[^,]+)$'
      - '^(忘掉|删掉|删除)(?P<all>所有)?(关于(?P<topic>.+?)的(事情?|记忆)|我(跟你|刚才)?(说过?|告诉你)的(?P<topic>.+))$|^忘掉(?P<topic>我[^,]+)$'
      - '^(erase|delete|remove|wipe|drop) (?P<topic>.+) from (your )?memory$|^(stop remembering|(you )?(don''t need|no longer need|no need) to remember) (that )?(?P<topic>.+?)( any ?more)?$'
      - '^把(?P<topic>.+?)的?那条(记忆|记录)?给?(删|忘)[掉了除]+$|^(别|不用|不要)再?记[着住](?P<topic>.{2,}?)了$|^忘[了记]我(刚才|之前)?(跟你)?说过?的(?P<topic>[^,话]{2,})$'
    idle_patterns:  # With a task open, "forget the flight" drops it.
      - '^forget (?P<all>everything) about (?P<topic>.+)$'
      - '^(you (can|may) )?forget (about )?(that (?=\w))?(?!(about )?(it|(that|this)$|(that|this),|the whole|(the|my) (flight|booking|refund|ticket|trip))(\b|$| ))(?P<topic>[^,.?!]{1,120})$'
      - '^忘掉(?!了)(?P<topic>[^,]{2,})$|^忘记(?P<topic>[^,]+的事情?)$|^把(?P<topic>.+?)给?忘掉$|^把(?P<topic>.+的事情?)给?忘[了记]$'
      - '^(?P<topic>.+?)(という)?(のこと|こと|について|の件|の場所|の話)[はを]?,?忘れて$|^(?P<topic>.+?)は,?忘れて$'

  forget_this:  # `forget` proposes it when it is not sure.
    skill: forget_this
    literal: true
    slots:
      fact: {kind: text, question: {en: "What shall I forget?", zh: 要我忘掉什么？, ja: 何を忘れましょうか？}}
    confirm:
      en: "The nearest thing that I remember is: {fact}. Shall I erase that?"
      zh: 我记得最接近的是：{fact}。要删掉它吗？
      ja: 一番近いのはこれです。{fact}。消しますか？
