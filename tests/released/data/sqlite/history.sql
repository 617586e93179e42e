-- database: ledger.sqlite3
CREATE TABLE "request" (
    "id" VARCHAR(32) NOT NULL  PRIMARY KEY,
    "order_id" VARCHAR(16) REFERENCES "ticket_order" ("id") ON DELETE CASCADE
);
INSERT INTO "request" VALUES('f7dfe0b720afe2ea624d8a17a75dda1d','932024');
INSERT INTO "request" VALUES('12617c980f7d362af18b4a333b33a50d','349822');
INSERT INTO "request" VALUES('e0f45502f1aaa3255db476a592b47b9d','214577');
INSERT INTO "request" VALUES('f2a4703d5b47e911f977face4f6cd4fb','214577');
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
INSERT INTO "ticket_order" VALUES('932024','Bo Chen','{}','DM9698','DEN','SEA','2027-03-22T07:05:00-06:00',1,'200.00','USD','2027-03-10','2027-01-02 19:32:58.631213+00:00',NULL,0,NULL);
INSERT INTO "ticket_order" VALUES('349822','张伟','{}','DM8707','BJS','CAN','2027-03-20T07:00:00+08:00',1,'1652.00','CNY','2027-03-10','2027-01-02 19:32:58.778605+00:00',NULL,0,NULL);
INSERT INTO "ticket_order" VALUES('214577','Ann Lee','{}','DM4100','BOS','CHI','2027-03-25T07:15:00-04:00',NULL,'205.00','USD','2027-03-10','2027-01-02 19:32:58.819592+00:00','205.00',0,'2027-01-02 19:32:58.875865+00:00');
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'ledger','0001_initial','2027-01-02 19:32:58.426416+00:00');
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
INSERT INTO "attempt" VALUES('f7dfe0b720afe2ea624d8a17a75dda1d','d7ec3a752f3842a7b0f3c41ddc956ef2','DEN SEA 2027-03-22',0,'932024',0,NULL,NULL,'2027-01-02 19:32:58.628045+00:00');
INSERT INTO "attempt" VALUES('12617c980f7d362af18b4a333b33a50d','d6de74e9e4034efc9828c96a2bda5417','BJS CAN 2027-03-20',0,'349822',0,NULL,NULL,'2027-01-02 19:32:58.775929+00:00');
INSERT INTO "attempt" VALUES('e0f45502f1aaa3255db476a592b47b9d','c93ec8f413d34964ac6da18590e71d77','BOS CHI 2027-03-25',0,'214577',0,NULL,NULL,'2027-01-02 19:32:58.817273+00:00');
INSERT INTO "attempt" VALUES('f2a4703d5b47e911f977face4f6cd4fb','32f9992d54a5488facd2936d1a8a3c9b','214577',0,'214577',0,NULL,NULL,'2027-01-02 19:32:58.873910+00:00');
CREATE TABLE "audit" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "operator" TEXT,
    "action" VARCHAR(32) NOT NULL,
    "session_id" VARCHAR(32),
    "detail" JSON NOT NULL
);
INSERT INTO "audit" VALUES(1,'2027-03-10 13:00:00.304627+00:00','owner','start_over','d7ec3a752f3842a7b0f3c41ddc956ef2','{}');
INSERT INTO "audit" VALUES(2,'2027-03-10 13:00:00.448042+00:00','owner','start_over','d6de74e9e4034efc9828c96a2bda5417','{}');
INSERT INTO "audit" VALUES(3,'2027-03-10 13:00:00.488644+00:00','owner','start_over','c93ec8f413d34964ac6da18590e71d77','{}');
INSERT INTO "audit" VALUES(4,'2027-03-10 13:00:00.546223+00:00','owner','start_over','32f9992d54a5488facd2936d1a8a3c9b','{}');
INSERT INTO "audit" VALUES(5,'2027-03-10 13:00:00.630948+00:00','owner','start_over','d74c169515d44f09af56945e36754120','{}');
INSERT INTO "audit" VALUES(6,'2027-03-10 13:00:00.702729+00:00','Maria','claim','bd0b7f99028745e3b86c35add2df3233','{}');
INSERT INTO "audit" VALUES(7,'2027-03-10 13:00:00.708171+00:00','Maria','say','bd0b7f99028745e3b86c35add2df3233','{"text":"I will see to it."}');
INSERT INTO "audit" VALUES(8,'2027-03-10 13:00:00.713296+00:00','Maria','close','bd0b7f99028745e3b86c35add2df3233','{"outcome":"resolved"}');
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
INSERT INTO "handover" VALUES(1,'["requested"]','Maria','2027-03-10 13:00:00.683787+00:00','2027-03-10 13:00:00.702312+00:00','2027-03-10 13:00:00.713564+00:00','resolved','bd0b7f99028745e3b86c35add2df3233');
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
INSERT INTO "memory" VALUES(1,'my keys are in the blue drawer','2027-03-10 13:00:00.557874+00:00',X'64ACF8A5CBA258A98AA5F0148E280721872770A48AA4A129C7A6FCA03DA9112BB4ACD82957A057A5E2A4E2AA7DA5E0A9F0AAC02B54A9A7257D9D3D9D1FAC10A92E25061D67A0B9904FA2259E8F2889A9E1A857ABADA80A9C3B257C28E822E5A5482A432A8A92BE2C7CAA212B981FBB2870221A2CDB2C882E9A2FA12788AB8EA49814379EE81BB5AD53A944A5652D0AAD97A08AA5832F4DA414ABC6ADE4AFEB2C24A10E2C21A19A22A4AA6B27111EFCAC40A89FA92E25BBAE8024ECAA6B2DDA2C7F2AC2218EA7022A72A83A1BB2A0F4AD222945A02AA96F1AF3A97FAB0529F21C7419AA1E5DAE91AAC0AD5F2B6D29B42CAD98A4A5BDA573AB17A7F6ABACA8C52C259CABA5CE21EE2AA025572C93802E9F02AAD58EA42ACB9386B0E427292C872DDCA463A8A9A8E3198B2436A2E392EEA88F30242EBF9EC6248029AA2BF5A7C821B2A5A5AD1A9C3B14422B0E20172365ADE32A6A231FA4571A27AC3CA4CBA4D6296D28F01873AA60A083A6E7ACAEAD2D26C2A7792C69A9D626B621C12A412C63A06C2CF42EF5AB9A9A112DA8ACCCAB60ACFCA8F72DB9AC86A85825252482A163A48C28692B2E29612D222A97AC0A2CBCA832A97CA2FB17B428C6AC24224DAD46AD13AC65ACC6A16924F421832003A4972970AC5B257329F6A575292EAABDA75F1A02A9632B3027622712273025BC13511E4C259DA8F5A8402A59A0942ED028AF28A2A40126C8A81DB0C22614ADF127BAA0092D8622C72A96270FA2571EB9A45E250C2B26285229CDA9582813ABD6A7C22DB1A8F0ADA330B4ACA62D3A281C25D123462DCE27CA21E9A003AC55ACCB26A4A8132E271BAF24922DEB247A1EDDA5E1ACA29C90A8C6A46D2C5A29CC2ADC1FD82C56AC72299E19931EB7AA922AB3261BADA52521A7AA26AF29B5A266A084192C2773A5F91EB1AB282925AE07A9E4A61FA431A64427451AAAADF522C7216130CD2ABFA35DACEE230430F1268B27D39B9F1CC62BD72126AC8FA364A4E8A43FA4F9AE492FFCAE9EA7392CC9B06B2A582D2F309CAE8428C0A7A5A9C32755A8781F9EA4B02C4E271899FE245FA9E719D2AAD124');
INSERT INTO "memory" VALUES(2,'我女儿的生日是五月三号','2027-03-10 13:00:00.575992+00:00',X'ABA02AA4A12CC91C869ED5A08725D8A815A8FB22F72F80AD91AC3128A72C3127882C1920A0A95EA22828A31934A5922A4E2A121F772D22A0B5AB8724BDAD421BE3A6DD9802A57E22662756A45A2945205FA9EBA4DEA2F72EE42CD02CC02C40208CA7ED29E32CB3AB269DA9205924A3216E28C1262929BC2A1DA62C29489B47A0FEAC81AD182DD1AFC725BEABBC2CD315E02AFEA533A48B2B032F0326EF9AA22C11AF611DDC2929ABD8AC51AFA2ADDD2CFCA91523D6AA362B23A479260AAACD9E4D28A1A966A95A2807AA9927C1AD9CA5E2AA4225C229B2A87328A2AA74AC6CA5092BE4A720A80B2B8CAD889F0F2C2BB0222C992608AD67A922A0FFAB272AED2D762B2B2A0E29A22D3C1117A5BC2B70AB81ADA19FB9A9E6AE501F669D6DA7B5261C1B3CA9A6A3962FB89D7AAD891C3EA8B39B498CA72BEF25D929E6A84C2719A44027452382A7F2254AA404AA442B3427A22BD11BC39D6FA41AAD832CB929A91C93293EA868A884A9571961A547280028D228E9ADBA2D5FA6EB2819A88BA401AA860D482846A937A9072CD8A9752B642967A4BBAD7A2487291E2E8BB0341F29A2DE1CB4A8089900211F2852AA309E362ED9AB7CAA08A88C2989A36C28D7A877AB0F21D91ED716AC2B972D26A50211722D9490A12493ABCAAEEDA7DE12EFA40E2926AA97A8D02BBC2575AE972DCBAD1921FCAA8F23DC2568A6781CBD2593ACDAAEF7251929289E8C98B3A6EFB0B2262C2AB821112420A4E42983A154209124632C672CA427941E33ACCAA9382D8D2E682C072C09A6D2297CA1322AC529DC2454ADF3A918A928A2EE2AE328152134A9182A5AAE86A5D724DE24052E69243B2B54ACBFADF029AFA981A2F72922A9B52B2F2264A86B2130998FA29BA00EA297A296AD360E01A304AF761D4C28C9A5A0280324DC2AD82B63A6831E55AA44AAE12873AFB0ABBDA197A890AC77A34A29981DD3AA96A86CA99F2CBE2CA7248CA8F41FDF2A12A5CBAC7DA75BAB6CAB4928AB96D7228E271EA63D285D2C5FA487AA4AA0611DAAAFE42C9D99B91B62A84D28E62C322E402DD7299AA1D628412C4E25C92714AE');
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
INSERT INTO "session" VALUES('d7ec3a752f3842a7b0f3c41ddc956ef2','2027-03-10 13:00:00.244665+00:00','2027-03-10 13:00:00.304120+00:00','2027-03-10 13:00:00.304093+00:00','en','{"task":null,"parked":[],"finished":{"intent":"book_flight","slots":{"origin":"DEN","destination":"SEA","date":"2027-03-22","name":"Bo Chen"},"entities":[],"rejected":{},"awaiting":null,"partial":"","asides":0,"call_id":null,"found":null,"flight":null,"quoted":null,"read_back":null,"declined":false,"lapsed":false,"write":null,"in_doubt":false},"endings":[{"intent":"book_flight","how":"done","at":"2027-03-10T08:00:00.296442-05:00","order_id":"932024"}],"receipt":null,"negative":0.0,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":4}');
INSERT INTO "session" VALUES('d6de74e9e4034efc9828c96a2bda5417','2027-03-10 13:00:00.331888+00:00','2027-03-10 13:00:00.447936+00:00','2027-03-10 13:00:00.447909+00:00','zh','{"task":null,"parked":[],"finished":{"intent":"book_flight","slots":{"origin":"BJS","destination":"CAN","date":"2027-03-20","name":"\u5f20\u4f1f"},"entities":[],"rejected":{},"awaiting":null,"partial":"","asides":0,"call_id":null,"found":null,"flight":null,"quoted":null,"read_back":null,"declined":false,"lapsed":false,"write":null,"in_doubt":false},"endings":[{"intent":"book_flight","how":"done","at":"2027-03-10T08:00:00.443116-05:00","order_id":"349822"}],"receipt":null,"negative":0.0,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":4}');
INSERT INTO "session" VALUES('c93ec8f413d34964ac6da18590e71d77','2027-03-10 13:00:00.468812+00:00','2027-03-10 13:00:00.488531+00:00','2027-03-10 13:00:00.488506+00:00','en','{"task":null,"parked":[],"finished":{"intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee"},"entities":[],"rejected":{},"awaiting":null,"partial":"","asides":0,"call_id":null,"found":null,"flight":null,"quoted":null,"read_back":null,"declined":false,"lapsed":false,"write":null,"in_doubt":false},"endings":[{"intent":"book_flight","how":"done","at":"2027-03-10T08:00:00.484105-05:00","order_id":"214577"}],"receipt":null,"negative":0.0,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":4}');
INSERT INTO "session" VALUES('32f9992d54a5488facd2936d1a8a3c9b','2027-03-10 13:00:00.526209+00:00','2027-03-10 13:00:00.546056+00:00','2027-03-10 13:00:00.546030+00:00','en','{"task":null,"parked":[],"finished":{"intent":"refund_ticket","slots":{"order_id":"214577","name":"Ann Lee"},"entities":[],"rejected":{},"awaiting":null,"partial":"","asides":0,"call_id":null,"found":null,"flight":null,"quoted":null,"read_back":null,"declined":false,"lapsed":false,"write":null,"in_doubt":false},"endings":[{"intent":"refund_ticket","how":"done","at":"2027-03-10T08:00:00.541371-05:00","order_id":"214577"}],"receipt":null,"negative":0.0,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":4}');
INSERT INTO "session" VALUES('d74c169515d44f09af56945e36754120','2027-03-10 13:00:00.557751+00:00','2027-03-10 13:00:00.630833+00:00','2027-03-10 13:00:00.630800+00:00','en','{"task":null,"parked":[],"finished":{"intent":"speak_louder","slots":{},"entities":[],"rejected":{},"awaiting":null,"partial":"","asides":0,"call_id":null,"found":null,"flight":null,"quoted":null,"read_back":null,"declined":false,"lapsed":false,"write":null,"in_doubt":false},"endings":[{"intent":"remember","how":"done","at":"2027-03-10T08:00:00.557646-05:00","order_id":null},{"intent":"remember","how":"done","at":"2027-03-10T08:00:00.575812-05:00","order_id":null},{"intent":"set_reminder","how":"done","at":"2027-03-10T08:00:00.604940-05:00","order_id":null},{"intent":"speak_louder","how":"done","at":"2027-03-10T08:00:00.623025-05:00","order_id":null}],"receipt":null,"negative":0.022223327308893204,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":0}');
INSERT INTO "session" VALUES('bd0b7f99028745e3b86c35add2df3233','2027-03-10 13:00:00.646512+00:00','2027-03-10 13:00:00.714345+00:00','2027-03-10 13:00:00.714333+00:00','en','{"task":null,"parked":[],"finished":null,"endings":[{"intent":"request_human","how":"done","at":"2027-03-10T08:00:00.658665-05:00","order_id":null},{"intent":"request_human","how":"done","at":"2027-03-10T08:00:00.671610-05:00","order_id":null},{"intent":"request_human","how":"done","at":"2027-03-10T08:00:00.683631-05:00","order_id":null},{"intent":"book_flight","how":"operator","at":"2027-03-10T08:00:00.713454-05:00","order_id":null}],"receipt":null,"negative":0.0,"counters":{"abuse":0,"repeat":0,"human_requests":0},"last_request":"","missed_orders":0,"owner":"agent","handover_reasons":[],"waiting_since":null,"held":null,"serial":0}');
CREATE TABLE "tortoise_migrations" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "app" VARCHAR(255) NOT NULL,
    "name" VARCHAR(255) NOT NULL,
    "applied_at" TIMESTAMP NOT NULL,
    CONSTRAINT "uid_tortoise_mi_app_3803a5" UNIQUE ("app", "name")
);
INSERT INTO "tortoise_migrations" VALUES(1,'talk','0001_initial','2027-01-02 19:32:58.391360+00:00');
INSERT INTO "tortoise_migrations" VALUES(2,'attempts','0001_initial','2027-01-02 19:32:58.397432+00:00');
INSERT INTO "tortoise_migrations" VALUES(3,'companion','0001_initial','2027-01-02 19:32:58.415246+00:00');
CREATE TABLE "turn" (
    "id" INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    "at" TIMESTAMP NOT NULL,
    "record" JSON NOT NULL,
    "session_id" VARCHAR(32) NOT NULL REFERENCES "session" ("id") ON DELETE CASCADE
);
INSERT INTO "turn" VALUES(1,'2027-03-10 13:00:00.279962+00:00','{"heard":"Book a flight from Denver to Seattle on March 22 for Bo Chen","reply":"I found a flight on our demo airline. Denver to Seattle on Monday, March 22 at 7:05 AM, $200, for Bo Chen. Shall I book it?","lang":"en","intent":"book_flight","slots":{"origin":"DEN","destination":"SEA","date":"2027-03-22","name":"Bo Chen"},"awaiting":"confirmation","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":33,"first_words":67},"negative":0.226,"operator":null}','d7ec3a752f3842a7b0f3c41ddc956ef2');
INSERT INTO "turn" VALUES(2,'2027-03-10 13:00:00.299434+00:00','{"heard":"yes","reply":"Your flight is booked. The order number is 932024.","lang":"en","intent":"book_flight","slots":{"origin":"DEN","destination":"SEA","date":"2027-03-22","name":"Bo Chen"},"awaiting":null,"tools":[{"name":"book_flight","arguments":{"origin":"DEN","destination":"SEA","date":"2027-03-22","name":"Bo Chen","flight":"DM9698"},"status":"done","result":{"order_id":"932024","departs":"2027-03-22T07:05:00-06:00","amount":"200.00","currency":"USD"}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":3,"first_words":12},"negative":0.0,"operator":null}','d7ec3a752f3842a7b0f3c41ddc956ef2');
INSERT INTO "turn" VALUES(3,'2027-03-10 13:00:00.434144+00:00','{"heard":"\u7ed9\u5f20\u4f1f\u8ba2\u4e00\u5f203\u670820\u65e5\u4ece\u5317\u4eac\u5230\u5e7f\u5dde\u7684\u673a\u7968","reply":"\u67e5\u5230\u4e00\u4e2a\u6f14\u793a\u822a\u7a7a\u7684\u822a\u73ed\u30023\u670820\u65e5\u661f\u671f\u516d\u65e9\u4e0a7\u70b9\uff0c\u4ece\u5317\u4eac\u5230\u5e7f\u5dde\uff0c\u7968\u4ef71652\u5143\uff0c\u4e58\u673a\u4eba\u5f20\u4f1f\u3002\u786e\u8ba4\u9884\u8ba2\u5417\uff1f","lang":"zh","intent":"book_flight","slots":{"origin":"BJS","destination":"CAN","date":"2027-03-20","name":"\u5f20\u4f1f"},"awaiting":"confirmation","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":23,"first_words":125},"negative":0.0,"operator":null}','d6de74e9e4034efc9828c96a2bda5417');
INSERT INTO "turn" VALUES(4,'2027-03-10 13:00:00.445191+00:00','{"heard":"\u786e\u8ba4","reply":"\u673a\u7968\u8ba2\u597d\u4e86\u3002\u8ba2\u5355\u53f7\u662f349822\u3002","lang":"zh","intent":"book_flight","slots":{"origin":"BJS","destination":"CAN","date":"2027-03-20","name":"\u5f20\u4f1f"},"awaiting":null,"tools":[{"name":"book_flight","arguments":{"origin":"BJS","destination":"CAN","date":"2027-03-20","name":"\u5f20\u4f1f","flight":"DM8707"},"status":"done","result":{"order_id":"349822","departs":"2027-03-20T07:00:00+08:00","amount":"1652.00","currency":"CNY"}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":1,"first_words":7},"negative":0.0,"operator":null}','d6de74e9e4034efc9828c96a2bda5417');
INSERT INTO "turn" VALUES(5,'2027-03-10 13:00:00.475265+00:00','{"heard":"Book a flight from Boston to Chicago on March 25 for Ann Lee","reply":"I found a flight on our demo airline. Boston to Chicago on Thursday, March 25 at 7:15 AM, $205, for Ann Lee. Shall I book it?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee"},"awaiting":"confirmation","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":19,"first_words":25},"negative":0.226,"operator":null}','c93ec8f413d34964ac6da18590e71d77');
INSERT INTO "turn" VALUES(6,'2027-03-10 13:00:00.486287+00:00','{"heard":"yes","reply":"Your flight is booked. The order number is 214577.","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee"},"awaiting":null,"tools":[{"name":"book_flight","arguments":{"origin":"BOS","destination":"CHI","date":"2027-03-25","name":"Ann Lee","flight":"DM4100"},"status":"done","result":{"order_id":"214577","departs":"2027-03-25T07:15:00-04:00","amount":"205.00","currency":"USD"}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":1,"first_words":7},"negative":0.0,"operator":null}','c93ec8f413d34964ac6da18590e71d77');
INSERT INTO "turn" VALUES(7,'2027-03-10 13:00:00.531958+00:00','{"heard":"Refund my ticket, the order number is 214577 and my name is Ann Lee","reply":"I found the order. Boston to Chicago on Thursday, March 25. You get $205 back. Shall I refund it?","lang":"en","intent":"refund_ticket","slots":{"order_id":"214577","name":"Ann Lee"},"awaiting":"confirmation","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":36,"first_words":41},"negative":0.142,"operator":null}','32f9992d54a5488facd2936d1a8a3c9b');
INSERT INTO "turn" VALUES(8,'2027-03-10 13:00:00.543856+00:00','{"heard":"yes","reply":"Your ticket is refunded. That was order 214577. You get $205 back.","lang":"en","intent":"refund_ticket","slots":{"order_id":"214577","name":"Ann Lee"},"awaiting":null,"tools":[{"name":"refund_ticket","arguments":{"order_id":"214577","name":"Ann Lee"},"status":"done","result":{"order_id":"214577","as_credit":false,"amount":"205.00","currency":"USD"}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":1,"first_words":9},"negative":0.0,"operator":null}','32f9992d54a5488facd2936d1a8a3c9b');
INSERT INTO "turn" VALUES(9,'2027-03-10 13:00:00.566304+00:00','{"heard":"Remember that my keys are in the blue drawer","reply":"All right, I''ll remember: my keys are in the blue drawer.","lang":"en","intent":"remember","slots":{},"awaiting":null,"tools":[{"name":"remember","arguments":{"fact":"my keys are in the blue drawer"},"status":"done","result":{}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":9,"first_words":18},"negative":0.232,"operator":null}','d74c169515d44f09af56945e36754120');
INSERT INTO "turn" VALUES(10,'2027-03-10 13:00:00.588241+00:00','{"heard":"\u8bb0\u4f4f\u6211\u5973\u513f\u7684\u751f\u65e5\u662f\u4e94\u6708\u4e09\u53f7","reply":"\u597d\u7684\uff0c\u6211\u8bb0\u4f4f\u4e86\uff1a\u6211\u5973\u513f\u7684\u751f\u65e5\u662f\u4e94\u6708\u4e09\u53f7\u3002","lang":"zh","intent":"remember","slots":{},"awaiting":null,"tools":[{"name":"remember","arguments":{"fact":"\u6211\u5973\u513f\u7684\u751f\u65e5\u662f\u4e94\u6708\u4e09\u53f7"},"status":"done","result":{}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":7,"first_words":19},"negative":0.0,"operator":null}','d74c169515d44f09af56945e36754120');
INSERT INTO "turn" VALUES(11,'2027-03-10 13:00:00.614366+00:00','{"heard":"Remind me on March 12 at 4 pm to water the plants","reply":"All right, I''ll remind you on Friday, March 12 at 4 PM: water the plants.","lang":"en","intent":"set_reminder","slots":{},"awaiting":null,"tools":[{"name":"set_reminder","arguments":{"what":"water the plants","when":"2027-03-12T16:00:00-05:00"},"status":"done","result":{"due_at":"2027-03-12T16:00:00-05:00"}}],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":14,"first_words":23},"negative":0.154,"operator":null}','d74c169515d44f09af56945e36754120');
INSERT INTO "turn" VALUES(12,'2027-03-10 13:00:00.628201+00:00','{"heard":"Speak louder","reply":"All right, I''ll speak louder.","lang":"en","intent":"speak_louder","slots":{},"awaiting":null,"tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":6,"first_words":11},"negative":0.022,"operator":null}','d74c169515d44f09af56945e36754120');
INSERT INTO "turn" VALUES(13,'2027-03-10 13:00:00.647735+00:00','{"heard":"Book a flight from Boston to Chicago on Friday","reply":"What is the passenger''s name?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-12"},"awaiting":"name","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":13,"first_words":14},"negative":0.165,"operator":null}','bd0b7f99028745e3b86c35add2df3233');
INSERT INTO "turn" VALUES(14,'2027-03-10 13:00:00.662503+00:00','{"heard":"I want to talk to a human","reply":"I may be able to help you myself. If you''d rather have a person, ask 2 more times and I''ll call one. Now, about your booking. What is the passenger''s name?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-12"},"awaiting":"name","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":1},"interrupted":false,"timings":{"understood":9,"first_words":11},"negative":0.15,"operator":null}','bd0b7f99028745e3b86c35add2df3233');
INSERT INTO "turn" VALUES(15,'2027-03-10 13:00:00.674717+00:00','{"heard":"I want to talk to a human","reply":"I understand. Ask for a person once more and I''ll call one. Now, about your booking. What is the passenger''s name?","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-12"},"awaiting":"name","tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":2},"interrupted":false,"timings":{"understood":7,"first_words":8},"negative":0.15,"operator":null}','bd0b7f99028745e3b86c35add2df3233');
INSERT INTO "turn" VALUES(16,'2027-03-10 13:00:00.685886+00:00','{"heard":"I want to talk to a human","reply":"I''m calling a person for you. Say cancel if you''d rather go on with me.","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-12"},"awaiting":null,"tools":[],"owner":"waiting","handover_reasons":["requested"],"counters":{"abuse":0,"repeat":0,"human_requests":3},"interrupted":false,"timings":{"understood":7,"first_words":8},"negative":0.15,"operator":null}','bd0b7f99028745e3b86c35add2df3233');
INSERT INTO "turn" VALUES(17,'2027-03-10 13:00:00.708269+00:00','{"heard":"","reply":"I will see to it.","lang":"en","intent":"book_flight","slots":{"origin":"BOS","destination":"CHI","date":"2027-03-12"},"awaiting":null,"tools":[],"owner":"operator","handover_reasons":["requested"],"counters":{"abuse":0,"repeat":0,"human_requests":3},"interrupted":false,"timings":{},"negative":0.15,"operator":"Maria"}','bd0b7f99028745e3b86c35add2df3233');
INSERT INTO "turn" VALUES(18,'2027-03-10 13:00:00.714307+00:00','{"heard":"","reply":"Goodbye!","lang":"en","intent":null,"slots":{},"awaiting":null,"tools":[],"owner":"agent","handover_reasons":[],"counters":{"abuse":0,"repeat":0,"human_requests":0},"interrupted":false,"timings":{"understood":0,"first_words":0},"negative":0.0,"operator":null}','bd0b7f99028745e3b86c35add2df3233');
CREATE INDEX "idx_audit_action_c7e532" ON "audit" ("action");
CREATE INDEX "idx_audit_session_224606" ON "audit" ("session_id");
CREATE INDEX "idx_session_started_a89efe" ON "session" ("started_at");
CREATE INDEX "idx_handover_session_a391d1" ON "handover" ("session_id");
CREATE INDEX "idx_turn_session_4db015" ON "turn" ("session_id");
CREATE INDEX "idx_attempt_subject_9cd335" ON "attempt" ("subject");
CREATE INDEX "idx_attempt_is_open_b51f1f" ON "attempt" ("is_open");
CREATE INDEX "idx_reminder_due_at_d9af85" ON "reminder" ("due_at");
