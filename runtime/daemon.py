"""What only a robot that stays on needs: its own sound card, chores, and a heartbeat."""

import threading
from functools import partial

from logs.systemd import feed_watchdog
from runtime.app import Application
from runtime.audio.body_language import Sway
from runtime.audio.devices import AudioDevices
from runtime.audio.tts_prewarm import prewarm
from runtime.jobs.maintenance import run_maintenance
from runtime.session import events
from runtime.session.session import Session
from speech.backends import chosen
from speech.model_files import prefetch_models


async def start_daemon(robot: Application) -> AudioDevices | None:
    """Returns the room, unless the settings switch its sound off."""
    settings, means, jobs = robot.settings, robot.means, robot.jobs
    means.player.loudspeakers.add(Sway(means.neck))
    sleep = robot.attention.sleep
    robot.attention.stay_on()
    await sleep.once_awake(partial(_get_models_ready, robot))
    if means.voice:
        intents, numbers = means.mind.understander.intents, means.mind.policy.numbers
        rehearsal = partial(prewarm, means.voice, intents, numbers, robot.session, robot.feed)
        jobs.run("phrase cache", partial(sleep.while_awake, rehearsal))
    jobs.run("housekeeping", partial(run_maintenance, settings, robot.clock, means.desk))
    jobs.run("watchdog", partial(feed_watchdog, _Heartbeat(robot.session)))
    if settings.audio.device == "none":
        return None
    room = robot.add("audio", AudioDevices(settings.audio, robot.microphone(), means.player))
    await room.open()
    jobs.run("sound card", room.run)
    return room


async def _get_models_ready(robot: Application) -> None:
    settings = robot.settings
    robot.means.mind.answerer.preload()
    speech = settings.cloud_speech
    if any(chosen(backend, robot.keys) != "device" for backend in (speech.asr, speech.tts)):
        stock = settings.device_speech, settings.models, settings.language
        threading.Thread(target=prefetch_models, args=stock, daemon=True).start()


class _Heartbeat:
    """True as long as the session dealt with the mail that the last call posted."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._handled = session.post(events.TimerFired())

    def __call__(self) -> bool:
        if alive := self._handled.is_set():
            self._handled = self._session.post(events.TimerFired())
        return alive
