"""Given names and surnames of many countries, from the `faker` library."""

from bisect import bisect
from dataclasses import dataclass
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from agents.nlu.entities.utterance import fold_in_place
from agents.nlu.retrieval.fits import cached_fit
from common.model_store import ModelStore

ENGLISH = ("en_US", "en_GB", "en", "en_NZ")
FOREIGN = (
    *("en_IN", "en_NG", "en_KE", "en_IE", "en_PK", "yo_NG", "ig_NG", "zu_ZA", "es_MX", "pt_BR"),
    *("fr_FR", "de_DE", "it_IT", "nl_NL", "pl_PL", "cs_CZ", "sv_SE", "tr_TR", "vi_VN", "id_ID"),
)
_ATTRIBUTES = {
    "given": ("first_names_male", "first_names_female", "first_names_unisex", "first_names"),
    "family": ("unisex_last_names", "last_names"),
}


def names_in(locale: str, part: str) -> list[str]:
    """The `given` or `family` names. Sorted, because the library builds some lists from sets."""
    provider = import_module(f"faker.providers.person.{locale}").Provider
    return sorted({name for each in _ATTRIBUTES[part] for name in getattr(provider, each, ())})


@dataclass(frozen=True)
class NameLists:
    """Sorted hashes, which take a twentieth of the memory that the names would."""

    given: NDArray[np.uint32]
    family: NDArray[np.uint32]

    @classmethod
    def load(cls, store: ModelStore) -> Self:
        def build(path: Path) -> None:
            given, family = (
                np.unique([_hash(n) for each in ENGLISH + FOREIGN for n in names_in(each, part)])
                for part in _ATTRIBUTES
            )
            np.savez(path, given=given.astype(np.uint32), family=family.astype(np.uint32))

        recipe = (version("faker"), ENGLISH, FOREIGN, _ATTRIBUTES)
        return cls(**cached_fit("name-lists", recipe, store, build))

    def thinned(self) -> Self:
        """Without a third of its names. Examples are drawn from the lists, and people are not."""
        return type(self)(*(hashes[hashes % 3 > 0] for hashes in (self.given, self.family)))

    def marks(self, word: str) -> str:
        """Which lists have the word: "g", "f", both or neither."""
        key, lists = _hash(word), {"g": self.given.data, "f": self.family.data}
        return "".join(mark for mark, x in lists.items() if x[bisect(x, key) - 1] == key)


def _hash(name: str) -> int:
    return crc32(fold_in_place(name).encode())
