"""Runs the policy's look-ups and commits on the tasks' services, and returns their outcomes."""

import time
from collections import deque
from collections.abc import Mapping, Sequence
from functools import partial

from agents.nlu.entities.names import same_name
from agents.tasks.client import ServiceClient, log_fault
from agents.tasks.commits import CommitSender
from agents.tasks.facts import stored_offer
from agents.tasks.service import Service
from agents.tasks.skill import TOOL_PREFIX
from agents.wording import word
from common.language import LANGS
from common.retry import Retry
from conf.desk import DeskSettings
from dbs import attempts
from dbs.watch import DatabaseWatch
from dialog_state.policy.offers import read_back
from dialog_state.types.events import Done, Duplicate, Failed, Offered, Outcome, Refused
from dialog_state.types.intents import Intents, SlotKind
from dialog_state.types.offers import Offer, Receipt, Rejected, SlotError, Slots
from dialog_state.types.plan import CheckStatus, Commit, LookUp, ServiceCall, ToolRun

_HOUR = 3600


class TaskExecutor:
    def __init__(
        self,
        intents: Intents,
        services: Mapping[str, Service],
        retry: Retry,
        limits: DeskSettings | None = None,
        databases: DatabaseWatch | None = None,
    ) -> None:
        self._intents, self._services = intents, services
        self._databases = databases or DatabaseWatch()
        self._limits = limits or DeskSettings()
        self._client = ServiceClient(retry, self._limits.airline_timeout)
        self._commits = CommitSender(services, self._client)
        self._misses: deque[tuple[float, LookUp]] = deque()  # When which look-up matched no record.

    def validate(self, service: str, slots: Slots) -> Sequence[SlotError]:
        """Check a form that may be incomplete. The look-up checks again, and reports any fault."""
        try:
            return list(self._services[service].validate(slots))
        except Exception:
            return ()

    async def perform(self, call: ServiceCall, session_id: str) -> Outcome:
        """Never raises for a fault. A commit runs to its end even if the caller is cancelled."""
        if isinstance(call, CheckStatus):
            return await self._commits.check(call.commit, session_id)
        if self._databases.loss():  # With no record of attempts, no commit is safe.
            return Refused(call.id, Rejected("records_lost"))
        try:
            if isinstance(call, Commit):
                return await self._commits.send(call, session_id)
            return await self._look_up(call, session_id)
        except Exception as error:  # A service may raise anything.
            log_fault(call.service, error)
            return Failed(call.id, self._services[call.service].fault_code)

    async def reconcile(self) -> list[tuple[str, Receipt]]:
        return await self._commits.reconcile()

    async def _look_up(self, call: LookUp, session_id: str) -> Outcome:
        service = self._services[call.service]
        for error in service.validate(call.slots):
            return Refused(call.id, Rejected(error.reason, error.slot))
        if self._recent_misses(call) >= self._limits.order_tries_hourly:
            return Refused(call.id, Rejected("too_many_tries"))
        await self._commits.settle_all(service.subject(call.slots))
        found = await self._client.read(partial(service.offers, call.slots))
        if isinstance(found, Rejected):
            if found.is_miss:
                self._misses.append((time.monotonic(), call))
            return Refused(call.id, found)
        if not (offers := tuple(self._checked(offer, call) for offer in found)):
            return Refused(call.id, Rejected("no_offers"))
        return Offered(call.id, offers, await self._duplicate(call, session_id))

    def _checked(self, offer: Offer, call: LookUp) -> Offer:
        """Raises if the read-back needs a fact that the offer lacks."""
        offer = stored_offer(offer, call.slots)
        for lang in () if offer.wording else LANGS:
            word(read_back(self._intents[call.intent], offer)[-1], lang)
        return offer

    async def _duplicate(self, call: LookUp, session_id: str) -> Duplicate | None:
        """The latest commit by which this robot did, or may have done, what is asked for."""
        service = self._services[call.service]
        earlier = await attempts.maybe_done(call.service, service.subject(call.slots))
        if earlier and earlier[0].in_doubt:  # Only until it is done again in spite of the warning.
            return Duplicate(None)
        for attempt in earlier:
            if not (reference := attempt.reference):
                continue
            if await self._client.read(partial(service.is_duplicate, reference, call.slots)):
                return Duplicate(reference, attempt.untold, attempt.session_id == session_id)
        return None

    def _recent_misses(self, call: LookUp) -> int:
        while self._misses and self._misses[0][0] < time.monotonic() - _HOUR:
            self._misses.popleft()
        misses = (miss for _, miss in self._misses if miss.service == call.service)
        return sum(self._is_another_try(call, miss) for miss in misses)

    def _is_another_try(self, call: LookUp, miss: LookUp) -> bool:
        """A guess at a name keeps the number, and a guess at a number keeps the name."""
        return any(
            not call.by_operator and same_name(call.slots[slot.name], miss.slots[slot.name])
            if slot.kind is SlotKind.NAME
            else call.slots[slot.name] == miss.slots[slot.name]
            for slot in self._intents[call.intent].slots
            if slot.identifies and slot.name in call.slots and slot.name in miss.slots
        )


def tool_run(commit: Commit, outcome: Outcome) -> ToolRun:
    """The entry in a turn's `tools`."""
    name = commit.service.removeprefix(TOOL_PREFIX)
    arguments = commit.offer.arguments or commit.offer.slots
    match outcome:
        case Done(receipt=Receipt(reference=reference, result=result)):
            order = {"order_id": reference} if reference else {}
            return ToolRun(name, arguments, "done", {**order, **result})
        case Refused(rejected=Rejected(reason=reason)) | Failed(reason=reason):
            return ToolRun(name, arguments, "failed", {"reason": reason})
    return ToolRun(name, arguments, "unknown", {})
