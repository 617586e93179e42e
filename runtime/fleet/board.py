"""The latest notice of each robot, and the queue that they make. Times are monotonic seconds."""

from collections import Counter
from dataclasses import dataclass, replace

from dialog_state.types.state import Owner
from runtime.fleet.notice import KEPT_FOR, STALE_AFTER, Notice

MOST_ROBOTS = 1000


@dataclass(frozen=True)
class BoardEntry:
    notice: Notice
    is_signed: bool
    written_at: float

    def as_of(self, now: float) -> "BoardEntry":
        is_stale = self.notice.online and now - self.written_at > STALE_AFTER
        return replace(self, notice=self.notice.offline()) if is_stale else self


@dataclass(frozen=True)
class QueuePlace:
    """One robot in the queue."""

    name: str
    online: bool
    owner: Owner | None
    handover_reasons: tuple[str, ...]
    emergency: str | None  # Its kind.
    waited: float | None  # Seconds.
    faults: tuple[str, ...]
    address: str | None  # Only if it is safe to go there.
    here: bool  # The robot that gave this answer.
    duplicate: bool  # Another online robot has this name.


class Board:
    """Methods that change it return whether a console would show anything new."""

    def __init__(self) -> None:
        self._entries: dict[str, BoardEntry] = {}  # By topic.

    def __len__(self) -> int:
        return len(self._entries)

    def update(self, entry: BoardEntry, now: float) -> bool:
        entry, topic = entry.as_of(now), entry.notice.topic
        old = self._entries.get(topic)
        if old and old.is_signed and not entry.is_signed:
            return False
        self._entries[topic] = entry
        if len(self._entries) > MOST_ROBOTS:
            del self._entries[min(self._entries.values(), key=_priority).notice.topic]
        return not (old and old.notice.is_equivalent(entry.notice))

    def remove(self, topic: str) -> bool:
        """Remove a robot only if it is offline, since anyone on the broker can ask for this."""
        if is_gone := topic in self._entries and not self._entries[topic].notice.online:
            del self._entries[topic]
        return is_gone

    def expire(self, now: float) -> bool:
        before = self._entries
        self._entries = {
            topic: entry.as_of(now)
            for topic, entry in before.items()
            if now - entry.written_at < KEPT_FOR
        }
        return self._entries != before

    def mark_offline(self, all_but: frozenset[str]) -> None:
        """Show as offline the robots whose notices no longer arrive."""
        for topic, entry in self._entries.items():
            if entry.notice.name not in all_but:
                self._entries[topic] = replace(entry, notice=entry.notice.offline())

    def named(self, name: str) -> list[BoardEntry]:
        return [entry for entry in self._entries.values() if entry.notice.name == name]

    def signed_notices(self, name: str) -> list[Notice]:
        return [each.notice for each in self.named(name) if each.is_signed and each.notice.online]

    def queue(self, own: Notice, now: float) -> list[QueuePlace]:
        """Emergencies first, then the longest wait, then the rest by name, the offline last."""
        entries = [*self._entries.values(), here := BoardEntry(own, is_signed=True, written_at=now)]
        online = [entry for entry in entries if entry.notice.online]
        names = Counter(entry.notice.name for entry in online)
        signed = Counter(entry.notice.name for entry in online if entry.is_signed)
        offline = {each.notice.name: each for each in entries if each.notice.name not in names}

        def place(entry: BoardEntry) -> QueuePlace:
            notice = entry.notice
            waited = notice.waited if notice.owner is Owner.WAITING else None
            return QueuePlace(
                name=notice.name,
                online=notice.online,
                owner=notice.owner,
                handover_reasons=notice.reasons,
                emergency=notice.emergency,
                waited=None if waited is None else round(waited + now - entry.written_at, 3),
                faults=notice.faults,
                address=notice.address if entry.is_signed and signed[notice.name] == 1 else None,
                here=entry is here,
                duplicate=names[notice.name] > 1,
            )

        return sorted(map(place, [*online, *offline.values()]), key=_rank)


def _priority(entry: BoardEntry) -> tuple[bool, bool, float]:
    return entry.notice.online, entry.is_signed, entry.written_at


def _rank(place: QueuePlace) -> tuple[bool, bool, float, bool, str]:
    waited = place.waited
    return not place.emergency, waited is None, -(waited or 0), not place.online, place.name
