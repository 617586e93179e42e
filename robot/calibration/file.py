"""`neck.toml`: which servo is which joint, where its centre is, and how far it may turn."""

import json
import os
from pathlib import Path
from typing import Literal, Self

from pydantic import ConfigDict, Field, ValidationError, model_validator

from common.errors import UsageError
from common.section import Section
from conf.settings import first_problem, read_toml
from robot.dynamixel.registers import FAMILIES, MAX_ID, Family, X
from robot.faults import FaultKind, NeckFault

FILENAME = "neck.toml"


class Joint(Section):
    """Positions are servo ticks. Rising ticks turn left, or up, unless `inverted`."""

    model_config = ConfigDict(strict=True)

    id: int = Field(ge=0, le=MAX_ID)
    center: int
    min: int
    max: int
    inverted: bool = False
    multi_turn: bool = False  # The range crosses the seam: `min` or `max` counts on past it.

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        if self.min >= self.max:
            raise ValueError(f"min ({self.min}) must be below max ({self.max})")
        if not self.min <= self.center <= self.max:
            raise ValueError(f"center ({self.center}) must lie between min and max")
        return self


class Calibration(Section):
    port: str | None = None
    baudrate: int = Field(57_600, ge=9_600, le=4_500_000)
    protocol: Literal[1, 2] = 2
    pan: Joint
    tilt: Joint
    roll: Joint | None = None

    @property
    def family(self) -> Family:
        return FAMILIES[self.protocol]

    @property
    def joints(self) -> dict[str, Joint]:
        return {name: value for name, value in self if isinstance(value, Joint)}

    @model_validator(mode="after")
    def _fits_the_servos(self) -> Self:
        if len({joint.id for joint in self.joints.values()}) < len(self.joints):
            raise ValueError("each joint needs an id of its own")
        ticks = self.family.ticks
        for name, joint in self.joints.items():
            if not joint.multi_turn:
                if joint.min < 0 or joint.max >= ticks:
                    raise ValueError(f"{name}'s min and max must be from 0 to {ticks - 1}")
            elif self.family is not X:
                raise ValueError(f"{name} cannot be multi_turn on an AX servo")
            elif max(joint.max - joint.center, joint.center - joint.min) >= ticks // 2:
                raise ValueError(f"{name}'s min and max must be within half a turn of center")
        return self

    @classmethod
    def load(cls, path: Path) -> Self:
        if not path.exists():
            problem = f"The neck is not calibrated: there is no {path}. Run `robotd calibrate`."
            raise NeckFault(FaultKind.UNCALIBRATED, message=problem)
        try:
            return cls.model_validate(read_toml(path))
        except ValidationError as error:
            problem = f"{path} is wrong: {first_problem(error).removeprefix(': ')}."
        except UsageError as error:
            problem = str(error)
        raise NeckFault(
            FaultKind.UNCALIBRATED, message=f"{problem} Fix it, or run `robotd calibrate`."
        )

    def save(self, path: Path) -> None:
        """Replace the file in one step, so that a crash leaves the old one or the new one."""
        lines = _assignments(self.model_dump(exclude=set(self.joints), exclude_none=True))
        for name, joint in self.joints.items():
            lines += ["", f"[{name}]", *_assignments(joint.model_dump())]
        path.parent.mkdir(parents=True, exist_ok=True)
        staging = path.with_suffix(".partial")
        with staging.open("w", encoding="utf-8") as file:
            print(*lines, sep="\n", file=file, flush=True)
            os.fsync(file.fileno())
        staging.replace(path)


def _assignments(values: dict[str, object]) -> list[str]:
    # JSON's numbers, booleans and strings are TOML's too.
    return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in values.items()]
