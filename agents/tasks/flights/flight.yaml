intents:
  flight:
    action: choose
    service: true
    reply:
      en: Would you like to book a flight, or refund a ticket?
      zh: 您是要订机票，还是要退票？
      ja: 航空券のご予約ですか、それとも払い戻しですか？
    examples:
      - (flight|flights|plane tickets|air tickets|tickets) [please]
      - (i need help with|can you help me with|it's about|i'm here about) (a flight|a plane ticket|my ticket)
      - i have a question about (flights|my plane ticket)
      - do you (do|handle) (flights|plane tickets)
      - (机票|飞机票|机票业务|票务服务)
      - 我(想办一下|要办理|想问问|想咨询一下)机票(的事|业务)
      - (航空券|飛行機のチケット)(について|のことで相談したい)
