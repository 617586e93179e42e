# Model-written.
sources:
  - text: Yes, but nothing hot.
    question: Can I bring my own snacks?
    fitting: Can I bring in my own snacks? | is it a problem if we take sweets from home in with us
    near: is it a problem if we take a bottle of wine in with us | what snacks have you got for sale
  - text: Six dollars.
    question: How much is a ticket on Tuesdays?
    fitting: What do tickets cost on Tuesday? | what's the Tuesday price to see a film | 周二的票多少钱？
    near: what's the Friday price to see a film | what's showing on Tuesday | 周三的票多少钱？
  - text: Up the stairs, on the right.
    question: Where is screen 3?
    fitting: which way to screen three | 3号厅在哪儿？ | 3番スクリーンはどこ？
    near: which way to screen thirteen | what's playing in screen three | 8号厅在哪儿？
  - text: Yes, every Monday evening.
    question: Do you show films with subtitles?
    fitting: Are there subtitled screenings? | I'm hard of hearing, do you do any showings with captions
    near: I'm partially sighted, do you do any showings with audio description | do you put on anything in 3D | What's your favourite film?
  - text: About twenty minutes.
    question: How long are the adverts before the film?
    fitting: How long do the ads last before the film? | how much time do the trailers and commercials take up
    near: how much time does the film itself take | how do I advertise my business here
  - text: Yes, at the box office, before the film starts.
    question: Can I swap my seat?
    fitting: Can I change my seat? | I don't like where we're sitting, can we move
    near: do the seats recline | how wide are the seats
  - text: No, they are yours to keep.
    question: Do I have to return the 3D glasses?
    fitting: Do I need to give back the 3D glasses? | can I take these 3D specs home
    near: what do the 3D specs cost | do I have to give the booster seat back
  - text: The bucket, at five litres.
    question: What is the largest popcorn?
    fitting: What's the biggest popcorn? | how big does the popcorn go
    near: what's the tiniest popcorn you do | what's the biggest drink you do | How is popcorn made?
  - text: Yes, write to events at the Regal.
    question: Can I hire a screen for a party?
    fitting: Can I rent a screen for a party? | could we have a whole auditorium to ourselves for a birthday do
    near: could we hire a clown for a birthday do | could we bring a cake for a party
  - text: 一米三以下免票。
    question: 儿童需要买票吗？
    fitting: 小孩要票吗 | 带孩子看电影，孩子用买票吗？ | Do kids need a ticket?
    near: 老人要票吗 | 儿童需要家长陪同吗？ | Do kids need earplugs?
  - text: 夜九時半です。
    question: 最終上映は何時ですか？
    fitting: 一番遅い回は何時から？ | 最後の上映時間を教えて | When is the last showing?
    near: 一番早い回は何時から？ | 終電は何時ですか | When is the first showing?
  - text: my grandmother was born in 1938
    fitting: what year was my grandmother born? | when was my gran born
    near: when was my grandad born | where was my gran born | when did my grandmother die?
  - text: the remote is usually under the sofa cushion
    fitting: where is the remote? | can't find my TV remote, where should I look
    near: can't find my phone charger, where should I look | how do I use my remote?
  - text: I sold my old piano to the Nguyens
    fitting: who did I sell my piano to? | who bought my old piano
    near: who did I buy my piano from? | how much did I get for my piano | who bought my old car
  - text: my hairdresser is closed on Mondays
    fitting: which day is my hairdresser closed? | can I get my hair cut on Monday?
    near: which day is my butcher closed? | what's my hairdresser called?
  - text: 夫の会社は品川にある
    fitting: 夫の会社はどこ？ | 旦那の職場ってどこだっけ
    near: 息子の会社はどこ？ | 夫の実家ってどこだっけ
