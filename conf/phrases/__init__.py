"""Set phrases. Each YAML file here is a topic: `key: {en: ..., zh: ..., ja: ...}`."""

from functools import cache
from importlib.resources import files

import yaml

from common.language import Lang


@cache
def phrasebook() -> dict[str, dict[Lang, str]]:
    """Every phrase, keyed `topic.key`."""
    return {
        f"{topic.name.removesuffix('.yaml')}.{key}": wordings
        for topic in files(__name__).iterdir()
        if topic.name.endswith(".yaml")
        for key, wordings in yaml.load(topic.read_bytes(), yaml.CSafeLoader).items()
    }


def phrase(key: str, lang: Lang, /, **values: object) -> str:
    """Word a phrase, filling its `{placeholders}`."""
    return phrasebook()[key][lang].format_map(values)
