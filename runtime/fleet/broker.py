"""One connection to the MQTT broker."""

import asyncio
import secrets
import socket
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from urllib.parse import unquote

import aiomqtt
from aiomqtt.exceptions import MqttConnectError
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties

from common.errors import ServiceError, UsageError
from conf.fleet import FleetSettings
from runtime.fleet.notice import EVERYONE, KEPT_FOR, LARGEST, topic_of

TIMEOUT = 5  # Seconds between pings, and for any answer.
UNREACHABLE = "The broker cannot be reached. Check it, the network and fleet.broker."
NO_ECHO = "The broker passes on no notices. Let fleet.username read and write robotd/fleet/#."
_BACKLOG = 4096  # Messages.
_BAD_LOGIN = (134, 135)  # MQTT 5's reason codes.


def _properties(packet: int, **values: int) -> Properties:
    properties = Properties(packet)  # type: ignore[no-untyped-call]
    for name, value in values.items():
        setattr(properties, name, value)
    return properties


# The broker counts this down, which tells how old a retained message is without anyone's clock.
EXPIRY = _properties(PacketTypes.PUBLISH, MessageExpiryInterval=KEPT_FOR)
_WILL_EXPIRY = _properties(PacketTypes.WILLMESSAGE, MessageExpiryInterval=KEPT_FOR)
_LIMITS = _properties(PacketTypes.CONNECT, MaximumPacketSize=LARGEST + 1024)


@dataclass(frozen=True)
class MqttMessage:
    topic: str
    payload: bytes
    age: float = 0  # Seconds for which the broker has kept it.


class MqttConnection:
    def __init__(self, client: aiomqtt.Client) -> None:
        self._client = client
        self._names: frozenset[str] = frozenset()

    async def follow(self, names: frozenset[str]) -> None:
        """Subscribe to these robots and no others. Their retained notices come first."""
        for name in names - self._names:
            await self._client.subscribe(topic_of(name))
        for name in self._names - names:
            await self._client.unsubscribe(topic_of(name))
        self._names = names

    async def retain(self, topic: str, payload: bytes) -> None:
        """An empty payload clears the topic."""
        await self._client.publish(topic, payload, retain=True, properties=EXPIRY)

    async def messages(self) -> AsyncIterator[MqttMessage]:
        async for message in self._client.messages:
            left = getattr(message.properties, "MessageExpiryInterval", 0)
            age = max(KEPT_FOR - left, 0) if message.retain else 0
            yield MqttMessage(message.topic.value, message.payload, age)


class Broker:
    def __init__(self, settings: FleetSettings) -> None:
        url = settings.url
        self._tls = _tls_context(settings) if url.scheme == "mqtts" else None
        self._host, self._port = url.hostname or "", url.port or (8883 if self._tls else 1883)
        self._username = unquote(url.username) if url.username else settings.username
        password = settings.password.get_secret_value() if settings.password else None
        self._password = unquote(url.password) if url.password else password
        self._identifier = f"robotd{secrets.token_hex(8)}"  # A new link ends a half-dead one.

    def __str__(self) -> str:
        return f"MQTT at {self._host} port {self._port}, {'with' if self._tls else 'no'} TLS"

    @asynccontextmanager
    async def connect(self, will: MqttMessage | None = None) -> AsyncIterator[MqttConnection]:
        """Every failure, here or in the block, is a `ServiceError`."""
        client = aiomqtt.Client(
            self._host,
            self._port,
            username=self._username,
            password=self._password,
            identifier=self._identifier,
            protocol=aiomqtt.ProtocolVersion.V5,
            will=aiomqtt.Will(will.topic, will.payload, 0, True, _WILL_EXPIRY) if will else None,
            properties=_LIMITS,
            tls_context=self._tls,
            keepalive=TIMEOUT,
            timeout=TIMEOUT,
            max_queued_incoming_messages=_BACKLOG,
            socket_options=[(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)],
        )
        try:
            async with client:
                yield MqttConnection(client)
        except aiomqtt.MqttError as error:
            raise ServiceError(_explained(error)) from None

    async def probe(self) -> None:
        """Clear a topic that is no robot's, and wait for the echo."""
        async with self.connect() as link:
            await link.follow(EVERYONE)
            await link.retain(topic := topic_of("-", self._identifier), b"")
            with suppress(TimeoutError):
                async with asyncio.timeout(TIMEOUT):
                    async for message in link.messages():
                        if message.topic == topic:
                            return
        raise ServiceError(NO_ECHO)


def _tls_context(settings: FleetSettings) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=settings.ca)
    except OSError:
        raise UsageError("Cannot use fleet.ca. It must be a readable PEM certificate.") from None


def _explained(error: aiomqtt.MqttError) -> str:
    if isinstance(error, MqttConnectError) and error.rc in _BAD_LOGIN:
        return "The broker refuses the login. Check fleet.username and fleet.password."
    if isinstance(error.__context__, ssl.SSLCertVerificationError):
        return "The broker's certificate is not trusted. Check fleet.ca, its name and the clock."
    return UNREACHABLE
