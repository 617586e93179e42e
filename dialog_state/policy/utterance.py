"""The policy's response to an utterance."""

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


def hear(builder: DecisionBuilder, nlu: Understanding) -> None:
    finished, ongoing = builder.dialog.finished, builder.dialog.emergency
    builder.set(finished=None, negative=nlu.negative)
    if nlu.emergency:
        emergency.report(builder, nlu.emergency)
    elif ongoing and nlu.all_clear:
        _after_all_clear(builder, nlu)
    elif ongoing and _hushes(builder, nlu):
        emergency.hush(builder)
    elif ongoing:
        emergency.reply(builder, ongoing, nlu)
    elif nlu.doubtful_yes and consent.is_awaited(builder.dialog.task):
        consent.ask_if_yes(builder)
    elif nlu.doubtful_yes:  # No yes can move money now.
        _respond(builder, replace(nlu, acts=frozenset({Act.CONFIRM}), doubtful_yes=False), finished)
    else:
        _respond(builder, nlu, finished)


def _after_all_clear(builder: DecisionBuilder, nlu: Understanding) -> None:
    """The "cancel" or "no" in "false alarm, cancel that" is about the emergency, not the form."""
    emergency.end(builder)
    rest = replace(nlu, acts=nlu.acts & {Act.GOODBYE, Act.START_OVER}, abusive=False)
    requests = [i for i in agenda.named_intents(builder, nlu) if i.action is not Action.REPLY]
    if rest.acts or requests:
        _respond(builder, rest, None)
    elif builder.dialog.owner is Owner.WAITING:
        builder.say("handover.waiting")
    else:
        progress.resume(builder)


def _hushes(builder: DecisionBuilder, nlu: Understanding) -> bool:
    return [intent.action for intent in agenda.named_intents(builder, nlu)] == [Action.HUSH]


def _respond(builder: DecisionBuilder, nlu: Understanding, finished: Task | None) -> None:
    """Answer an ordinary utterance. `finished` is what the turn before it finished."""
    counters = builder.dialog.counters
    builder.set(counters=replace(counters, abuse=counters.abuse + nlu.abusive))
    if builder.dialog.owner is Owner.OPERATOR:
        return
    if _hushes(builder, nlu):
        builder.edit(read_back=None)
        commands.run(builder, agenda.named_intents(builder, nlu)[0], ())
        return
    if builder.dialog.result_with_staff:
        builder.say("desk.result_with_staff")
        builder.set(result_with_staff=False)
    if builder.dialog.owner is Owner.WAITING and nlu.vague_stop:
        nlu = _keeping_the_call(builder, nlu)
    if Act.START_OVER not in nlu.acts:
        progress.repeat_receipt(builder)
    if nlu.acts & {Act.GOODBYE, Act.START_OVER}:
        _end_session(builder, nlu)
    elif builder.dialog.owner is Owner.WAITING:
        _while_waiting(builder, nlu)
    else:
        _serve(builder, commands.answering_which_way(builder, nlu))
        if finished and "direction" in finished.slots and builder.steps == [Repeat()]:
            builder.steps.insert(0, Say("desk.i_said"))  # "Looking left" alone promises a new turn.


def _serve(builder: DecisionBuilder, nlu: Understanding) -> None:
    is_reply = not nlu.intents and (nlu.acts or nlu.hedged)
    if builder.dialog.task and builder.intent.fleeting and not is_reply:
        builder.end_task(TaskStatus.CANCELLED)
    before = builder.dialog.task
    has_consent = consent.is_given(before, nlu)
    # Whatever is said uses up the read-back, and overtakes a look-up that is still out.
    builder.edit(read_back=None, call_id=None)

    named = agenda.named_intents(builder, nlu)
    forms = _run_commands(builder, named, nlu)
    is_frozen = bool(before and before.commit)
    on_task = is_frozen or _take_in(builder, nlu, named, forms)

    tasks = (builder.intents[task.intent] for task in builder.tasks)
    serving = any(intent.arms_handover for intent in (*named, *tasks))
    counting.count(builder, before, nlu, named, serving)
    if has_consent:
        builder.set(counters=Counters(builder.dialog.counters.abuse), last_request="")
    if why := handover.reasons(
        builder.dialog, builder.limits, serving=serving, abusive=nlu.abusive
    ):
        handover.call_a_person(builder, why)
    elif has_consent:
        consent.act_on_yes(builder)
    else:
        if any(intent.action is Action.HUMAN for intent in named):
            handover.acknowledge_request(builder)
        _reply(builder, nlu, before, on_task=on_task, is_chat=not named)


def _run_commands(
    builder: DecisionBuilder, named: Sequence[Intent], nlu: Understanding
) -> list[Intent]:
    """Do what can be done at once, and return the other intents."""
    forms = []
    for intent in named:
        if commands.is_command(intent, nlu.entities):
            commands.run(builder, intent, nlu.entities)
        else:
            forms.append(intent)
    return forms


def _take_in(
    builder: DecisionBuilder, nlu: Understanding, named: Sequence[Intent], forms: Sequence[Intent]
) -> bool:
    """Change the tasks as the utterance asks. False if it was about none of them."""
    before = builder.dialog.task
    if before and Act.CANCEL in nlu.acts:
        agenda.take_in(builder, named, agenda.cancel(builder, forms, nlu.unwanted), nlu.entities)
        return True
    if before:
        privacy.start_new_request(builder, nlu, named)
    touched = agenda.take_in(builder, named, forms, nlu.entities)
    privacy.separate_people(builder)
    if before is None or not nlu.acts - {Act.REPEAT} or builder.task.intent != before.intent:
        return touched

    task = builder.task
    is_offered = task.awaiting == CONFIRMATION or task.declined
    is_unchanged = (task.slots, task.sort_keys) == (before.slots, before.sort_keys)
    if wish := next((act for act in offers.BROWSING if act in nlu.acts), None):
        _browse(builder, wish)
    elif Act.DENY in nlu.acts and is_unchanged:
        if is_offered or builder.intent.action is Action.CHOOSE:
            _decline(builder)
    elif Act.CONFIRM in nlu.acts:
        builder.edit(declined=False)
    return True


def _browse(builder: DecisionBuilder, wish: Act) -> None:
    task = builder.task
    if task.offer:
        if better := offers.another(wish, task.offer, task.offers):
            builder.edit(offer=better, sort_keys=better.sort_keys)
        else:
            builder.do(builder.task_phrase(f"nothing_{wish}"))
        builder.edit(declined=False)


def _decline(builder: DecisionBuilder) -> None:
    """A first no to an offer with sort keys asks what to change. Any other ends the task."""
    task = builder.task
    if task.offer and task.offer.sort_keys and not (task.declined or task.warning):
        builder.edit(declined=True)
    else:
        builder.say("desk.cancelled")
        builder.end_task(TaskStatus.CANCELLED)


def _reply(
    builder: DecisionBuilder,
    nlu: Understanding,
    before: Task | None,
    *,
    on_task: bool,
    is_chat: bool,
) -> None:
    task = builder.dialog.task
    wants_repeat = is_chat and Act.REPEAT in nlu.acts
    if on_task or (wants_repeat and task and _must_be_reissued(task)):
        if task and task.awaiting == CONFIRMATION and before and _cut_short(before, nlu):
            builder.say("desk.hear_it_out")
        builder.edit(asides=0)
        progress.advance(builder)
    elif is_chat and nlu.acts and builder.steps:
        pass  # A receipt said again is the answer to "what?", "yes" or "cancel".
    elif wants_repeat:
        builder.do(Repeat())
    elif is_chat and nlu.hedged and task and task.awaiting == CONFIRMATION:
        builder.say("desk.need_plain_yes")
        progress.advance(builder)
    elif is_chat and nlu.unread and task:
        builder.say("desk.unread")
        progress.advance(builder)
    elif is_chat and Act.CANCEL in nlu.acts and nlu.unwanted:
        builder.say("desk.understood")
    else:
        if is_chat:
            builder.do(_aside(nlu))
        builder.edit(asides=task.asides + 1 if task else 0)
        if task and task.asides < builder.limits.reminders:
            progress.resume(builder)


def _aside(nlu: Understanding) -> Say | Chat:
    """The answer to words that ask for no intent."""
    if nlu.maybe_negated:
        return Say("skill.maybe_negated")
    return Say("desk.understood") if Act.CARRY_ON in nlu.acts else Chat()


def _must_be_reissued(task: Task) -> bool:
    """Replaying the last reply would give a read-back with no id, or skip what is still owed."""
    return task.lapsed or task.awaiting in (None, CONFIRMATION)


def _cut_short(task: Task, nlu: Understanding) -> bool:
    return task.read_back is not None and consent.is_plain_yes(task, nlu)


def _while_waiting(builder: DecisionBuilder, nlu: Understanding) -> None:
    named = agenda.named_intents(builder, nlu)
    requests = [intent for intent in named if intent.action is not Action.HUMAN]
    if Act.CANCEL in nlu.acts and _is_about_the_call(builder, nlu):
        _stop_waiting(builder, nlu, requests)
        return
    if nlu.maybe_negated:
        builder.do(_aside(nlu))
    _note_meanwhile(builder, nlu, named)
    if builder.dialog.owner is Owner.WAITING:
        builder.say("handover.waiting")
    else:
        progress.resume(builder)


def _is_about_the_call(builder: DecisionBuilder, nlu: Understanding) -> bool:
    if nlu.unwanted:
        unwanted = builder.intents.get(nlu.unwanted)
        return unwanted is not None and unwanted.action is Action.HUMAN
    named = agenda.named_intents(builder, nlu)
    return not nlu.entities and all(intent.action is Action.HUMAN for intent in named)


def _keeping_the_call(builder: DecisionBuilder, nlu: Understanding) -> Understanding:
    """A place in the queue cannot be had back, and the reply says how to give it up."""
    acts = nlu.acts - {Act.GOODBYE, Act.START_OVER}
    return replace(nlu, acts=acts - {Act.CANCEL} if _is_about_the_call(builder, nlu) else acts)


def _stop_waiting(builder: DecisionBuilder, nlu: Understanding, requests: Sequence[Intent]) -> None:
    was_held = builder.dialog.held is not None
    handover.take_back(builder)
    builder.say("handover.cancelled")
    if was_held:  # The wait was the task's last step, so this calls the task off.
        builder.say("desk.cancelled")
        builder.end_task(TaskStatus.CANCELLED)
    if requests or (nlu.entities and builder.dialog.task):
        names = tuple(intent.name for intent in requests)
        # Its tone is left out, or the wish to go on without a person could call one again.
        _serve(builder, Understanding(nlu.text, nlu.lang, names, entities=nlu.entities))
    else:
        progress.resume(builder)


def _note_meanwhile(builder: DecisionBuilder, nlu: Understanding, named: Sequence[Intent]) -> None:
    """Do what can be done at once, and put the rest in the form for when the wait is over."""
    forms = []
    for intent in _run_commands(builder, named, nlu):
        if intent.action is Action.REPLY and not intent.slots:
            builder.do(Say(intent.reply))
        else:
            forms.append(intent)
    if nlu.entities and not nlu.unwanted:  # A cancel with values is a correction.
        nlu = replace(nlu, acts=nlu.acts - {Act.CANCEL})
    is_cancel, before, planned = Act.CANCEL in nlu.acts, builder.dialog.task, len(builder.steps)
    if before and before.commit:
        if forms or is_cancel or (nlu.entities and not named):
            builder.say("handover.not_noted")
    elif is_cancel and before is None:
        builder.say("desk.understood")
    else:
        _take_in(builder, nlu, named, forms)
        builder.edit(awaiting=None)
        if builder.dialog.task != before and len(builder.steps) == planned:
            builder.say("handover.noted")
    if before and builder.dialog.held:
        _void_if_changed(builder, before)


def _void_if_changed(builder: DecisionBuilder, agreed: Task) -> None:
    """An operator may approve only a commit that the user still wants."""
    task = builder.dialog.task
    if task is None or (task.intent, task.slots) != (agreed.intent, agreed.slots):
        builder.set(held=None)
        builder.set_tasks(*map(form.without_offer, builder.tasks))
        builder.say("desk.left_undone")
        handover.withdraw(builder, Reason.APPROVAL)


def _end_session(builder: DecisionBuilder, nlu: Understanding) -> None:
    task = builder.dialog.task
    if Act.START_OVER in nlu.acts:
        builder.say("desk.start_over")
    else:
        if task and task.awaiting == CONFIRMATION:  # "Yes, bye" must not be taken for an order.
            builder.say("desk.left_undone")
        builder.say("desk.goodbye")
    if task and task.commit:
        builder.do(builder.task_phrase("left_running"))
    handover.take_back(builder)
    while builder.dialog.task:
        builder.end_task(TaskStatus.UNKNOWN if builder.task.commit else TaskStatus.CANCELLED)
    builder.do(EndSession())
