conversations:
  One question at a time:
    - hi there um I was hoping to get a plane ticket: {intent: book_flight, awaiting: origin}
    - well I live in Boston so from there I guess: {origin: BOS, awaiting: destination}
    - gotta get to Chicago: {destination: CHI, awaiting: date}
    - let's say Friday: {date: 2027-03-12, awaiting: name}
    - it's Maria Gonzalez: {name: Maria Gonzalez, awaiting: confirmation, says: Friday.*demo|demo.*Friday}
    - yeah go ahead: {ran: book_flight, awaiting: none}
  All in one breath, with no punctuation:
    - yeah hi this is tom baker i need to get from seattle to denver tomorrow: {origin: SEA, destination: DEN, date: 2027-03-11, name: Tom Baker, awaiting: confirmation}
    - sounds good book it: {ran: book_flight}
  A ramble:
    - So my sister's getting married in Miami, and I'm stuck here in Denver, and I really need a flight out on the 20th: {origin: DEN, destination: MIA, date: 2027-03-20, awaiting: name}
    - put it under Priya Patel please: {name: Priya Patel, awaiting: confirmation}
  Two answers at once:
    - I need a flight to Miami: {destination: MIA, awaiting: origin}
    - Atlanta, and make it this Saturday: {origin: ATL, date: 2027-03-13, awaiting: name}
  The date and the name together:
    - can you get me on a plane from Denver to Boston: {awaiting: date}
    - March 18th and the name's Kevin O'Brien: {date: 2027-03-18, name: Kevin O'Brien, awaiting: confirmation}
  A correction in mid-sentence:
    - book a flight from Boston to Denver no sorry to Seattle on Thursday I mean Friday: {origin: BOS, destination: SEA, date: 2027-03-12}
  Only the corrected slot changes:
    - Beijing to Shanghai tomorrow: {origin: BJS, destination: SHA, date: 2027-03-11}
    - no, Shenzhen: {origin: BJS, destination: SZX, date: 2027-03-11}
    - look left: {ran: move_robot_neck, looked: left, intent: book_flight, destination: SZX}
    - Alan Wong: {awaiting: confirmation}
    - yes, but Friday: {date: 2027-03-12, awaiting: confirmation}
    - forget it: {intent: none, slots: none, awaiting: none}
  Correcting the origin by naming the wrong one:
    - flight from Boston to Miami on Friday: {awaiting: name}
    - hang on not Boston, I'm leaving from New York: {origin: NYC, destination: MIA}
    - and Seattle instead of Miami: {origin: NYC, destination: SEA}
  The wrong way round:
    - I want to fly from Denver to Austin on Monday: {origin: DEN}
    - oh wait it's the other way around: {origin: AUS, destination: DEN}
  Correcting the name at the read-back:
    - book Boston to Denver on Friday for John Smith: {awaiting: confirmation}
    - no the name is wrong it's Joan Smith: {name: Joan Smith, awaiting: confirmation}
    - that's right: {ran: book_flight, name: Joan Smith}
  Later and cheaper:
    - fly me from Miami to Boston on Friday, name's Lucy Chen: {awaiting: confirmation, says: "7"}
    - ugh that's way too early: {awaiting: confirmation, says: "10"}
    - got anything that costs a bit less: {awaiting: confirmation, never_says: "at 10"}
    - fine I'll take that one: {ran: book_flight}
  A bare no asks what to change:
    - book Seattle to Miami on Friday for Omar Haddad: {awaiting: confirmation}
    - nope: {intent: book_flight, origin: SEA}
    - the day after tomorrow is no good make it Sunday: {date: 2027-03-14, awaiting: confirmation}
  Hedges are no yes:
    - book Seattle to Boston on Friday for Nina Ross: {awaiting: confirmation}
    - hmm maybe: {intent: book_flight}
    - I guess I should ask my wife first: {intent: book_flight, name: Nina Ross}
    - is that the right price?: {intent: book_flight}
    - yes please: {ran: book_flight}
  Say that again:
    - book Austin to Boston on Friday for Paul Young: {awaiting: confirmation}
    - sorry I didn't catch that: {awaiting: confirmation, says: Paul Young}
    - what time was it again: {awaiting: confirmation, says: "7:55"}
    - okay yes: {ran: book_flight}
  Small talk in the middle:
    - I'd like to fly from Boston to Seattle: {awaiting: date}
    - by the way are you a real robot: {awaiting: date, origin: BOS}
    - I love Fridays: {awaiting: date, date: none}
    - anyway next Monday: {date: 2027-03-15, awaiting: name}
  A joke is no name:
    - Boston to Seattle on Friday please: {awaiting: name}
    - tell me a joke: {awaiting: name}
    - hold on let me think: {awaiting: name}
    - why do you need that: {awaiting: name}
    - sarah connor: {name: Sarah Connor}
  A complaint about another trip changes nothing:
    - I need a flight from Boston to Denver on Friday: {awaiting: name}
    - last time my flight from Chicago to Miami was three hours late: {origin: BOS, destination: DEN, date: 2027-03-12}
  Giving up:
    - I need a ticket to Denver: {intent: book_flight}
    - you know what never mind I'll just drive: {intent: none, slots: none}
  Not wanting a person cancels nothing:
    - I need a ticket from Boston to Denver: {awaiting: date}
    - I don't need a human: {intent: book_flight, destination: DEN, human_requests: 0}
    - no I don't want a refund: {intent: book_flight, destination: DEN}
  Don't cancel:
    - I need a ticket from Boston to Denver: {awaiting: date}
    - no no don't cancel it: {intent: book_flight, destination: DEN}
  An unknown city:
    - I want to fly from Boston to Hogwarts on Friday: {origin: BOS, date: 2027-03-12, awaiting: destination, says: don't know}
    - ok London then: {destination: LON, awaiting: name}
  The same city twice:
    - a flight from Boston to Boston tomorrow: {says: same city, date: 2027-03-11, awaiting: destination}
    - oops I meant Austin: {origin: BOS, destination: AUS}
  Dates that will not do:
    - fly from Boston to Denver yesterday: {says: passed, awaiting: date, destination: DEN}
    - February 30th: {says: no such date, awaiting: date}
    - uh the second of April: {date: 2027-04-02}
  A name that is a city or a month:
    - Boston to Denver on Friday: {awaiting: name}
    - April Austin: {name: April Austin, destination: DEN, date: 2027-03-12}
    - sorry it's for my daughter Paris May: {name: Paris May, destination: DEN, date: 2027-03-12}
  A name that sounds rude:
    - Boston to Miami on Friday: {awaiting: name}
    - Dick Cockburn: {name: Dick Cockburn, abuse: 0}
  A bare mention asks which:
    - it's about a flight: {says: book.*refund|refund.*book}
    - a new one please: {intent: book_flight}
  A second yes books nothing more:
    - book Denver to Miami on Friday for Ivy Clark: {awaiting: confirmation}
    - yep: {ran: book_flight}
    - yes: {awaiting: none}
    - book Denver to Miami on Friday for Ivy Clark: {awaiting: confirmation, says: second}
    - yes I do: {ran: book_flight}
  A look and a booking together:
    - look to your right and then book me a flight to Denver: {ran: move_robot_neck, looked: right, intent: book_flight, destination: DEN}
