"""What the robot last saw in each direction, and its answer to "where is my cup?"."""

from common.language import Lang
from common.pose import Direction
from conf.phrases import phrase
from perception.scene.names import any_one, counted
from perception.scene.query import labels_sought
from perception.scene.types import Detection, Scene
from perception.scene.words import describe

LONGEST_MEMORY = 3600.0  # Seconds. Things get moved.
_BY_SIGNS = {direction.signs: direction for direction in Direction}


class SceneMemory:
    """The last scene in each direction. A new one replaces it, so what has gone is forgotten."""

    def __init__(self) -> None:
        self._views: dict[Direction, Scene] = {}

    def note(self, scene: Scene) -> None:
        self._views = {**self._views, scene.head.facing: scene}  # Another thread may be reading.

    def forget(self) -> None:
        self._views = {}

    def locate(
        self, utterance: str, lang: Lang, view: Scene | None, known: frozenset[str], now: float
    ) -> str:
        """Say where the thing named is: in `view`, else from memory. `known` can be detected."""
        wanted = labels_sought(utterance, known)
        if view and (found := _find(view, wanted, lang)):
            return phrase("sight.is_here", lang, **found)
        for scene in sorted(self._views.values(), key=lambda scene: -scene.taken_at):
            age = now - scene.taken_at
            if age < LONGEST_MEMORY and (found := _find(scene, wanted, lang)):
                when = "sight.just_now" if age < 120 else "sight.minutes_ago"
                found["when"] = phrase(when, lang, minutes=int(age // 60))
                return phrase("sight.was_there", lang, **found)
        if view is None or not view.ready:
            return describe(view, lang)
        if not wanted:
            return phrase("sight.cannot_recognise", lang)
        return phrase("sight.not_seen", lang, thing=any_one(wanted[0], lang))


def _find(scene: Scene, labels: list[str], lang: Lang) -> dict[str, str] | None:
    """Word the likeliest match, with any others of its kind in the same place."""
    for label in labels:
        if kind := [detection for detection in scene.objects if detection.label == label]:
            place = _place(scene, max(kind, key=lambda detection: detection.confidence))
            count = sum(_place(scene, detection) == place for detection in kind)
            return {"things": counted(label, count, lang), "place": phrase(f"sight.{place}", lang)}
    return None


def _place(scene: Scene, detection: Detection) -> Direction:
    """Where an object is from the robot's body. A turn of the head outweighs the side of view."""
    pan, tilt = scene.head.facing.signs
    side = {"left": 1, "middle": 0, "right": -1}[scene.side_of(detection)]
    return _BY_SIGNS[pan or side, tilt]
