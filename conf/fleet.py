"""Settings of a robot that shares one queue with others."""

from typing import Annotated, Self
from urllib.parse import SplitResult, urlsplit

from pydantic import (
    AfterValidator,
    Field,
    FilePath,
    SecretStr,
    StringConstraints,
    field_validator,
    model_validator,
)

from common.section import Section

SHORTEST_SECRET = 16  # Anyone who reads the broker can try to crack it offline.


RobotName = Annotated[str, StringConstraints(max_length=64, pattern=r"^\w[\w .-]*$")]
ConsoleAddress = Annotated[
    str,
    StringConstraints(
        max_length=270, pattern=r"^https?://([A-Za-z0-9_.-]+|\[[0-9a-fA-F:.]+\])(:[0-9]{1,5})?/?$"
    ),
    AfterValidator(lambda address: address.removesuffix("/")),
]


class FleetSettings(Section):
    broker: SecretStr | None = Field(
        None, description="mqtt://host:port or mqtts://host:port. Unset, there is no fleet."
    )
    name: RobotName | None = Field(
        None, description="This robot's name in the queue. Unset, the machine's."
    )
    username: str | None = Field(None, description="For the broker, unless its URL has one.")
    password: SecretStr | None = Field(None, description="For the broker, unless its URL has one.")
    ca: FilePath | None = Field(
        None, description="The PEM certificate of the broker's CA. Unset, the system's."
    )
    address: ConsoleAddress | None = Field(
        None, description="This console, as operators' browsers reach it: https://host:port."
    )
    secret: SecretStr | None = Field(
        None,
        min_length=SHORTEST_SECRET,
        description="Robots that share it accept each other's logins. Unset, server.token is used.",
    )

    @property
    def url(self) -> SplitResult:
        """The parts of `broker`, which may hold a password."""
        return _split(self.broker or SecretStr(""))

    @field_validator("broker")
    @classmethod
    def _is_mqtt(cls, broker: SecretStr | None) -> SecretStr | None:
        if broker is None:
            return None
        try:
            url = _split(broker)
            has_more = url.path.strip("/") or url.query or url.fragment
            if url.scheme in ("mqtt", "mqtts") and url.hostname and url.port != 0 and not has_more:
                url.hostname.encode("idna")
                return broker
        except ValueError:  # Its message would quote the URL.
            pass
        raise ValueError("write it as mqtt://host[:port] or mqtts://host[:port]")

    @model_validator(mode="after")
    def _nothing_is_ignored(self) -> Self:
        if self.broker and self.ca and self.url.scheme != "mqtts":
            raise ValueError("ca is of no use unless broker starts with mqtts://")
        if self.broker and self.password and not (self.username or self.url.username):
            raise ValueError("password is of no use without username")
        return self


def _split(url: SecretStr) -> SplitResult:
    return urlsplit(url.get_secret_value().strip())
