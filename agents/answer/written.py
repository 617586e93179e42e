"""Answers to open chat that need no model: computed, written beforehand, or "I don't know"."""

import random
from collections.abc import Collection

from agents.answer.arithmetic import answer_sum
from agents.answer.prompt import AnswerPrompt
from agents.nlu.keywords import is_question
from common.language import Lang
from conf.phrases import phrase, phrasebook
from conf.settings import Settings
from dialog_state.types.intents import Intents
from dialog_state.types.topics import Topic

_STAFF_MAY_KNOW = {Topic.ORDER, Topic.HOUSE_RULES, Topic.LIVE, Topic.KNOWLEDGE, Topic.ACTION, None}


class WrittenAnswers:
    def __init__(self, settings: Settings, intents: Intents, *, has_answers: bool) -> None:
        self._attention = settings.attention
        self._closed_to_models = {Topic.ABILITIES, Topic.MEDICINE, Topic.ORDER}
        is_desk = any(intent.arms_handover for intent in intents.values())
        if is_desk:
            self._closed_to_models.add(Topic.HOUSE_RULES)
        self._offers_person = is_desk and settings.desk.on_request
        is_on = {
            "remember": settings.companion.memory,
            "set_reminder": settings.companion.reminders,
            "set_timer": settings.companion.reminders,
            "answer_question": has_answers,
        }
        self._tasks = [
            name
            for name, intent in intents.items()
            if is_on.get(name, True) and (f"ability.{name}" in phrasebook() or not intent.built_in)
        ]

    def required(self, cue: AnswerPrompt) -> str | None:
        """The answer, if it is one that no model may give."""
        if worked_out := answer_sum(cue.heard, cue.lang):
            return worked_out
        is_closed = cue.topic in self._closed_to_models and not cue.recalled
        return self.answer(cue) if is_closed else None

    def answer(self, cue: AnswerPrompt) -> str:
        if cue.abusive and cue.topic not in (Topic.POSSIBLE_EMERGENCY, *self._closed_to_models):
            return phrase("chat.stay_civil", cue.lang)
        if cue.recalled:
            return phrase("memory.told", cue.lang, fact=cue.recalled)
        if cue.topic is None and not is_question(cue.heard):
            return phrase("chat.no_words", cue.lang)
        answer = self._for_topic(cue)
        if self._offers_person and cue.topic in _STAFF_MAY_KNOW:
            return phrase("chat.offer_person", cue.lang, answer=answer)
        return answer

    def _for_topic(self, cue: AnswerPrompt) -> str:
        """One of the topic's wordings, and a new one in this conversation if any is left."""
        tasks = [name for name in self._tasks if cue.view or name != "describe_scene"]
        values = {
            "name": self._attention.spellings(cue.lang)[0],
            "abilities": _abilities(tasks, cue.lang),
            "view": cue.view or phrase("sight.i_am_blind", cue.lang),
        }
        keys = [key for key in phrasebook() if key.rstrip("_0123456789") == f"topic.{cue.topic}"]
        wordings = [phrase(key, cue.lang, **values) for key in keys or ["chat.dont_know"]]
        said = {exchange.said for exchange in cue.history}
        return random.choice([each for each in wordings if each not in said] or wordings)


def _abilities(tasks: Collection[str], lang: Lang) -> str:
    """The owner's own tasks have no phrase, and go by their names."""
    named = (phrasebook().get(f"ability.{name}", {}).get(lang, name) for name in tasks)
    return "".join(phrase("ability.item", lang, task=name.replace("_", " ")) for name in named)
