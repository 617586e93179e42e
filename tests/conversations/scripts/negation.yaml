settings: {desk: {human_requests: 1}}
conversations:
  Asking not to cancel keeps the call:
    - book a flight from Boston to Seattle: {awaiting: date}
    - I want to talk to a person: {owner: waiting}
    - Don't cancel: {owner: waiting}
    - no, keep calling: {owner: waiting}
    - do not set a timer: {owner: waiting}
    - Actually I want to go to Denver, not Seattle: {owner: waiting}
    - I don't want to wait any more: {owner: agent, intent: book_flight}
  不要取消:
    - 转人工: {owner: waiting}
    - 不要取消，我等人工: {owner: waiting}
    - 不等了: {owner: agent}
  Asking not to cancel keeps the form:
    - book a flight from Boston to Seattle: {awaiting: date}
    - キャンセルしないで: {intent: book_flight, awaiting: date}
    - Actually I want to go to Denver, not Seattle: {destination: DEN, awaiting: date}
  A negated command runs nothing:
    - do not set a timer for ten minutes: {intent: none}
    - set a timer: {awaiting: length}
    - don't set it for ten minutes: {intent: none, says: dropped}
    - what timers do I have: {says: no reminders}
  Nor does it when a model calls the skill:
    - (the model answers): {set_timer: {length: ten minutes}}
    - never let anything beep at me within ten minutes: {intent: none}
  A command that may be forbidden runs nothing, and the robot says so:
    - I can do without an alarm at six: {intent: none, says: haven't done anything}
    - what alarms do I have: {says: no reminders}
  A prohibition with nothing to forbid is acknowledged:
    - don't cancel: {says: Understood}
    - do not sing: {says: Understood}
    - 别唱歌: {says: 明白}
    - 歌わないで: {says: 承知しました}
