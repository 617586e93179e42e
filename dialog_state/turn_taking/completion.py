"""Whether the words so far make a whole turn."""

from dataclasses import dataclass
from enum import StrEnum


class Completion(StrEnum):
    FINISHED = "finished"
    UNFINISHED = "unfinished"
    WAIT = "wait"  # The user asks the robot to hold on or be quiet.


@dataclass(frozen=True)
class EndOfTurnPrediction:
    completion: Completion
    confidence: float  # The probability of that class.
