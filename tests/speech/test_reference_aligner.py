from speech.audio.devices import ReferenceAligner
from tests.sounds import silence, tone

QUIET, SOUND = silence(0.02), tone(0.02)


def skipped(aligner, block, *, bursts):
    """Blocks left out, when each burst is played and then heard."""
    kept = 0
    for burst in bursts:
        kept += sum(len(aligner.played(block)) for _ in range(burst))
        for _ in range(burst):
            aligner.captured(QUIET)
    return sum(bursts) - kept / len(block)


def test_a_head_start_of_the_loudspeaker_is_taken_out_of_silence_only():
    aligner = ReferenceAligner()
    for _ in range(3):
        aligner.played(QUIET)
    assert skipped(aligner, SOUND, bursts=[1] * 100) == 0
    assert skipped(aligner, QUIET, bursts=[1] * 100) == 3


def test_jitter_does_not_change_the_delay():
    assert skipped(ReferenceAligner(), QUIET, bursts=[1, 4, 1, 2, 8] * 20) == 0
