"""Aligns audio from a network stream to sample boundaries."""

from collections.abc import AsyncGenerator, AsyncIterable

from common.errors import TransientError
from speech.audio.pcm import SAMPLE_BYTES


async def whole_samples(chunks: AsyncIterable[bytes]) -> AsyncGenerator[bytes, None]:
    """Yield chunks that never split a sample. A stream with no audio raises `TransientError`."""
    held, silent = b"", True
    async for chunk in chunks:
        held += chunk
        if whole := len(held) - len(held) % SAMPLE_BYTES:
            yield held[:whole]
            held, silent = held[whole:], False
    if silent:
        raise TransientError(
            "The speech service sent no audio. Check that the voice suits the model."
        )
