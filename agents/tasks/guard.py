"""Stands between the engine and a deployer's service."""

import asyncio
import inspect
import json
import logging
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from agents.tasks.declarations import placeholders
from agents.tasks.service import Offer, Receipt, Rejected, Service, SlotError, Slots
from agents.tasks.threads import CodeRunner
from common.errors import PassingError, ServiceError
from conf.phrases import phrasebook
from dialog_state.types.intents import Intent

_QUICK = 0.5  # Seconds for `validate` and `subject`, during which the robot does nothing else.
log = logging.getLogger(__name__)


class GuardedService(Service):
    """Calls a deployer's service in threads, and checks its results against the task's YAML."""

    def __init__(self, service: Service, intent: Intent) -> None:
        self.service, self._intent = service, intent
        self.timeout, self.fault_code = service.timeout, service.fault_code
        source = inspect.getfile(type(service))
        self._runner, self._quick = CodeRunner(intent.name, source), CodeRunner(intent.name, source)
        self._commits: dict[str, Future[Any]] = {}  # Those that are running, by key.

    def validate(self, slots: Slots) -> Sequence[SlotError]:
        try:
            return self._checked_errors(self._at_once(lambda: self._errors(slots)))
        except (ServiceError, TimeoutError) as error:
            log.error("%s", error)
            return ()  # `offers` checks again, and fails, so nothing unchecked is offered.

    async def offers(self, slots: Slots) -> Sequence[Offer] | Rejected:
        if errors := self._checked_errors(await self._runner.run(lambda: self._errors(slots))):
            return Rejected(errors[0].reason, errors[0].slot)
        offers = await self._runner.run(lambda: self.service.offers(dict(slots)))
        if isinstance(offers, Rejected):
            return self._checked_rejection(offers)
        if not (isinstance(offers, Sequence) and all(isinstance(o, Offer) for o in offers)):
            raise self._mistake("`offers` must return a list of `Offer`, or `Rejected`")
        for offer in offers:
            if not offer.wording and (absent := self._absent(self._intent.confirm, offer.facts)):
                raise self._mistake(f"an offer lacks the fact `{absent}`")
            if not _is_json(offer.payload):
                raise self._mistake("an offer's payload must be JSON")
        return offers

    async def commit(self, offer: Offer, key: str) -> Receipt | Rejected:
        running = self._commits[key] = self._runner.start(lambda: self.service.commit(offer, key))
        running.add_done_callback(lambda _: self._commits.pop(key, None))
        result = await asyncio.wrap_future(running)
        if isinstance(result, Rejected):
            return self._checked_rejection(result)
        return self._checked_receipt(result)

    async def status(self, key: str) -> Receipt | None:
        if type(self.service).status is Service.status:
            raise NotImplementedError
        if key in self._commits:  # Its thread outlives a time-out, and may still go through.
            raise PassingError(f"A commit of `{self._intent.name}` is still running.")
        receipt = await self._runner.run(lambda: self.service.status(key))
        return None if receipt is None else self._checked_receipt(receipt)

    def subject(self, slots: Slots) -> str:
        if type(self.service).subject is Service.subject:
            return super().subject(slots)
        return str(self._at_once(lambda: self.service.subject(slots)))

    async def is_duplicate(self, reference: str, slots: Slots) -> bool:
        return bool(await self._runner.run(lambda: self.service.is_duplicate(reference, slots)))

    def _at_once(self, call: Callable[[], object]) -> Any:
        try:
            return self._quick.start(call).result(_QUICK)
        except TimeoutError:
            raise self._mistake("`validate` and `subject` must return at once") from None

    def _errors(self, slots: Slots) -> list[SlotError]:
        empty = [slot.name for slot in self._intent.slots if slot.name not in slots]
        try:
            return list(self.service.validate(dict(slots)) or ())
        except KeyError as error:
            if error.args and error.args[0] in empty:
                return []
            raise

    def _checked_errors(self, errors: list[SlotError]) -> list[SlotError]:
        for error in errors:
            if not isinstance(error, SlotError):
                raise self._mistake("`validate` must return a list of `SlotError`")
            if not self._is_declared(error.reason, error.slot, error.conflicts_with):
                raise self._mistake("a `SlotError` names a phrase or slot that its YAML lacks")
        return errors

    def _checked_rejection(self, rejected: Rejected) -> Rejected:
        if self._is_declared(rejected.reason, rejected.slot):
            return rejected
        log.error("%s", self._mistake("a `Rejected` names a phrase or slot that its YAML lacks"))
        return Rejected("not_done")

    def _checked_receipt(self, receipt: object) -> Receipt:
        if not isinstance(receipt, Receipt):
            raise self._mistake("a commit that went through must give a `Receipt`")
        return replace(receipt, reference=str(receipt.reference))

    def _is_declared(self, reason: str, *slots: str | None) -> bool:
        is_worded = reason in self._intent.phrases or f"desk.{reason}" in phrasebook()
        return is_worded and set(slots) <= {None, *(slot.name for slot in self._intent.slots)}

    def _absent(self, wordings: Mapping[Any, str], facts: Mapping[str, object]) -> str | None:
        known = {*facts, "reference", *(slot.name for slot in self._intent.slots)}
        return min(placeholders(*wordings.values()) - known, default=None)

    def _mistake(self, problem: str) -> ServiceError:
        return ServiceError(f"In the task `{self._intent.name}`, {problem}. Fix its code.")


def _is_json(value: Mapping[str, Any]) -> bool:
    try:
        json.dumps(dict(value))
    except (TypeError, ValueError):
        return False
    return True
