# Model-written.
sources:
  - text: Yes, on level 2, next to the fountain.
    question: Is there a bookshop in the mall?
    fitting: 商场里有书店吗？ | 哪儿能买书 | モールに本屋はありますか？
    near: 商场里有花店吗？ | 商场里有银行吗？ | 商场里有电梯吗？ | モールに薬局はありますか？ | モールに映画館はありますか？
  - text: Yes, ten percent with a staff card.
    question: Do teachers get a discount?
    fitting: 老师有折扣吗？ | 教員の割引はありますか？
    near: 医生有折扣吗？ | 会员有优惠吗？ | 残疾人有优惠吗？ | 学生の割引はありますか？
  - text: Yes, if you leave it in a bay.
    question: Can I take a trolley to the car park?
    fitting: 购物车可以推到停车场吗？ | カートを駐車場まで持って行けますか？
    near: 停车场有洗手间吗？ | 停车场有充电桩吗？ | 购物车要押金吗？ | 駐車場は屋根がありますか？
  - text: The food court opens at eleven.
    question: What time does the food court open?
    fitting: 美食广场几点开门？ | フードコートは何時からですか？
    near: 溜冰场几点开门？ | 美食广场在几楼？ | 銀行は何時からですか？
  - text: On the 27th of December.
    question: When does the winter sale start?
    fitting: 冬季促销什么时候开始？ | 冬のセールはいつからですか？
    near: 冬季促销什么时候结束？ | 冬季促销打几折？ | 冬のセールはいつまでですか？
  - text: Yes, at the service desk, for two dollars.
    question: Can I get a gift wrapped?
    fitting: 可以帮我包装礼物吗？ | ギフト包装はできますか？
    near: 可以帮我寄礼物吗？ | 可以改裤脚吗？ | 配送はできますか？
  - text: On level 3, past the lifts.
    question: Where is the prayer room?
    fitting: 祈祷室在哪里？ | 礼拝室はどこですか？
    near: 休息室在哪里？ | 试衣间在哪里？ | 授乳室はどこですか？ | 喫煙室はどこですか？
  - text: The shops are open from 10 AM to 9 PM.
    question: What are the shops' hours?
    fitting: 商店的营业时间是什么？ | お店の営業時間は？ | 商店几点关门
    near: 诊所的营业时间是什么？ | お店の電話番号は？
  - text: 有，三家运营商都覆盖。
    question: 地下车库有手机信号吗？
    fitting: 车库里能打电话吗 | 地库有没有信号？ | Is there phone signal in the underground garage?
    near: 电梯里有手机信号吗？ | 地下车库有监控吗？ | 楼顶有手机信号吗？ | Is there a car wash in the underground garage?
  - text: 不可以，请到户外广场。
    question: 商场里可以滑滑板吗？
    fitting: 允许滑滑板吗？ | 能在这儿玩滑板吗 | Can I skateboard here?
    near: 商场里可以骑车吗？ | 商场里可以抽烟吗？ | 商场里可以买滑板吗？ | Can I busk here?
  - text: 在小程序里点“我的积分”。
    question: 会员积分怎么查？
    fitting: 我想看看有多少积分 | 怎样查询积分？ | How do I check my points?
    near: 会员积分怎么用？ | 会员余额怎么查？ | 会员卡怎么办？
  - text: 需要，七天内凭小票退货。
    question: 退货需要小票吗？
    fitting: 没有小票能退货吗 | 退东西要带购物小票吗？
    near: 停车需要小票吗？ | 退货需要手续费吗？ | 退货需要身份证吗？
  - text: 每二十分钟一趟。
    question: 班车多久一趟？
    fitting: 班车间隔多长时间 | 班车几分钟一班？ | How often does the shuttle run?
    near: 地铁多久一趟？ | 班车要开多久？ | 班车多少钱一趟？ | 班车在哪里坐？
  - text: 有，在服务台旁边。
    question: 一楼有热水吗？
    fitting: 一楼哪里能接开水 | 一层有没有热水？
    near: 一楼有插座吗？ | 一楼有冰块吗？ | 洗手间有热水吗？
  - text: 一階の東側にあります。
    question: コインロッカーはどこにありますか？
    fitting: 荷物を預けるロッカーはどこ？ | コインロッカーの場所を教えてください | Where are the coin lockers?
    near: 自動販売機はどこにありますか？ | コインロッカーはいくらですか？ | 公衆電話はどこですか | Where is the coin laundry?
  - text: はい、パスポートをお持ちください。
    question: 免税の手続きはできますか？
    fitting: タックスフリーは使えますか | 免税にしてもらえますか？ | 可以办免税吗？
    near: 返品の手続きはできますか？ | 分割払いはできますか？ | 可以办分期吗？
  - text: はい、十時から六時まで使えます。
    question: 屋上に遊び場はありますか？
    fitting: 屋上で子供が遊べる所はある？ | 屋上にキッズスペースはありますか
    near: 地下に遊び場はありますか？ | 屋上にレストランはありますか？ | 屋上に駐車場はありますか？
  - text: はい、全店で使えます。
    question: クレジットカードは使えますか？
    fitting: カードで払えますか | カード払いはできる？ | 可以刷信用卡吗？
    near: 商品券は使えますか？ | クレジットカードは作れますか？ | 可以用支付宝吗？
  - text: 我的充电器在办公室
    fitting: 我的充电器在哪儿？ | 充电器落在哪了 | where is my charger?
    near: 我的耳机在哪儿？ | 我的办公室在几楼？ | where is my laptop?
  - text: 自転車の鍵は玄関の箱の中
    fitting: 自転車の鍵はどこ？ | チャリの鍵どこだっけ
    near: 車の鍵はどこ？ | 自転車はどこ？ | 家の鍵どこだっけ
  - text: my umbrella is in the car
    fitting: 我的伞在哪里？ | 私の傘はどこ？
    near: 我的外套在哪里？ | 我的车在哪里？ | 私の帽子はどこ？
