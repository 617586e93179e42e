"""What follows from something the user said."""

from collections.abc import Sequence
from dataclasses import replace

from dialog_state.policy import (
    agenda,
    commands,
    consent,
    counting,
    emergency,
    form,
    handover,
    offers,
    privacy,
    progress,
)
from dialog_state.policy.builder import DecisionBuilder
from dialog_state.types.intents import Action, Intent
from dialog_state.types.plan import Chat, EndSession, Repeat
from dialog_state.types.say import Say
from dialog_state.types.state import Counters, Owner, Reason, Task, TaskStatus
from dialog_state.types.understanding import CONFIRMATION, Act, Understanding


def hear(draft: DecisionBuilder, heard: Understanding) -> None:
    finished, ongoing = draft.dialog.finished, draft.dialog.emergency
    draft.set(finished=None, negative=heard.negative)
    if heard.emergency:
        emergency.report(draft, heard.emergency)
    elif ongoing and heard.all_clear:
        _after_all_clear(draft, heard)
    elif ongoing and _hushes(draft, heard):
        emergency.hush(draft)
    elif ongoing:
        emergency.reply(draft, ongoing, heard)
    elif heard.doubtful_yes and consent.is_awaited(draft.dialog.task):
        consent.ask_if_yes(draft)
    elif heard.doubtful_yes:  # No yes can move money now.
        _respond(draft, replace(heard, acts=frozenset({Act.CONFIRM}), doubtful_yes=False), finished)
    else:
        _respond(draft, heard, finished)


def _after_all_clear(draft: DecisionBuilder, heard: Understanding) -> None:
    """The "cancel" or "no" in "false alarm, cancel that" is about the emergency, not the form."""
    emergency.end(draft)
    rest = replace(heard, acts=heard.acts & {Act.GOODBYE, Act.START_OVER}, abusive=False)
    requests = [i for i in agenda.named_intents(draft, heard) if i.action is not Action.REPLY]
    if rest.acts or requests:
        _respond(draft, rest, None)
    elif draft.dialog.owner is Owner.WAITING:
        draft.say("handover.waiting")
    else:
        progress.resume(draft)


def _hushes(draft: DecisionBuilder, heard: Understanding) -> bool:
    return [intent.action for intent in agenda.named_intents(draft, heard)] == [Action.HUSH]


def _respond(draft: DecisionBuilder, heard: Understanding, finished: Task | None) -> None:
    """Answer an ordinary utterance. `finished` is what the turn before it finished."""
    counters = draft.dialog.counters
    draft.set(counters=replace(counters, abuse=counters.abuse + heard.abusive))
    if draft.dialog.owner is Owner.OPERATOR:
        return
    if _hushes(draft, heard):
        draft.edit(read_back=None)
        commands.run(draft, agenda.named_intents(draft, heard)[0], ())
        return
    if draft.dialog.result_with_staff:
        draft.say("desk.result_with_staff")
        draft.set(result_with_staff=False)
    if draft.dialog.owner is Owner.WAITING and heard.vague_stop:
        heard = _keeping_the_call(draft, heard)
    if Act.START_OVER not in heard.acts:
        progress.repeat_receipt(draft)
    if heard.acts & {Act.GOODBYE, Act.START_OVER}:
        _end_session(draft, heard)
    elif draft.dialog.owner is Owner.WAITING:
        _while_waiting(draft, heard)
    else:
        _serve(draft, commands.answering_which_way(draft, heard))
        if finished and "direction" in finished.slots and draft.steps == [Repeat()]:
            draft.steps.insert(0, Say("desk.i_said"))  # "Looking left" alone promises a new turn.


def _serve(draft: DecisionBuilder, heard: Understanding) -> None:
    is_reply = not heard.intents and (heard.acts or heard.hedged)
    if draft.dialog.task and draft.intent.fleeting and not is_reply:
        draft.end_task(TaskStatus.CANCELLED)
    before = draft.dialog.task
    has_consent = consent.is_given(before, heard)
    # Whatever is said uses up the read-back, and overtakes a read that is still out.
    draft.edit(read_back=None, call_id=None)

    named = agenda.named_intents(draft, heard)
    forms = _run_commands(draft, named, heard)
    is_frozen = bool(before and before.write)
    on_task = is_frozen or _take_in(draft, heard, named, forms)

    tasks = (draft.intents[task.intent] for task in draft.tasks)
    serving = any(intent.arms_handover for intent in (*named, *tasks))
    counting.count(draft, before, heard, named, serving)
    if has_consent:
        draft.set(counters=Counters(draft.dialog.counters.abuse), last_request="")
    if why := handover.reasons(draft.dialog, draft.limits, serving=serving, abusive=heard.abusive):
        handover.call_a_person(draft, why)
    elif has_consent:
        consent.act_on_yes(draft)
    else:
        if any(intent.action is Action.HUMAN for intent in named):
            handover.acknowledge_request(draft)
        _reply(draft, heard, before, on_task=on_task, is_chat=not named)


def _run_commands(
    draft: DecisionBuilder, named: Sequence[Intent], heard: Understanding
) -> list[Intent]:
    """Do what can be done at once, and return the other intents."""
    forms = []
    for intent in named:
        if commands.is_command(intent, heard.entities):
            commands.run(draft, intent, heard.entities)
        else:
            forms.append(intent)
    return forms


def _take_in(
    draft: DecisionBuilder, heard: Understanding, named: Sequence[Intent], forms: Sequence[Intent]
) -> bool:
    """Change the tasks as the utterance asks. False if it was about none of them."""
    before = draft.dialog.task
    if before and Act.CANCEL in heard.acts:
        agenda.take_in(draft, named, agenda.cancel(draft, forms, heard.unwanted), heard.entities)
        return True
    if before:
        privacy.start_new_request(draft, heard, named)
    touched = agenda.take_in(draft, named, forms, heard.entities)
    privacy.separate_people(draft)
    if before is None or not heard.acts - {Act.REPEAT} or draft.task.intent != before.intent:
        return touched

    task = draft.task
    is_offered = task.awaiting == CONFIRMATION or task.declined
    is_unchanged = (task.slots, task.flight) == (before.slots, before.flight)
    if wish := next((act for act in offers.BROWSING if act in heard.acts), None):
        _browse(draft, wish)
    elif Act.DENY in heard.acts and is_unchanged:
        if is_offered or draft.intent.action is Action.CHOOSE:
            _decline(draft)
    elif Act.CONFIRM in heard.acts:
        draft.edit(declined=False)
    return True


def _browse(draft: DecisionBuilder, wish: Act) -> None:
    task = draft.task
    if task.found and task.flight:
        flight = offers.another(wish, task.flight, task.found.flights)
        draft.edit(flight=flight or task.flight, declined=False)
        if flight is None:
            draft.say(f"desk.nothing_{wish}")


def _decline(draft: DecisionBuilder) -> None:
    """A first no to a flight asks what should change. Any other no ends the task."""
    task = draft.task
    has_ticket = task.found is not None and task.found.has_ticket
    if draft.intent.action is Action.BOOK and not task.declined and not has_ticket:
        draft.edit(declined=True)
    else:
        draft.say("desk.cancelled")
        draft.end_task(TaskStatus.CANCELLED)


def _reply(
    draft: DecisionBuilder,
    heard: Understanding,
    before: Task | None,
    *,
    on_task: bool,
    is_chat: bool,
) -> None:
    task = draft.dialog.task
    wants_repeat = is_chat and Act.REPEAT in heard.acts
    if on_task or (wants_repeat and task and _must_be_reissued(task)):
        if task and task.awaiting == CONFIRMATION and before and _cut_short(before, heard):
            draft.say("desk.hear_it_out")
        draft.edit(asides=0)
        progress.advance(draft)
    elif is_chat and heard.acts and draft.steps:
        pass  # A receipt said again is the answer to "what?", "yes" or "cancel".
    elif wants_repeat:
        draft.do(Repeat())
    elif is_chat and heard.hedged and task and task.awaiting == CONFIRMATION:
        draft.say("desk.need_plain_yes")
        progress.advance(draft)
    elif is_chat and heard.unread and task:
        draft.say("desk.unread")
        progress.advance(draft)
    elif is_chat and Act.CANCEL in heard.acts and heard.unwanted:
        draft.say("desk.understood")
    else:
        if is_chat:
            draft.do(_aside(heard))
        draft.edit(asides=task.asides + 1 if task else 0)
        if task and task.asides < draft.limits.reminders:
            progress.resume(draft)


def _aside(heard: Understanding) -> Say | Chat:
    """The answer to words that ask for no intent."""
    if heard.maybe_negated:
        return Say("skill.maybe_negated")
    return Say("desk.understood") if Act.CARRY_ON in heard.acts else Chat()


def _must_be_reissued(task: Task) -> bool:
    """Replaying the last reply would give a read-back with no id, or skip what is still owed."""
    return task.lapsed or task.awaiting in (None, CONFIRMATION)


def _cut_short(task: Task, heard: Understanding) -> bool:
    return task.read_back is not None and consent.is_plain_yes(task, heard)


def _while_waiting(draft: DecisionBuilder, heard: Understanding) -> None:
    named = agenda.named_intents(draft, heard)
    requests = [intent for intent in named if intent.action is not Action.HUMAN]
    if Act.CANCEL in heard.acts and _is_about_the_call(draft, heard):
        _stop_waiting(draft, heard, requests)
        return
    if heard.maybe_negated:
        draft.do(_aside(heard))
    _note_meanwhile(draft, heard, named)
    if draft.dialog.owner is Owner.WAITING:
        draft.say("handover.waiting")
    else:
        progress.resume(draft)


def _is_about_the_call(draft: DecisionBuilder, heard: Understanding) -> bool:
    if heard.unwanted:
        unwanted = draft.intents.get(heard.unwanted)
        return unwanted is not None and unwanted.action is Action.HUMAN
    named = agenda.named_intents(draft, heard)
    return not heard.entities and all(intent.action is Action.HUMAN for intent in named)


def _keeping_the_call(draft: DecisionBuilder, heard: Understanding) -> Understanding:
    """A place in the queue cannot be had back, and the reply says how to give it up."""
    acts = heard.acts - {Act.GOODBYE, Act.START_OVER}
    return replace(heard, acts=acts - {Act.CANCEL} if _is_about_the_call(draft, heard) else acts)


def _stop_waiting(draft: DecisionBuilder, heard: Understanding, requests: Sequence[Intent]) -> None:
    was_held = draft.dialog.held is not None
    handover.take_back(draft)
    draft.say("handover.cancelled")
    if was_held:  # The wait was the refund's last step, so this calls the refund off.
        draft.say("desk.cancelled")
        draft.end_task(TaskStatus.CANCELLED)
    if requests or (heard.entities and draft.dialog.task):
        names = tuple(intent.name for intent in requests)
        # Its tone is left out, or the wish to go on without a person could call one again.
        _serve(draft, Understanding(heard.text, heard.lang, names, entities=heard.entities))
    else:
        progress.resume(draft)


def _note_meanwhile(draft: DecisionBuilder, heard: Understanding, named: Sequence[Intent]) -> None:
    """Do what can be done at once, and put the rest in the form for when the wait is over."""
    forms = []
    for intent in _run_commands(draft, named, heard):
        if intent.action is Action.REPLY and not intent.slots:
            draft.do(Say(intent.reply))
        else:
            forms.append(intent)
    if heard.entities and not heard.unwanted:  # A cancel with values is a correction.
        heard = replace(heard, acts=heard.acts - {Act.CANCEL})
    is_cancel, before, said = Act.CANCEL in heard.acts, draft.dialog.task, len(draft.steps)
    if before and before.write:
        if forms or is_cancel or (heard.entities and not named):
            draft.say("handover.not_noted")
    elif is_cancel and before is None:
        draft.say("desk.understood")
    else:
        _take_in(draft, heard, named, forms)
        draft.edit(awaiting=None)
        if draft.dialog.task != before and len(draft.steps) == said:
            draft.say("handover.noted")
    if before and draft.dialog.held:
        _void_if_changed(draft, before)


def _void_if_changed(draft: DecisionBuilder, agreed: Task) -> None:
    """An operator may approve only the refund that the user still wants."""
    task = draft.dialog.task
    if task is None or (task.intent, task.slots) != (agreed.intent, agreed.slots):
        draft.set(held=None)
        draft.set_tasks(*map(form.without_offer, draft.tasks))
        draft.say("desk.left_undone")
        handover.withdraw(draft, Reason.APPROVAL)


def _end_session(draft: DecisionBuilder, heard: Understanding) -> None:
    task = draft.dialog.task
    if Act.START_OVER in heard.acts:
        draft.say("desk.start_over")
    else:
        if task and task.awaiting == CONFIRMATION:  # "Yes, bye" must not be taken for a ticket.
            draft.say("desk.left_undone")
        draft.say("desk.goodbye")
    if task and task.write:
        draft.say("desk.left_running")
    handover.take_back(draft)
    while draft.dialog.task:
        draft.end_task(TaskStatus.UNKNOWN if draft.task.write else TaskStatus.CANCELLED)
    draft.do(EndSession())
