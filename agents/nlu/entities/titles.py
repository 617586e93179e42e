"""A passenger's title and gender: everyday words, which count only where the tagger marks them."""

from agents.nlu.entities.utterance import Mention, Utterance

_TITLES = {
    "mr": "mr mister 先生 ミスター",
    "mrs": "mrs missus misses 太太 夫人 ミセス",
    "ms": "ms miz mizz 女士 ミズ",
    "miss": "miss 小姐 ミス",
    "dr": "dr doctor 博士 ドクター",
}
_GENDERS = {
    "female": "female woman lady girl f 女 女性 女生 女的",
    "male": "male mail man boy m 男 男性 男生 男士 男的",  # A recogniser may write "mail".
}


def find_titles(utterance: Utterance) -> list[Mention]:
    return _find(utterance, "title", _TITLES)


def find_genders(utterance: Utterance) -> list[Mention]:
    return _find(utterance, "gender", _GENDERS)


def _find(utterance: Utterance, label: str, values: dict[str, str]) -> list[Mention]:
    return [
        Mention(tag.start, tag.end, value)
        for tag in utterance.tagged(label)
        for value, words in values.items()
        if utterance.text[tag.start : tag.end] in words.split()
    ]
