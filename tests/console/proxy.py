"""A loopback TCP proxy in front of a console, whose connections can be stalled or cut."""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit

from tests.harness import until


class Proxy:
    def __init__(self, target):
        self.url = None
        self._target = urlsplit(target)
        self._stalled, self._cut = set(), set()  # Of kinds: "socket" and "http".
        self._writers = {}  # The kind of each.
        self._directions = ()

    def stall(self, *kinds, directions=("up", "down")):
        """Hold back all bytes, and close nothing."""
        self._stalled, self._directions = set(kinds or ("socket", "http")), directions

    def cut(self, *kinds):
        self._cut = set(kinds or ("socket", "http"))
        for writer, kind in self._writers.items():
            if kind in self._cut:
                writer.transport.abort()

    def restore(self):
        self._stalled, self._cut = set(), set()

    async def serve(self, reader, writer):
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            head = await reader.readuntil(b"\r\n\r\n")
            kind = "socket" if head.startswith(b"GET /ws/") else "http"
            if kind not in self._cut:
                replies, onward = await asyncio.open_connection(
                    self._target.hostname, self._target.port
                )
                self._writers |= {writer: kind, onward: kind}
                await asyncio.gather(
                    self._copy(reader, onward, kind, "up", head),
                    self._copy(replies, writer, kind, "down"),
                )
        writer.close()

    async def _copy(self, reader, writer, kind, direction, first=b""):
        def flows():
            return kind not in self._stalled or direction not in self._directions

        with suppress(ConnectionError):
            while True:
                data, first = first or await reader.read(65536), b""
                await until(flows, timeout=None)
                if not data or writer.is_closing():
                    break
                writer.write(data)
        writer.close()


@asynccontextmanager
async def proxy_to(console):
    proxy = Proxy(console.url)
    async with await asyncio.start_server(proxy.serve, "127.0.0.1", 0) as server:
        proxy.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        try:
            yield proxy
        finally:
            proxy.restore()
            proxy.cut()
