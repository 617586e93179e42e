"""An operator's booking or refund: a look-up, offers to read, and a confirmation of one of them."""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from datetime import datetime

from agents.nlu.entities import resolve
from agents.nlu.entities.places import place
from agents.tasks.builtin import TaskSet
from agents.tasks.executor import TaskExecutor
from agents.tasks.flights.booking import BOOKING
from agents.tasks.flights.refund import REFUND, Refund
from common.language import LANGS, language_of
from dialog_state.types.events import Approved, Offered, Refused
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.plan import Commit, LookUp
from dialog_state.types.understanding import Context
from runtime.operator.connection import DeniedError, OperatorConnection
from runtime.session import events
from runtime.session.session import Session
from runtime.session.writer import SessionWriter

_NAME, _ORDER_ID = Slot("name", SlotKind.NAME), Slot("order_id", SlotKind.ORDER_ID)
_TRIP = (
    Slot("origin", SlotKind.PLACE),
    Slot("destination", SlotKind.PLACE),
    Slot("date", SlotKind.DATE),
    _NAME,
)


class OperatorTasks:
    def __init__(
        self,
        session: Session,
        executor: TaskExecutor,
        tasks: TaskSet,
        writer: SessionWriter,
        clock: Callable[[], datetime],
        require: Callable[[OperatorConnection], None],
    ) -> None:
        self._session, self._executor, self._writer = session, executor, writer
        self._clock, self._require = clock, require
        self.passenger_details = tasks.flights.airline.passenger_details
        self._offers: dict[int, Commit] = {}  # Of the latest look-up. One confirmation ends them.
        self._writing: set[asyncio.Task[None]] = set()

    async def search(self, seat: OperatorConnection, form: Mapping[str, str]) -> None:
        self._require(seat)
        slots = {s.name: await self._value(s, form) for s in (*_TRIP, *self.passenger_details)}
        await self._look_up(seat, "search", LookUp(0, "book_flight", "book_flight", slots, True))

    async def quote(self, seat: OperatorConnection, form: Mapping[str, str]) -> None:
        self._require(seat)
        slots = {slot.name: await self._value(slot, form) for slot in (_ORDER_ID, _NAME)}
        await self._look_up(seat, "quote", LookUp(0, "refund_ticket", "refund_ticket", slots, True))

    async def confirm(self, seat: OperatorConnection, offer: int) -> None:
        """The result comes as a `turn`."""
        self._require(seat)
        if (write := self._offers.get(offer)) is None:
            raise DeniedError("no_offer", "That offer is used up or replaced. Look it up again.")
        await self._send(seat, "confirm", events.Announce((write,)), write)

    async def approve(self, seat: OperatorConnection) -> None:
        self._require(seat)
        if (held := self._session.conversation.dialog.held) is None:
            raise DeniedError("no_offer", "No refund is waiting for approval.")
        await self._send(seat, "approve", events.PolicyEvent(Approved()), held)

    async def settled(self) -> None:
        """Wait for the writes that are out, and withdraw the offers."""
        while self._writing:
            await asyncio.wait(self._writing)
        self.withdraw_offers()

    def withdraw_offers(self) -> None:
        self._offers = {}

    async def _send(
        self, seat: OperatorConnection, action: str, mail: events.SessionEvent, write: Commit
    ) -> None:
        conversation, handled = self._session.conversation, self._session.post(mail)
        self.withdraw_offers()
        self._writer.audit(seat.name, action, conversation.id)

        async def finish() -> None:
            await handled.wait()
            await conversation.commits[write.id]

        self._writing.add(writing := asyncio.create_task(finish()))
        writing.add_done_callback(self._writing.discard)
        await asyncio.shield(writing)

    async def _look_up(self, seat: OperatorConnection, action: str, call: LookUp) -> None:
        await self.settled()  # So that a ticket bought a moment ago shows as one already held.
        self._require(seat)
        session_id = self._session.conversation.id
        asked = {
            k: v
            for k, v in call.slots.items()
            if k in ("origin", "destination", "name", "order_id")
        }
        self._writer.audit(seat.name, action, session_id, **asked)
        outcome = await self._executor.perform(call, session_id)
        self._require(seat)
        if isinstance(outcome, Refused):
            why = outcome.rejected.reason
            raise DeniedError(why, f"The airline refuses: {why.replace('_', ' ')}.")
        if not isinstance(outcome, Offered):
            raise DeniedError("airline_fault", "The airline cannot be reached. Try again.")
        commits = [Commit(_new_id(), call.intent, call.service, each) for each in outcome.offers]
        self._offers = {each.id: each for each in commits}
        same = outcome.duplicate
        seat.tell(
            "offers",
            items=[_offer(each) for each in commits],
            has_ticket=bool(same),
            order_id=same.reference if same and (same.is_untold or same.is_this_session) else None,
            passenger=outcome.offers[0].payload.get("passenger"),
        )

    async def _value(self, slot: Slot, form: Mapping[str, str]) -> str:
        field, text = slot.name, form.get(slot.name, "")
        context = Context(self._clock(), language_of(text))
        entity = await asyncio.to_thread(resolve, slot, text, context)
        if entity.value is None or entity.problem:
            problem = str(entity.problem).replace("_", " ")
            raise DeniedError(f"bad_{field}", f"Cannot use that {field}: {problem}. Correct it.")
        return entity.value


def _new_id() -> int:
    """Negative, since the policy counts up from 1. Random, since a restart must not reuse one."""
    return -1 - secrets.randbits(48)


def _offer(commit: Commit) -> dict[str, object]:
    write = (REFUND if commit.service == "refund_ticket" else BOOKING).validate_python(
        commit.offer.payload
    )
    flight, refund = write.flight, write if isinstance(write, Refund) else None
    money = refund.repayment.money if refund else flight.fare
    return {
        "offer": commit.id,
        "action": "refund" if refund else "book",
        "name": write.name,
        "flight": flight.number,
        "origin": _named(flight.origin),
        "destination": _named(flight.destination),
        "departs": flight.departs.isoformat(),
        "amount": f"{money.amount:f}",
        "currency": money.currency,
        "as_credit": bool(refund and refund.repayment.as_credit),
        "via_agency": bool(refund and refund.repayment.via_agency),
        "pay_by": flight.hold.pay_by.isoformat() if flight.hold and not refund else None,
        "is_demo": flight.is_demo,
    }


def _named(code: str) -> dict[str, str]:
    return {"code": code, **{lang: place(code).name(lang) for lang in LANGS}}
