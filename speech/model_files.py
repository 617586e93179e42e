"""The hub files of the on-device speech models. This imports none of their runtimes."""

import logging
from pathlib import Path

from common.language import Lang
from common.model_store import ModelStore, ModelUnavailableError
from conf.device_speech import DeviceSpeechSettings

log = logging.getLogger(__name__)


def whisper_files(size: str, store: ModelStore) -> list[Path]:
    names = ["config.json", "generation_config.json", "tokenizer.json", "model.safetensors"]
    return [store.fetch(f"openai/whisper-{size}", name) for name in names]


def piper_files(voice: str, store: ModelStore) -> list[Path]:
    """The voice's configuration, and its model."""
    locale, speaker, quality = voice.split("-")
    model = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{voice}.onnx"
    return [store.fetch("rhasspy/piper-voices", name) for name in (f"{model}.json", model)]


def prefetch_models(settings: DeviceSpeechSettings, store: ModelStore, lang: Lang) -> None:
    """Download the fallback models now, since an outage may cut off the hub too. This blocks."""
    try:
        whisper_files(settings.whisper_size(lang), store)
        if "-" in (voice := settings.voice(lang)):
            piper_files(voice, store)
    except ModelUnavailableError as error:
        log.warning("Speech may not survive an outage of the cloud. %s", error)
