intents:
  cancel_reminder:
    skill: unremind
    literal: true
    slots: {topic: {kind: text}, all: {kind: text}, timer: {kind: text}, alarm: {kind: text}}
    patterns:
      - '^(you (can|may) )?(cancel|delete|remove|clear|stop|forget( about)?|never mind|(turn|switch|shut) off|drop|scrap|kill|end|dismiss|disable|get rid of|call off|i (don''t|do not|no longer) (need|want)(?! (you|to) )) ((?P<all>all|every|both) (of )?)?((the|my|that) )?((?P<topic>[^,]{1,60}?) )?(reminder|(?P<timer>timer)|(?P<alarm>alarm))(?P<all>s)?( (to|about|for|at) (?P<topic>.+?))?( any ?more| now| after all)?$'
      - '^(turn|switch|shut) (the|my|that) (reminder|(?P<timer>timer)|(?P<alarm>alarm)) off$'
      - '^(那个|这个)?(?P<topic>[^,]{0,30}?)的?(提醒|(?P<timer>倒?[计定]时器?)|(?P<alarm>闹钟))不[要用]了$|^(不用|不要|别)再?(提醒|(?P<timer>[计定]时)|(?P<alarm>闹钟))了$'
      - '^(don''t|do not|no need to) remind me (to|about) (?P<topic>.+)$'
      - '^(取消|删除|删掉|关掉|关闭|停止)(?P<all>所有|全部)?的?(?P<topic>.{0,30}?)的?(提醒|(?P<timer>倒?[计定]时器?)|(?P<alarm>闹钟))$'
      - '^把?(?P<all>所有|全部)?的?(?P<topic>.{0,30}?)的?(提醒|(?P<timer>倒?[计定]时器?)|(?P<alarm>闹钟))(?P<all>都)?(取消|删|关)掉?了?$|^(不用|别|不要)再?提醒我(?P<topic>.+?)了?$'
      - '^(?P<all>すべて|全部)?(?P<topic>.{0,30}?)の?(リマインダー|(?P<timer>タイマー)|(?P<alarm>アラーム))を?(?P<all>すべて|全部)?(キャンセル|取り消|止め|消|削除|解除)(して|て)?$'

  list_reminders:
    skill: reminders
    patterns:
      - '^((what|which|any|how many|list|show( me)?|tell me|read( me)?|check|what are|do i have|are there|is there)( (all|any|my|the|an?))* (reminder|timer|alarm)s?( and timers)?( (do i have|have i( got)?|are( there)?|i have|did i))?( (set|running))?( (for )?today)?)$'
      - '^how (long|much time|much longer)( is)?( there)?( left)? (on|for|until) (the|my) (\w+ )?(timer|alarm)\b'
      - '^我?(现在)?都?还?(有|设了)(什么|哪些|几个|没有)?(提醒|闹钟|计时器?)$|^(查看?|看看|列出)一?下?我?的?(提醒|闹钟|计时器?)|^倒?计时器?还[有剩]多'
      - '^(どんな|何の)?(リマインダー|タイマー|アラーム)[をはがの]?(教えて|一覧|確認|何|ある|あります|残り|あと)'
    idle_patterns:
      - '^how (long|much time)( is| do i have)? left$'
    examples:
      - (what|which) (reminders|timers|alarms) (have i got coming up|did i set|are still pending|are on the list)
      - (read me my reminders|go through my reminders|anything on my reminder list|do i have any reminders coming up|what are you going to remind me of|what did i want to be reminded about|is the timer still going|how's my timer doing|when does the timer go off|what time is my alarm set for|did i set an alarm)
      - (我设了哪些提醒|念一下我的提醒|你要提醒我什么来着|我有没有定闹钟|闹钟定的几点|计时还剩多久|还有多长时间到点|还有什么提醒没响|计时器还在走吗)
      - (リマインダーは何が入っている|タイマーはあと何分|アラームは何時にセットしてある)

  set_timer:
    skill: remind
    description: Start a timer that rings after a length of time.
    slots:
      length:
        kind: duration
        question: {en: "For how long?", zh: 计时多久？, ja: 何分にしますか？}
    patterns:
      - '^((set|start|put on|make|create|give me|i need|i want|can i have)( me| up)? )((an?|the|another|my) )?([\w.-]+ ){0,6}(timer|countdown)\b|^(an? )?(([\w.]+[ -]){1,3}(second|minute|hour)s? )?timer( for [\w .]+| [\w.]+ (second|minute|hour)s?)?$|^(count down|time me for) '
      - '^(设置?|定|开始?|来)一?个?.{0,12}(计时器?|定时器)|^(倒?计时|定时)(?!器?还).{0,12}$|^.{1,10}(分钟?|秒钟?|小时)的?倒?计时器?$'
      - '^.{0,12}タイマー.{0,12}(セット|かけて|設定|スタート)|^.{1,10}(分|秒|時間半?)の?(タイマーを?|[計測]って)$|^タイマーを?.{1,8}(分|秒|時間)$'
    examples:
      - (time|count|count down|start the clock for|put on the clock) (five minutes|thirty seconds|20 minutes|an hour) [for me]
      - (let me know|tell me|beep|ring|give me a shout) (when five minutes are up|when 20 minutes have passed|once half an hour is over|after ninety seconds)
      - (i could use|how about|let's have|run|get going with) a (timer|ten minute timer|timer for the eggs|3 minute countdown)
      - (帮我|给我|麻烦)(计个时|掐个表，十分钟|计五分钟的时|倒数三十秒|看着时间，二十分钟|弄个一小时的倒计时)
      - (十分钟到了告诉我|五分钟以后响一下|三分钟后说一声|タイマーお願い|5分たったら教えて|10分はかって)
      - (帮我看着时间|替我盯着点时间|keep track of the time for me)

  set_reminder:
    skill: remind
    description: Remind the user of something, once, at a time or after a while.
    slots:
      what:
        kind: text
        question: {en: "What shall I remind you of?", zh: 要提醒您什么？, ja: 何をお知らせしましょうか？}
      when:
        kind: moment
        question: {en: "When shall I remind you?", zh: 什么时候提醒您？, ja: いつお知らせしましょうか？}
    patterns:
      - '^((in|at|on|this|next|tomorrow|tonight|after)\b[\w :.,'']{0,40}? )?((please|can you|could you) )?(remind(ing)? me|(set|add|create|make|give|put in|schedule|i need|i want|i''d like|(can|could) i (have|get))( me| up)? (a|another) reminder|(nudge|ping|prompt|alert) me|give me a (nudge|shout)(?=.* to )|make sure i (remember|don''t forget)|(don''t let me forget|remember|don''t forget)(?= to))(?!,? (of|today''s|where|what|who|when|which|how|why|again)\b)([,:]? ((to|that|about|for) )?(?P<what>.+))?$'
      - '^(?!.{0,20}(谢谢|没)|.{0,20}(不用|别(?!忘)).*提醒)[^,]{0,20}?,?提醒(一下)?我(?!什么|啥)(一下)?,?(?P<what>.+)?$|^(设置?|定|加)一?个?.{0,16}提醒$'
      - '^(?!.{0,20}(谢谢|不用|别叫|没))[^,]{0,12}?([点后半分钟]|时候),?(记得|别忘了)?[叫喊催]我(一[下声])?,?(?!起|一[下声]$)(?P<what>.+)$|^记得[叫喊]我(?!起)(?P<what>.+)$'
      - '^(?P<what>.*?)(ことを?|のを|ように?|って|と|を)?,?(リマインド(して)?|思い出させて|知らせて)$|^リマインダーを?(設定|セット)(して)?$'
      - '^.{0,12}?([分秒間]後に|時半?に),?(?P<what>.+?)(ように?|って|と)(教えて|言って)$'
      - '^(?=.*\b(in \S+( \S+)? (minute|hour)s?|at \d[\d:]*( ?[ap]\.?m)?)\b)((in|at|tomorrow)\b[\w :.,'']{0,30}? )?tell me to (?P<what>.+)$'
    examples:
      - (i need|i'd like|could i have|put in|schedule|new) (a reminder|a reminder for tomorrow|a reminder for later|a reminder at noon)
      - (i need reminding later|i want to be reminded of something|make sure i don't forget something tonight)
      - (我想设个提醒|帮我加一条提醒|有件事到时候提醒一下|リマインダーを入れたい)

  set_alarm:
    skill: remind
    slots:
      when:
        kind: moment
        question: {en: "For what time?", zh: 定在几点？, ja: 何時にしますか？}
    patterns:
      - '^(wake me\b|(set|put on|i need)( me)? (an|the|my|a) ([\w.:]+ ){0,3}alarm\b)'
      - '^.{0,14}(叫醒我|叫我起床)$|^.{1,12}[点后半分]叫我$|^(设置?|定)一?个?.{0,16}闹钟$'
      - '^.{0,14}起こして$|^.{0,14}(アラーム|目覚まし).{0,14}(セット|かけて|設定)'
    examples:
      - (get me up|i need waking|i want to be woken up|make sure i'm up|give me a wake-up call|i'd like an alarm|alarm|put an alarm on) (at six|at 7:30 tomorrow|for eight in the morning|by 5 am)
      - (明天早上六点|七点半|明早八点)(喊我起来|把我叫起来|的闹钟|给我上个闹钟|闹铃叫我)
      - (帮我弄个闹钟|上个闹铃|朝7時に目覚ましお願い|6時にアラーム)
