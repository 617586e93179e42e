"""Sums up the turns that no longer fit the model's history, while nobody is waiting for it."""

import logging

from common.errors import ContentRefusedError, ServiceError
from runtime.session import events
from runtime.session.means import Means
from runtime.session.session import Session

_WORTH_A_CALL = 4  # Exchanges.
log = logging.getLogger(__name__)


async def keep_summary(session: Session, means: Means) -> None:
    answerer = means.mind.answerer
    with means.feed.watch(backlog=1) as news:
        while True:
            await news.get()
            if len(session.conversation.history.unsummarised) < _WORTH_A_CALL:
                continue
            await session.rested()
            conversation = session.conversation
            history, summary = conversation.history, None
            try:
                summary = await answerer.summarise(history) if history.unsummarised else None
            except ContentRefusedError:
                summary = history.summary  # Those turns must not be sent again.
            except ServiceError as error:
                log.warning("The summary was not brought up to date: %s", error)
            if summary is not None:
                await session.post(events.Summarised(conversation, summary, history)).wait()
