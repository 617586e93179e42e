conversations:
  A second name that is not listed is asked about:
    - Boston to Denver on Friday: {awaiting: name}
    - Kim Ravel, Lou Ravel: {awaiting: passengers, says: Is that 2 people}
    - "yes": {awaiting: confirmation, passengers: "2", says: 2 adults}

  An infant is referred before any name is asked:
    - Boston to Denver on Friday with my 1 year old: {says: under two.*call a person, never_says: name}
    - yes please: {owner: waiting}

  More about the problem keeps the offer of a person:
    - 我的行李丢了: {says: 人工客服吗}
    - 是个蓝色的箱子: {says: 人工客服吗}
    - 麻烦你了: {owner: waiting}

  A no to refunding a whole party offers a person:
    - Two tickets from Boston to Denver on Friday: {awaiting: name}
    - Gus Tamm and Ida Tamm: {awaiting: confirmation}
    - "yes": {ran: book_flight}
    - refund order <order> for Ida Tamm: {says: only refund the whole order}
    - "no": {intent: none, says: part of the order.*call a person}

  Someone who greets the robot is not told of the last order:
    - Boston to Denver on Friday for Bo Vance: {awaiting: confirmation}
    - "yes": {ran: book_flight}
    - Hello: {intent: none}
    - cancel this booking: {awaiting: order_id, never_says: just dealt with|Denver}
