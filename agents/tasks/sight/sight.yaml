intents:
  describe_scene:
    action: describe
    examples:
      - what (do|can) you see [now]
      - what (do|can) you see (there|over there|in front of you|around you|on the table|in the room|right now)
      - (tell me|describe|say|can you tell me|let me know) what you (see|can see|are looking at)
      - what (are you looking at|are you seeing|is in front of you|is around you|is in your view|is on your camera)
      - (what's|what is|who's|tell me what's) (there|over there|in the room|on the table|in front of you)
      - describe (the scene|the room|your surroundings|the view|what's around)
      - (do|can) you see (anything|anyone|me|something there)
      - how many (people|things|chairs) (do you see|can you see|are in the room)
      - (what am i holding|what's this in my hand|what is this object|look around and describe it)
      - what (is|do you see) (on|to) (your|the) (left|right)
      - 你(看到|看见|能看到|能看见|现在看到)(什么|了什么|啥|什么了|些什么)
      - (告诉我|说说|描述一下)你(看到了什么|看到的东西|眼前的画面)
      - (前面|那边|你面前|桌上|周围|房间里|那里|左边)有(什么|什么东西|谁|几个人)
      - (看到什么了|看看有什么|有什么东西|你在看什么|你能看到我吗|我手里拿的是什么|描述一下周围)
      - "[今]何が(見える|見えますか|見えるか教えて|見えてる)"
      - (そこ|目の前|周り|机の上)に(何がある|何がありますか|誰がいる)
      - (見えるものを教えて|何を見ているの|私が見えますか|周りの様子を説明して)
      - (is there anything in view|anything in sight|see anything interesting|what does your camera show|what does it look like from there)

  locate_object:
    action: locate
    slots:
      thing:
        kind: text
    examples:
      - (where is|where's|where did i put|where did i leave|do you know where i left) (my|the) <thing>
      - (have you seen|did you see|can you see|do you see|did you notice|can you spot) (my|the|a) <thing> [anywhere]
      - (where|when) did you [last] see (my|the) <thing>
      - (where's|where is|where's my|where is my|where was the|so where's my|now where is that) <thing>
      - (find|help me find|can you find|look for|i can't find) my <thing>
      - (where are my keys|where are my glasses|where did the <thing> go|which side is the <thing> on)
      - is there a <thing> (here|in the room|on the table)
      - "[我的]<东西>(在哪|在哪里|在哪儿|放哪了|去哪了|在什么地方)"
      - 你(看到|看见|有没有看到|见过)[我的]<东西>[了]吗
      - (帮我找找|找一下|我找不到)[我的]<东西>
      - "[私の]<物>(はどこ|はどこにありますか|を見なかった|を探して|はどこで見た)"
      - <物>(どこ|どこだっけ|知らない|どこいった)
