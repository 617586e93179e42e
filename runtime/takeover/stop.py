"""The emergency stop: no speech and no motion until someone lifts it, even after a restart."""

import asyncio
import logging
import secrets

from conf.settings import Settings
from dialog_state.state import Owner
from runtime import inbox
from runtime.means import Means
from runtime.session import Session

MARKER = "stopped"  # A file in the data folder.
log = logging.getLogger(__name__)


class EmergencyStop:
    def __init__(self, settings: Settings, session: Session, means: Means) -> None:
        self.id: str | None = None  # Of the latest press, while the stop holds.
        self._settings, self._session, self._means = settings, session, means
        self._marker = settings.data_dir / MARKER
        if self._marker.exists():
            log.warning("The emergency stop still holds. Resume in the console.")
            self.press()

    @property
    def holds(self) -> bool:
        return self.id is not None

    def press(self) -> None:
        if not self.holds:
            self._means.neck.halt()
            self._means.player.pause()
            self._session.post(inbox.Interrupt())
        self._note(holds=True)

    def lift(self) -> None:
        if reply := self._session.reply:
            reply.stop()  # What it would have said meanwhile is stale.
        self._session.post(inbox.Interrupt())
        self._means.player.resume()
        self._means.neck.resume()
        self._note(holds=False)

    async def end_idle_sessions(self) -> None:
        """The session's own clock waits for replies to sound, which under the stop they never do.

        Without this, the next person would take up the last one's form.
        """
        with self._means.feed.watch(backlog=1) as news:
            while True:
                try:
                    async with asyncio.timeout(self._patience()):
                        await news.get()
                except TimeoutError:
                    if self._session.conversation.begun:
                        await self._session.post(inbox.StartOver(by_operator=False)).wait()

    def _patience(self) -> float | None:
        """Seconds. Each change of the stop or of the owner is news, and so sets them anew."""
        owner = self._session.conversation.dialog.owner
        if not self.holds or owner is Owner.OPERATOR:
            return None
        waiting = self._settings.desk.operator_wait if owner is Owner.WAITING else 0
        return waiting + self._settings.turn.session_idle

    def _note(self, *, holds: bool) -> None:
        self.id = secrets.token_hex(8) if holds else None
        self._means.feed.publish("state", **self._session.keeper.state())
        try:
            if holds:
                self._marker.touch()
            else:
                self._marker.unlink(missing_ok=True)
        except OSError as error:
            log.error("A restart would undo this: %s: %s.", self._marker, error.strerror)
