# "I couldn't sleep" is near in meaning and must not close the camera, so chat.yaml holds many like it.
intents:
  sleep:
    skill: sleep
    examples:
      - (go to sleep|go and get some rest|have a rest now|off to sleep with you|go to bed robot|take a rest|get some shut-eye|time for your nap|go on standby|power down for now|switch yourself off|shut down for the night|put yourself to sleep|go into standby mode)
      - you (can|may|should) (rest now|go to bed now|turn yourself off|have a sleep|power off for tonight)
      - (你去睡吧|你休息一下吧|你可以去休息了|你歇着吧|去歇一会儿|你该睡觉了|进入待机|你先待机吧|你关机休息吧|你自己睡一会儿|没事了你去休息)
      - (もう寝ていいよ|休んでいてください|スリープモードにして|お休みモードに入って|待機モードにして)
      - (nap time|bedtime for you|sleepy time robot|lights out robot)
