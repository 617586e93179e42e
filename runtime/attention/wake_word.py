"""The robot's name: finding it in speech and in text, and waking."""

from conf.attention import Mode
from runtime.attention.sleep import Sleep
from speech.wake.spotter import WakeWordSpotter


class WakeWord:
    """The part of attention that needs no session, so that the session can use it."""

    def __init__(self, spotter: WakeWordSpotter, sleep: Sleep, mode: Mode) -> None:
        self.spotter, self.sleep, self._mode = spotter, sleep, mode

    async def wake(self) -> None:
        await self.sleep.end()
        if self._mode in ("always", "button"):
            self.spotter.unload()

    async def accept_typed(self, text: str) -> str:
        """Wake, since typed text always gets through, and return it without the name."""
        await self.wake()
        call = self.spotter.name.find(text)
        return call.request if call and call.set_off and call.request else text
