"""Profiles: sets of defaults, one TOML file each. The owner's settings override them."""

import tomllib
from importlib.resources import files
from typing import Any, Literal, get_args

Profile = Literal["home", "desk"]


def with_profile(given: dict[str, Any]) -> dict[str, Any]:
    """Add the defaults of the profile that `given` names, for the keys that it does not set."""
    if given.get("profile") not in get_args(Profile):
        return given
    profile = tomllib.loads((files(__name__) / f"{given['profile']}.toml").read_text("utf-8"))
    return given | {
        name: section | given.get(name, {})
        for name, section in profile.items()
        if isinstance(given.get(name, {}), dict)  # Anything else is for validation to refuse.
    }
