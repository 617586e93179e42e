"""What every stream of audio from a network needs before it is played."""

from collections.abc import AsyncGenerator, AsyncIterable

from common.errors import PassingError
from speech.audio.pcm import SAMPLE_BYTES


async def whole_samples(chunks: AsyncIterable[bytes]) -> AsyncGenerator[bytes, None]:
    """Never split a sample, and never let an empty answer pass for speech."""
    held, silent = b"", True
    async for chunk in chunks:
        held += chunk
        if whole := len(held) - len(held) % SAMPLE_BYTES:
            yield held[:whole]
            held, silent = held[whole:], False
    if silent:
        raise PassingError(
            "The speech service sent no audio. Check that the voice suits the model."
        )
