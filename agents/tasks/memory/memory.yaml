# All are `literal`: no model may propose one. What stores or erases is found by the grammar only, never by a likelihood.
intents:
  recall:
    skill: recall
    literal: true
    slots: {topic: {kind: text}}
    examples:
      - what (have you|did you) (stored|saved|memorised|noted down|kept in your memory|remembered) [about me]
      - (tell me|list|read out|go through) (everything you remember|what you have memorised|the things i asked you to remember|your saved notes|all you know about me)
      - (what's in your memory|what do you know about me so far|which facts about me do you have)
      - (你都记了些什么|你知道我的哪些事情|你的记忆里有什么|说说你记住的东西|我让你记过哪些事|关于我你记得多少|把你记下的事念一遍)
      - (覚えていることを全部言って|私について何を知っているの|何を記憶していますか)

  remember:
    skill: remember
    literal: true
    slots:
      fact:
        kind: text
        question: {en: "What shall I remember?", zh: 要我记住什么？, ja: 何を覚えましょうか？}

  forget_everything:
    skill: forget_everything
    literal: true
    confirm:
      en: Shall I erase everything that I remember?
      zh: 要删掉我记住的所有事情吗？
      ja: 覚えていることをすべて消しますか？

  forget:
    skill: forget
    literal: true
    slots:
      topic:
        kind: text
        question: {en: "What shall I forget?", zh: 要我忘掉什么？, ja: 何を忘れましょうか？}
      all: {kind: text}

  forget_this:  # `forget` proposes it when it is not sure.
    skill: forget_this
    literal: true
    slots:
      fact: {kind: text, question: {en: "What shall I forget?", zh: 要我忘掉什么？, ja: 何を忘れましょうか？}}
    confirm:
      en: "The nearest thing that I remember is: {fact}. Shall I erase that?"
      zh: 我记得最接近的是：{fact}。要删掉它吗？
      ja: 一番近いのはこれです。{fact}。消しますか？
