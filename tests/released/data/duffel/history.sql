-- database: ledger.sqlite3
CREATE TABLE "request" (
    "id" VARCHAR(32) NOT NULL  PRIMARY KEY,
    "order_id" VARCHAR(16) REFERENCES "ticket_order" ("id") ON DELETE CASCADE
);
CREATE TABLE "ticket_order" (
    "id" VARCHAR(16) NOT NULL  PRIMARY KEY,
    "name" TEXT NOT NULL,
    "details" JSON NOT NULL,
    "flight" VARCHAR(16) NOT NULL,
    "origin" VARCHAR(3) NOT NULL,
    "destination" VARCHAR(3) NOT NULL,
    "departs" VARCHAR(32) NOT NULL,
    "seat" INT,
    "fare" VARCHAR(40) NOT NULL,
    "currency" VARCHAR(3) NOT NULL,
    "booked_on" DATE NOT NULL,
    "created_at" TIMESTAMP NOT NULL,
    "repaid" VARCHAR(40),
    "repaid_as_credit" INT NOT NULL,
    "refunded_at" TIMESTAMP,
    CONSTRAINT "uid_ticket_orde_origin_a974d7" UNIQUE ("origin", "destination", "departs", "seat")
);
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'ledger','0001_initial','2027-01-02 19:33:05.455767+00:00');
CREATE INDEX "idx_ticket_orde_created_dbc040" ON "ticket_order" ("created_at");
-- database: robotd.sqlite3
CREATE TABLE "attempt" (
    "id" VARCHAR(32) NOT NULL  PRIMARY KEY,
    "session_id" VARCHAR(64) NOT NULL,
    "subject" VARCHAR(64) NOT NULL,
    "is_open" INT NOT NULL,
    "order_id" VARCHAR(64),
    "recovered" INT NOT NULL,
    "reference" VARCHAR(128),
    "doubt_until" TIMESTAMP,
    "created_at" TIMESTAMP NOT NULL
);
INSERT INTO "attempt" VALUES('5aca2da6a868f3ba72a7c9ccef513de2','094ceb65190b4c7c8df12e75e6dccba7','BOS CHI 2027-03-25',0,'LFVCRM',0,'off_741710568ba1a6a79432b8','2027-03-10 08:10:00.391051-05:00','2027-01-02 19:33:05.754956+00:00');
INSERT INTO "attempt" VALUES('51918e25fd481135e7facc8e06aeb4fb','fd56a8c6be364988a596265f0dfe4933','LFVCRM',0,'LFVCRM',0,'ore_ab7f0523506e1dade0901e','2027-03-10 08:10:00.478744-05:00','2027-01-02 19:33:05.841041+00:00');
CREATE TABLE "audit" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "operator" TEXT,
    "action" VARCHAR(32) NOT NULL,
    "session_id" VARCHAR(32),
    "detail" JSON NOT NULL
);
INSERT INTO "audit" VALUES(1,'2027-03-10 13:00:00.408371+00:00','owner','start_over','094ceb65190b4c7c8df12e75e6dccba7','{}');
INSERT INTO "audit" VALUES(2,'2027-03-10 13:00:00.487591+00:00','owner','start_over','fd56a8c6be364988a596265f0dfe4933','{}');
CREATE TABLE "handover" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "reasons" JSON NOT NULL,
    "operator" TEXT,
    "started_at" TIMESTAMP NOT NULL,
    "claimed_at" TIMESTAMP,
    "ended_at" TIMESTAMP,
    "outcome" TEXT,
    "session_id" VARCHAR(32) NOT NULL REFERENCES "session" ("id") ON DELETE CASCADE
);
CREATE TABLE "login" (
    "cookie_digest" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "token_digest" VARCHAR(64) NOT NULL,
    "expires_at" TIMESTAMP NOT NULL
);
CREATE TABLE "memory" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "text" TEXT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "vector" BLOB NOT NULL
);
CREATE TABLE "operator" (
    "name" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "token_digest" VARCHAR(64) NOT NULL UNIQUE
);
CREATE TABLE "preference" (
    "name" VARCHAR(32) NOT NULL  PRIMARY KEY,
    "value" INT NOT NULL
);
CREATE TABLE "reminder" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "text" TEXT NOT NULL,
    "lang" VARCHAR(8) NOT NULL,
    "due_at" TIMESTAMP NOT NULL,
    "seconds" INT
);
CREATE TABLE "session" (
    "id" VARCHAR(32) NOT NULL  PRIMARY KEY,
    "started_at" TIMESTAMP NOT NULL,
    "active_at" TIMESTAMP NOT NULL,
    "ended_at" TIMESTAMP,
    "lang" VARCHAR(8) NOT NULL,
    "dialog" JSON NOT NULL
);
INSERT INTO "session" VALUES('094ceb65190b4c7c8df12e75e6dccba7','2027-03-10 13:00:00.265796+00:00','2027-03-10 13:00:00.408233+00:00','2027-03-10 13:00:00.408201+00:00','en','{"task":null,"parked":[],"finished":{"intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee","title":"ms","gender":"female","born_on":"1980-07-24","email":"ann.lee@example.com","phone":"6172531212"},"entities":[],"rejected":{},"awaiting":null,"partial":"","asides":0,"call_id":null,"found":null,"flight":null,"quoted":null,"read_back":null,"declined":false,"lapsed":false,"write":null,"in_doubt":false},"endings":[{"intent":"book_flight","how":"done","at":"2027-03-10T08:00:00.398657-05:00","order_id":"LFVCRM"}],"receipt":null,"negative":0.0,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":4}');
INSERT INTO "session" VALUES('fd56a8c6be364988a596265f0dfe4933','2027-03-10 13:00:00.453568+00:00','2027-03-10 13:00:00.487462+00:00','2027-03-10 13:00:00.487435+00:00','en','{"task":null,"parked":[],"finished":{"intent":"refund_ticket","slots":{"order_id":"LFVCRM","name":"Ann Lee"},"entities":[],"rejected":{},"awaiting":null,"partial":"","asides":0,"call_id":null,"found":null,"flight":null,"quoted":null,"read_back":null,"declined":false,"lapsed":false,"write":null,"in_doubt":false},"endings":[{"intent":"refund_ticket","how":"done","at":"2027-03-10T08:00:00.482077-05:00","order_id":"LFVCRM"}],"receipt":null,"negative":0.0,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":4}');
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'talk','0001_initial','2027-01-02 19:33:05.420697+00:00');
INSERT INTO "tortoise_migrations" VALUES(2,'attempts','0001_initial','2027-01-02 19:33:05.426952+00:00');
INSERT INTO "tortoise_migrations" VALUES(3,'companion','0001_initial','2027-01-02 19:33:05.443985+00:00');
CREATE TABLE "turn" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "record" JSON NOT NULL,
    "session_id" VARCHAR(32) NOT NULL REFERENCES "session" ("id") ON DELETE CASCADE
);
INSERT INTO "turn" VALUES(1,'2027-03-10 13:00:00.268316+00:00','{"heard":"Book a flight from Boston to Chicago on March 25 for Ann Lee","reply":"Which title should I use, Mister, Ms, Mrs, Miss or Doctor?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee"},"awaiting":"title","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":30,"first_words":32},"negative":0.226,"operator":null}','094ceb65190b4c7c8df12e75e6dccba7');
INSERT INTO "turn" VALUES(2,'2027-03-10 13:00:00.281135+00:00','{"heard":"Ms","reply":"Does the passport say female or male?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee","title":"ms"},"awaiting":"gender","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":8,"first_words":9},"negative":0.0,"operator":null}','094ceb65190b4c7c8df12e75e6dccba7');
INSERT INTO "turn" VALUES(3,'2027-03-10 13:00:00.293276+00:00','{"heard":"female","reply":"What is the date of birth, with the year?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee","title":"ms","gender":"female"},"awaiting":"born_on","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":7,"first_words":8},"negative":0.0,"operator":null}','094ceb65190b4c7c8df12e75e6dccba7');
INSERT INTO "turn" VALUES(4,'2027-03-10 13:00:00.306837+00:00','{"heard":"July 24th 1980","reply":"Which email address can the airline write to?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee","title":"ms","gender":"female","born_on":"1980-07-24"},"awaiting":"email","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":9,"first_words":10},"negative":0.0,"operator":null}','094ceb65190b4c7c8df12e75e6dccba7');
INSERT INTO "turn" VALUES(5,'2027-03-10 13:00:00.320777+00:00','{"heard":"ann dot lee at example dot com","reply":"And which phone number can it call?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee","title":"ms","gender":"female","born_on":"1980-07-24","email":"ann.lee@example.com"},"awaiting":"phone","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":10,"first_words":11},"negative":0.0,"operator":null}','094ceb65190b4c7c8df12e75e6dccba7');
INSERT INTO "turn" VALUES(6,'2027-03-10 13:00:00.381447+00:00','{"heard":"six one seven, two five three, one two one two","reply":"I found a flight on our demo airline. Boston to Chicago O''Hare on Thursday, March 25 at 8:30 AM, nonstop, operated by Duffel Airways, $180.50. Please check the passenger. Ms, given name A N N, family name L E E, female, born 1980-07-24. Email A N N dot L E E at E X A M P L E dot C O M. Phone plus 16172531212. I can hold the seat, but I take no payment. Pay our staff by 9 AM on Thursday, March 11, departure city time, or the seat is released. Shall I book it?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee","title":"ms","gender":"female","born_on":"1980-07-24","email":"ann.lee@example.com","phone":"6172531212"},"awaiting":"confirmation","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":21,"first_words":58},"negative":0.0,"operator":null}','094ceb65190b4c7c8df12e75e6dccba7');
INSERT INTO "turn" VALUES(7,'2027-03-10 13:00:00.404147+00:00','{"heard":"yes","reply":"Your seat is held, but it is not paid for yet. The order number is L F V C R M. The fare is $180.50. Pay our staff by 9 AM on Thursday, March 11, departure city time, or the seat is released.","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee","title":"ms","gender":"female","born_on":"1980-07-24","email":"ann.lee@example.com","phone":"6172531212"},"awaiting":null,"tools":[{"name":"book_flight","arguments":{"origin":"BOS","destination":"ORD","date":"2027-03-25","name":"Ann Lee","flight":"ZZ0830"},"status":"done","result":{"order_id":"LFVCRM","departs":"2027-03-25T08:30:00-04:00","amount":"180.50","currency":"USD","pay_by":"2027-03-11T09:00:00-05:00"}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":1,"first_words":19},"negative":0.0,"operator":null}','094ceb65190b4c7c8df12e75e6dccba7');
INSERT INTO "turn" VALUES(8,'2027-03-10 13:00:00.468232+00:00','{"heard":"Refund my ticket, the order number is LFVCRM and my name is Ann Lee","reply":"I found the order. Boston to Chicago O''Hare on Thursday, March 25. Nothing was paid, so no money comes back. Shall I give up the seat?","lang":"en","intent":"refund_ticket","slots":{"order_id":"LFVCRM","name":"Ann Lee"},"awaiting":"confirmation","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":43,"first_words":57},"negative":0.142,"operator":null}','fd56a8c6be364988a596265f0dfe4933');
INSERT INTO "turn" VALUES(9,'2027-03-10 13:00:00.485163+00:00','{"heard":"yes","reply":"The seat is given up. That was order L F V C R M. Nothing was paid, so no money comes back.","lang":"en","intent":"refund_ticket","slots":{"order_id":"LFVCRM","name":"Ann Lee"},"awaiting":null,"tools":[{"name":"refund_ticket","arguments":{"order_id":"LFVCRM","name":"Ann Lee"},"status":"done","result":{"order_id":"LFVCRM","as_credit":false,"amount":"0.00","currency":"USD"}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":1,"first_words":14},"negative":0.0,"operator":null}','fd56a8c6be364988a596265f0dfe4933');
CREATE INDEX "idx_audit_action_c7e532" ON "audit" ("action");
CREATE INDEX "idx_audit_session_224606" ON "audit" ("session_id");
CREATE INDEX "idx_session_started_a89efe" ON "session" ("started_at");
CREATE INDEX "idx_handover_session_a391d1" ON "handover" ("session_id");
CREATE INDEX "idx_turn_session_4db015" ON "turn" ("session_id");
CREATE INDEX "idx_attempt_subject_9cd335" ON "attempt" ("subject");
CREATE INDEX "idx_attempt_is_open_b51f1f" ON "attempt" ("is_open");
CREATE INDEX "idx_reminder_due_at_d9af85" ON "reminder" ("due_at");
