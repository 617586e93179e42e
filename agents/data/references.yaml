# Whether a request is about the order that was just made or found. All of it is model-written.
back:
  - (refund it|refund that|cancel it|cancel that|change it|change that|can i refund it|can i change it|actually refund it|i want to cancel it|退了吧|退掉|把它退了)
  - (refund|cancel|change|move|undo|can you refund|please cancel|actually change|i want to refund|i need to change|could you move) (it|that|this one|that one|that ticket|this booking|that flight|the one i just booked|the ticket i just bought|what you just booked)
  - (change|move|switch|can you change|actually make|sorry can we move) (it|that|this flight|that booking) (to friday|to the 12th|to business class|to the evening|to tomorrow|a day later)
  - (i booked that by mistake|oops wrong day can you change it|i want my money back for it|i don't want it after all|give me a refund on that|wait i meant saturday|actually make it monday)
  - (把刚才那张退了|退了它|这张退掉吧|刚订的票不要了|把这个订单取消|那就退了吧|帮我把它退了|刚才订错了退掉|这张票我要退)
  - (把它改到周五|刚才那张改到后天|这张改签到明天|把这个改成商务舱|刚订的那班改一下|改到下周一吧|それを払い戻して|今の予約を変更して)
other:
  - (i want|i need|can i get|i'd like|how do i get) (a refund|to refund a ticket|to change a flight|to cancel a booking|to look up a booking|my money back)
  - (refund|cancel|change|find|can you move|i also need to refund|now change|check) (my other ticket|another ticket|a different booking|my old flight|my wife's ticket|the one from last week|my previous order|order 482913|a ticket i bought yesterday|my flight|my ticket|my friend's booking)
  - (refund|refund please|book a flight|book another one|i need a ticket to denver|change of flight|hello i have a ticket to return|what is my booking)
  - (我要退票|我想改签|退款|我要订票|再订一张|查一下我的订单|我想退一张票|把另一张票退了|退我之前那张|改一下我爱人的票|上周订的票要退|还有一张要改签|退订单482913|払い戻しをお願いします|別の予約を変更したい)
