# Model-written.
sources:
  - text: Yes, on Thursday and Friday.
    question: Is the steam room open on Thursday?
    fitting: Is the steam room open on Friday? | can I use the steam room on Fridays
    near: Is the steam room open on Wednesday? | Is the hot tub open on Friday?
  - text: Yes, and manicures as well.
    question: Do you offer facials?
    fitting: Do you offer manicures? | can I get my nails done
    near: Do you offer haircuts? | Do you offer tattoos?
  - text: Robes and slippers are provided free of charge.
    question: Are robes provided?
    fitting: Are slippers provided? | do I have to pay for a robe
    near: Are swimsuits provided? | Are razors provided?
  - text: Treatment rooms 1 and 2 are up the stairs.
    question: Where is treatment room 1?
    fitting: Where is treatment room 2? | how do I get to treatment room one
    near: Where is treatment room 3? | Who is in treatment room 1?
  - text: No, please leave it in your locker.
    question: Can I take my phone into the pool area?
    fitting: Are phones allowed by the pool? | Are mobiles OK poolside?
    near: Are drinks allowed by the pool? | Are phones allowed in the cafe?
  - text: my bike is on deck three
    fitting: where my bike is | where is the bike? | which deck my bike is on
    near: where my helmet is | whose bike it is
  - text: the printer is on floor six
    fitting: where the printer is | where's the printer?
    near: where the scanner is | how the printer works
  - text: our seats are in row twelve
    fitting: where our seats are | where are we sitting?
    near: how much our seats were | where our coats are
  - text: the party is at seven
    fitting: when the party is | what time the party starts
    near: where the party is | who is coming to the party
