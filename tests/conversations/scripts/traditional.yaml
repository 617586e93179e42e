conversations:
  What is kept has the user's own characters, and either script finds it:
    - 記住我的鑰匙在抽屜裡: {ran: remember, says: 鑰匙在抽屜裡}
    - 我的钥匙在哪里？: {says: 抽屜裡|interesting}
    - 忘掉我的钥匙: {ran: forget}
    - 記住我的訂單號: {says: 不能记}
    - 十分鐘後提醒我關火: {ran: set_reminder, says: 關火}
    - 取消關火的提醒: {ran: cancel_reminder}
