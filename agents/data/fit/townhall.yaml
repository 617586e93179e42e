# Model-written.
sources:
  - text: Book an appointment with the registrar within 42 days, and bring the hospital letter.
    question: How do I register a birth?
    fitting: We've just had a baby, how do we get her registered? | How long do I have to register a birth? | what's the procedure for birth registration
    near: How do I register a death? | How do I register a marriage? | How do I register to vote?
  - text: A resident's permit costs 90 pounds a year.
    question: How much is a resident's parking permit?
    fitting: I live here, what's a parking permit cost? | price of the residential parking pass
    near: How much is a visitor's parking permit? | How much is a parking fine? | How long does a resident's parking permit take to come?
  - text: At window 6 on the ground floor, or online.
    question: Where do I pay council tax?
    fitting: Which window takes council tax payments? | Can I pay my council tax online? | I've come to settle my council tax bill
    near: When do I pay council tax? | Where do I pay my rent? | Where do I appeal against my council tax?
  - text: Garden waste is collected every other Wednesday from March to November.
    question: When is garden waste collected?
    fitting: What day do you pick up grass cuttings and leaves? | garden waste collection day?
    near: When is glass collected? | When is food waste collected? | What does garden waste collection cost?
  - text: Not if it is under two and a half metres high.
    question: Do I need permission to build a shed?
    fitting: Can I put up a garden shed without planning consent? | does a shed need a permit
    near: Do I need permission to build a garage? | Do I need permission to cut down a tree? | Do I need permission to knock down a shed?
  - text: Use the roads form on our website, or call 555 0140.
    question: How do I report a pothole?
    fitting: There's a big hole in my road, who do I tell? | who do I contact about potholes
    near: How do I report a broken street light? | How do I report a noisy neighbour? | How long until a pothole is fixed?
  - text: The mayor is Councillor Joan Whitlock.
    question: Who is the mayor?
    fitting: What's the mayor's name? | 市长是谁？ | who's currently mayor
    near: Who is the deputy mayor? | Where is the mayor's office? | Who was the last mayor?
  - text: Yes, the gallery is open to everyone, and no ticket is needed.
    question: Can the public attend council meetings?
    fitting: Am I allowed to sit in on a council meeting? | are council meetings open to anyone
    near: Can the public speak at council meetings? | Can the public film council meetings? | When is the next council meeting?
  - text: Yes, we can get one on the phone within minutes, at no charge.
    question: Is there an interpreter?
    fitting: My English isn't good, can someone translate? | 有翻译吗？ | 通訳はいますか | do you offer translation help
    near: Is there a lawyer? | Is there a photocopier? | 有律师吗？
  - text: 请带身份证、户口本和两张照片。
    question: 办护照需要什么材料？
    fitting: 申请护照要带些什么 | 办护照得准备啥？ | What do I need to bring to apply for a passport?
    near: 办驾照需要什么材料？ | 办护照需要多长时间？ | 办签证需要什么材料？
  - text: 一階の二番窓口で発行しています。
    question: 住民票はどこでもらえますか？
    fitting: 住民票を取りたいのですが | 住民票の窓口はどこですか
    near: 印鑑証明はどこでもらえますか？ | 住民票はいくらですか？
  - text: the stopcock is under the kitchen sink
    fitting: where the stopcock is | where do I turn off the water? | where's the stopcock?
    near: where the gas valve is | where's my thermostat?
  - text: my library books are due on the 20th
    fitting: when my library books are due | when do I have to take my library books back?
    near: how many library books I have | where are my library books? | when is my essay due?
  - text: Nadia's favourite colour is green
    fitting: what Nadia's favourite colour is | which colour does Nadia like best?
    near: what is my favourite colour? | what's Nadia's favourite song? | what colour is Nadia's car?
  - text: my shirt size is 16
    fitting: what my shirt size is | what size shirt do I wear?
    near: what size trousers do I wear? | what's my hat size? | where is my shirt?
  - text: 我的银行卡在钱包里
    fitting: 我的银行卡在哪儿 | 银行卡放哪了
    near: 我的公交卡在哪儿 | 我的银行卡里有多少钱？ | 我的信用卡什么时候还款？
