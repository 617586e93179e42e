"""Settings of when the robot listens, and of its wake word."""

from typing import Annotated, Literal

from pydantic import Field, PositiveFloat, PositiveInt, StringConstraints

from common.language import Lang
from common.section import Section

Mode = Literal["always", "name", "sight", "button"]
Spelling = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=40, pattern=r"^[^\W_][\w .'・-]*\w$")
]

_NAME = "Galileo"  # Long, unlike any common word, and known in all three languages.
_ALIASES: dict[Lang, tuple[str, ...]] = {"zh": ("伽利略",), "ja": ("ガリレオ",)}


class AttentionSettings(Section):
    mode: Mode = Field(
        "always",
        description="When it listens: `always`, after its `name`, while someone is in `sight`, "
        "or while the console's `button` is held.",
    )
    name: Spelling = Field(_NAME, description="The wake word. It ends sleep in every mode.")
    aliases: dict[Lang, tuple[Spelling, ...]] = Field(
        default_factory=dict,
        description="Other spellings of the name, by language. The default name brings its own.",
    )
    follow_up: PositiveFloat = Field(
        8.0, description="Seconds after a reply in which the name need not be said again."
    )
    follow_up_turns: PositiveInt = Field(
        10, description="Turns in a row, outside a form, after which the name is needed again."
    )
    greet: bool = Field(True, description="Greet a person who walks up.")
    greet_after: PositiveFloat = Field(
        60.0, description="Seconds with nobody there, after which a person is greeted again."
    )

    def spellings(self, lang: Lang) -> tuple[str, ...]:
        """The name as it is written in a language, the usual way first."""
        usual = _ALIASES.get(lang, ()) if self.name == _NAME else ()
        given = self.aliases.get(lang, ())
        return (self.name, *given) if lang == "en" else (*usual, *given, self.name)
