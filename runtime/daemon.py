"""What only a robot that stays on needs: its own sound card, chores, and a heartbeat."""

import threading
from functools import partial

from logs.systemd import feed_watchdog
from runtime import inbox
from runtime.body import Sway
from runtime.housekeeping import keep_house
from runtime.rehearsal import rehearse
from runtime.robot import Robot
from runtime.room import Room
from runtime.session import Session
from speech.backends import chosen
from speech.model_files import stock_up


async def come_alive(robot: Robot) -> Room | None:
    """Returns the room, unless the settings switch its sound off."""
    settings, means, jobs = robot.settings, robot.means, robot.jobs
    means.player.loudspeakers.add(Sway(means.neck))
    sleep = robot.attention.sleep
    robot.attention.stay_on()
    await sleep.once_awake(partial(_get_models_ready, robot))
    if means.voice:
        intents, numbers = means.mind.understander.intents, means.mind.policy.numbers
        rehearsal = partial(rehearse, means.voice, intents, numbers, robot.session, robot.feed)
        jobs.run("phrase cache", partial(sleep.while_awake, rehearsal))
    jobs.run("housekeeping", partial(keep_house, settings, robot.clock, means.desk))
    jobs.run("watchdog", partial(feed_watchdog, _Heartbeat(robot.session)))
    if settings.audio.device == "none":
        return None
    room = robot.add("audio", Room(settings.audio, robot.microphone(), means.player))
    await room.open()
    jobs.run("sound card", room.run)
    return room


async def _get_models_ready(robot: Robot) -> None:
    settings = robot.settings
    robot.means.mind.answerer.preload()
    speech = settings.cloud_speech
    if any(chosen(backend, robot.keys) != "device" for backend in (speech.asr, speech.tts)):
        stock = settings.device_speech, settings.models, settings.language
        threading.Thread(target=stock_up, args=stock, daemon=True).start()


class _Heartbeat:
    """True as long as the session dealt with the mail that the last call posted."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._handled = session.post(inbox.Alarm())

    def __call__(self) -> bool:
        if alive := self._handled.is_set():
            self._handled = self._session.post(inbox.Alarm())
        return alive
