# Model-written templates for the span tagger, one a line. docs/tagging.md has the format.
fillers:
  N: "[name:{person}]"
  P: "[place:({city}|{city}|{invented}|(箱根|軽井沢|日光|鎌倉|熱海|別府|金沢|京都|奈良|草津))]"
  um: "(||||えっと、|あの、|はい、)"
  end: "(||です|です。|でお願いします|で)"
  day: "(明日|あさって|金曜日|来週の月曜|3月20日|今日)"
  idiom: >-
    (はい|いいえ|大丈夫|了解|了解です|結構です|お願いします|ありがとう|すみません|待ってください|分からない|知りません|やめます|キャンセル|もう一度|高いです|値段は|本人です|私です|妻です|エコノミー|ビジネスクラス|片道|往復|窓側|大人二人|全日空|日本航空|オーケー|左を見て|後で|未定です|どこでも|内緒|{day})

sections:
  - asked: [none, other, name, place, review]
    draws: 440
    templates: |
      {um}(名前は|私は|氏名は|搭乗者は|私の名前は){N}(です|と申します|といいます|)
      ({day}|){P}から{P}(まで|へ|行き)(の便|の航空券|)(を予約したい|をお願いします|)(、名前は{N}です||)
      {N}(さん|様|)の(名前で|分を|チケットを)(予約して|お願いします)
      ({day}|){P}(に行きたい|へ行きます|のホテルを予約して|までお願いします)
      (予約番号|注文番号)は123456、(名前は|){N}です
      {um}{idiom}{end}
      {idiom}
      {chat}
      {chat}
  - asked: [name]
    draws: 400
    templates: |
      {N}
      {um}{N}(さん||||){end}
      {N}と(申します|いいます|{N}です|{N})
      {idiom}{end}
  - asked: [place]
    draws: 80
    templates: |
      {um}{P}(から|まで|||){end}
  - asked: [review]
    held: true
    draws: 60
    templates: |
      (いいえ|いや|違います)、(名前は|){N}です
      [old:{held}](じゃなくて|ではなく){N}です
  - asked: [detail]
    draws: 60
    templates: |
      [title:(ミスター|ミセス|ミズ|ミス|ドクター)]{end}
      (性別は||)[gender:(男|女|男性|女性)]{end}
