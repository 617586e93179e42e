"""Loads the intent library: the built-in files, installed packages, then the deployer's folder."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from agents.nlu.patterns import Pattern, compiled
from agents.tasks.declarations import INTENT_KEYS, declare
from agents.tasks.guard import GuardedService
from agents.tasks.nodes import Node, read_fields
from agents.tasks.plugins import ServiceLoader, installed_folders
from agents.tasks.service import Service
from agents.tasks.templates import sentences
from common.errors import UsageError
from conf.settings import Settings
from dialog_state.types.intents import Intent, Intents
from dialog_state.types.understanding import Act

BUILT_IN = Path(__file__).parent
MOST_EXAMPLES = 15_000  # Fitting holds a square matrix of this side.

# Examples are labelled with an intent's name or with one of these, which no name can equal.
CHAT = "(chat)"
ANSWER = "(answer)"
ACTS = {f"({act})": act for act in Act}
CANCEL = f"({Act.CANCEL})"

_SECTIONS = ("words", "intents", "acts", "refusals", "answers", "chat", "disable")


@dataclass(frozen=True)
class Example:
    text: str
    label: str
    built_in: bool
    unwanted: str = ""  # The intent that an example of cancelling turns down.


@dataclass(frozen=True)
class Library:
    intents: Intents
    examples: Sequence[Example]
    patterns: Sequence[Pattern] = ()  # In the order of trying.
    services: Mapping[str, Service] = field(default_factory=dict)  # By `Intent.service`.

    def joined(self, other: "Library") -> "Library":
        if taken := self.intents.keys() & other.intents.keys():
            raise UsageError(f"`{min(taken)}` names both a tool and an intent. Rename one.")
        return Library(
            {**self.intents, **other.intents},
            [*self.examples, *other.examples],
            [*other.patterns, *self.patterns],
            {**self.services, **other.services},
        )


def read_library(settings: Settings, tools: Library | None = None) -> Library:
    """The whole library of a robot with these settings and tools. Blocking."""
    folder = settings.understanding.skills_folder(settings.data_dir)
    library = load_library(folder, settings.companion.disable, settings.data_dir)
    return library.joined(tools) if tools else library


def load_library(
    folder: Path | None = None, disable: Collection[str] = (), data_dir: Path | None = None
) -> Library:
    """Read every YAML file in `folder` and below. A mistake is a `UsageError` with its line.

    Tasks keep their files in `data_dir`, by default the folder above.
    """
    builder = _LibraryBuilder(ServiceLoader(data_dir or (folder.parent if folder else Path())))
    builder.add(sorted(BUILT_IN.glob("*/*.yaml"), key=lambda path: path.name))
    builder.add([path for package in installed_folders() for path in _yaml_files(package)])
    if folder:
        builder.add(_yaml_files(folder))
    return builder.finish(disable)


class _LibraryBuilder:
    def __init__(self, loader: ServiceLoader) -> None:
        self.loader = loader
        self.words: dict[str, list[str]] = defaultdict(list)
        self.names: dict[str, Node] = {}
        self.fields: dict[str, dict[str, Node]] = defaultdict(dict)
        self.examples: list[Example] = []
        self.patterns: list[Pattern] = []
        self.disabled: list[Node] = []

    def add(self, paths: Sequence[Path]) -> None:
        sections = defaultdict(list)
        for path in paths:
            for section, node in read_fields(path, _SECTIONS).items():
                sections[section].append(node)
        for name, words in _pairs(sections["words"]):
            self.words[name.text()] += sentences(words, {}) or words.refuse("The list is empty.")
        self._add_intents(_pairs(sections["intents"]))
        for act, examples in _pairs(sections["acts"]):
            self._learn(f"({act.choice('act', list(Act))})", examples)
        for name, examples in _pairs(sections["refusals"]):
            first = len(self.examples)
            self._learn(CANCEL, examples)
            unwanted = name.choice("intent", list(self.names))
            self.examples[first:] = [replace(e, unwanted=unwanted) for e in self.examples[first:]]
        for label, section in ((ANSWER, "answers"), (CHAT, "chat")):
            for examples in sections[section]:
                self._learn(label, examples)
        self.disabled += [name for node in sections["disable"] for name in node.items()]

    def _add_intents(self, entries: list[tuple[Node, Node]]) -> None:
        seen: dict[str, Node] = {}
        patterns = []
        for name, body in entries:
            if (first := seen.setdefault(name.text(), name)) is not name:
                name.refuse(f"`{name.text()}` is also defined at {first.place}. Remove one.")
            fields = body.fields(INTENT_KEYS)
            self.fields[name.text()] |= fields
            if "examples" in fields:
                self._learn(name.text(), fields["examples"])
            for key in sorted(fields.keys() & {"patterns", "idle_patterns"}, reverse=True):
                patterns += compiled(name.text(), fields[key], idle_only=key != "patterns")
        self.names |= seen
        self.patterns[:0] = patterns  # A deployer's are tried before ours.

    def _learn(self, label: str, examples: Node) -> None:
        built_in = examples.path.is_relative_to(BUILT_IN)
        self.examples += [
            Example(text, label, built_in) for text in sentences(examples, self.words)
        ]
        if len(self.examples) > MOST_EXAMPLES:
            examples.refuse(f"The library is past {MOST_EXAMPLES} examples. Remove some.")

    def finish(self, disable: Collection[str]) -> Library:
        declared = {
            name: declare(node, self.fields[name], built_in=node.path.is_relative_to(BUILT_IN))
            for name, node in self.names.items()
        }
        taught = {example.label for example in self.examples}
        taught |= {pattern.intent for pattern in self.patterns}
        for name, intent in declared.items():
            if name not in taught and not intent.literal:
                self.names[name].refuse(f"`{name}` has no examples. Give it five or more.")
        for node in self.disabled:
            if node.text() not in declared:
                node.refuse(f"There is no intent `{node.text()}` to disable. Check the spelling.")
        if unknown := set(disable) - declared.keys():
            raise UsageError(f"Wrong setting companion.disable: no intent `{min(unknown)}`.")
        disabled = {*disable, *(node.text() for node in self.disabled)}
        off = {name for name in declared if disabled.intersection(self._lineage(name, declared))}
        intents = {name: intent for name, intent in declared.items() if name not in off}
        services = {
            name: GuardedService(self.loader.load(name, self.fields[name]["code"]), intent)
            for name, intent in intents.items()
            if "code" in self.fields[name]
        }
        # Without its examples as chat, a disabled intent would be taken for its nearest neighbour.
        return Library(
            intents,
            [Example(e.text, CHAT, e.built_in) if e.label in off else e for e in self.examples],
            [pattern for pattern in self.patterns if pattern.intent not in off],
            services,
        )

    def _lineage(self, name: str, declared: Mapping[str, Intent]) -> list[str]:
        lineage = [name]
        while parent := declared[lineage[-1]].parent:
            node = self.fields[lineage[-1]]["parent"]
            if parent not in declared:
                node.refuse(f"Unknown parent `{parent}`. Define it, or check the spelling.")
            if parent in lineage:
                node.refuse(f"`{parent}` would be its own ancestor. Remove one `parent`.")
            lineage.append(parent)
        return lineage


def _pairs(mappings: list[Node]) -> list[tuple[Node, Node]]:
    return [pair for mapping in mappings for pair in mapping.pairs()]


def _yaml_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise UsageError(f"{folder} is not a folder. Check the setting understanding.skills.")
    return sorted(
        path
        for path in folder.rglob("[!.]*")
        if path.suffix.lower() in (".yaml", ".yml") and path.is_file()
    )
