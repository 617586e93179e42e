import asyncio
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.answer.prompt import FunctionCall
from agents.llm.functions import FUNCTIONS, proposal
from agents.llm.grounding import grounded
from agents.llm.nlu import LlmNlu
from agents.tasks.library import load_library
from conf.settings import Settings
from dialog_state.types.intents import Slot, SlotKind
from dialog_state.types.understanding import CONFIRMATION, Act, Context, Entity, Understanding
from tests.agents.answering import NOW, keys_for, until
from tests.loopback.openai import Call, Fault, LoopbackOpenAI

INTENTS = load_library().intents
IDLE = Context(NOW)
BOOKING = Context(NOW, intent="book_flight", slots=INTENTS["book_flight"].slots, awaiting="origin")


def unsure(text, **fields):
    return Understanding(text, "en", sure=False, **fields)


def values(understanding):
    return {entity.role: entity.value for entity in understanding.entities}


def mentions(**texts):
    return {"entities": [{"role": role, "text": text} for role, text in texts.items()]}


@pytest.fixture
def model():
    with LoopbackOpenAI() as model:
        yield model
    assert not model.rejected


@pytest.fixture
async def panel(model):
    panel = LlmNlu(Settings(llm={"panel_timeout": 60}), keys_for(model), INTENTS)
    await panel.start()
    yield panel
    await panel.aclose()


@pytest.mark.parametrize(
    ("draft", "context", "asked"),
    [
        (unsure("nice day"), IDLE, ["intent"]),
        (unsure("I hate Mondays", negative=0.8), IDLE, ["intent"]),
        (unsure("get me away", intents=("book_flight",)), IDLE, ["entities", "intent"]),
        (unsure("the windy one"), BOOKING, ["intent", "slots"]),
        (unsure("ugh", negative=0.6), BOOKING, ["abuse", "emotion", "intent", "slots"]),
    ],
)
async def test_only_agents_that_can_matter_are_asked(model, panel, draft, context, asked):
    assert await panel.refine(draft, context, ()) == draft
    assert sorted(request.agent for request in model.requests) == asked


async def test_the_agents_run_side_by_side_and_stop_together(model, panel):
    model.fault = Fault.SILENT
    refining = asyncio.create_task(panel.refine(unsure("ugh", negative=0.6), BOOKING, ()))
    await until(lambda: model.streaming == 4)
    refining.cancel()
    await until(lambda: not model.streaming)
    with pytest.raises(asyncio.CancelledError):
        await refining


async def test_findings_amend_the_draft(model, panel):
    model.typed |= {
        "intent": {"intents": ["request_human"], "acts": ["cancel"], "confidence": 0.9},
        "slots": mentions(origin="boston", destination="Paris", seat="Boston"),
        "emotion": {"feeling": "furious", "confidence": 0.99},
        "abuse": {"abusive": True, "confidence": 0.9},
    }
    refined = await panel.refine(unsure("Boston, you tin can", negative=0.6), BOOKING, ())
    assert (refined.intents, refined.acts) == (("request_human",), {Act.CANCEL})
    assert values(refined) == {"origin": "BOS"}
    assert refined.negative > 0.9 and refined.abusive


@pytest.mark.parametrize(
    "finding",
    [
        {"intents": ["wire_money"], "confidence": 1},
        {"intents": ["refund_ticket"], "confidence": 0.3},
        {"intents": [], "acts": ["confirm"], "confidence": 1},
        Call("report_intent", '{"intents": ["refund_ticket"], "confidence": 1'),
        "It is a refund.",
        Fault.SERVER_ERROR,
        Fault.FILTER,
    ],
)
async def test_a_bad_finding_changes_nothing_and_costs_one_request(model, panel, finding):
    model.typed["intent"] = finding
    draft = unsure("well I guess")
    assert await panel.refine(draft, replace(IDLE, awaiting=CONFIRMATION), ()) == draft
    assert len(model.requests) == 1


async def test_a_silent_agent_is_left_behind(model):
    model.fault = Fault.SILENT
    panel = LlmNlu(Settings(llm={"panel_timeout": 0.05, "timeout": 999}), keys_for(model), INTENTS)
    await panel.start()
    draft = unsure("idiot", abusive=True)
    assert await panel.refine(draft, BOOKING, ()) == draft
    await panel.aclose()


async def test_a_yes_with_a_change_in_it_is_no_yes(model, panel):
    model.typed["slots"] = mentions(date="Friday")
    refined = await panel.refine(unsure("yes Friday", acts=frozenset({Act.CONFIRM})), BOOKING, ())
    assert (refined.acts, values(refined)) == (set(), {"date": "2027-03-12"})


def test_every_function_is_an_intent_with_those_slots():
    for function in FUNCTIONS:
        slots = {slot.name for slot in INTENTS[function.name].slots}
        assert set(function.arguments.model_fields) <= slots


def test_a_call_proposes_only_what_the_user_said():
    arguments = {"origin": "Boston", "destination": "Rome", "date": "2027-05-01", "name": "Al"}
    draft = unsure("get me out of boston, also", intents=("flight",), acts=frozenset({Act.CONFIRM}))
    proposed = proposal(FunctionCall("book_flight", arguments), draft, IDLE, INTENTS)
    assert (proposed.intents, proposed.acts) == (("book_flight",), set())
    assert values(proposed) == {"origin": "BOS"}


def test_part_of_a_date_does_not_displace_the_whole():
    draft = unsure("next Friday", entities=(Entity("date", "next Friday", "2027-03-19"),))
    proposed = proposal(FunctionCall("book_flight", {"date": "Friday"}), draft, IDLE, INTENTS)
    assert proposed.entities == draft.entities


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("peek over there", {"direction": "left"}),
        ("swivel thirty degrees", {"direction": "left", "degrees": "30"}),
    ],
)
def test_the_neck_takes_an_angle_only_if_one_was_said(text, expected):
    call = FunctionCall("move_robot_neck", {"direction": "left", "degrees": "30"})
    assert values(proposal(call, unsure(text), IDLE, INTENTS)) == expected


def test_two_calls_make_one_proposal():
    first = proposal(FunctionCall("book_flight", {}), unsure("hm"), IDLE, INTENTS)
    both = proposal(FunctionCall("request_human", {}), first, IDLE, INTENTS)
    assert both.intents == ("book_flight", "request_human")


def test_a_call_that_the_library_lacks_proposes_nothing():
    assert proposal(FunctionCall("book_flight", {}), unsure("hm"), IDLE, {}) == unsure("hm")


@given(st.text("ab 1.王明(", max_size=6), st.text("ab 1.王明(", max_size=12))
def test_an_entity_is_always_a_quotation(text, utterance):
    entity = grounded(Slot("name", SlotKind.NAME), text, unsure(utterance), IDLE)
    assert entity is None or entity.text in utterance
