"""Text normalisation, and the character ranges of Chinese and Japanese."""

import unicodedata

# Each range is the inside of a regex character class: f"[{HAN}{KATAKANA}]".
HAN = "\u3400-\u9fff"
KANJI = f"{HAN}々"  # Han, and the mark that repeats a character, as in 佐々木.
HIRAGANA = "\u3041-\u3096"
KATAKANA = "\u30a1-\u30fa\u30fc"  # With the long-vowel mark.
KANA = "\u3040-\u30ff"  # Both Unicode blocks, with their marks and the middle dot.
CJK = KANA + HAN  # The scripts that are written without spaces.


def normalize(text: str) -> str:
    """Replace full-width and other compatibility characters (NFKC). Case is kept."""
    return unicodedata.normalize("NFKC", text)


def fold(text: str) -> str:
    """Normalise text for comparison: NFKC, case-folded, with straight apostrophes."""
    return normalize(text).casefold().replace("’", "'")


def alphanumeric(text: str) -> str:
    """Keep only the letters and digits, of any script."""
    return "".join(filter(str.isalnum, text))


def fold_alphanumeric(text: str) -> str:
    """Fold text, then drop its spaces and punctuation."""
    return alphanumeric(fold(text))
