"""Settings of the service desk: its limits, and when it hands over to an operator."""

from pydantic import Field, PositiveInt

from common.section import Section

_DAY = 86_400


class DeskSettings(Section):
    on_repeat: bool = Field(True, description="Hand over when a request keeps being repeated.")
    on_emotion: bool = Field(True, description="Hand over when a customer is furious.")
    on_abuse: bool = Field(True, description="Hand over when a customer keeps being abusive.")
    on_request: bool = Field(True, description="Hand over when asked for a person.")
    on_failure: bool = Field(True, description="Hand over when a step fails permanently.")
    repeats: int = Field(3, ge=2, description="The same request, this many times in a row.")
    negative: float = Field(0.9, ge=0, le=1, description="The negative score that counts as fury.")
    abusive_turns: PositiveInt = Field(3, description="Abusive turns in a session.")
    human_requests: PositiveInt = Field(3, description="Requests for a person in a row.")
    operator_wait: float = Field(
        120, gt=0, le=_DAY, description="Seconds to wait for an operator before going on."
    )
    confirm_within: float = Field(
        30, gt=0, le=_DAY, description="Seconds after a read-back in which a yes counts."
    )
    forget_after: float = Field(
        30, gt=0, le=_DAY, description="Seconds of silence after which names and numbers expire."
    )
    reminders: int = Field(
        3, ge=0, description="Digressions in a row after which the open question is still repeated."
    )
    order_tries: PositiveInt = Field(
        3, description="Failed look-ups in a row, with one name or order number."
    )
    order_tries_hourly: PositiveInt = Field(
        6, description="Failed look-ups of one name or order number in an hour, over all sessions."
    )
    refunds_need_operator: bool = Field(
        False, description="A refund or a change of flight also needs an operator's approval."
    )
    airline_timeout: float = Field(30, gt=0, description="Seconds to wait for one airline request.")
