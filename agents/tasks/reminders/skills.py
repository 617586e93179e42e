"""Setting, listing and cancelling reminders and timers, and the words with which they ring."""

from collections.abc import Callable
from datetime import datetime, timedelta

from babel.units import format_unit

from agents.nlu.entities.datetimes import due_at, find_duration, find_moment, zone_of
from agents.nlu.grammar.phrases import Phrases
from agents.nlu.keywords import terms
from agents.nlu.traditional import simplified_chinese
from agents.tasks.privacy import REFUSAL, redacted, reveals_identifier
from agents.tasks.reminders.schedule import Schedule
from agents.tasks.skill import Skill, SkillRequest, SkillResult
from common.language import LANGS
from dbs.reminders import Reminder
from dialog_state.types.say import Say, listed

MAX_LENGTH, MAX_REMINDERS = 200, 200  # The length is in characters.
_MAX_AHEAD = timedelta(days=366)
_LATE = timedelta(minutes=2)
_MAX_LISTED = 5
_RECURRING = Phrases("recurring")


class ReminderSkills:
    def __init__(self, schedule: Schedule, on_change: Callable[[], None]) -> None:
        self._schedule, self._on_change = schedule, on_change

    def skills(self) -> dict[str, Skill]:
        return {"remind": self.set, "reminders": self.tell, "unremind": self.cancel}

    async def set(self, request: SkillRequest) -> SkillResult:
        slots, now = request.slots, request.now
        text = slots.get("what", "")
        seconds = int(slots["length"]) if "length" in slots else None
        when = slots.get("when") or slots["length"]
        due = due_at(when, now)
        if reveals_identifier(text, request):
            return REFUSAL
        if _RECURRING.occur_in(simplified_chinese(f"{request.user_text} {text}", request.lang)):
            return SkillResult(Say("reminders.only_once"))
        if not now < due <= now + _MAX_AHEAD:
            return SkillResult(Say("reminders.out_of_reach"))
        if len(text) > MAX_LENGTH or len(await self._schedule.pending()) >= MAX_REMINDERS:
            return SkillResult(Say("reminders.too_much"))
        reminder = await self._schedule.add(
            text, request.lang, due, seconds, is_span=when.isdigit()
        )
        self._on_change()
        return request.done(_describe("set", reminder, now), due_at=due.isoformat("T", "seconds"))

    async def tell(self, request: SkillRequest) -> SkillResult:
        if not (pending := await self._schedule.pending()):
            return SkillResult(Say("reminders.none"))
        key = "reminders.soonest" if len(pending) > _MAX_LISTED else "reminders.pending"
        return SkillResult(_listing(key, pending, request.now))

    async def cancel(self, request: SkillRequest) -> SkillResult:
        slots, now = request.slots, request.now
        pending = await self._schedule.pending()
        if "timer" in slots:
            pending = [reminder for reminder in pending if reminder.seconds]
        elif "alarm" in slots or "all" not in slots:
            pending = [r for r in pending if not (r.seconds or ("alarm" in slots and r.text))]
        topic = simplified_chinese(slots.get("topic", ""), request.lang)
        chosen = [each for each in pending if _matches(each, topic, now)]
        if not chosen:
            return SkillResult(Say("reminders.no_such"))
        if len(chosen) > 1 and "all" not in slots:
            return SkillResult(_listing("reminders.which", chosen, now))
        await self._schedule.remove(*(reminder.id for reminder in chosen))
        return request.done(_listing("reminders.cancelled", chosen, now), cancelled=len(chosen))


def ringing(reminder: Reminder, now: datetime) -> Say:
    words = _describe("due", reminder, now)
    if now - reminder.due_at < _LATE:
        return words
    return Say("reminders.late", {"words": words, "when": _when(reminder.due_at, now)})


def _matches(reminder: Reminder, topic: str, now: datetime) -> bool:
    if reminder.seconds and (length := find_duration(topic, now)):
        return length.value == str(reminder.seconds)
    if (moment := find_moment(topic, now, awaited=True)) and moment.value:
        off_by = due_at(moment.value, now) - reminder.due_at
        if not off_by % timedelta(hours=12):  # "The seven o'clock one" may be on any day.
            return set(terms(moment.rest)).issubset(terms(reminder.text))
    return set(terms(topic)).issubset(terms(reminder.text))


def _listing(key: str, some: list[Reminder], now: datetime) -> Say:
    items = listed([_describe("item", reminder, now) for reminder in some[:_MAX_LISTED]])
    return Say(key, {"items": items, "count": str(len(some))})


def _describe(stage: str, reminder: Reminder, now: datetime) -> Say:
    kind = "timer" if reminder.seconds else "reminder" if reminder.text else "alarm"
    return Say(
        f"reminders.{kind}_{stage}",
        {
            "what": redacted(reminder.text),
            "when": _when(reminder.due_at, now),
            "length": _length(timedelta(seconds=reminder.seconds or 0)),
            "left": _length(reminder.due_at - now),
        },
    )


def _length(span: timedelta) -> Say:
    minutes, seconds = divmod(max(round(span.total_seconds()), 1), 60)
    counts = {"hour": minutes // 60, "minute": minutes % 60, "second": seconds}
    return Say(
        {
            lang: (" " if lang == "en" else "").join(
                format_unit(count, f"duration-{unit}", locale=lang).replace(
                    " ", " " * (lang == "en")
                )
                for unit, count in counts.items()
                if count
            )
            for lang in LANGS
        }
    )


def _when(due: datetime, now: datetime) -> Say:
    if timedelta(0) < due - now < timedelta(minutes=2):
        return Say("reminders.in", {"left": _length(due - now)})
    due = due.astimezone(zone_of(now))
    day = {0: "today", 1: "tomorrow"}.get((due.date() - now.date()).days, "on")
    return Say(f"reminders.{day}", {"time": due.time(), "date": due.date()})
