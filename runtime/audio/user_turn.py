"""Follows the user's turn from first sound to last word, doing as the floor says."""

import asyncio
import logging
import time
from dataclasses import dataclass, field
from functools import partial

from common.errors import RobotdError
from dialog_state.turn_taking import floor
from dialog_state.turn_taking.endpointing import bare, is_backchannel, is_echo
from dialog_state.turn_taking.floor import Effect, Floor, Verdict
from dialog_state.types.events import StepFailed
from runtime.audio.analysis import TranscriptAnalysis, analyse
from runtime.session import events
from runtime.session.means import Means
from runtime.session.record import Stopwatch
from runtime.session.session import Session
from runtime.session.speculation import SpeculativeReply
from speech.asr.base import Recognition, Recognizer
from speech.audio.echo import LONGEST_ECHO
from speech.turn.base import TurnDetector
from speech.vad.segmenter import SpeechAudio, SpeechEnd, SpeechEvent, SpeechStart

_NOT_MEANT = Verdict(patience=0.0, meant=False)
log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Speech:
    """The work on one turn of the user's."""

    microphone: object
    interrupts: bool  # It began over the robot's voice.
    may_be_echo: bool = True  # So far it has not outlasted an echo of that voice.
    stopwatch: Stopwatch = field(default_factory=Stopwatch)
    unfed: bytes = b""
    recognition: Recognition | None = None
    settling: asyncio.Task[None] | None = None
    appraising: asyncio.Task[None] | None = None
    appraisal: TranscriptAnalysis | None = None
    draft: SpeculativeReply | None = None

    def stop_work(self) -> None:
        for work in filter(None, [self.settling, self.draft]):
            work.cancel()
        self.settling = self.draft = None

    def close(self) -> None:
        """Also let go of the recogniser and the tasks, which refer back to this turn."""
        self.stop_work()
        if self.appraising:
            self.appraising.cancel()
        if self.recognition:
            self.recognition.close()
        self.appraising = self.recognition = None


class UserTurnController:
    def __init__(
        self, session: Session, means: Means, recognizer: Recognizer, detector: TurnDetector
    ) -> None:
        self._session, self._means = session, means
        self._recognizer, self._detector = recognizer, detector
        self._floor: Floor | None = None
        self._speech: _Speech | None = None
        self._timer: asyncio.TimerHandle | None = None

    @property
    def busy(self) -> bool:
        return self._floor is not None

    def hear(self, microphone: object, sound: SpeechEvent) -> None:
        """The microphone that hears a turn begin keeps it to the end."""
        if self._speech is None and sound == SpeechStart():
            reply = self._session.reply
            self._speech = _Speech(microphone, interrupts=bool(reply and reply.under_way))
        if self._speech is None or self._speech.microphone is not microphone:
            return
        match sound:
            case SpeechStart():
                self._step(self._speech, floor.VoiceStarted())
            case SpeechAudio(pcm):
                self._speech.unfed += pcm
                if not self._speech.settling:  # More audio would void the transcript in hand.
                    self._recognise(self._speech)
            case SpeechEnd(quiet_for):
                self._speech.may_be_echo &= self._means.player.quiet_for - quiet_for < LONGEST_ECHO
                self._step(self._speech, floor.VoiceStopped(quiet_for))

    def close(self) -> None:
        """Drop the turn in progress."""
        if self._speech:
            self._floor = None
            self._do(self._speech, Effect.DISMISS)

    def _step(self, speech: _Speech, event: floor.Event) -> None:
        if speech is not self._speech:
            return
        now = time.monotonic()
        self._floor, effects = floor.step(self._floor, event, now, self._means.timing.longest)
        if self._timer:
            self._timer.cancel()
        if self._floor and (deadline := self._floor.deadline) is not None:
            expire = partial(self._step, speech, floor.DeadlinePassed())
            self._timer = asyncio.get_running_loop().call_later(deadline - now, expire)
        for effect in effects:
            self._do(speech, effect)

    def _do(self, speech: _Speech, effect: Effect) -> None:
        match effect:
            case Effect.YIELD:
                self._means.player.pause()
            case Effect.SETTLE if self._floor and self._floor.quiet_since is not None:
                speech.stopwatch = Stopwatch(self._floor.quiet_since)
                speech.settling = asyncio.create_task(self._settle(speech))
            case Effect.UNSETTLE:
                speech.stop_work()
            case Effect.PREPARE if speech.appraisal and not speech.appraisal.hushes(
                speech.interrupts
            ):
                speech.draft = self._draft(speech, speech.appraisal)
            case Effect.COMMIT if speech.appraisal:
                draft, speech.draft = self._draft(speech, speech.appraisal), None
                speech.stopwatch.mark("turn_ended")
                hush = speech.appraisal.hushes(speech.interrupts)
                self._session.post(events.SpokenTurn(draft, speech.stopwatch, hush))
                self._means.neck.nod()
                self._finish(speech)
            case Effect.DISMISS:
                self._finish(speech)
                self._means.player.resume()

    def _finish(self, speech: _Speech) -> None:
        self._speech = None
        speech.close()

    def _draft(self, speech: _Speech, appraisal: TranscriptAnalysis) -> SpeculativeReply:
        if speech.draft and speech.draft.fits(appraisal.said, self._session.conversation):
            speech.draft.said = appraisal.said  # The same words, as finally punctuated.
            return speech.draft
        if speech.draft:
            speech.draft.cancel()
        return self._session.prepare(appraisal.said, appraisal.context)

    def _recognise(self, speech: _Speech) -> None:
        if speech.recognition is None:
            lang = self._session.conversation.lang
            speech.recognition = self._recognizer.begin(lang, partial(self._on_partial, speech))
            self._means.mind.expect_turn()
            if self._means.voice:
                self._means.voice.synthesizer.expect_speech()
        speech.recognition.feed(speech.unfed)
        speech.unfed = b""

    def _on_partial(self, speech: _Speech, text: str) -> None:
        if speech.appraising:
            speech.appraising.cancel()
        speech.appraising = asyncio.create_task(self._weigh(speech, text, final=False))

    async def _settle(self, speech: _Speech) -> None:
        try:
            text = await speech.recognition.settle() if speech.recognition else ""
            speech.stopwatch.mark("transcribed")
            if speech.appraising:
                speech.appraising.cancel()
            await self._weigh(speech, text, final=True)
        except Exception as error:
            log.error("Could not hear: %s", error, exc_info=not isinstance(error, RobotdError))
            self._step(speech, floor.Transcribed(_NOT_MEANT, final=True))
            self._session.post(events.PolicyEvent(StepFailed()))

    async def _weigh(self, speech: _Speech, text: str, final: bool) -> None:
        verdict = _NOT_MEANT
        if self._is_meant(speech, text):
            self._means.feed.publish("heard", text=text, final=False)
            conversation, hold = self._session.conversation, self._means.timing.hold
            appraisal = await analyse(text, conversation, self._means.mind, self._detector, hold)
            if not final and self._floor and self._floor.settled:
                return
            # Only a final transcript is ever committed, so a partial one needs no check.
            recognition = speech.recognition
            if final and appraisal.consents and recognition and not await recognition.is_sure():
                appraisal = appraisal.doubted()
            speech.appraisal, verdict = appraisal, appraisal.verdict
        self._step(speech, floor.Transcribed(verdict, final))

    def _is_meant(self, speech: _Speech, text: str) -> bool:
        reply = self._session.reply
        if not bare(text) or (speech.interrupts and is_backchannel(text)):
            return False
        return not (speech.may_be_echo and reply and is_echo(text, reply.heard))
