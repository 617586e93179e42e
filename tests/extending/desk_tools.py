"""A deployer's tools, for the conversations in this folder."""

import threading
from datetime import date
from typing import Annotated

from agents.tools.owner import Ask, tool

calls = []
may_finish = threading.Event()


@tool(
    examples=["request a wheelchair", "I need a wheelchair at the gate", "我需要轮椅", "申请轮椅"],
    confirm={"en": "Shall I request the wheelchair?", "zh": "要申请轮椅吗？"},
)
def wheelchair(passenger_name: str, flight: str):
    return f"A wheelchair will meet {flight}."


@tool(examples=["how many steps did I take", "what was my step count {day}", "我{day}走了多少步"])
def steps(day: date):
    return f"8000 on {day}."


@tool(examples=["what is the pollen forecast for {day}", "pollen count"])
def forecast(day: date):
    return f"Low on {day}."


@tool(examples=["order flowers", "send a bouquet", "订一束花"], confirm=True)
def flowers(
    to: Annotated[str, Ask(kind="name", question={"en": "Who for?", "zh": "送给谁？"})],
    city: str,
    count: int,
):
    return f"{count * 2} halves for {to} in {city}."


@tool(examples=["open the garage", "打开车库"], confirm=True)
def open_garage():
    raise OSError("The motor is jammed.")


@tool(examples=["water the garden", "给花园浇水"], confirm=True)
def water_garden():
    calls.append("water_garden")
    may_finish.wait(60)
    return "The garden is watered."
