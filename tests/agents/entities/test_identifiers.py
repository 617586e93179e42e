"""All sentences and numbers here are model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.nlu.entities.identifiers import before_identifier, holds_identifier

PRIVATE = """
check in, order 667453, name Ann Lee
check in with 667453 for Ann Lee
667 453
667453 is my order number
order667453
order 667/453
order ٦٦٧٤٥٣
call the airline about 667453
order six six seven four five three
six six seven for five three, Ann Lee
double six seven four five three
sixty-six seventy-four fifty-three
six hundred sixty seven thousand four hundred fifty three
it is 667 and 453
my order number starts with 667
my booking is K7M2QX
check in with k7m2qx
kilo seven mike two quebec x-ray
K X M Q P T
the booking reference is qazwup
my card is 4111 1111 1111 1111
pay with 4111-1111-1111-1111 on Friday
4111.1111.1111.1111, expires 12/28
3782 822463 10005
the door code is 4111111111111111
my visa ends in 4242
the rest is 1111 1234
my passport is E12345678
bring C01X00T47
my passport number, the new one, is 5334012345
my social is 078-05-1120
AB 12 34 56 C
值机，订单号六六七四五三
值机，六六七四五三，李安
订单号是陆陆柒肆伍叁
訂單號６６７４５３
订单667453号
我的卡号是6222 0212 3456 7890
身份证11010519491231002X
护照号码是E幺二三四五六七八
予約番号は667453
ろくろくななよんごさん
カード番号は4111の1111の1111の1111
パスポートはTK1234567
マイナンバーは1234 5678 9012
"""
ORDINARY = """
take 2 pills
take 2 500mg pills and vitamin B12 1000 mcg
check in for my flight
check in for flight UA1234 at gate B12
call Bo on 555 123 4567
Ann's number is (415) 555-2671
call the office on 61234567
555-1234
dentist 555 0142
the TV was 1299.99
my birthday is 19900312
work 0900-1700
ring +44 20 7946 0958
call five five five one two three four five six seven
call the passport office on 877 487 2778
order a pizza from 212-555-0142
order 1000 envelopes
renew my passport before 2028
my passport is in the blue bag
my order number is inside the folder
pay the credit card $1,250.99
the card bill is 125050 dollars
the house costs 452500
we offered 250,000
the party is on 2027-03-12 at 18:30
Mia was born on 12/03/2019
the lease ends March 12, 2028
the lease ends 12 March 2028
send a card to 1234 Elm Street
the door code is 482913
the wifi password is k7m2qx99
my blood pressure was 140/100
raise it from 100 to 200
get the COVID19 booster
给妈妈打电话，13812345678
我的护照在蓝色背包里
还信用卡三千五百元
二〇二七年三月十二日开会
门禁密码是482913
吃两片药
090-1234-5678に電話
家賃は125500円
パスポートは引き出しの中
"""


@pytest.mark.parametrize("text", PRIVATE.strip().splitlines())
def test_an_identifier_is_found(text):
    assert holds_identifier(text)


@pytest.mark.parametrize("text", ORDINARY.strip().splitlines())
def test_an_ordinary_number_is_none(text):
    assert not holds_identifier(text)


SPELLINGS = [
    "0123456789",
    "０１２３４５６７８９",
    "零一二三四五六七八九",
    [f" {word}" for word in "zero one two three four five six seven eight nine".split()],  # noqa: SIM905
]


@given(
    st.sampled_from([6, 9, 16, 18]).flatmap(
        lambda size: st.lists(st.integers(0, 9), min_size=size, max_size=size)
    ),
    st.sampled_from(["my order", "card number", "passport:", "订单号", "予約番号は"]),
    st.sampled_from(SPELLINGS),
    st.sampled_from(["", " ", "-", ", "]),
    st.integers(1, 4),
)
def test_no_digit_of_a_named_number_is_left_however_it_is_grouped(digits, name, signs, gap, size):
    groups = ["".join(signs[d] for d in digits[at : at + size]) for at in range(0, 18, size)]
    said = f"{name} {gap.join(filter(None, groups))}"
    assert before_identifier(said) == name.rstrip(":")


@given(st.text())
def test_no_words_before_it_hide_an_identifier(text):
    assert holds_identifier(f"{text} and my order number is 667453")


def test_an_order_number_that_was_written_with_a_time_is_an_identifier():
    assert holds_identifier("my order number is 4:15 902")
    assert not holds_identifier("the bus comes at 4:15 and 9:02")
