"""Summarises the turns that no longer fit the model's history, while the robot is idle."""

import logging

from agents.answer.agent import AnswerAgent
from common.errors import ContentRefusedError, ServiceError
from common.event_bus import EventBus
from runtime.session import events
from runtime.session.session import Session

_WORTH_A_CALL = 4  # Exchanges.
log = logging.getLogger(__name__)


async def keep_summary(session: Session, answer_agent: AnswerAgent, bus: EventBus) -> None:
    with bus.watch(backlog=1) as bus_events:
        while True:
            await bus_events.get()
            if len(session.conversation.history.unsummarised) < _WORTH_A_CALL:
                continue
            await session.rested()
            conversation = session.conversation
            history, summary = conversation.history, None
            try:
                summary = await answer_agent.summarise(history) if history.unsummarised else None
            except ContentRefusedError:
                summary = history.summary  # Those turns must not be sent again.
            except ServiceError as error:
                log.warning("The summary was not brought up to date: %s", error)
            if summary is not None:
                await session.post(events.Summarised(conversation, summary, history)).wait()
