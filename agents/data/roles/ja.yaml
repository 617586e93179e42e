# Model-written. The form is explained in en.yaml.

anywhere: |
  {clause}
  {clause}(、|。|){clause}
  ({date}(、|の|に|)|){route}(の便を予約して|の航空券をお願いします|の飛行機はありますか|行きたいです|お願いします|)
  {bare}
  {correction}
  {small_talk}
  {head}
awaited: "{bare}"
unawaited: "{small_talk}"

place: "[plain.place:{a_place}]"
from: "[from.place:{a_place}]"
to: "[to.place:{a_place}]"
date: "[plain.date:{a_date}]"
value: ({place}|{date}|[plain.time:{a_time}]|[plain.other:{a_name}]|[plain.choice:(往復|片道|エコノミー)]|[plain.number:{a_number}])
a_direction: (左|右|上|下|前)
route: ({from}から{to}(まで|へ|に|行き)|{from}発{to}(行き|着)|{to}(まで|へ|行き)|{from}から|{to}まで{from}から)
clause: |
  {route}(です|お願いします|)
  {to}(に|へ)(行きたい|行きます|飛びたい)(です|)
  {from}(から|を)出発(します|です)
  [leave.date:{a_date}](に|)(出発|行きます|チェックアウト)
  [arrive.date:{a_date}](に|)(到着|チェックイン)
  ([return.date:{a_date}](に|)(帰ります|戻ります)|帰りは[return.date:{a_date}](です|))
  [from.date:{a_date}]から[to.date:{a_date}]まで
  [at.place:{a_place}]のホテル
  (名前は|予約番号は)[plain.other:{a_name}]です
bare: (|えっと、|あの、|はい、){value}(|です|でお願いします|にします|で|がいいです)
correction: |
  ([contradiction:(いいえ、|いや、|違います、)]|[repair:(やっぱり|すみません、)])({value}|{route})(です|にして|でお願いします|)
  ([denied.place:{a_place}][repair:(じゃなくて|ではなく)](、|){place}|[denied.date:{a_date}][repair:(じゃなくて|ではなく)](、|){date})(です|)
  {value}に[repair:(変更|変えて)](してください|)
  {date}、[repair:(いや|やっぱり)]、[instead.date:{a_date}]
  ([denied.place:{a_place}]|[denied.date:{a_date}])(じゃない|ではありません|はだめです)
  [wrong.label:(名前|日付|目的地)]が[contradiction:違います]
small_talk: |
  ([chat.date:{a_date}]の|)[chat.place:{a_place}]の天気は(どう|どうですか|)
  [chat.place:{a_place}](が好きです|に行ったことある|はいいところですね)
  [chat.date:{a_date}]は(暑いですね|元気ですか|雨ですか)
head: |
  [plain.direction:{a_direction}](を向いて|を見て|に[plain.number:{a_number}]度向いて|)((、それから|、次に)[plain.direction:{a_direction}](を見て|)|)
  [denied.direction:{a_direction}][repair:(じゃなくて|ではなく)][plain.direction:{a_direction}](を向いて|)
