"""Reads the kinds of YAML value that intents and slots share: wordings, names, lists and flags."""

import re
from collections.abc import Collection

from agents.tasks.nodes import Node
from common.language import LANGS, Lang

PLACEHOLDER = re.compile(r"\{(\w*)\}")


def placeholders(*templates: str) -> set[str]:
    return {name for template in templates for name in PLACEHOLDER.findall(template)}


def template_fault(template: str, allowed: Collection[str]) -> str | None:
    """What is wrong with a text's placeholders, if anything."""
    if unknown := placeholders(template) - set(allowed):
        cure = f"Use one of: {', '.join(allowed)}." if allowed else "This text can have none."
        return f"Unknown placeholder {{{min(unknown)}}}. {cure}"
    if set("{}") & set(PLACEHOLDER.sub("", template)):
        return "A brace is out of place. Write a placeholder as {slot}."
    return None


def wordings(node: Node | None, allowed: Collection[str]) -> dict[Lang, str]:
    """One text, or one for each language. The first stands in for any that is missing."""
    if node is None:
        return {}
    given = {"en": node} if node.is_text() else node.fields(LANGS)
    for wording in given.values():
        if fault := template_fault(wording.text(), allowed):
            wording.refuse(fault)
    first = next(iter(given.values()), node)
    return {lang: given.get(lang, first).text() for lang in LANGS}


def identifier(name: Node) -> str:
    if not name.text().isidentifier():
        name.refuse(f"`{name.text()}` is not a valid name. Use letters, digits and underscores.")
    return name.text()


def text(node: Node | None) -> str:
    return node.text() if node else ""


def items(node: Node | None) -> list[Node]:
    return node.items() if node else []


def flag(node: Node | None) -> bool:
    if node is None:
        return False
    value = node.text().lower()
    if value not in ("true", "false", "yes", "no"):
        node.refuse(f"Unknown value `{node.text()}`. Use true or false.")
    return value in ("true", "yes")
