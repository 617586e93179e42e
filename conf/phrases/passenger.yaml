# What a real airline asks about a passenger.
ask_title:
  en: Which title should I use, Mister, Ms, Mrs, Miss or Doctor?
  zh: 乘机人怎么称呼，先生、女士、太太、小姐还是博士？
  ja: 敬称はミスター、ミズ、ミセス、ミス、ドクターのどれにしますか？
ask_gender:
  en: Does the passport say female or male?
  zh: 证件上的性别是男还是女？
  ja: パスポートの性別は男性と女性のどちらですか？
ask_born_on:
  en: What is the date of birth, with the year?
  zh: 出生日期是哪年几月几号？
  ja: 生年月日を西暦で教えてください。
ask_each_title:
  en: Which title should I use for {name}, Mister, Ms, Mrs, Miss or Doctor?
  zh: "{name}怎么称呼，先生、女士、太太、小姐还是博士？"
  ja: "{name}様の敬称はミスター、ミズ、ミセス、ミス、ドクターのどれにしますか？"
ask_each_gender:
  en: Does the passport of {name} say female or male?
  zh: "{name}证件上的性别是男还是女？"
  ja: "{name}様のパスポートの性別は男性と女性のどちらですか？"
ask_each_born_on:
  en: What is the date of birth of {name}, with the year?
  zh: "{name}的出生日期是哪年几月几号？"
  ja: "{name}様の生年月日を西暦で教えてください。"
ask_email:
  en: Which email address can the airline write to?
  zh: 请问邮箱是什么？
  ja: メールアドレスを教えてください。
ask_phone:
  en: And which phone number can it call?
  zh: 请问手机号是多少？
  ja: 電話番号を教えてください。
read_back:
  en: Please check the passenger. {people} Email {email}. Phone plus {phone}.
  zh: 请核对乘机人。{people}邮箱{email}。电话加{phone}。
  ja: 搭乗者をご確認ください。{people}メールは{email}。電話はプラス{phone}。
read_back_party:
  en: Please check the passengers. {people} Email {email}. Phone plus {phone}.
  zh: 请核对各位乘机人。{people}邮箱{email}。电话加{phone}。
  ja: 搭乗者全員をご確認ください。{people}メールは{email}。電話はプラス{phone}。
person:
  en: "{title}, given name {given_name}, family name {family_name}, {gender}, born {born_on}."
  zh: 姓{family_name}，名{given_name}，{title}，性别{gender}，{born_on}出生。
  ja: "{title}、姓は{family_name}、名は{given_name}、{gender}、{born_on}生まれ。"

mr: {en: Mister, zh: 先生, ja: ミスター}
ms: {en: Ms, zh: 女士, ja: ミズ}
mrs: {en: Mrs, zh: 太太, ja: ミセス}
miss: {en: Miss, zh: 小姐, ja: ミス}
dr: {en: Doctor, zh: 博士, ja: ドクター}
female: {en: female, zh: 女, ja: 女性}
male: {en: male, zh: 男, ja: 男性}

# Signs, in what is spelled out.
at: {en: at, zh: 艾特, ja: アット}
dot: {en: dot, zh: 点, ja: ドット}
hyphen: {en: hyphen, zh: 横杠, ja: ハイフン}
underscore: {en: underscore, zh: 下划线, ja: アンダーバー}
plus: {en: plus, zh: 加号, ja: プラス}
space: {en: space, zh: 空格, ja: スペース}
