import asyncio
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.answer.prompt import FunctionCall
from agents.llm.functions import functions_for, proposal
from agents.llm.grounding import grounded
from agents.nlu.local import LocalNlu
from agents.pipeline import AgentPipeline
from conf.settings import Settings
from dialog_state.types.intents import Action, Intent, Slot, SlotKind
from dialog_state.types.understanding import CONFIRMATION, Act, Context, Entity, Understanding
from tests.agents.answering import FUNCTIONS, INTENTS, NOW, answering, keys_for, until
from tests.loopback.openai import Call, Fault, LoopbackOpenAI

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


@pytest.fixture(scope="module")
def nlu(tmp_path_factory):
    return LocalNlu(Settings(data_dir=tmp_path_factory.mktemp("data")))


@pytest.fixture
async def pipeline(model, nlu):
    async with answering(keys_for(model), panel_timeout=60) as answer:
        yield AgentPipeline(nlu, answer, router=None, vision=None)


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
async def test_only_agents_that_can_matter_are_asked(model, pipeline, draft, context, asked):
    assert await pipeline.second_opinion(draft, context, ()) == draft
    assert sorted(request.agent for request in model.requests) == asked


async def test_the_agents_run_side_by_side_and_stop_together(model, pipeline):
    model.fault = Fault.SILENT
    refining = asyncio.create_task(
        pipeline.second_opinion(unsure("ugh", negative=0.6), BOOKING, ())
    )
    await until(lambda: model.streaming == 4)
    refining.cancel()
    await until(lambda: not model.streaming)
    with pytest.raises(asyncio.CancelledError):
        await refining


async def test_findings_amend_the_draft(model, pipeline):
    model.typed |= {
        "intent": {"intents": ["request_human"], "acts": ["cancel"], "confidence": 0.9},
        "slots": mentions(origin="boston", destination="Paris", mood="Boston"),
        "emotion": {"feeling": "furious", "confidence": 0.99},
        "abuse": {"abusive": True, "confidence": 0.9},
    }
    refined = await pipeline.second_opinion(
        unsure("Boston, you tin can", negative=0.6), BOOKING, ()
    )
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
async def test_a_bad_finding_changes_nothing_and_costs_one_request(model, pipeline, finding):
    model.typed["intent"] = finding
    draft = unsure("well I guess")
    assert await pipeline.second_opinion(draft, replace(IDLE, awaiting=CONFIRMATION), ()) == draft
    assert len(model.requests) == 1


async def test_a_silent_agent_is_left_behind(model, nlu):
    model.fault = Fault.SILENT
    draft = unsure("idiot", abusive=True)
    async with answering(keys_for(model), panel_timeout=0.05, timeout=999) as answer:
        pipeline = AgentPipeline(nlu, answer, router=None, vision=None)
        assert await pipeline.second_opinion(draft, BOOKING, ()) == draft


async def test_a_model_cannot_add_a_literal_intent(model, pipeline):
    literal = next(name for name, intent in INTENTS.items() if intent.literal)
    model.typed["intent"] = {"intents": [literal, "request_human"], "confidence": 1}
    assert (await pipeline.second_opinion(unsure("hm"), IDLE, ())).intents == ("request_human",)


async def test_a_yes_with_a_change_in_it_is_no_yes(model, pipeline):
    model.typed["slots"] = mentions(date="Friday")
    refined = await pipeline.second_opinion(
        unsure("yes Friday", acts=frozenset({Act.CONFIRM})), BOOKING, ()
    )
    assert (refined.acts, values(refined)) == (set(), {"date": "2027-03-12"})


def test_every_function_is_an_intent_with_those_slots():
    for function in FUNCTIONS:
        slots = {slot.name for slot in INTENTS[function.name].slots}
        assert set(function.schema["function"]["parameters"]["properties"]) <= slots


def test_a_deployers_service_is_offered_with_its_slots():
    slots = (Slot("city", SlotKind.PLACE), Slot("nights", SlotKind.NUMBER))
    hotel = Intent("book_hotel", Action.SERVICE, slots=slots, service="hotel")
    (function,) = functions_for({hotel.name: hotel})
    assert function.name == "book_hotel" and "book hotel" in function.description
    assert list(function.schema["function"]["parameters"]["properties"]) == ["city", "nights"]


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
