"""Whisper as a spotter of one name. Every call blocks."""

import math
from collections.abc import Mapping
from itertools import pairwise
from statistics import fmean

from common.language import Lang
from dialog_state.turn_taking.endpointing import bare
from speech.asr.whisper import rules
from speech.asr.whisper.model import Encoded, WhisperModel
from speech.audio.pcm import seconds
from speech.wake.name import NameMatch, WakeName

# Having just "heard" the name, Whisper spells it the same way again. That is all the training.
_PROMPTS: Mapping[Lang, str] = {
    "en": "The robot is called {}.",
    "zh": "机器人的名字叫{}。",
    "ja": "ロボットの名前は{}です。",
}
_HINT_WEIGHT = 3  # How much likelier the language of the conversation is than another.
_PLAUSIBLE = -5.0  # The least mean log probability of the name's tokens, with no prompt.


class WakeModel(WhisperModel):
    def spot(self, pcm: bytes, name: WakeName, hint: Lang) -> NameMatch | None:
        """The prompt makes Whisper hear the name in any mumble, so it is asked again without."""
        duration = seconds(len(pcm))
        window = rules.window_for(duration)
        encoded = self.encode(pcm, window)
        chances = self.languages(encoded)
        chances[hint] *= _HINT_WEIGHT
        for lang in sorted(chances, key=lambda each: -chances[each]):
            prompt = _PROMPTS[lang].format(name.written[lang])
            tokens = self._prompted(encoded, lang, prompt, rules.token_limit(duration))
            text = self._tokenizer.decode(tokens)
            if bare(_PROMPTS[lang].partition("{")[0]) in bare(text):
                continue  # It copies the prompt when the speech is not in that language.
            if (call := name.call_in(text)) is None:
                return None
            plausibility = self._unprompted(encoded, window, lang, tokens, call.span)
            return call if plausibility > _PLAUSIBLE else None
        return None

    def _prompted(self, encoded: Encoded, lang: Lang, prompt: str, limit: int) -> list[int]:
        start = self._ids(f"<|startofprev|> {prompt}{_task(lang)}<|notimestamps|>")
        (result,) = self._model.generate(
            encoded, [start], beam_size=1, max_length=2 * max(limit, len(start))
        )
        return list(result.sequences_ids[0])

    def _unprompted(
        self, encoded: Encoded, window: int, lang: Lang, tokens: list[int], span: tuple[int, int]
    ) -> float:
        """How probable the tokens that spell `span` of the text are, by the sound alone."""
        (aligned,) = self._model.align(encoded, self._ids(_task(lang)), [tokens], 100 * window)
        ends = [len(self._tokenizer.decode(tokens[:count])) for count in range(len(tokens) + 1)]
        return fmean(
            math.log(chance + 1e-12)
            for chance, (start, end) in zip(aligned.text_token_probs, pairwise(ends), strict=True)
            if start < span[1] and end > span[0]
        )

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)


def _task(lang: Lang) -> str:
    return f"<|startoftranscript|><|{lang}|><|transcribe|>"
