"""Preferences that are changed by voice, and persist across restarts."""

from orms.companion.models import PreferenceRow


async def load() -> dict[str, int]:
    return dict(await PreferenceRow.all().values_list("name", "value"))


async def save(name: str, value: int) -> None:
    if not await PreferenceRow.filter(name=name).update(value=value):
        await PreferenceRow.create(name=name, value=value)
