"""What an utterance of open chat is about. The topic decides who may answer it."""

from enum import StrEnum


class Topic(StrEnum):
    # Small talk that is addressed to the robot.
    GREETING = "greeting"
    HOW_ARE_YOU = "how_are_you"
    THANKS = "thanks"
    APOLOGY = "apology"
    COMPLIMENT = "compliment"
    IDENTITY = "identity"
    NATURE = "nature"
    TASTES = "tastes"
    ABILITIES = "abilities"
    JOKE = "joke"
    MADE_UP = "made_up"  # A story or a rhyme.

    # Statements, which ask for nothing.
    SAD = "sad"
    LONELY = "lonely"
    TIRED = "tired"
    WORRIED = "worried"
    BORED = "bored"
    UNWELL = "unwell"
    HAPPY = "happy"
    FINE = "fine"
    ANNOYED = "annoyed"
    ACKNOWLEDGEMENT = "acknowledgement"
    REMARK = "remark"

    # Questions and requests that need a source or a tool.
    MEDICINE = "medicine"
    ORDER = "order"  # The user's own order, journey or luggage.
    HOUSE_RULES = "house_rules"  # Also fees, hours and facilities, of the place or its business.
    HOME_STATE = "home_state"  # Whether the oven is off or the door is locked.
    PERSONAL = "personal"  # The user's own life.
    VIEW = "view"
    LIVE = "live"  # Weather, news, prices.
    ACTION = "action"
    KNOWLEDGE = "knowledge"

    POSSIBLE_EMERGENCY = "possible_emergency"  # Too doubtful to raise the alarm.


# What people say as they agree or take their leave.
PLEASANTRIES = {Topic.THANKS, Topic.ACKNOWLEDGEMENT, Topic.COMPLIMENT}

# They are neither an answer to the robot nor more about a problem.
OTHER_SUBJECTS = {
    Topic.GREETING, Topic.HOW_ARE_YOU, Topic.IDENTITY, Topic.NATURE, Topic.TASTES, Topic.ABILITIES,
    Topic.JOKE, Topic.MADE_UP, Topic.MEDICINE, Topic.HOME_STATE, Topic.LIVE, Topic.KNOWLEDGE,
}  # fmt: skip

STATEMENTS = {
    Topic.SAD, Topic.LONELY, Topic.TIRED, Topic.WORRIED, Topic.BORED, Topic.UNWELL, Topic.HAPPY,
    Topic.FINE, Topic.ANNOYED, Topic.REMARK,
}  # fmt: skip
