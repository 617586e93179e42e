intents:
  cancel_reminder:
    skill: unremind
    literal: true
    slots: {topic: {kind: text}, all: {kind: text}, timer: {kind: text}, alarm: {kind: text}}

  list_reminders:
    skill: reminders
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
    examples:
      - (get me up|i need waking|i want to be woken up|make sure i'm up|give me a wake-up call|i'd like an alarm|alarm|put an alarm on) (at six|at 7:30 tomorrow|for eight in the morning|by 5 am)
      - (明天早上六点|七点半|明早八点)(喊我起来|把我叫起来|的闹钟|给我上个闹钟|闹铃叫我)
      - (帮我弄个闹钟|上个闹铃|朝7時に目覚ましお願い|6時にアラーム)
