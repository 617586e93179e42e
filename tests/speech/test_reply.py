import asyncio

import pytest

from common.errors import ServiceError
from speech.audio.pcm import byte_count
from speech.audio.player import Player
from speech.tts.reply import Reply
from speech.tts.voice import Voice
from tests.harness import until
from tests.sounds import hiss, silence, tone


class Tape:
    """A loudspeaker that forgets, when cleared, whatever the player says has not sounded."""

    def __init__(self, player):
        self.player, self.audio = player, bytearray()
        player.loudspeakers.add(self)

    def play(self, pcm):
        self.audio += pcm

    def clear(self):
        del self.audio[self.player.sounded :]


class Hummer:
    """A synthesiser that hums for 0.1 s a word."""

    def __init__(self):
        self.asked, self.name = [], "low"

    def voice(self, lang):
        return self.name

    async def speak(self, clause, lang):
        self.asked.append(clause)
        if "unspeakable" in clause:
            raise ServiceError("No voice.")
        yield silence(0.2) + tone(0.1 * len(clause.split()))
        yield silence(0.3)


@pytest.fixture
def voice(tmp_path):
    return Voice(Hummer(), tmp_path, {"en": {"Hello there."}})


def reply_with(voice, player, *clauses):
    reply = Reply(voice, player, "en", on_sound=lambda: None)
    for clause in clauses:
        reply.add(clause)
    return reply


async def test_pausing_and_resuming_loses_and_repeats_nothing():
    tape, pcm = Tape(player := Player()), hiss(1, 0.1)
    player.write(pcm)
    for _ in range(5):
        await asyncio.sleep(0.07)
        player.pause()
        paused_at = player.sounded
        await asyncio.sleep(0.03)
        assert player.sounded == paused_at == len(tape.audio)
        player.resume()
    await player.drained()
    assert tape.audio == pcm


async def test_a_reply_has_silence_only_between_its_clauses(voice):
    tape = Tape(player := Player(paced=False))
    await reply_with(voice, player, "One two.", "Three.").finished()
    assert tape.audio == tone(0.2) + silence(0.5) + tone(0.1)


async def test_a_reply_that_is_stopped_knows_which_words_sounded(voice):
    player, words = Player(), " ".join(["word"] * 100)
    reply = reply_with(voice, player, "Hi.", words, "Never.")
    await until(lambda: player.sounded > byte_count(1))
    reply.stop()
    assert reply.spoken_text.startswith("Hi. word") and len(reply.spoken_text) < len(words)
    assert not reply.is_speaking


async def test_a_clause_that_cannot_be_made_fails_the_reply(voice):
    reply = reply_with(voice, Player(paced=False), "Hi.", "Quite unspeakable.", "Bye.")
    with pytest.raises(ServiceError):
        await reply.finished()
    assert reply.spoken_text == "Hi."


async def test_only_fixed_sentences_are_cached_and_only_for_their_voice(voice, tmp_path):
    for name in ["low", "low", "high"]:
        voice.synthesizer.name = name
        await reply_with(voice, Player(paced=False), "Hello there.", "Hello Anna.").finished()
        voice.forget()
    assert voice.synthesizer.asked.count("Hello there.") == 2 == len(list(tmp_path.iterdir()))
    assert voice.synthesizer.asked.count("Hello Anna.") == 3
