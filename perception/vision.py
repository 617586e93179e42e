"""The robot's eyes, as the rest of the program uses them."""

import asyncio
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from common.health import Health
from common.language import Lang
from common.model_store import ModelStore
from common.pose import Head
from conf.camera import CameraSettings
from perception.camera.source import find_source, shown
from perception.scene.memory import SceneMemory
from perception.scene.types import Scene

if TYPE_CHECKING:
    from perception.watcher import Watcher

FRESH = 1.5  # Seconds for which a scene still counts as the present.
PATIENCE = 20.0  # The longest wait for one: a slow turn of the head, then a slow detection.
WARM_UP = 45.0  # So long after starting, a question waits for the detector's first download.
POLL = 0.01


class Vision:
    def __init__(
        self,
        settings: CameraSettings,
        store: ModelStore,
        head: Callable[[], Head],
        on_person: Callable[[tuple[float, float] | None], None],
    ) -> None:
        """`on_person` is called from the vision thread, with degrees left and up to a face."""
        self._settings = settings
        self._store = store
        self._head = head
        self._on_person = on_person
        self._memory = SceneMemory()
        self._source: str | None = None
        self._watcher: Watcher | None = None
        self._opened_at = 0.0
        self._switching = asyncio.Lock()

    async def start(self) -> None:
        """Open the camera. It and the detector get ready in the background."""
        async with self._switching:
            self._watcher = self._watcher or await asyncio.to_thread(self._open)

    async def aclose(self) -> None:
        """Close the camera, free the detector and end any conversion."""
        async with self._switching:
            watcher, self._watcher = self._watcher, None
            if watcher:
                await asyncio.to_thread(watcher.stop)

    wake = start
    sleep = aclose

    def health(self) -> Health:
        if self._source is None:
            return Health("no camera")
        if self._watcher is None:
            return Health(f"{shown(self._source)}, closed")
        detector = self._watcher.detector
        backend = detector.name if detector else "detector not loaded yet"
        return Health(f"{shown(self._source)}, {backend}", self._watcher.fault())

    def latest(self) -> Scene | None:
        """The last scene since the head settled, if there is one. Never waits."""
        watcher, settled_at = self._watcher, self._head().settled_at
        if watcher is None or watcher.fault() or settled_at is None:
            return None
        scene = watcher.scene
        return scene if scene and scene.taken_at >= settled_at else None

    async def scene(self) -> Scene | None:
        """The present view, from a frame taken after the head settled. None is "I can't see"."""
        asked = time.monotonic()
        give_up_at = asked + PATIENCE
        while (watcher := self._watcher) and not watcher.fault():
            if (scene := self.latest()) and scene.taken_at >= asked - FRESH:
                return scene
            now = time.monotonic()
            if watcher.detector is None:
                if now > self._opened_at + WARM_UP:
                    return Scene(ready=False)
                give_up_at = now + PATIENCE
            elif now > give_up_at:
                return None
            watcher.hurry(asked - FRESH)
            await asyncio.sleep(POLL)
        return None

    async def snapshot(self) -> bytes | None:
        """The newest frame as JPEG."""
        frame = self._watcher.camera.newest() if self._watcher else None
        return await asyncio.to_thread(frame.jpeg) if frame else None

    def locate(self, utterance: str, lang: Lang) -> str:
        """Answer "where is my cup?". Await `scene` first if the head may just have moved."""
        watcher, view = self._watcher, self.latest()
        if view is None and watcher and not watcher.fault():
            view = Scene(ready=watcher.detector is not None)
        return self._memory.locate(utterance, lang, view, self._known(), time.monotonic())

    def forget(self) -> None:
        self._memory.forget()

    def _known(self) -> frozenset[str]:
        detector = self._watcher.detector if self._watcher else None
        return frozenset(detector.labels.values()) if detector else frozenset()

    def _open(self) -> "Watcher | None":
        self._source = find_source(self._settings.source)
        if self._source is None:
            return None
        from perception.watcher import Watcher  # Brings OpenCV, which a blind robot can spare.

        watcher = Watcher(
            self._source,
            self._settings,
            self._store,
            self._head,
            self._memory.note,
            self._on_person,
        )
        self._opened_at = time.monotonic()
        watcher.start()
        return watcher
