"""Error rates of recognition on the device: by word for English, by character for Chinese.

DATA_FOLDER holds speech.jsonl, with one {"file", "lang", "text"} a line.
"""

import argparse
import asyncio
import json
import re
import statistics
import time
from pathlib import Path

import cn2an
import soundfile
from rapidfuzz.distance import Levenshtein
from whisper_normalizer.english import EnglishTextNormalizer

from common.language import LANGS, Lang
from common.model_store import ModelStore
from conf.device_speech import DeviceSpeechSettings
from speech.asr.whisper.recognizer import WhisperRecognizer
from speech.audio.pcm import from_floats

_english = EnglishTextNormalizer()  # The normalisation of the Whisper paper.


def units(text: str, lang: Lang) -> list[str]:
    """Split into what is counted, leaving out case, punctuation and the way numbers are written."""
    if lang == "en":
        return list(_english(text).split())
    spelled = cn2an.transform(text, "an2cn") if lang == "zh" else text
    return re.findall(r"\w", spelled.casefold())


async def measure(folder: Path, rows: list[dict[str, str]], lang: Lang, hint: Lang) -> str:
    recognizer = WhisperRecognizer(DeviceSpeechSettings(), ModelStore(), lang)
    await recognizer.start()
    errors = total = 0
    costs = []
    for row in rows:
        samples, rate = soundfile.read(folder / row["file"], dtype="float32", always_2d=True)
        turn = recognizer.begin(hint, lambda partial: None)
        turn.feed(from_floats(samples.mean(axis=1), rate))
        began = time.perf_counter()
        heard = await turn.finalize()
        costs.append(time.perf_counter() - began)
        expected = units(row["text"], lang)
        errors += Levenshtein.distance(expected, units(heard, lang))
        total += len(expected)
    await recognizer.aclose()
    return (
        f"{lang}: {'word' if lang == 'en' else 'character'} error rate {errors / total:.1%} "
        f"({errors} of {total}, {len(rows)} clips), median time {statistics.median(costs):.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="DATA_FOLDER")
    parser.add_argument("--hint", choices=LANGS, help="the language expected (default: the clip's)")
    args = parser.parse_args()
    index = args.folder / "speech.jsonl"
    if not index.is_file():
        parser.error(f"{index} does not exist")
    rows = [json.loads(line) for line in index.read_text("utf-8-sig").splitlines() if line.strip()]
    for lang in LANGS:
        if clips := [row for row in rows if row["lang"] == lang]:
            print(asyncio.run(measure(args.folder, clips, lang, args.hint or lang)), flush=True)


if __name__ == "__main__":
    main()
