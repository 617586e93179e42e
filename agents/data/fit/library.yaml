# Model-written.
sources:
  - text: Up to twelve.
    question: How many books can I borrow at once?
    fitting: What's the limit on books I can take out? | is there a maximum number of books per card | 一次最多能借几本书？ | how many titles am I allowed to have on loan
    near: How many DVDs can I borrow at once? | How long can I borrow a book for? | How many books can I reserve at once? | How many books do you have?
  - text: Ten cents a day.
    question: What is the fine for a late book?
    fitting: My book's overdue, what do I owe? | what happens if I bring a book back late | Do you charge for late returns?
    near: What is the fine for a lost book? | What is the fine for a damaged book? | How do I pay a fine?
  - text: Yes, for 50 cents a page.
    question: Can I print in colour?
    fitting: Do you have a colour printer? | how much are color printouts | カラー印刷はできますか？
    near: Can I print in 3D? | Can I scan in colour? | Can I print double-sided? | How much is black and white printing?
  - text: Bring photo ID to the front desk.
    question: How do I get a library card?
    fitting: I'd like to join the library, what do I do? | what do I need to sign up for a card | 怎么办借书证？ | How can I become a member?
    near: How do I replace a lost library card? | How do I cancel my library card? | How do I get a parking permit?
  - text: Only in a cup with a lid.
    question: Can I bring coffee into the reading room?
    fitting: Is it OK to drink my latte in the reading room? | is coffee permitted in the reading room
    near: Can I bring a sandwich into the reading room? | Can I bring coffee into the computer room? | Where can I buy coffee?
  - text: Wednesdays at half past ten.
    question: When is story time for toddlers?
    fitting: What day do you read to the little ones? | when's the toddler storytime
    near: When is the book club for teenagers? | When is music time for toddlers? | Where is story time for toddlers?
  - text: In the drop box left of the main door.
    question: Where do I return books when you are closed?
    fitting: Is there an after-hours book drop? | how can I give books back outside opening hours
    near: Where do I collect books when you are closed? | When are you closed? | Where do I donate books?
  - text: Local history and maps.
    question: What is on the third floor?
    fitting: what will I find on floor 3 | What's up on the 3rd level? | 三楼有什么？
    near: What is on the second floor? | What is in the basement? | 四楼有什么？
  - text: One hour a day.
    question: How long can I use a computer?
    fitting: Is there a time limit on the PCs? | how much time do I get on the computers
    near: How long can I use a study room? | How many computers are there? | Where can I use a computer?
  - text: Yes, twice, from your account page.
    question: Can I renew a book online?
    fitting: Is it possible to extend my loan on the website? | can I do renewals over the internet | 可以在网上续借吗？
    near: Can I renew a book by phone? | Can I reserve a book online? | Can I read a book online?
  - text: At 8 PM.
    question: What time do you close on weekdays?
    fitting: How late are you open Monday to Friday? | when do you shut during the week | 平日は何時まで開いていますか？
    near: What time do you close at weekends? | What time do you open on weekdays? | What time do you close on holidays? | 周末几点关门？
  - text: はい、前日までに予約してください。
    question: 自習室は予約が必要ですか？
    fitting: 自習室を使うには予約がいりますか | 予約なしで自習室は使えますか？ | Do I have to book the study room?
    near: 会議室は予約が必要ですか？ | 自習室は有料ですか？
  - text: the spare key is with Nora next door
    fitting: who has the spare key? | where's our spare key?
    near: where is the car key? | where is the spare tyre?
  - text: my car insurance runs out in October
    fitting: when does my car insurance expire? | when do I need to renew the insurance on my car?
    near: when does my home insurance expire? | how much is my car insurance? | when does my passport run out?
  - text: our cat is called Miso
    fitting: what's our cat's name? | what did we name the cat? | 我们的猫叫什么？
    near: what's our dog's name? | how old is our cat?
  - text: my grandson plays the violin
    fitting: what instrument does my grandson play? | who in my family plays violin?
    near: what instrument does my granddaughter play? | what sport does my grandson play?
  - text: 息子の誕生日は5月8日
    fitting: 息子の誕生日はいつ？ | 息子はいつ生まれたっけ？
    near: 娘の誕生日はいつ？ | 息子の卒業式はいつ？
