"""What a connection or a turn holds is freed when it ends, with the cycle collector off."""

import asyncio
import gc
import weakref

import pytest

from common.prefetch import PrefetchedStream
from console.operator_view import OperatorView
from runtime.attention.gate import WakeWordGate
from runtime.audio.user_turn import _UserTurn
from speech.audio.pcm import byte_count
from speech.vad.segmenter import SpeechSegmenter
from tests.console.rig import console_on
from tests.harness import Caller, robot_on, until
from tests.sounds import silence
from tests.voices import say


@pytest.fixture
def alive(monkeypatch):
    """`alive(Class)` is the set of its instances, made from then on, that have not been freed."""

    def track(kind):
        instances, init = weakref.WeakSet(), kind.__init__

        def tracking_init(self, *args, **kwargs):
            init(self, *args, **kwargs)
            instances.add(self)

        monkeypatch.setattr(kind, "__init__", tracking_init)
        return instances

    gc.disable()
    yield track
    gc.enable()


def cut_short(text):
    return say(text)[:-12_000]


async def test_an_idle_audio_socket_is_freed_when_it_closes(tmp_path, cloud, alive):
    async with console_on(tmp_path, cloud=cloud) as console:
        ears, gates = alive(SpeechSegmenter), alive(WakeWordGate)
        for _ in range(3):
            async with console.dial("/ws/audio") as socket:
                await socket.send(silence(0.2))
                assert len(ears) == len(gates) == 1
            await until(lambda: not ears and not gates)


@pytest.mark.parametrize("ending", ["closes", "drops", "stalls first"])
async def test_a_socket_that_ends_in_mid_speech_is_freed_and_answered(
    tmp_path, cloud, alive, ending
):
    async with console_on(tmp_path, cloud=cloud) as console:
        operator = await console.operator()
        ears, gates, turns = alive(SpeechSegmenter), alive(WakeWordGate), alive(_UserTurn)
        cloud.will_hear("Look left")
        async with console.dial("/ws/audio") as socket:
            await socket.send(cut_short("Look over to your left, please."))
            await operator.next("turn" if ending == "stalls first" else "heard")
            if ending == "drops":
                socket.transport.abort()
        await until(lambda: not ears and not gates and not turns)
        [turn] = await until(lambda: operator.events("turn"))
        assert turn["reply"] == "Looking left."


async def test_speech_held_for_the_wake_word_is_freed(tmp_path, cloud, alive):
    async with console_on(tmp_path, cloud=cloud, attention={"mode": "name"}) as console:
        ears, gates = alive(SpeechSegmenter), alive(WakeWordGate)
        async with console.dial("/ws/audio") as socket:
            await socket.send(cut_short("The weather has been lovely all week."))
            await until(lambda: any(gate.holding for gate in gates))
        await until(lambda: not ears and not gates, timeout=120)


@pytest.mark.parametrize("paused", [False, True])
async def test_an_operators_microphone_is_freed_with_their_socket(tmp_path, cloud, alive, paused):
    async with console_on(tmp_path, cloud=cloud) as console:
        ears, views = alive(SpeechSegmenter), alive(OperatorView)
        operator = await console.operator()
        await operator.claim()
        cloud.will_hear("One moment")
        await operator.socket.send(say("One moment, please.")[: byte_count(1)])
        await until(lambda: ears)
        if paused:
            await operator.next("turn")
        await operator.socket.close()
        await until(lambda: not ears and not views)


async def test_a_spoken_turn_is_freed_when_it_ends(tmp_path, cloud, alive):
    async with robot_on(tmp_path, cloud=cloud) as robot, Caller(robot, cloud) as caller:
        turns = alive(_UserTurn)
        assert (await caller.ask("Look up"))["reply"] == "Looking up."
        await until(lambda: not turns)


async def test_a_clip_that_is_interrupted_is_freed(alive):
    async def endless():
        yield silence(1)
        await asyncio.Event().wait()

    clips = alive(PrefetchedStream)
    clip = PrefetchedStream(endless())
    await asyncio.sleep(0)
    clip.cancel()
    del clip
    await until(lambda: not clips)
