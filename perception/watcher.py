"""The vision thread: decides when to run the detector, and keeps the scene."""

import os
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import replace

from common.model_store import ModelStore
from common.pose import Head
from conf.camera import CameraSettings
from perception.camera.capture import Camera
from perception.camera.frame import Frame
from perception.detect.base import Detector
from perception.detect.weights import load_detector
from perception.scene.smoothing import DetectionSmoother
from perception.scene.types import Detection, Scene
from perception.worker import Worker

SHORTEST_REST = 0.2  # Seconds between unprompted detections, however fast the detector is.
RECHECK_AFTER = 15.0  # Seconds until a live view that seems the same is looked at anyway.
NEW_VIEW = 0.6  # When this share of the picture has changed, earlier looks no longer vote.


class Watcher:
    """Owns the camera and the detector from `start` to `stop`."""

    def __init__(
        self,
        source: str,
        settings: CameraSettings,
        store: ModelStore,
        head: Callable[[], Head],
        on_scene: Callable[[Scene], None],
        on_person: Callable[[tuple[float, float] | None], None],
    ) -> None:
        self._nudged = threading.Event()
        self.camera = Camera(source, settings, head, on_frame=self._nudged.set)
        self.detector: Detector | None = None
        self.scene: Scene | None = None
        self._worker = Worker("detector", self._watch, longest_wait=300)
        self._settings = settings
        self._store = store
        self._head = head
        self._on_scene = on_scene
        self._on_person = on_person
        self._examined: Frame | None = None
        self._rest_until = self._wanted_since = 0.0
        self._has_company = False

    def start(self) -> None:
        self.camera.worker.start()
        self._worker.start()

    def stop(self) -> None:
        deadline = time.monotonic() + 2
        workers = self.camera.worker, self._worker
        for worker in workers:
            worker.stopping.set()
        self._nudged.set()
        for worker in workers:
            worker.join(deadline)

    def fault(self) -> str | None:
        return self.camera.fault() or self._worker.fault

    def hurry(self, since: float) -> None:
        """Someone is waiting for a scene no older than `since`, so do not rest."""
        self._wanted_since = max(self._wanted_since, since)

    def _watch(self) -> None:
        if sys.platform == "linux":  # Only there does a thread have a priority of its own.
            os.setpriority(os.PRIO_PROCESS, 0, max(5, os.getpriority(os.PRIO_PROCESS, 0)))
        stopping = self._worker.stopping
        while self._nudged.wait() and not stopping.is_set():
            if self.detector is None:  # Only now: a camera that never opens needs no model.
                self.detector = load_detector(self._settings, self._store, stopping)
                self._steady = DetectionSmoother(self.detector.threshold)
            self._nudged.clear()
            frame, head = self.camera.newest(), self._head()
            if frame and head.settled_at is not None and frame.taken_at >= head.settled_at:
                self._consider(frame, head, self.detector)
                self._worker.made_progress()

    def _consider(self, frame: Frame, head: Head, detector: Detector) -> None:
        scene, examined = self.scene, self._examined
        if scene is None or examined is None or _has_turned(scene.head, head):
            self._steady.reset()
            self._examine(frame, head, detector)
            return
        change = frame.change_from(examined)
        is_due = self.camera.is_live and frame.taken_at - examined.taken_at > RECHECK_AFTER
        if not (change or is_due or self._steady.in_doubt):
            self._publish(replace(scene, head=head, taken_at=frame.taken_at))
        elif scene.taken_at < self._wanted_since or time.monotonic() >= self._rest_until:
            if change > NEW_VIEW:
                self._steady.reset()
            self._examine(frame, head, detector)

    def _examine(self, frame: Frame, head: Head, detector: Detector) -> None:
        started = time.monotonic()
        found = detector.detect(frame.pixels, self._steady.floor)
        # By the wall clock, so that on a busy machine the eyes give way all the more.
        period = (time.monotonic() - started) / self._settings.cpu_share
        self._examined, self._rest_until = frame, started + max(period, SHORTEST_REST)
        scene = Scene(self._steady.update(found), frame.size, head, frame.taken_at)
        self._publish(scene)
        self._report_person(scene, found)

    def _publish(self, scene: Scene) -> None:
        self._on_scene(scene)
        self.scene = scene

    def _report_person(self, scene: Scene, found: list[Detection]) -> None:
        person = scene.nearest_person()
        if person is None and self._has_company:
            self._on_person(None)
        elif person and person in found:  # Not a box kept from an earlier look.
            # A recording stays put when the head turns, so its faces would be chased for ever.
            bearing = scene.bearing_of_face(person, self._settings.field_of_view)
            self._on_person(bearing if self.camera.is_live else (0.0, 0.0))
        self._has_company = person is not None


def _has_turned(before: Head, now: Head) -> bool:
    """Swaying and nodding are not turns."""
    return (before.settled_at, before.facing) != (now.settled_at, now.facing)
