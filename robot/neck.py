"""The neck as the rest of the robot knows it, and the one thread that owns its port."""

import asyncio
import logging
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from common.health import Health
from common.pose import Direction, Head, Pose
from conf.neck import NeckSettings
from robot.dynamixel.bus import Bus
from robot.dynamixel.driver import TICK, Driver
from robot.dynamixel.ports import BusConnection
from robot.dynamixel.servo import REBOOT_TIME
from robot.faults import ALARMS, FaultKind, NeckFault
from robot.motion.arbiter import MotionArbiter

log = logging.getLogger(__name__)

# Seconds.
REST_TICK = 0.5  # Well inside the servos' watchdog.
FIRST_RETRY, LAST_RETRY = 0.25, 4.0
STALLED_AFTER = 5.0
PARK_TIME, STOP_TIME = 1.6, 0.3


class Neck:
    """Every method that is not `async` returns at once, and may be called from any thread."""

    def __init__(self, settings: NeckSettings, data_dir: Path) -> None:
        self.link = BusConnection(settings.port, data_dir)
        self._settings = settings
        self._pilot = MotionArbiter(settings)
        self._lock = threading.Lock()  # Guards the pilot, and is never held over I/O.
        self._news = threading.Event()
        self._tried = threading.Event()
        self._closing = threading.Event()
        self._parked = False
        self._warning: str | None = None
        self._stepped_at = time.monotonic()
        self._thread = threading.Thread(target=self._supervise, name="neck", daemon=True)

    async def start(self) -> None:
        """Take hold of the head. A neck that fails shows in `health`, and is tried again."""
        self._thread.start()
        await asyncio.to_thread(self._tried.wait, STALLED_AFTER)

    async def aclose(self) -> None:
        """Park and go limp. A head that cannot park is left holding, so that it does not fall."""
        try:
            with suppress(TimeoutError):
                self._parked = await asyncio.wait_for(self._park(), PARK_TIME)
        finally:
            self._closing.set()
            with self._steering() as pilot:
                pilot.failed(NeckFault(FaultKind.ASLEEP), time.monotonic())
        if self._thread.is_alive():
            await asyncio.to_thread(self._thread.join, STOP_TIME)

    def health(self) -> Health:
        fault = self._pilot.outage or self._stall() or self._pilot.block or self._warning
        return Health(self.link.description, str(fault) if fault else None)

    def head(self) -> Head:
        return self._pilot.head

    def fault(self) -> NeckFault | None:
        """Why a look is sure to fail, if it is."""
        with self._lock:
            return self._pilot.fault() or self._stall()

    async def look(self, direction: Direction, degrees: float | None = None) -> Pose:
        """Turn that way from the centre, and return the measured pose once the head is there."""
        return await self.point(self._pilot.pose_for(direction, degrees))

    async def point(self, pose: Pose) -> Pose:
        if stall := self._stall():
            raise stall
        with self._steering() as pilot:
            arrival = pilot.point(pose)
        return await self._arrive(arrival)

    def attend(self, pan_offset: float, tilt_offset: float) -> None:
        """Follow a person who is this many degrees from where the head points."""
        with self._steering() as pilot:
            pilot.life.attend(pilot.head.pose, pan_offset, tilt_offset, time.monotonic())

    def speech_level(self, level: float) -> None:
        """Sway with the robot's voice, whose loudness from 0 to 1 this is."""
        with self._steering() as pilot:
            pilot.life.speech_level(level, time.monotonic())

    def nod(self) -> None:
        with self._steering() as pilot:
            pilot.life.nod(time.monotonic())

    def halt(self) -> None:
        """Stop dead and hold still until `resume`."""
        with self._steering() as pilot:
            pilot.halt()

    def resume(self) -> None:
        with self._steering() as pilot:
            pilot.lift(FaultKind.HALTED)

    async def sleep(self) -> None:
        """Park if the head can, and hold still until `wake`."""
        await self._park()

    def wake(self) -> None:
        with self._steering() as pilot:
            pilot.lift(FaultKind.ASLEEP)

    @contextmanager
    def _steering(self) -> Iterator[MotionArbiter]:
        with self._lock:
            yield self._pilot
        self._news.set()

    def _stall(self) -> NeckFault | None:
        late = time.monotonic() - self._stepped_at > STALLED_AFTER
        return NeckFault(FaultKind.STALLED) if late and not self._pilot.outage else None

    async def _park(self) -> bool:
        with self._steering() as pilot:
            arrival = pilot.sleep()
        if arrival:
            with suppress(NeckFault):
                await self._arrive(arrival)
                return True
        return False

    async def _arrive(self, arrival: Future[Pose]) -> Pose:
        longest = 360 / self._settings.speed + STALLED_AFTER
        try:
            async with asyncio.timeout(longest):
                return await asyncio.wrap_future(arrival)
        except TimeoutError:
            raise NeckFault(FaultKind.STALLED) from None

    # Everything below runs on the neck's thread.

    def _supervise(self) -> None:
        wait, revive = 0.0, False
        while not self._closing.wait(wait):
            began = time.monotonic()
            try:
                self._connect(revive)
                return
            except NeckFault as error:
                fault = error
            except Exception:
                log.exception("The neck's thread failed")
                fault = NeckFault(FaultKind.STALLED)
            self._failed(fault)
            self._tried.set()
            revive = fault.kind in ALARMS
            if revive:
                wait = self._settings.cool_down
            elif time.monotonic() - began > LAST_RETRY:
                wait = FIRST_RETRY
            else:
                wait = min(max(2 * wait, FIRST_RETRY), LAST_RETRY)

    def _connect(self, revive: bool) -> None:
        wire, calibration = self.link.open()
        with closing(wire):
            bus = Bus(wire, calibration.baudrate, calibration.family)
            driver = Driver(bus, calibration, self._settings)
            if revive:
                for servo in driver.servos:
                    servo.revive()
                if self._closing.wait(REBOOT_TIME):
                    return
            driver.engage(time.monotonic(), may_move=not self._pilot.halted)
            self._warn(driver.warning)
            with self._lock:
                self._stepped_at = time.monotonic()
                self._pilot.connected(driver.pose, driver.reachable, self._stepped_at)
            if self._tried.is_set():
                log.info("The neck works again")
            self._tried.set()
            self._drive(driver)
            if self._parked:
                driver.release()
            else:
                driver.stop()

    def _drive(self, driver: Driver) -> None:
        while not self._closing.is_set():
            self._news.clear()
            now = self._stepped_at = time.monotonic()
            with self._lock:
                aim, halted = self._pilot.aim(now), self._pilot.halted
            if halted:
                driver.stop_entry()
            try:
                resting = driver.step(aim, now)
            except NeckFault as fault:
                if fault.kind is not FaultKind.BLOCKED:
                    raise
                self._failed(fault)
                continue
            self._warn(driver.warning)
            with self._lock:
                self._pilot.report(aim, driver.pose, resting, time.monotonic())
            if resting and not self._closing.is_set():
                self._news.wait(REST_TICK)
            if (early := now + TICK - time.monotonic()) > 0:
                time.sleep(early)

    def _warn(self, warning: str | None) -> None:
        if warning and warning != self._warning:
            log.warning("%s", warning)
        self._warning = warning

    def _failed(self, fault: NeckFault) -> None:
        if str(fault) != self.health().fault:  # Once, however many retries it outlasts.
            log.warning("%s", fault)
        with self._lock:
            self._pilot.failed(fault.again(), time.monotonic())
