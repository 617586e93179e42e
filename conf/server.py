"""Settings of the HTTP server."""

from typing import Self

from pydantic import Field, FilePath, PositiveInt, SecretStr, model_validator

from common.section import Section


class ServerSettings(Section):
    host: str = Field("127.0.0.1", description="The address to listen on.")
    port: int = Field(8765, ge=0, le=65535, description="The port to listen on.")
    token: SecretStr | None = Field(
        None, min_length=1, description="Unset, a random one is kept in `token` in the data folder."
    )
    names: tuple[str, ...] = Field(
        (), description="Host names to answer to, besides this machine's own and any IP address."
    )
    tls_certificate: FilePath | None = Field(
        None, description="A PEM certificate chain. With it the console is served over HTTPS."
    )
    tls_key: FilePath | None = Field(
        None, description="The certificate's private key, unless it is in the same file."
    )
    login_hours: float = Field(12, gt=0, le=8760, description="How long a browser stays logged in.")
    failed_logins: PositiveInt = Field(
        10, description="Wrong tokens that one address may try in a minute."
    )
    heartbeat: float = Field(
        10, gt=0, description="Seconds in which a socket must answer a ping, or lose its claim."
    )

    @model_validator(mode="after")
    def _key_has_certificate(self) -> Self:
        if self.tls_key and not self.tls_certificate:
            raise ValueError("tls_key is of no use without tls_certificate")
        return self
