"""Rewrite the tables of docs/settings.md from the settings' own descriptions."""

import json
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from conf.settings import Settings

PAGE = Path(__file__).parent.parent / "docs" / "settings.md"
_MARK = "<!-- scripts/settings_page.py writes everything below. -->"


def page() -> str:
    introduction = PAGE.read_text(encoding="utf-8").partition(_MARK)[0]
    return "\n".join([introduction + _MARK, *_section(Settings, ()), ""])


def _section(model: type[BaseModel], path: tuple[str, ...]) -> Iterator[str]:
    sections = {
        name: kind
        for name, field in model.model_fields.items()
        if isinstance(kind := field.annotation, type) and issubclass(kind, BaseModel)
    }
    yield f"\n## `[{'.'.join(path)}]`\n" if path else "\n## Top level\n"
    if path and model.__doc__:
        yield " ".join(model.__doc__.split()) + "\n"
    yield "| Key | Default | Meaning |\n|---|---|---|"
    for name, field in model.model_fields.items():
        if name not in sections:
            yield f"| `{name}` | {_default(field)} | {field.description} |"
    for name, section in sections.items():
        yield from _section(section, (*path, name))


def _default(field: FieldInfo) -> str:
    default = field.get_default(call_default_factory=True)
    if isinstance(default, Path):
        return "see above"
    if isinstance(default, frozenset):
        default = sorted(default)
    value = json.dumps(to_jsonable_python(default), ensure_ascii=False)
    return "unset" if default is None else f"`{value}`"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
