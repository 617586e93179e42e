"""The policy with the tasks of `tour.yaml`, and a service that answers at once."""

from dataclasses import replace
from pathlib import Path

import yaml

from agents.tasks.declarations import INTENT_KEYS, declare, with_inherited_questions
from agents.tasks.nodes import Node
from agents.wording import word
from conf.desk import DeskSettings
from dialog_state.policy.policy import Policy
from dialog_state.types.events import Done, Offered, Refused
from dialog_state.types.offers import Offer, Receipt, SlotError
from dialog_state.types.plan import Commit, LookUp
from dialog_state.types.say import Say
from dialog_state.types.state import Dialog
from tests.dialog_state.talk import NOW, NUMBERS, Talk, said

PATH = Path(__file__).with_name("tour.yaml")
BOATS = {"Swan": (30, 9), "Gull": (50, 14), "Duck": (20, 11)}  # The price, and the hour.


def declared(text):
    entries = Node(PATH, yaml.compose(text, yaml.CSafeLoader)).pairs()
    intents = (declare(name, body.fields(INTENT_KEYS), built_in=False) for name, body in entries)
    return with_inherited_questions({intent.name: intent for intent in intents})


TOURS = declared(PATH.read_text("utf-8"))


def validate(service, slots):
    if slots.get("city") == "Petra" and "guide" not in slots:
        return [SlotError("guide", "no_guide")]
    return []


class Tour(Talk):
    def __init__(self, **limits):
        self.policy = Policy(TOURS, DeskSettings(**limits), NUMBERS, validate)
        self.dialog, self.now, self.monotonic, self.plan = Dialog(), NOW, 1000.0, ()
        self.boats, self.rejected, self.is_heard = dict(BOATS), None, True
        self.look_ups, self.commits = [], []

    def tell(self, *moves, flags=None, **values):
        return self.run(replace(said(*moves, **values), **(flags or {})))

    def ask(self, *questions):
        return self.tell(questions=questions)

    def run(self, event):
        """Run an event's plans to their end, and return what was said."""
        self.send(event)
        plan, words = self.plan, []
        if self.is_heard:
            self.hear()
        for step in plan:
            if isinstance(step, Say):
                words.append(word(step, "en"))
            elif isinstance(step, LookUp):
                words.append(self.run(self._look_up(step)))
            elif isinstance(step, Commit):
                self.commits.append(step)
                words.append(self.run(Done(step.id, Receipt("135790"))))
            else:
                words.append(f"<{type(step).__name__}>")
        return " ".join(words)

    def _look_up(self, call):
        self.look_ups.append(call.slots)
        if rejected := self.rejected:
            self.rejected = None
            return Refused(call.id, rejected)
        offers = [
            Offer(
                facts={"boat": boat, "price": f"${price}"},
                sort_keys={"price": price, "time": hour * 60},
                slots=call.slots,
                answers={"start": Say({"en": f"It starts at {hour}."})},
            )
            for boat, (price, hour) in self.boats.items()
        ]
        return Offered(call.id, tuple(offers))


def read_back(**values):
    talk = Tour()
    talk.tell("tour", **{"city": "Oslo", "name": "Ann Lee", **values})
    return talk
