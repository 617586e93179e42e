# Model-written.
sources:
  - text: Yes, for everyone.
    question: Is admission free on the first Sunday of the month?
    fitting: is admission free on the month's first Sunday | I heard you don't charge on the first Sunday each month, is that right? | 每月第一个星期天免费吗？
    near: I heard you don't charge on the last Sunday each month, is that right? | do we get in for nothing on the first Saturday | I had a lovely Sunday
  - text: On the first floor, past the shop.
    question: Where is the Egyptian gallery?
    fitting: Where's the Egyptian gallery please? | sorry to bother you, we're trying to find the ancient Egypt stuff | エジプトの展示室はどこですか
    near: sorry to bother you, we're trying to find the ancient Greek stuff | any idea what time the Egypt rooms shut? | What is the capital of Egypt? | 中国馆怎么走？
  - text: Four euros.
    question: How much is the audio guide?
    fitting: How much does the audio guide cost? | what'll it set me back to get one of those headset tours | 语音导览多少钱？
    near: what languages does the headset tour come in | where do I hand the audio guide back when I'm done | what'll a printed map set me back | 语音导览在哪里租？
  - text: Yes, in pencil only.
    question: Can I sketch in the galleries?
    fitting: Can I draw in the galleries? | would anyone mind if I sat and did some drawing by the paintings
    near: would anyone mind if I sat and ate my lunch by the paintings | is it alright to film in there | Can you draw?
  - text: Yes, at the cloakroom. It is free.
    question: Do I have to check my backpack?
    fitting: Must I check my backpack? | can I keep my rucksack with me or does it need to go in the cloakroom | 背包必须寄存吗？
    near: do I need to hand in my umbrella | I think someone's taken my rucksack, what do I do | 雨伞必须寄存吗？
  - text: At 2 PM.
    question: When is the guided tour in French?
    fitting: What time is the French guided tour? | my in-laws only speak French, when's there a tour for them | 法语讲解是几点？
    near: my in-laws only speak German, when's there a tour for them | where does the French tour meet up | 日语讲解是几点？ | Do you speak French?
  - text: On 30 April.
    question: When does the Monet exhibition end?
    fitting: When does the Monet exhibition finish? | how much longer is the Monet show on for | モネ展はいつまでですか？
    near: what date did the Monet show kick off | how much longer is the Picasso show on for | ゴッホ展はいつまでですか？ | Who was Monet?
  - text: No, it has 200 steps.
    question: Is the tower accessible by wheelchair?
    fitting: Is the tower wheelchair accessible? | my mum's in a wheelchair, could she get up the tower
    near: my mum's in a wheelchair, could she get round the garden | how tall's that tower then
  - text: Sixty euros.
    question: How much is an annual membership?
    fitting: How much is a yearly membership? | what do you charge to be a member for a year | 年卡多少钱
    near: what do you charge to be a member for life | how do I go about ending my membership | 月卡多少钱
  - text: Next to the cafe.
    question: Where is the baby changing room?
    fitting: Where's the baby changing room? | is there somewhere I can change a nappy | おむつ替えはどこでできますか
    near: is there somewhere I can heat up baby food | is there somewhere I can change some money | My baby is asleep
  - text: 周一闭馆。
    question: 博物馆周一开门吗？
    fitting: 星期一能来参观吗？ | 礼拜一你们开不开 | Are you open on Mondays?
    near: 星期二能来参观吗？ | 春节你们开不开 | Are you open on Fridays?
  - text: フラッシュなしなら大丈夫です。
    question: 写真を撮ってもいいですか？
    fitting: 撮影はできますか？ | 館内で写真は撮れますか | Am I allowed to take pictures?
    near: 作品に触ってもいいですか？ | 館内で電話してもいいですか | Am I allowed to touch things?
  - text: my son's football practice is on Wednesdays
    fitting: when is my son's football practice? | what day does my boy have football
    near: what day does my girl have football | what day does my son go swimming | who coaches my son's football team? | I love football
  - text: I keep the cheque book in the bureau
    fitting: where do I keep the cheque book? | where on earth did my cheque book go
    near: where on earth did my address book go | how many cheques have I got left?
  - text: Aunt Rosa is coming on the 14th
    fitting: when is Aunt Rosa coming? | what date does Rosa get here | who's visiting on the 14th?
    near: what date does Rosa leave | when is Uncle Joe coming? | who's visiting on the 4th? | how is Aunt Rosa getting here?
  - text: my email password is in the green notebook
    fitting: where is my email password? | where did I write down the password for my email
    near: where did I write down my bank PIN | what is my email address?
  - text: 我爸爸的生日是十月五号
    fitting: 我爸爸的生日是几号？ | 我爸什么时候过生日 | when's my dad's birthday?
    near: 我妈什么时候过生日 | 我爸爸多大年纪？ | when's my mum's birthday?
  - text: 会社の電話番号は03-1234-5678
    fitting: 会社の電話番号は？ | 職場の電話って何番だっけ
    near: 病院の電話番号は？ | 会社の住所はどこだっけ
