settings: {desk: {human_requests: 1}}
conversations:
  A correction is taken in, and the call stays:
    - book a flight from Boston to Seattle: {awaiting: date}
    - I want to talk to a person: {owner: waiting}
    - Actually I want to go to Denver, not Seattle: {owner: waiting, destination: DEN, says: Denver}
    - scrap that, make it Friday: {owner: waiting, date: 2027-03-12}
    - cancel: {awaiting: name, destination: DEN}
  Dropping the booking is not dropping the call:
    - book a flight from Boston to Seattle: {awaiting: date}
    - I want to talk to a person: {owner: waiting}
    - I don't want to book any more: {owner: waiting, intent: none, says: dropped}
  Nor is cancelling it:
    - book Boston to Denver on Friday for Ada Nunez: {awaiting: confirmation}
    - I want to talk to a person: {owner: waiting}
    - cancel the booking: {owner: waiting, says: dropped}
  Dropping the call is not dropping the booking:
    - book a flight from Boston to Seattle: {awaiting: date}
    - I want to talk to a person: {owner: waiting}
    - never mind, I don't need a human: {awaiting: date}
    - I want to talk to a person: {owner: waiting}
    - cancel the call: {awaiting: date}
  等人工时改目的地:
    - 订北京到上海的机票: {awaiting: date}
    - 转人工: {owner: waiting}
    - 不去上海了，改去广州: {owner: waiting, destination: CAN}
    - 不用人工了: {awaiting: date, destination: CAN}
  Only a plain request to stop gives up the place:
    - book a flight from Boston to Seattle: {awaiting: date}
    - I want to talk to a person: {owner: waiting}
    - stop asking me to cancel: {owner: waiting, destination: SEA}
    - 谁说要取消了: {owner: waiting, destination: SEA}
    - キャンセルしたらどうなりますか: {owner: waiting, destination: SEA}
    - stop calling: {owner: agent, awaiting: date}
