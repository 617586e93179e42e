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
INSERT INTO "tortoise_migrations" VALUES(1,'ledger','0001_initial','2027-01-02 19:33:03.099953+00:00');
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
INSERT INTO "attempt" VALUES('31f86db2a008e0aa5b23e40a48d75163','ade32c79826848c980566118c8dadfa3','DEN SEA 2027-03-22',0,'815632',0,NULL,NULL,'2027-01-02 19:33:03.401118+00:00');
INSERT INTO "attempt" VALUES('7c836e1f486b241c02dcc0a0fe231aaa','9974be43e69b45fb8257105d4993a7ac','BJS CAN 2027-03-20',0,'566181',0,NULL,NULL,'2027-01-02 19:33:03.454563+00:00');
INSERT INTO "attempt" VALUES('9a238413d28446f5ecdfa103a3e05ab1','835613895c4c42559536a029e1050934','BOS CHI 2027-03-25',0,'601049',0,NULL,NULL,'2027-01-02 19:33:03.494881+00:00');
INSERT INTO "attempt" VALUES('4d4bc1217b4b2e2ea7dc45524b5355fd','e91d2c37a1594a25802d0091d845562f','601049',0,'601049',0,NULL,NULL,'2027-01-02 19:33:03.561058+00:00');
CREATE TABLE "audit" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "operator" TEXT,
    "action" VARCHAR(32) NOT NULL,
    "session_id" VARCHAR(32),
    "detail" JSON NOT NULL
);
INSERT INTO "audit" VALUES(1,'2027-03-10 13:00:00.399492+00:00','owner','start_over','ade32c79826848c980566118c8dadfa3','{}');
INSERT INTO "audit" VALUES(2,'2027-03-10 13:00:00.446183+00:00','owner','start_over','9974be43e69b45fb8257105d4993a7ac','{}');
INSERT INTO "audit" VALUES(3,'2027-03-10 13:00:00.488818+00:00','owner','start_over','835613895c4c42559536a029e1050934','{}');
INSERT INTO "audit" VALUES(4,'2027-03-10 13:00:00.558012+00:00','owner','start_over','e91d2c37a1594a25802d0091d845562f','{}');
INSERT INTO "audit" VALUES(5,'2027-03-10 13:00:00.647556+00:00','owner','start_over','6f2a5611405247e2b6add6811849078e','{}');
INSERT INTO "audit" VALUES(6,'2027-03-10 13:00:00.717368+00:00','Maria','claim','3119517bdc434f99b621977b81a33398','{}');
INSERT INTO "audit" VALUES(7,'2027-03-10 13:00:00.722158+00:00','Maria','say','3119517bdc434f99b621977b81a33398','{"text":"I will see to it."}');
INSERT INTO "audit" VALUES(8,'2027-03-10 13:00:00.727599+00:00','Maria','close','3119517bdc434f99b621977b81a33398','{"outcome":"resolved"}');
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
INSERT INTO "handover" VALUES(1,'["requested"]','Maria','2027-03-10 13:00:00.698414+00:00','2027-03-10 13:00:00.716702+00:00','2027-03-10 13:00:00.727921+00:00','resolved','3119517bdc434f99b621977b81a33398');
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
INSERT INTO "memory" VALUES(1,'my keys are in the blue drawer','2027-03-10 13:00:00.569446+00:00',X'64ACF8A5CBA258A98AA5F0148E280721872770A48AA4A129C7A6FCA03DA9112BB4ACD82957A057A5E2A4E2AA7DA5E0A9F0AAC02B54A9A7257D9D3D9D1FAC10A92E25061D67A0B9904FA2259E8F2889A9E1A857ABADA80A9C3B257C28E822E5A5482A432A8A92BE2C7CAA212B981FBB2870221A2CDB2C882E9A2FA12788AB8EA49814379EE81BB5AD53A944A5652D0AAD97A08AA5832F4DA414ABC6ADE4AFEB2C24A10E2C21A19A22A4AA6B27111EFCAC40A89FA92E25BBAE8024ECAA6B2DDA2C7F2AC2218EA7022A72A83A1BB2A0F4AD222945A02AA96F1AF3A97FAB0529F21C7419AA1E5DAE91AAC0AD5F2B6D29B42CAD98A4A5BDA573AB17A7F6ABACA8C52C259CABA5CE21EE2AA025572C93802E9F02AAD58EA42ACB9386B0E427292C872DDCA463A8A9A8E3198B2436A2E392EEA88F30242EBF9EC6248029AA2BF5A7C821B2A5A5AD1A9C3B14422B0E20172365ADE32A6A231FA4571A27AC3CA4CBA4D6296D28F01873AA60A083A6E7ACAEAD2D26C2A7792C69A9D626B621C12A412C63A06C2CF42EF5AB9A9A112DA8ACCCAB60ACFCA8F72DB9AC86A85825252482A163A48C28692B2E29612D222A97AC0A2CBCA832A97CA2FB17B428C6AC24224DAD46AD13AC65ACC6A16924F421832003A4972970AC5B257329F6A575292EAABDA75F1A02A9632B3027622712273025BC13511E4C259DA8F5A8402A59A0942ED028AF28A2A40126C8A81DB0C22614ADF127BAA0092D8622C72A96270FA2571EB9A45E250C2B26285229CDA9582813ABD6A7C22DB1A8F0ADA330B4ACA62D3A281C25D123462DCE27CA21E9A003AC55ACCB26A4A8132E271BAF24922DEB247A1EDDA5E1ACA29C90A8C6A46D2C5A29CC2ADC1FD82C56AC72299E19931EB7AA922AB3261BADA52521A7AA26AF29B5A266A084192C2773A5F91EB1AB282925AE07A9E4A61FA431A64427451AAAADF522C7216130CD2ABFA35DACEE230430F1268B27D39B9F1CC62BD72126AC8FA364A4E8A43FA4F9AE492FFCAE9EA7392CC9B06B2A582D2F309CAE8428C0A7A5A9C32755A8781F9EA4B02C4E271899FE245FA9E719D2AAD124');
INSERT INTO "memory" VALUES(2,'我女儿的生日是五月三号','2027-03-10 13:00:00.590240+00:00',X'ABA02AA4A12CC91C869ED5A08725D8A815A8FB22F72F80AD91AC3128A72C3127882C1920A0A95EA22828A31934A5922A4E2A121F772D22A0B5AB8724BDAD421BE3A6DD9802A57E22662756A45A2945205FA9EBA4DEA2F72EE42CD02CC02C40208CA7ED29E32CB3AB269DA9205924A3216E28C1262929BC2A1DA62C29489B47A0FEAC81AD182DD1AFC725BEABBC2CD315E02AFEA533A48B2B032F0326EF9AA22C11AF611DDC2929ABD8AC51AFA2ADDD2CFCA91523D6AA362B23A479260AAACD9E4D28A1A966A95A2807AA9927C1AD9CA5E2AA4225C229B2A87328A2AA74AC6CA5092BE4A720A80B2B8CAD889F0F2C2BB0222C992608AD67A922A0FFAB272AED2D762B2B2A0E29A22D3C1117A5BC2B70AB81ADA19FB9A9E6AE501F669D6DA7B5261C1B3CA9A6A3962FB89D7AAD891C3EA8B39B498CA72BEF25D929E6A84C2719A44027452382A7F2254AA404AA442B3427A22BD11BC39D6FA41AAD832CB929A91C93293EA868A884A9571961A547280028D228E9ADBA2D5FA6EB2819A88BA401AA860D482846A937A9072CD8A9752B642967A4BBAD7A2487291E2E8BB0341F29A2DE1CB4A8089900211F2852AA309E362ED9AB7CAA08A88C2989A36C28D7A877AB0F21D91ED716AC2B972D26A50211722D9490A12493ABCAAEEDA7DE12EFA40E2926AA97A8D02BBC2575AE972DCBAD1921FCAA8F23DC2568A6781CBD2593ACDAAEF7251929289E8C98B3A6EFB0B2262C2AB821112420A4E42983A154209124632C672CA427941E33ACCAA9382D8D2E682C072C09A6D2297CA1322AC529DC2454ADF3A918A928A2EE2AE328152134A9182A5AAE86A5D724DE24052E69243B2B54ACBFADF029AFA981A2F72922A9B52B2F2264A86B2130998FA29BA00EA297A296AD360E01A304AF761D4C28C9A5A0280324DC2AD82B63A6831E55AA44AAE12873AFB0ABBDA197A890AC77A34A29981DD3AA96A86CA99F2CBE2CA7248CA8F41FDF2A12A5CBAC7DA75BAB6CAB4928AB96D7228E271EA63D285D2C5FA487AA4AA0611DAAAFE42C9D99B91B62A84D28E62C322E402DD7299AA1D628412C4E25C92714AE');
CREATE TABLE "operator" (
    "name" VARCHAR(64) NOT NULL  PRIMARY KEY,
    "token_digest" VARCHAR(64) NOT NULL UNIQUE
);
INSERT INTO "operator" VALUES('Maria','b28d90dd2009728f9f1a3f92402671e4f457b50544013dd7d9f36cdda575fdfe');
CREATE TABLE "preference" (
    "name" VARCHAR(32) NOT NULL  PRIMARY KEY,
    "value" INT NOT NULL
);
INSERT INTO "preference" VALUES('volume',1);
CREATE TABLE "reminder" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "text" TEXT NOT NULL,
    "lang" VARCHAR(8) NOT NULL,
    "due_at" TIMESTAMP NOT NULL,
    "seconds" INT
);
INSERT INTO "reminder" VALUES(1,'water the plants','en','2027-03-12 21:00:00+00:00',NULL);
CREATE TABLE "session" (
    "id" VARCHAR(32) NOT NULL  PRIMARY KEY,
    "started_at" TIMESTAMP NOT NULL,
    "active_at" TIMESTAMP NOT NULL,
    "ended_at" TIMESTAMP,
    "lang" VARCHAR(8) NOT NULL,
    "dialog" JSON NOT NULL
);
INSERT INTO "session" VALUES('ade32c79826848c980566118c8dadfa3','2027-03-10 13:00:00.269562+00:00','2027-03-10 13:00:00.399345+00:00','2027-03-10 13:00:00.399316+00:00','en','{"task":null,"parked":[],"finished":{"intent":"book_flight","slots":{"origin":"DEN","destination":"SEA","date":"2027-03-22","name":"Bo Chen"},"entities":[],"rejected":{},"awaiting":null,"partial":"","asides":0,"call_id":null,"found":null,"flight":null,"quoted":null,"read_back":null,"declined":false,"lapsed":false,"write":null,"in_doubt":false},"endings":[{"intent":"book_flight","how":"done","at":"2027-03-10T08:00:00.392241-05:00","order_id":"815632"}],"receipt":null,"negative":0.0,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":4}');
INSERT INTO "session" VALUES('9974be43e69b45fb8257105d4993a7ac','2027-03-10 13:00:00.420375+00:00','2027-03-10 13:00:00.446072+00:00','2027-03-10 13:00:00.446045+00:00','zh','{"task":null,"parked":[],"finished":{"intent":"book_flight","slots":{"origin":"BJS","destination":"CAN","date":"2027-03-20","name":"\u5f20\u4f1f"},"entities":[],"rejected":{},"awaiting":null,"partial":"","asides":0,"call_id":null,"found":null,"flight":null,"quoted":null,"read_back":null,"declined":false,"lapsed":false,"write":null,"in_doubt":false},"endings":[{"intent":"book_flight","how":"done","at":"2027-03-10T08:00:00.441767-05:00","order_id":"566181"}],"receipt":null,"negative":0.0,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":4}');
INSERT INTO "session" VALUES('835613895c4c42559536a029e1050934','2027-03-10 13:00:00.463677+00:00','2027-03-10 13:00:00.488689+00:00','2027-03-10 13:00:00.488657+00:00','en','{"task":null,"parked":[],"finished":{"intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee"},"entities":[],"rejected":{},"awaiting":null,"partial":"","asides":0,"call_id":null,"found":null,"flight":null,"quoted":null,"read_back":null,"declined":false,"lapsed":false,"write":null,"in_doubt":false},"endings":[{"intent":"book_flight","how":"done","at":"2027-03-10T08:00:00.483655-05:00","order_id":"601049"}],"receipt":null,"negative":0.0,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":4}');
INSERT INTO "session" VALUES('e91d2c37a1594a25802d0091d845562f','2027-03-10 13:00:00.531563+00:00','2027-03-10 13:00:00.557884+00:00','2027-03-10 13:00:00.557857+00:00','en','{"task":null,"parked":[],"finished":{"intent":"refund_ticket","slots":{"order_id":"601049","name":"Ann Lee"},"entities":[],"rejected":{},"awaiting":null,"partial":"","asides":0,"call_id":null,"found":null,"flight":null,"quoted":null,"read_back":null,"declined":false,"lapsed":false,"write":null,"in_doubt":false},"endings":[{"intent":"refund_ticket","how":"done","at":"2027-03-10T08:00:00.552659-05:00","order_id":"601049"}],"receipt":null,"negative":0.0,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":4}');
INSERT INTO "session" VALUES('6f2a5611405247e2b6add6811849078e','2027-03-10 13:00:00.569347+00:00','2027-03-10 13:00:00.647428+00:00','2027-03-10 13:00:00.647383+00:00','en','{"task":null,"parked":[],"finished":{"intent":"speak_louder","slots":{},"entities":[],"rejected":{},"awaiting":null,"partial":"","asides":0,"call_id":null,"found":null,"flight":null,"quoted":null,"read_back":null,"declined":false,"lapsed":false,"write":null,"in_doubt":false},"endings":[{"intent":"remember","how":"done","at":"2027-03-10T08:00:00.569262-05:00","order_id":null},{"intent":"remember","how":"done","at":"2027-03-10T08:00:00.589991-05:00","order_id":null},{"intent":"set_reminder","how":"done","at":"2027-03-10T08:00:00.621512-05:00","order_id":null},{"intent":"speak_louder","how":"done","at":"2027-03-10T08:00:00.641052-05:00","order_id":null}],"receipt":null,"negative":0.022223327308893204,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":0}');
INSERT INTO "session" VALUES('3119517bdc434f99b621977b81a33398','2027-03-10 13:00:00.662302+00:00','2027-03-10 13:00:00.728727+00:00','2027-03-10 13:00:00.728714+00:00','en','{"task":null,"parked":[],"finished":null,"endings":[{"intent":"request_human","how":"done","at":"2027-03-10T08:00:00.674133-05:00","order_id":null},{"intent":"request_human","how":"done","at":"2027-03-10T08:00:00.686517-05:00","order_id":null},{"intent":"request_human","how":"done","at":"2027-03-10T08:00:00.698252-05:00","order_id":null},{"intent":"book_flight","how":"operator","at":"2027-03-10T08:00:00.727785-05:00","order_id":null}],"receipt":null,"negative":0.0,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":0}');
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'talk','0001_initial','2027-01-02 19:33:03.066934+00:00');
INSERT INTO "tortoise_migrations" VALUES(2,'attempts','0001_initial','2027-01-02 19:33:03.072598+00:00');
INSERT INTO "tortoise_migrations" VALUES(3,'companion','0001_initial','2027-01-02 19:33:03.088266+00:00');
CREATE TABLE "turn" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "record" JSON NOT NULL,
    "session_id" VARCHAR(32) NOT NULL REFERENCES "session" ("id") ON DELETE CASCADE
);
INSERT INTO "turn" VALUES(1,'2027-03-10 13:00:00.377034+00:00','{"heard":"Book a flight from Denver to Seattle on March 22 for Bo Chen","reply":"I found a flight on our demo airline. Denver to Seattle on Monday, March 22 at 7:05 AM, $200, for Bo Chen. Shall I book it?","lang":"en","intent":"book_flight","slots":{"origin":"DEN","destination":"SEA","date":"2027-03-22","name":"Bo Chen"},"awaiting":"confirmation","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":38,"first_words":144},"negative":0.226,"operator":null}','ade32c79826848c980566118c8dadfa3');
INSERT INTO "turn" VALUES(2,'2027-03-10 13:00:00.394865+00:00','{"heard":"yes","reply":"Your flight is booked. The order number is 815632.","lang":"en","intent":"book_flight","slots":{"origin":"DEN","destination":"SEA","date":"2027-03-22","name":"Bo Chen"},"awaiting":null,"tools":[{"name":"book_flight","arguments":{"origin":"DEN","destination":"SEA","date":"2027-03-22","name":"Bo Chen","flight":"DM9698"},"status":"done","result":{"order_id":"815632","departs":"2027-03-22T07:05:00-06:00","amount":"200.00","currency":"USD"}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":1,"first_words":13},"negative":0.0,"operator":null}','ade32c79826848c980566118c8dadfa3');
INSERT INTO "turn" VALUES(3,'2027-03-10 13:00:00.431853+00:00','{"heard":"\u7ed9\u5f20\u4f1f\u8ba2\u4e00\u5f203\u670820\u65e5\u4ece\u5317\u4eac\u5230\u5e7f\u5dde\u7684\u673a\u7968","reply":"\u67e5\u5230\u4e00\u4e2a\u6f14\u793a\u822a\u7a7a\u7684\u822a\u73ed\u30023\u670820\u65e5\u661f\u671f\u516d\u65e9\u4e0a7\u70b9\uff0c\u4ece\u5317\u4eac\u5230\u5e7f\u5dde\uff0c\u7968\u4ef71652\u5143\uff0c\u4e58\u673a\u4eba\u5f20\u4f1f\u3002\u786e\u8ba4\u9884\u8ba2\u5417\uff1f","lang":"zh","intent":"book_flight","slots":{"origin":"BJS","destination":"CAN","date":"2027-03-20","name":"\u5f20\u4f1f"},"awaiting":"confirmation","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":19,"first_words":29},"negative":0.0,"operator":null}','9974be43e69b45fb8257105d4993a7ac');
INSERT INTO "turn" VALUES(4,'2027-03-10 13:00:00.443483+00:00','{"heard":"\u786e\u8ba4","reply":"\u673a\u7968\u8ba2\u597d\u4e86\u3002\u8ba2\u5355\u53f7\u662f566181\u3002","lang":"zh","intent":"book_flight","slots":{"origin":"BJS","destination":"CAN","date":"2027-03-20","name":"\u5f20\u4f1f"},"awaiting":null,"tools":[{"name":"book_flight","arguments":{"origin":"BJS","destination":"CAN","date":"2027-03-20","name":"\u5f20\u4f1f","flight":"DM8707"},"status":"done","result":{"order_id":"566181","departs":"2027-03-20T07:00:00+08:00","amount":"1652.00","currency":"CNY"}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":1,"first_words":8},"negative":0.0,"operator":null}','9974be43e69b45fb8257105d4993a7ac');
INSERT INTO "turn" VALUES(5,'2027-03-10 13:00:00.472524+00:00','{"heard":"Book a flight from Boston to Chicago on March 25 for Ann Lee","reply":"I found a flight on our demo airline. Boston to Chicago on Thursday, March 25 at 7:15 AM, $205, for Ann Lee. Shall I book it?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee"},"awaiting":"confirmation","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":16,"first_words":24},"negative":0.226,"operator":null}','835613895c4c42559536a029e1050934');
INSERT INTO "turn" VALUES(6,'2027-03-10 13:00:00.485711+00:00','{"heard":"yes","reply":"Your flight is booked. The order number is 601049.","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee"},"awaiting":null,"tools":[{"name":"book_flight","arguments":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee","flight":"DM4100"},"status":"done","result":{"order_id":"601049","departs":"2027-03-25T07:15:00-04:00","amount":"205.00","currency":"USD"}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":1,"first_words":10},"negative":0.0,"operator":null}','835613895c4c42559536a029e1050934');
INSERT INTO "turn" VALUES(7,'2027-03-10 13:00:00.538991+00:00','{"heard":"Refund my ticket, the order number is 601049 and my name is Ann Lee","reply":"I found the order. Boston to Chicago on Thursday, March 25. You get $205 back. Shall I refund it?","lang":"en","intent":"refund_ticket","slots":{"order_id":"601049","name":"Ann Lee"},"awaiting":"confirmation","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":40,"first_words":47},"negative":0.142,"operator":null}','e91d2c37a1594a25802d0091d845562f');
INSERT INTO "turn" VALUES(8,'2027-03-10 13:00:00.555552+00:00','{"heard":"yes","reply":"Your ticket is refunded. That was order 601049. You get $205 back.","lang":"en","intent":"refund_ticket","slots":{"order_id":"601049","name":"Ann Lee"},"awaiting":null,"tools":[{"name":"refund_ticket","arguments":{"order_id":"601049","name":"Ann Lee"},"status":"done","result":{"order_id":"601049","as_credit":false,"amount":"205.00","currency":"USD"}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":1,"first_words":13},"negative":0.0,"operator":null}','e91d2c37a1594a25802d0091d845562f');
INSERT INTO "turn" VALUES(9,'2027-03-10 13:00:00.578144+00:00','{"heard":"Remember that my keys are in the blue drawer","reply":"All right, I''ll remember: my keys are in the blue drawer.","lang":"en","intent":"remember","slots":{},"awaiting":null,"tools":[{"name":"remember","arguments":{"fact":"my keys are in the blue drawer"},"status":"done","result":{}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":9,"first_words":18},"negative":0.232,"operator":null}','6f2a5611405247e2b6add6811849078e');
INSERT INTO "turn" VALUES(10,'2027-03-10 13:00:00.604256+00:00','{"heard":"\u8bb0\u4f4f\u6211\u5973\u513f\u7684\u751f\u65e5\u662f\u4e94\u6708\u4e09\u53f7","reply":"\u597d\u7684\uff0c\u6211\u8bb0\u4f4f\u4e86\uff1a\u6211\u5973\u513f\u7684\u751f\u65e5\u662f\u4e94\u6708\u4e09\u53f7\u3002","lang":"zh","intent":"remember","slots":{},"awaiting":null,"tools":[{"name":"remember","arguments":{"fact":"\u6211\u5973\u513f\u7684\u751f\u65e5\u662f\u4e94\u6708\u4e09\u53f7"},"status":"done","result":{}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":9,"first_words":22},"negative":0.0,"operator":null}','6f2a5611405247e2b6add6811849078e');
INSERT INTO "turn" VALUES(11,'2027-03-10 13:00:00.632840+00:00','{"heard":"Remind me on March 12 at 4 pm to water the plants","reply":"All right, I''ll remind you on Friday, March 12 at 4 PM: water the plants.","lang":"en","intent":"set_reminder","slots":{},"awaiting":null,"tools":[{"name":"set_reminder","arguments":{"what":"water the plants","when":"2027-03-12T16:00:00-05:00"},"status":"done","result":{"due_at":"2027-03-12T16:00:00-05:00"}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":14,"first_words":25},"negative":0.154,"operator":null}','6f2a5611405247e2b6add6811849078e');
INSERT INTO "turn" VALUES(12,'2027-03-10 13:00:00.644718+00:00','{"heard":"Speak louder","reply":"All right, I''ll speak louder.","lang":"en","intent":"speak_louder","slots":{},"awaiting":null,"tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":5,"first_words":9},"negative":0.022,"operator":null}','6f2a5611405247e2b6add6811849078e');
INSERT INTO "turn" VALUES(13,'2027-03-10 13:00:00.663542+00:00','{"heard":"Book a flight from Boston to Chicago on Friday","reply":"What is the passenger''s name?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-12"},"awaiting":"name","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":13,"first_words":14},"negative":0.165,"operator":null}','3119517bdc434f99b621977b81a33398');
INSERT INTO "turn" VALUES(14,'2027-03-10 13:00:00.677944+00:00','{"heard":"I want to talk to a human","reply":"I may be able to help you myself. If you''d rather have a person, ask 2 more times and I''ll call one. Now, about your booking. What is the passenger''s name?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-12"},"awaiting":"name","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":1},"interrupted":false,"timings":{"understood":8,"first_words":10},"negative":0.15,"operator":null}','3119517bdc434f99b621977b81a33398');
INSERT INTO "turn" VALUES(15,'2027-03-10 13:00:00.689465+00:00','{"heard":"I want to talk to a human","reply":"I understand. Ask for a person once more and I''ll call one. Now, about your booking. What is the passenger''s name?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-12"},"awaiting":"name","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":2},"interrupted":false,"timings":{"understood":7,"first_words":8},"negative":0.15,"operator":null}','3119517bdc434f99b621977b81a33398');
INSERT INTO "turn" VALUES(16,'2027-03-10 13:00:00.700475+00:00','{"heard":"I want to talk to a human","reply":"I''m calling a person for you. Say cancel if you''d rather go on with me.","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-12"},"awaiting":null,"tools":[],"owner":"waiting","handover_reasons":["requested"],"counters":{"abuse":0,"repeat":0,"human_requests":3},"interrupted":false,"timings":{"understood":7,"first_words":9},"negative":0.15,"operator":null}','3119517bdc434f99b621977b81a33398');
INSERT INTO "turn" VALUES(17,'2027-03-10 13:00:00.722294+00:00','{"heard":"","reply":"I will see to it.","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-12"},"awaiting":null,"tools":[],"owner":"operator","handover_reasons":["requested"],"counters":{"abuse":0,"repeat":0,"human_requests":3},"interrupted":false,"timings":{},"negative":0.15,"operator":"Maria"}','3119517bdc434f99b621977b81a33398');
INSERT INTO "turn" VALUES(18,'2027-03-10 13:00:00.728686+00:00','{"heard":"","reply":"Goodbye!","lang":"en","intent":null,"slots":{},"awaiting":null,"tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":0,"first_words":0},"negative":0.0,"operator":null}','3119517bdc434f99b621977b81a33398');
CREATE INDEX "idx_audit_action_c7e532" ON "audit" ("action");
CREATE INDEX "idx_audit_session_224606" ON "audit" ("session_id");
CREATE INDEX "idx_session_started_a89efe" ON "session" ("started_at");
CREATE INDEX "idx_handover_session_a391d1" ON "handover" ("session_id");
CREATE INDEX "idx_turn_session_4db015" ON "turn" ("session_id");
CREATE INDEX "idx_attempt_subject_9cd335" ON "attempt" ("subject");
CREATE INDEX "idx_attempt_is_open_b51f1f" ON "attempt" ("is_open");
CREATE INDEX "idx_reminder_due_at_d9af85" ON "reminder" ("due_at");
-- database: postgres
SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.request (
    id character varying(32) NOT NULL,
    order_id character varying(16)
);
COMMENT ON TABLE public.request IS 'An attempt id that is used up. With no order, it was looked up before it arrived.';
CREATE TABLE public.ticket_order (
    id character varying(16) NOT NULL,
    name text NOT NULL,
    details jsonb NOT NULL,
    flight character varying(16) NOT NULL,
    origin character varying(3) NOT NULL,
    destination character varying(3) NOT NULL,
    departs character varying(32) NOT NULL,
    seat integer,
    fare numeric(12,2) NOT NULL,
    currency character varying(3) NOT NULL,
    booked_on date NOT NULL,
    created_at timestamp with time zone NOT NULL,
    repaid numeric(12,2),
    repaid_as_credit boolean NOT NULL,
    refunded_at timestamp with time zone
);
CREATE TABLE public.tortoise_migrations (
    id integer NOT NULL,
    app character varying(255) NOT NULL,
    name character varying(255) NOT NULL,
    applied_at timestamp with time zone NOT NULL
);
CREATE SEQUENCE public.tortoise_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.tortoise_migrations_id_seq OWNED BY public.tortoise_migrations.id;
ALTER TABLE ONLY public.tortoise_migrations ALTER COLUMN id SET DEFAULT nextval('public.tortoise_migrations_id_seq'::regclass);
INSERT INTO public.request VALUES ('31f86db2a008e0aa5b23e40a48d75163', '815632');
INSERT INTO public.request VALUES ('7c836e1f486b241c02dcc0a0fe231aaa', '566181');
INSERT INTO public.request VALUES ('9a238413d28446f5ecdfa103a3e05ab1', '601049');
INSERT INTO public.request VALUES ('4d4bc1217b4b2e2ea7dc45524b5355fd', '601049');
INSERT INTO public.ticket_order VALUES ('815632', 'Bo Chen', '{}', 'DM9698', 'DEN', 'SEA', '2027-03-22T07:05:00-06:00', 1, 200.00, 'USD', '2027-03-10', '2027-01-02 19:33:03.407354+00', NULL, false, NULL);
INSERT INTO public.ticket_order VALUES ('566181', '张伟', '{}', 'DM8707', 'BJS', 'CAN', '2027-03-20T07:00:00+08:00', 1, 1652.00, 'CNY', '2027-03-10', '2027-01-02 19:33:03.458185+00', NULL, false, NULL);
INSERT INTO public.ticket_order VALUES ('601049', 'Ann Lee', '{}', 'DM4100', 'BOS', 'CHI', '2027-03-25T07:15:00-04:00', NULL, 205.00, 'USD', '2027-03-10', '2027-01-02 19:33:03.499382+00', 205.00, false, '2027-01-02 19:33:03.564134+00');
INSERT INTO public.tortoise_migrations VALUES (1, 'ledger', '0001_initial', '2027-01-02 19:33:03.270166+00');
SELECT pg_catalog.setval('public.tortoise_migrations_id_seq', 1, true);
ALTER TABLE ONLY public.request
    ADD CONSTRAINT request_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ticket_order
    ADD CONSTRAINT ticket_order_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tortoise_migrations
    ADD CONSTRAINT tortoise_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ticket_order
    ADD CONSTRAINT uid_ticket_orde_origin_a974d7 UNIQUE (origin, destination, departs, seat);
ALTER TABLE ONLY public.tortoise_migrations
    ADD CONSTRAINT uid_tortoise_mi_app_3803a5 UNIQUE (app, name);
CREATE INDEX idx_ticket_orde_created_dbc040 ON public.ticket_order USING btree (created_at);
ALTER TABLE ONLY public.request
    ADD CONSTRAINT request_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.ticket_order(id) ON DELETE CASCADE;
