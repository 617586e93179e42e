"""Skills that store, recall and erase memories. Nothing is stored unless someone asks."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import replace

from agents.nlu.entities.identifiers import holds_identifier
from agents.nlu.grammar.phrases import Phrases
from agents.nlu.keywords import terms
from agents.nlu.retrieval.text import plain
from agents.nlu.traditional import simplified_chinese
from agents.tasks.memory.recall import Recall
from agents.tasks.privacy import REFUSAL, redacted, reveals_identifier
from agents.tasks.skill import Skill, SkillRequest, SkillResult
from dbs import memories
from dialog_state.types.events import Proposed
from dialog_state.types.say import Say, listed

Erase = Callable[[Collection[int]], Awaitable[None]]  # Takes ids.

MAX_LENGTH, MAX_MEMORIES = 500, 20_000  # The length is in characters.
_MAX_LISTED = 5
_BOOKING, _REMINISCING = Phrases("booking_detail"), Phrases("reminiscing")
_FIRST_PERSON = Phrases("first_person")


class MemorySkills:
    SKILLS = ("remember", "recall", "forget", "forget_this", "forget_everything")

    def __init__(self, recall: Recall, erase: Erase) -> None:
        self._recall, self._erase = recall, erase

    def skills(self) -> dict[str, Skill]:
        return {name: getattr(self, name) for name in self.SKILLS}

    async def remember(self, request: SkillRequest) -> SkillResult:
        text = request.slots["fact"]
        if _REMINISCING.match(request.user_text.strip()):
            return await self.recall(replace(request, slots={"topic": text}))
        if reveals_identifier(text, request):
            return REFUSAL
        if _BOOKING.occur_in(simplified_chinese(text, request.lang)):
            return SkillResult(Say("memory.no_bookings"))
        if len(text) > MAX_LENGTH:
            return SkillResult(Say("memory.too_long"))
        if await memories.count() >= MAX_MEMORIES:
            return SkillResult(Say("memory.full"))
        if plain(text) not in map(plain, (await self._recall.find(text)).relevant):
            await self._recall.add(text, request.now)
        return request.done(Say("memory.kept", {"fact": text}))

    async def recall(self, request: SkillRequest) -> SkillResult:
        if terms(topic := request.slots.get("topic", "")):
            answer = (await self._recall.find(topic, asked=True)).answer
            return SkillResult(
                Say("memory.told", {"fact": answer}) if answer else Say("memory.unknown")
            )
        if not (latest := [redacted(each.text) for each in await memories.newest(_MAX_LISTED)]):
            return SkillResult(Say("memory.empty"))
        count = await memories.count()
        key = "memory.latest" if count > len(latest) else "memory.told"
        return SkillResult(Say(key, {"fact": listed(latest), "count": str(count)}))

    async def forget(self, request: SkillRequest) -> SkillResult:
        """Erase at once only what is named beyond doubt. Else ask, or do nothing."""
        topic = request.slots["topic"]
        if not terms(topic):
            return SkillResult(Say("memory.which"))
        named = await asyncio.to_thread(_matching, topic, await memories.texts())
        if len(named) == 1 and _is_about(topic, *named.values()):
            return await self._forget(request, named)
        if named and "all" in request.slots:
            return await self._forget(request, named)
        if len(named) > 1:
            choices = listed([redacted(text) for text in list(named.values())[-_MAX_LISTED:]])
            return SkillResult(Say("memory.several", {"fact": choices}))
        guess = next((text for text in named.values() if not holds_identifier(text)), None)
        if guess := guess or (await self._recall.find(topic, asked=True)).answer:
            return SkillResult(then=Proposed("forget_this", {"fact": guess}))
        return SkillResult(Say("memory.unknown"))

    async def forget_this(self, request: SkillRequest) -> SkillResult:
        texts = await memories.texts()
        chosen = {key: text for key, text in texts.items() if text == request.slots["fact"]}
        return await self._forget(request, chosen)

    async def forget_everything(self, request: SkillRequest) -> SkillResult:
        return await self._forget(request, await memories.texts())

    async def _forget(self, request: SkillRequest, texts: Mapping[int, str]) -> SkillResult:
        if not texts:
            return SkillResult(Say("memory.unknown"))
        await self._erase(texts.keys())
        return replace(request, slots={}).done(Say("memory.forgotten"), erased=len(texts))


def _matching(topic: str, texts: Mapping[int, str]) -> dict[int, str]:
    """The memories in exactly the topic's words, else those that hold all its terms."""
    wanted = set(terms(topic))
    holding = {key: text for key, text in texts.items() if wanted.issubset(terms(text))}
    return {key: text for key, text in holding.items() if plain(text) == plain(topic)} or holding


def _is_about(topic: str, text: str) -> bool:
    """False for "my birthday" and "my sister's birthday is in May", which holds all its terms."""
    return not _FIRST_PERSON.opening(topic) or terms(text)[0] in terms(topic)
