"""What a person's name looks like, and so where one that starts here would end."""

import re

from agents.nlu.entities import lexicon
from agents.nlu.entities.lexicon import WordFlag
from agents.nlu.entities.names import HONORIFICS, PARTICLES, TITLES, written
from agents.nlu.entities.utterance import Mention, Utterance, pattern
from common.text import KANJI, KATAKANA

_NEVER = pattern(r"""
    u+[hm]+ | e+r+m* | h+m+ | m+h*m+ | a+h+ | o+h+ | huh | ok(?:ay)? | y(?:eah|ep|up) | n(?:ah|ope)
    | (?:mon|tues|wednes|thurs|fri|satur|sun)day | pardon | dunno | nevermind | goodbye | oops | bye
    | speaking | please | economy | cheaper | cheapest | refund | rebook | nonstop | airlines? | lol
    | book | fly | pls | thx | idk | \w+'(?:s|t|m|d|re|ll|ve)
""")
_HAN_RUN = re.compile(f"[{KANJI}{KATAKANA}·・]+(?: [{KANJI}{KATAKANA}]{{1,3}}(?![{KANJI}]))?")
_HAN_STOP = pattern(
    f"{HONORIFICS}|订单|电话|手机|出发|机票|航班|谢谢|可以|身份|"
    "[的了吗呢吧啊呀么不是要想去到从订买退看我你他她这那个就请帮说改嘛蛋痴逼傻笨滚]"
)
_COMPOUND_SURNAMES = (
    "欧阳",
    "司马",
    "上官",
    "诸葛",
    "东方",
    "皇甫",
    "令狐",
    "慕容",
    "司徒",
    "夏侯",
)
# Japanese surnames are made of a few words for the landscape.
_JAPANESE_NAME = pattern(
    f"(?:[田山中佐高小鈴铃渡伊加吉松井木清石森池橋桥藤][{KANJI}]|[{KANJI}][田藤川野村木本井崎島岛原])"
    f"[{KANJI}]{{2}}"
)
_MOST_WORDS = 5
_NAMES = WordFlag.GIVEN_NAME | WordFlag.SURNAME


def name_at(utterance: Utterance, start: int, is_certain: bool = False) -> Mention | None:
    """Return the name that starts here. After "my name is" one is certain, so more words pass."""
    run = _HAN_RUN.match(utterance.text, start, start + 16)
    end = _han_end(utterance, run, is_certain) if run else _latin_end(utterance, start, is_certain)
    value = written(utterance.original[start:end])
    return Mention(start, end, value) if len(value) > 1 else None


def is_familiar(name: Mention) -> bool:
    text = (name.value or "").lower()
    if re.match(f"[{KANJI}]", text):
        return text.startswith(_COMPOUND_SURNAMES) or WordFlag.COMMON_SURNAME in lexicon.word(
            text[0]
        )
    first, *rest = map(lexicon.word, text.split())
    if _ends_in_syllable(text.split()):
        return True
    return WordFlag.GIVEN_NAME in first or bool(rest and (first | rest[-1]) & WordFlag.SURNAME)


def _latin_end(utterance: Utterance, start: int, is_certain: bool) -> int:
    words = utterance.phrase(start, (" ", "-", ". "))
    spelled = [word[0] for word in words]
    end = words[-1].end() if _is_pinyin_name(spelled) or _ends_in_syllable(spelled) else start
    parts: list[str] = []
    for index, word in enumerate(words):
        previous = words[index - 1][0] if index else ""
        is_new_sentence = utterance.before(word.start()).endswith(". ") and len(previous) > 1
        if len(parts) == _MOST_WORDS or (is_new_sentence and previous not in TITLES):
            break
        if (word[0] in TITLES and not parts) or (word[0] in PARTICLES and word is not words[-1]):
            continue
        if word[0] == "space" and len(previous) == 1:
            continue
        if len(word[0]) == 1:  # An initial, or spelling; but not "I" or "a" on its own.
            neighbours = [other[0] for other in words[max(index - 1, 0) : index + 2]]
            if word[0] in "ai" and sum(len(other) == 1 for other in neighbours) == 1:
                break
        elif _continues(utterance, word, parts) if parts else _opens(utterance, word, is_certain):
            parts.append(word[0])
        else:
            break
        end = max(end, word.end())
    return end


def _is_pinyin_name(words: list[str]) -> bool:
    """He Ping and An Li are made of English words; so is "he can", but only of frequent ones."""
    flags = [lexicon.word(word) for word in words[:4]]
    return (
        2 <= len(flags) <= 3
        and all(WordFlag.PINYIN in flag for flag in flags)
        and not all(WordFlag.FREQUENT in flag for flag in flags)
        and WordFlag.COMMON_SURNAME in flags[0] | flags[-1]
        and not any(map(_NEVER.fullmatch, words))
    )


def _ends_in_syllable(words: list[str]) -> bool:
    """A Chinese syllable that is no English word is a surname, listed or not: Eve Ng."""
    return (
        len(words) == 2
        and lexicon.word(words[1]) == WordFlag.PINYIN
        and WordFlag.FREQUENT not in lexicon.word(words[0])
        and not any(map(_NEVER.fullmatch, words))
    )


def _opens(utterance: Utterance, word: re.Match[str], is_certain: bool) -> bool:
    flags = lexicon.word(word[0])
    if _NEVER.fullmatch(word[0]):
        return is_certain and word[0].endswith("day")
    if WordFlag.EVERYDAY not in flags or WordFlag.GIVEN_NAME in flags:
        return True
    is_capitalised = any(map(utterance.is_capitalised, utterance.phrase(word.start())[:2]))
    if WordFlag.FREQUENT in flags:
        return is_capitalised and WordFlag.SURNAME in flags
    return (
        is_capitalised
        or WordFlag.COMMON_SURNAME in flags
        or (is_certain and WordFlag.SURNAME in flags)
    )


def _continues(utterance: Utterance, word: re.Match[str], parts: list[str]) -> bool:
    flags, first = lexicon.word(word[0]), lexicon.word(parts[0])
    if _NEVER.fullmatch(word[0]):
        return False
    if WordFlag.EVERYDAY not in flags:
        return True
    if WordFlag.FREQUENT in flags:  # "Will Young", but not "will do".
        if utterance.is_capitalised(word):
            return bool(flags & (_NAMES | WordFlag.PINYIN))
        return bool(flags & _NAMES) and len(parts) == 1
    is_second = len(parts) == 1 and bool(first & _NAMES) and not word[0].endswith("ing")
    return is_second or bool(flags & _NAMES) or utterance.is_capitalised(word)


def _han_end(utterance: Utterance, run: re.Match[str], is_certain: bool) -> int:
    stop = _HAN_STOP.search(run[0])
    name = (run[0][: stop.start()] if stop else run[0]).rstrip()
    bare = name.replace(" ", "")
    if len(bare) < 2:
        return run.start()
    has_surname = WordFlag.SURNAME in lexicon.word(bare[0])
    if bare.startswith(_COMPOUND_SURNAMES):
        is_name = 2 < len(bare) <= 4
    elif _JAPANESE_NAME.fullmatch(bare) and (bare[-1] in "郎子" or not _is_everyday(bare[2:])):
        is_name = True
    elif is_certain or utterance.context.lang == "ja" or re.search("[·・]", bare):
        if has_surname and len(name) > 4 and not re.search(f"[·・ {KATAKANA}]", name):
            name = name[: 2 if _is_everyday(name[2:4]) else 3]  # The sentence runs on.
        is_name = not re.search("[什啥谁怎错]", bare) and (
            has_surname or not _is_everyday(bare[:2])
        )
    elif WordFlag.COMMON_SURNAME in lexicon.word(bare[0]):
        is_name = len(bare) <= 3 and not _is_everyday(bare) and not bare.startswith("马上")
    else:  # Rare surnames are common words: 向左, 都行.
        is_words = any(map(_is_everyday, [bare, bare[:2], bare[-2:]])) or re.search(
            "[左右上下]", bare
        )
        is_name = has_surname and len(bare) <= 3 and not is_words
    return run.start() + (len(name) if is_name else 0)


def _is_everyday(word: str) -> bool:
    return WordFlag.EVERYDAY in lexicon.word(word)
