# Model-written.
sources:
  - text: The prescription counter is at the back of the shop, beyond the vitamins.
    question: Where is the prescription counter?
    fitting: where's the dispensary | Where do I hand in my prescription? | prescription counter?
    near: where are my prescriptions? | Where is the cosmetics counter? | When does the prescription counter close?
  - text: Yes. A pharmacist can check it for free on weekdays, and no booking is needed.
    question: Do you measure blood pressure?
    fitting: Can I get my BP checked here? | How much is a blood pressure check? | Do I have to book a blood pressure check?
    near: Do you measure cholesterol? | Do you sell blood pressure monitors? | What is a normal blood pressure?
  - text: Put it in the yellow box by the door. We cannot take needles.
    question: Where can I dispose of old medicine?
    fitting: what do I do with expired pills | Do you take back unused medication? | 过期药扔哪儿？
    near: Where can I dispose of old glasses? | Where can I store my medicine? | Where can I buy cold medicine?
  - text: Yes, if they can give your name and date of birth.
    question: Can someone else collect my prescription?
    fitting: Could my neighbour pick up my medicine for me? | do I have to come in person to get my prescription
    near: Can someone else renew my prescription? | Can I collect my prescription at another branch?
  - text: A set of four passport photos costs 8 dollars.
    question: How much does a passport photo cost?
    fitting: price of passport pictures | What do you charge for ID photos? | 証明写真はいくらですか
    near: How much does a passport cost? | How long does a passport photo take? | How much does a photocopy cost?
  - text: Yes, the customer toilet is beside the consulting room. Ask for the key.
    question: Is there a toilet for customers?
    fitting: Where's the restroom? | Can I use your loo? | 洗手间在哪里？ | where is the bathroom
    near: Is there a car park for customers? | Is there a seat for customers? | Where is the exit?
  - text: We are open from 8 AM to 7 PM, Monday to Saturday.
    question: What are your opening hours?
    fitting: When are you open? | what time do you close | What time do you open? | 你们几点关门？ | 営業時間を教えてください
    near: What is your phone number? | What are the doctor's hours? | What time is it?
  - text: Yes, we deliver within five miles for 3 dollars.
    question: Do you deliver to homes?
    fitting: Can you send it to my house? | how much is home delivery | do you do delivery
    near: Do you make home visits? | Do you deliver to other countries? | How do I get home?
  - text: the spare batteries are in the hall cupboard
    fitting: where the spare batteries are | where are the batteries? | where I keep the batteries | the batteries
    near: where the light bulbs are | what size the spare batteries are | where are the spare sheets?
  - text: my van is in bay nine
    fitting: where the van is | where my van is parked | where's the van? | where I parked
    near: where my scooter is | what colour my van is | when I bought the van
  - text: Grandma's birthday is on 2 February
    fitting: when Grandma's birthday is | grandma's birthday | when is my grandmother's birthday
    near: where Grandma's party is | what Grandma wants for her birthday | grandma's address
  - text: my locker word is heron
    fitting: what my locker word is | what's my locker word? | my locker word
    near: where my locker is | what my locker number is
  - text: I like my tea with honey
    fitting: how I like my tea | what do I put in my tea? | how do I take my tea?
    near: how I like my eggs | where my tea is | where do I buy honey?
  - text: 我的雨伞在门后面
    fitting: 我的雨伞在哪 | 雨伞放哪了？ | 我把伞放在什么地方了
    near: 我的雨衣在哪 | 我的雨伞是什么颜色的？
  - text: 通帳は引き出しの中にある
    fitting: 通帳はどこ？ | 通帳をどこにしまったっけ | 通帳の場所
    near: 印鑑はどこ？ | 通帳の残高はいくら？
