"""Erases memories, with every turn that stored or recalled them."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass

from agents.tasks.memory.recall import Recall
from agents.tasks.memory.turn_finder import MemoryTurnFinder
from common.event_bus import EventBus
from dbs import archive, memories
from dbs.database import uninterruptible
from dialog_state.types.intents import Intents
from runtime.jobs.supervisor import Supervisor
from runtime.session import events
from runtime.session.session import Session
from runtime.session.writer import SessionWriter
from speech.tts.voice import Voice


@dataclass(frozen=True)
class MemoryEraser:
    session: Session
    writer: SessionWriter
    intents: Intents
    recall: Recall | None
    voice: Voice | None
    jobs: Supervisor
    bus: EventBus

    @uninterruptible
    async def erase(self, ids: Collection[int]) -> None:
        """Remove them from the disk, the live conversation, the index and the audio cache."""
        asking = self.intents.get("forget_this")
        read_backs = asking.confirm.values() if asking else ()
        texts = [memory.text for memory in await memories.among(ids)]
        finder = await asyncio.to_thread(MemoryTurnFinder, texts, self.recall, read_backs)
        await self.writer.flushed()
        turns = await finder.find(memories.turns())
        await self.session.post(events.Forgotten(finder.in_history(turns))).wait()
        await memories.erase_turns([turn.id for turn in turns])
        await memories.erase_dialogs(finder.in_dialog)
        # Last, so that after a crash the memory is still there to be forgotten again.
        if not await memories.erase(ids):
            self.jobs.run("erasing", archive.empty_log_later)
        self.bus.publish("forgotten")
        if self.recall:
            self.recall.drop(list(ids))
        if self.voice:
            self.voice.forget()
