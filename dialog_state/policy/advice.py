"""What the robot says in an emergency."""

from collections.abc import Iterator

from conf.emergency import EmergencyNumbers
from dialog_state.types.say import Say
from dialog_state.types.understanding import Emergency

_REASSURANCES, _LISTENING_REPLIES = 3, 5  # How many the phrasebook has.


def first_advice(kind: Emergency, numbers: EmergencyNumbers, *, reached: bool) -> list[Say]:
    """What to do, whom to call, that the robot cannot, and whether a person has been `reached`."""
    calls = whom_to_call(kind, numbers)
    if kind is Emergency.SUICIDE and not _lacks_crisis_line(numbers):
        calls.append(_call("if_hurt", numbers.ambulance))
    status = _says("reached") if reached else _says("not_reached")
    # Someone who speaks of suicide is not first of all told how to take it back.
    ending = [] if reached or kind is Emergency.SUICIDE else _says("how_to_end")
    return [*_says(kind), *calls, *_says("cannot_phone", f"{kind}_advice"), *status, *ending]


def follow_up(kind: Emergency, numbers: EmergencyNumbers, count: int) -> list[Say]:
    """The reply to a further utterance, after `count` such replies."""
    if kind is Emergency.SUICIDE:
        opening = f"listen_{count % _LISTENING_REPLIES}"
    else:
        opening = f"reassure_{count % _REASSURANCES}"
    status = ("not_reached", "cannot_phone", "how_to_end")[count % 3]
    return [*_says(opening), *whom_to_call(kind, numbers), *_says(status)]


def reminder(kind: Emergency, numbers: EmergencyNumbers) -> list[Say]:
    """That nobody has answered, and whom to call."""
    calls = whom_to_call(kind, numbers)
    return [*_says("still_here", "not_reached"), *calls, *_says("cannot_phone", "how_to_end")]


def whom_to_call(kind: Emergency, numbers: EmergencyNumbers) -> list[Say]:
    match kind:
        case Emergency.MEDICAL:
            return [_call("ambulance", numbers.ambulance)]
        case Emergency.FIRE:
            return [_call("fire", numbers.fire)]
        case Emergency.SUICIDE if _lacks_crisis_line(numbers):
            return [_call("help", numbers.ambulance), *_says("call_local_crisis_line")]
        case Emergency.SUICIDE:
            return [_call("crisis_line", numbers.crisis_line)]
        case Emergency.DANGER if numbers.police == numbers.ambulance:
            return [_call("help", numbers.police)]
        case Emergency.DANGER:  # A bare cry for help may need either.
            return [_call("police", numbers.police), _call("if_hurt", numbers.ambulance)]
    return [_call("police", numbers.police)]


def every_line(numbers: EmergencyNumbers) -> Iterator[Say]:
    """All the advice that a robot with these numbers can give, some of it more than once."""
    for kind in Emergency:
        yield from first_advice(kind, numbers, reached=False)
        yield from reminder(kind, numbers)
        for count in range(_LISTENING_REPLIES):
            yield from follow_up(kind, numbers, count)
    yield from _says("reached", "keeps_calling", "over", "over_suicide")


def _lacks_crisis_line(numbers: EmergencyNumbers) -> bool:
    """The place is known but its crisis line is not, so other countries' lines would mislead."""
    return numbers.ambulance is not None and numbers.crisis_line is None


def _call(service: str, number: str | None) -> Say:
    if number is None:
        return Say(f"emergency.call_{service}_unknown")
    return Say(f"emergency.call_{service}", {"number": number.replace(" ", "-")})


def _says(*keys: str) -> list[Say]:
    return [Say(f"emergency.{key}") for key in keys]
