"""What a customer types to a whole robot."""

DUFFEL = {"airline": {"carrier": "duffel", "country": "US"}}
TRIP = "Book a flight from Boston to Chicago on March 19 for Ann Lee"
COUPLES_RETURN = f"{TRIP}, two passengers, coming back on March 25"
DETAILS = {
    "title": "Ms",
    "gender": "female",
    "born_on": "July 24th 1980",
    "email": "ann dot lee at example dot com",
    "phone": "six one seven, two five three, one two one two",
}


async def say(robot, *lines):
    """Return the last turn."""
    for line in lines:
        turn = await robot.session.type(line)
    return turn


def refund_of(order_id):
    return f"Refund my ticket, the order number is {order_id} and my name is Ann Lee"


def change_of(order_id):
    return f"Move my flight to March 20, the order number is {order_id} and my name is Ann Lee"


def order_in(turn):
    (tool,) = turn.tools
    assert tool.status == "done", turn.reply
    return tool.result["order_id"]
