"""Signs and verifies messages with the fleet's shared secret."""

import hashlib
import hmac
from typing import Literal

from conf.fleet import SHORTEST_SECRET
from conf.settings import Settings

Purpose = Literal["notice", "ticket", "badge"]  # A signature for one is worthless as another.


def secret_of(settings: Settings) -> str | None:
    """A short `server.token` is not used: signatures on the broker would give it away."""
    secret = settings.fleet.secret or settings.server.token
    return secret.get_secret_value() if secret and len(secret) >= SHORTEST_SECRET else None


class FleetKey:
    def __init__(self, secret: str) -> None:
        """Derive the key with scrypt, which makes guessing the secret slow."""
        self._key = hashlib.scrypt(secret.encode(), salt=b"robotd fleet", n=2**14, r=8, p=1)

    def sign(self, purpose: Purpose, body: bytes) -> bytes:
        return hmac.digest(self._key, purpose.encode() + b"\n" + body, "sha256").hex().encode()

    def verifies(self, purpose: Purpose, body: bytes, signature: bytes) -> bool:
        return hmac.compare_digest(self.sign(purpose, body), signature)
