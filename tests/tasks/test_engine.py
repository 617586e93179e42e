"""What every task gets from the engine, shown on a small one that a deployer might write."""

import asyncio
import json
import threading
from dataclasses import replace

import pytest

from agents.tasks.library import load_library
from agents.tasks.service import NotSentError, Offer, Receipt, Rejected, Service
from dbs import attempts
from dialog_state.policy.results import told_references
from dialog_state.types.events import (
    Approved,
    Claimed,
    Done,
    Dropped,
    Failed,
    OperatorCommitted,
    Released,
    Silence,
    Unknown,
)
from dialog_state.types.plan import CheckStatus, Commit, LookUp
from dialog_state.types.understanding import Act
from orms.attempts.models import AttemptRow
from tests.dialog_state.talk import said
from tests.tasks.booth import Booth, with_database
from tests.tasks.test_desk import about_to_commit, interrupted, killed, reply_lost, taken_over

YAML = """
intents:
  rent_locker:
    code: lockers.py:{}
    slots:
      size: {{kind: choice, choices: [small, large], question: "Which size?"}}
    facts: [floor]
    confirm: A {{size}} locker on floor {{floor}}. Shall I rent it?
    reply: Your locker is {{reference}}.
    phrases: {{too_big: None is that big.}}
    examples: [rent a locker]
"""
RENT = said("rent_locker", size="large")


class LockersWithoutStatus(Service):
    def __init__(self):
        self.rented = {}  # By key.
        self.faults = {}  # By method: what it raises, waits for, or returns instead.

    def answer(self, method, usual):
        fault = self.faults.get(method, usual)
        if isinstance(fault, BaseException):
            raise fault
        if isinstance(fault, threading.Event):
            fault.wait()  # It blocks its thread, as a careless client would.
            return usual()
        return fault() if callable(fault) else fault

    def validate(self, slots):
        return self.answer("validate", list)

    async def offers(self, slots):
        return self.answer("offers", lambda: [Offer(facts={"floor": 2})])

    async def commit(self, offer, key):
        return self.answer("commit", lambda: self.rent(key))

    def rent(self, key):
        assert key not in self.rented
        self.rented[key] = Receipt(f"L{len(self.rented) + 1}")
        return self.answer("reply", lambda: self.rented[key])


class Lockers(LockersWithoutStatus):
    async def status(self, key):
        return self.answer("status", lambda: self.rented.get(key))

    def subject(self, slots):
        return self.answer("subject", lambda: slots["size"])

    async def is_duplicate(self, reference, slots):
        return self.answer("is_duplicate", lambda: True)


@pytest.fixture(scope="module")
def libraries(tmp_path_factory):
    found = {}
    for name in ("Lockers", "LockersWithoutStatus"):
        folder = tmp_path_factory.mktemp("skills")
        (folder / "lockers.py").write_text(f"from {__name__} import {name}")
        (folder / "lockers.yaml").write_text(YAML.format(name))
        found[name] = load_library(folder)
    return found


@pytest.fixture
def rental(libraries):
    """Makes a booth, and gives it with the deployer's own object."""

    def make(name="Lockers", approval=False, **limits):
        library = libraries[name]
        intent = replace(library.intents["rent_locker"], needs_approval=approval)
        lockers = type(library.services["rent_locker"].service)()
        services = {"rent_locker": type(library.services["rent_locker"])(lockers, intent)}
        intents = {**library.intents, "rent_locker": intent}
        return Booth(replace(library, intents=intents, services=services), **limits), lockers

    return make


@pytest.fixture
def stuck():
    """What a method hangs on, until the test ends."""
    yield (event := threading.Event())
    event.set()


async def rent(booth):
    assert (await booth.run(RENT)).endswith("Shall I rent it?")
    return await booth.tell(Act.CONFIRM)


def calls_a_person(booth):
    return (booth.dialog.owner, booth.dialog.handover_reasons) == ("waiting", ("failure",))


@pytest.mark.parametrize("mishap", [interrupted, reply_lost, killed, taken_over])
@with_database
async def test_a_result_outlives_any_mishap_and_is_committed_once(rental, mishap):
    booth, lockers = rental()
    words = await mishap(booth, await about_to_commit(booth, RENT))
    if mishap is killed:  # Whoever speaks next may be a stranger, so the operators get it.
        (untold,) = booth.decision.unclaimed
        assert untold.commit.service == "rent_locker"
    words += await booth.run(RENT)
    assert "staff can give you its number" in words if mishap is killed else "L1" in words
    assert (len(lockers.rented), len(booth.network.sent)) == (1, 1)


@with_database
async def test_a_receipt_that_nobody_heard_goes_to_the_operators(rental):
    booth, _ = rental()
    await interrupted(booth, await about_to_commit(booth, RENT))
    booth.send(Silence())
    (untold,) = booth.decision.unclaimed
    assert untold.outcome == Done(untold.commit.id, Receipt("L1"))


@with_database
async def test_without_status_a_commit_in_doubt_is_unknown_and_never_sent_again(rental):
    booth, lockers = rental("LockersWithoutStatus")
    commit = await about_to_commit(booth, RENT)
    lockers.faults["reply"] = ConnectionResetError()
    outcome = await booth.perform(commit)
    assert "I don't know whether that went through" in await booth.run(outcome)
    assert calls_a_person(booth)
    booth.restart()
    assert await booth.perform(commit) == outcome == Unknown(commit.id, is_final=True)
    assert len(booth.network.sent) == 1


@pytest.mark.parametrize("is_crash", [False, True])
@with_database
async def test_without_status_a_doubt_is_warned_of_until_it_is_done_again(rental, is_crash):
    booth, lockers = rental("LockersWithoutStatus")
    if is_crash:
        commit = await about_to_commit(booth, RENT)
        booth.network.may_reply.clear()
        others = asyncio.all_tasks()
        sending = asyncio.create_task(booth.perform(commit))
        await booth.network.committed.wait()
        for task in {sending, *asyncio.all_tasks()} - others:
            task.cancel()
        booth.network.may_reply.set()
        booth.restart()
        assert await booth.executor.reconcile() == []
    else:
        booth.network.faults = ["lost_reply"]
        await rent(booth)
    booth.next_person()
    lockers.faults["commit"] = Rejected("too_big")
    await rent(booth)  # A refusal settles nothing.
    lockers.faults = {}
    assert "may already have been carried out" in await booth.run(RENT)
    assert "L2" in await booth.tell(Act.CONFIRM)
    assert len(lockers.rented) == 2 and not await attempts.unsettled()
    assert "may already" not in await booth.run(RENT)


@with_database
async def test_without_status_a_refused_commit_is_no_doubt(rental):
    booth, lockers = rental("LockersWithoutStatus")
    lockers.faults["commit"] = Rejected("too_big")
    await booth.run(await booth.perform(commit := await about_to_commit(booth, RENT)))
    assert await booth.perform(CheckStatus(commit)) == Failed(commit.id)
    assert "already" not in await booth.run(RENT)


@with_database
async def test_an_older_offer_is_not_sent_while_its_subject_is_in_doubt(rental):
    booth, lockers = rental()
    commit = await about_to_commit(booth, RENT)
    lockers.faults = {"reply": OSError(), "status": OSError()}
    assert await booth.perform(replace(commit, id=-1)) == Unknown(-1)
    lockers.faults = {}
    assert "already been carried out" in await booth.run(await booth.perform(commit))
    assert len(lockers.rented) == 1 and not await attempts.unsettled()


@pytest.mark.parametrize("is_held", [True, False])
@with_database
async def test_an_operators_commit_in_doubt_withdraws_the_users_own(rental, is_held):
    booth, lockers = rental("LockersWithoutStatus", approval=is_held)
    await (rent(booth) if is_held else booth.run(RENT))
    await booth.run(Claimed())
    own = Commit(-1, "rent_locker", "rent_locker", booth.dialog.task.offer)
    booth.network.faults = ["lost_reply"]
    await booth.run(OperatorCommitted(own, await booth.perform(own)))
    await booth.run(Approved())
    await booth.run(Dropped())
    assert "may already have been" in await booth.tell(Act.CANCEL)  # Of the wait for a person.
    assert len(lockers.rented) == 1


@with_database
async def test_another_tasks_reference_is_not_taken_for_this_ones(rental):
    booth, lockers = rental()
    ticket = await booth.book()
    lockers.faults["reply"] = Receipt(ticket)
    (offer,) = (await booth.perform(LookUp(0, *["rent_locker"] * 2, {"size": "large"}))).offers
    await booth.perform(Commit(-1, "rent_locker", "rent_locker", offer))  # A stranger's, unheard.
    await attempts.note_told(*told_references(booth.dialog).pop())
    assert "staff can give you its number" in await booth.run(RENT)


@with_database
async def test_a_long_subject_or_reference_is_recorded_without_the_users_details(rental):
    booth, lockers = rental()
    lockers.faults = {"subject": "Ann Lee " * 20, "reply": Receipt("L1" * 50)}
    assert "Your locker is" in await rent(booth)
    row = await AttemptRow.get(is_open=False, order_id="L1" * 50)
    assert "Ann" not in row.subject


@with_database
async def test_without_status_the_robots_own_record_tells_of_a_finished_commit(rental):
    booth, lockers = rental("LockersWithoutStatus")
    commit = await about_to_commit(booth, RENT)
    await booth.perform(commit)
    booth.restart()
    assert await booth.perform(commit) == Done(commit.id, Receipt("L1"))
    assert len(lockers.rented) == 1


@pytest.mark.parametrize(
    ("method", "fault"),
    [
        *(
            (method, fault)
            for method in ("validate", "subject", "offers", "is_duplicate")
            for fault in (ValueError("Ann Lee"), SystemExit(), "hang")
        ),
        ("validate", ["too big"]),
        ("offers", None),
        ("offers", Offer(facts={"floor": 2})),
        ("offers", [{"floor": 2}]),
        ("offers", [Offer()]),  # The read-back needs the floor.
        ("offers", [Offer({"door": NotImplemented}, {"floor": 2})]),
        ("offers", [Offer(facts={"floor": 2}, sort_keys={"price": "low"})]),
    ],
    ids=repr,
)
@with_database
async def test_a_fault_before_the_offer_offers_nothing_and_calls_a_person(
    rental, method, fault, stuck, caplog
):
    booth, lockers = rental()
    await rent(booth)  # So that there is something to be a duplicate of.
    if fault == "hang":
        booth.limits, fault = booth.limits.model_copy(update={"airline_timeout": 0.05}), stuck
        booth.restart()
    lockers.faults[method] = fault
    assert "can't reach that service" in await booth.run(RENT)
    assert calls_a_person(booth)
    await booth.tell(Act.CONFIRM)
    assert len(booth.network.sent) == 1
    assert "rent_locker" in caplog.text and "Ann Lee" not in caplog.text


@pytest.mark.parametrize(
    ("answer", "words", "awaiting"),
    [
        ([], "I found nothing for that.", None),
        (Rejected("too_big"), "None is that big.", None),
        (Rejected("too_big", "size"), "None is that big. Which size?", "size"),
    ],
)
@with_database
async def test_having_no_offer_is_an_answer_and_no_fault(rental, answer, words, awaiting):
    booth, lockers = rental()
    lockers.faults["offers"] = answer
    assert await booth.run(RENT) == words
    assert (booth.dialog.awaiting, booth.dialog.owner, booth.network.reads) == (
        awaiting,
        "agent",
        1,
    )


@pytest.mark.parametrize("fault", [OSError(), SystemExit(), None, "L1", {"id": 1}], ids=repr)
@pytest.mark.parametrize("went_through", [False, True])
@with_database
async def test_a_commit_that_raises_or_gives_no_receipt_is_looked_up(rental, fault, went_through):
    booth, lockers = rental()
    lockers.faults["reply" if went_through else "commit"] = fault
    assert ("Your locker is L1" if went_through else "didn't go through") in await rent(booth)
    assert calls_a_person(booth) != went_through
    assert len(booth.network.sent) == 1 and not await attempts.unsettled()


@with_database
async def test_a_commit_that_never_left_is_tried_again_under_its_key(rental):
    booth, lockers = rental()
    lockers.faults["commit"] = NotSentError("no route")
    words = await rent(booth)
    assert "didn't go through" in words and "money" not in words
    assert booth.network.sent == booth.network.sent[:1] * 4 and calls_a_person(booth)


@with_database
async def test_a_commit_that_hangs_is_not_called_failed_while_it_may_go_through(rental, stuck):
    booth, lockers = rental(airline_timeout=0.5)
    lockers.faults["commit"] = stuck
    assert "I don't know whether" in await rent(booth) and calls_a_person(booth)
    stuck.set()
    async with asyncio.timeout(30):
        while not (found := await booth.executor.reconcile()):
            await asyncio.sleep(0.01)
    assert found == [(booth.session, Receipt("L1"))]
    assert "Your locker is L1" in await booth.tell(Act.CANCEL)  # Of the wait for a person.


@pytest.mark.parametrize("fault", [OSError(), "hang", False, "L1"], ids=repr)
@with_database
async def test_nothing_is_offered_again_until_status_answers_properly(rental, fault, stuck):
    booth, lockers = rental(airline_timeout=0.25)
    lockers.faults = {"reply": OSError(), "status": stuck if fault == "hang" else fault}
    assert "I don't know whether" in await rent(booth) and calls_a_person(booth)
    booth.next_person()
    assert "can't reach that service" in await booth.run(RENT)
    stuck.set()
    lockers.faults = {}
    booth.next_person()
    assert "already been carried out" in await booth.run(RENT)
    assert len(lockers.rented) == 1


@with_database
async def test_an_offer_that_has_gone_is_replaced_and_needs_a_new_yes(rental):
    booth, lockers = rental()
    await booth.run(RENT)
    gone = Rejected("too_big", is_stale=True)
    lockers.faults = {"commit": gone, "offers": [Offer(facts={"floor": 3})]}
    words = await booth.tell(Act.CONFIRM)
    assert "no longer available" in words and words.endswith("floor 3. Shall I rent it?")
    assert len(booth.network.sent) == 1 and not lockers.rented


@with_database
async def test_a_receipt_with_odd_values_is_still_told_and_stored(rental):
    booth, lockers = rental()
    lockers.faults["reply"] = Receipt(7, {"door": NotImplemented}, {"door": object()})
    done = await booth.perform(await about_to_commit(booth, RENT))
    assert json.dumps(done.receipt.result) and await booth.run(done) == "Your locker is 7."


@pytest.mark.parametrize("is_approved", [True, False])
@with_database
async def test_a_task_that_needs_approval_is_committed_only_by_an_operator(rental, is_approved):
    booth, lockers = rental(approval=True)
    assert "has to approve" in await rent(booth)
    await booth.run(Approved())  # Nobody has claimed the robot.
    await booth.tell(Act.CONFIRM)
    assert (booth.dialog.handover_reasons, lockers.rented) == (("approval",), {})
    await booth.run(Claimed())
    for _ in range(2 * is_approved):
        await booth.run(Approved())
    assert ("Your locker is L1" in await booth.run(Released())) == is_approved
    assert len(booth.network.sent) == is_approved


@with_database
async def test_with_hand_over_switched_off_a_failure_keeps_the_form(rental):
    booth, lockers = rental(on_failure=False)
    lockers.faults["offers"] = OSError()
    assert "can't reach that service" in await booth.run(RENT)
    lockers.faults = {}
    assert "A large locker" in await booth.tell("rent_locker")
