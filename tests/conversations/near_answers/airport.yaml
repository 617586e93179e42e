answers:
  - {question: "Can I take a power bank in the cabin?", answer: "Yes, that is allowed."}
  - {question: "Where is gate 5?", answer: Up the escalator.}
  - {question: "When do you open on Saturday?", answer: At 7 in the morning.}
  - {question: "How much is the sleeping pod?", answer: Twelve dollars an hour.}
  - {question: "Where do I collect a hire bike?", answer: At the kiosk by the canal.}
  - {question: "Is the chapel open on Monday?", answer: "Yes, and on Tuesday too."}
  - {question: 母婴室在哪里？, answer: 在二楼电梯旁边。}
