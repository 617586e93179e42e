"""Which checks to run, given whether a daemon holds the devices."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import partial

from cli.doctor import clouds, hardware, library, machine, shared, sound
from cli.doctor.findings import Check, Finding, failed, skipped
from common.health import Health
from conf.keys import Keys
from conf.settings import Settings


def plan(
    settings: Settings, keys: Keys, now: datetime, daemon: Mapping[str, Health] | None
) -> dict[tuple[str, ...], Check]:
    """`daemon` is the health of a running daemon's parts. Devices and tools are left to it."""

    def device(part: str, check: Check) -> Check:
        return check if daemon is None else partial(_from_daemon, daemon.get(part))

    return {
        ("microphone", "loudspeaker", "echo"): device(
            "audio", partial(sound.check_sound, settings.audio)
        ),
        ("camera",): device("eyes", partial(hardware.check_camera, settings)),
        ("serial", "servos"): device("neck", partial(hardware.check_neck, settings)),
        ("calibration",): partial(hardware.check_calibration, settings),
        ("model_key",): partial(clouds.check_model_key, settings, keys),
        ("speech_key",): partial(clouds.check_speech_key, settings, keys),
        ("airline_key",): partial(shared.check_airline_key, settings, keys),
        ("ledger",): partial(shared.check_ledger, settings),
        ("broker",): partial(shared.check_broker, settings),
        ("models",): partial(library.check_models, settings),
        ("intents",): partial(library.check_intents, settings),
        ("answers",): partial(library.check_answers, settings),
        ("tools",): device("tools", partial(library.check_tools, settings)),
        ("database",): partial(machine.check_database, settings),
        ("disk",): partial(machine.check_disk, settings),
        ("clock",): partial(machine.check_clock, settings, now),
    }


def _from_daemon(health: Health | None) -> Iterator[Finding]:
    if health is None:
        yield skipped("robotd is running. Stop it to test this.")
    elif health.fault:
        yield failed(health.fault)
    else:
        yield skipped(f"robotd reports no fault ({health.backend}). Stop it for a full test.")
