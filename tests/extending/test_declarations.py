"""The keys for conditions, lists, quotes and questions, and the mistakes made in them."""

import pytest

from common.errors import UsageError
from tests.dialog_state.tour import PATH, TOURS, declared

YAML = PATH.read_text("utf-8")


def test_the_keys_reach_the_slots_and_a_child_has_its_parents_questions():
    slots = {slot.name: slot for slot in TOURS["tour"].slots}
    assert (slots["back"].when, slots["age"].when) == ({"trip": "overnight"}, {"children": ""})
    assert (slots["trip"].choices, slots["trip"].synonyms["overnight"]) == (
        ("day", "overnight"),
        ("过夜",),
    )
    assert [name for name, slot in slots.items() if slot.required] == ["city", "name"]
    assert list(TOURS["tour"].questions) == ["start", "weather", "price", "number", "lunch"]
    assert declared(YAML.replace("when: children", 'when: {children: ""}')) == TOURS


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("{trip: overnight}", "{tirp: overnight}", "Unknown slot `tirp`"),
        ("{trip: overnight}", "{trip: night}", "Unknown value `night`"),
        ("when: children", "when: age", "Unknown slot `age`"),
        ("count: children", "count: city", "`count` needs a slot"),
        ("[过夜]", "过夜", "Expected a list"),
        ("guide: {", "name_2: {", "where a value of `name` is kept"),
        ("Who is {ordinal}", "Who is {city}", "Unknown placeholder {city}"),
        ('"How many?"', '"How many?", each_question: "Who?"', "only with `count`"),
        ("[过夜]}", "[过夜]}, for_commit: true", "Give the slot a `question`"),
        ("is {price}.", "for {name}.", "Unknown placeholder {name}"),
        ("It costs {price}", "It costs {fare}", "Unknown placeholder {fare}"),
        ("lunch: {answer", "lunch: {reply", "Unknown key `reply`"),
        ("  reads_only", "  confirm: Sure?\n  reads_only", "does nothing with `reads_only`"),
        ("  reply: Dropped", "  quote: It is.\n  reply: Dropped", "go together"),
        ("{action: human", "{action: human, questions: {}", "`questions` does nothing"),
    ],
)
def test_a_mistake_has_its_line(old, new, words):
    line = YAML[: YAML.index(old)].count("\n") + 1
    with pytest.raises(UsageError, match=rf"tour\.yaml:{line}: .*{words}"):
        declared(YAML.replace(old, new, 1))
