conversations:
  A name is asked for again, and then respelled:
    - book Boston to Denver on Friday: {awaiting: name}
    - Okie dokie: {name: none}
    - for jon smyth: {name: Jon Smyth, awaiting: confirmation}
    - no, Smythe with an E at the end: {name: Jon Smythe, awaiting: confirmation}
  One of a party is corrected:
    - book two tickets from Boston to Denver on Friday: {awaiting: name}
    - Ann and Bob Lowe: {name: Ann Lowe, name_2: Bob Lowe, awaiting: confirmation}
    - the second one is Rob, not Bob: {name: Ann Lowe, name_2: Rob Lowe, awaiting: confirmation}
  改一个人的姓:
    - 订两张周五北京到上海的机票: {awaiting: name}
    - 张立和李楠: {name: 张立, name_2: 李楠, awaiting: confirmation}
    - 不对，是立早章: {name: 章立, name_2: 李楠, awaiting: confirmation}
