"""Which airline the desk sells, and where the demonstration carrier keeps its ledger."""

from typing import Literal, Self
from urllib.parse import parse_qsl, unquote, urlsplit

from pydantic import Field, SecretStr, field_validator, model_validator

from common.section import Section

_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")


class AirlineSettings(Section):
    carrier: Literal["demo", "duffel"] = Field(
        "demo", description="`duffel` holds real seats, and needs DUFFEL_ACCESS_TOKEN."
    )
    country: str | None = Field(
        None,
        pattern="^[A-Z]{2}$",
        description="For Duffel: the country, such as US, of phone numbers said without a code.",
    )

    @model_validator(mode="after")
    def _duffel_needs_a_country(self) -> Self:
        if self.carrier == "duffel" and self.country is None:
            raise ValueError("Duffel needs airline.country, such as US or CN, for phone numbers")
        return self


class LedgerSettings(Section):
    url: SecretStr | None = Field(
        None,
        description="postgresql://user:password@host/database, for robots that share their orders.",
    )
    timeout: float = Field(
        4, gt=0, le=20, description="Seconds after which a silent PostgreSQL counts as down."
    )

    @field_validator("url")
    @classmethod
    def _is_postgres(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            postgres_address(url)
        return url


def postgres_address(url: SecretStr) -> dict[str, str | int]:
    """The parts of the URL, as asyncpg names them. No error quotes it."""
    try:
        parts = urlsplit(url.get_secret_value().strip())
        port, options = parts.port or 5432, dict(parse_qsl(parts.query, strict_parsing=True))
        ssl = options.pop("sslmode", "prefer")
        is_whole = parts.hostname and parts.username and parts.path[1:] and not parts.fragment
        if parts.scheme not in ("postgres", "postgresql") or not is_whole:
            raise ValueError
        if options or ssl not in _SSL_MODES:
            raise ValueError
    except ValueError:
        raise ValueError(
            "write it as postgresql://user:password@host[:port]/database[?sslmode=require], "
            "with any special characters in the password percent-encoded"
        ) from None
    return {
        "host": parts.hostname or "",
        "port": port,
        "user": unquote(parts.username or ""),
        "password": unquote(parts.password or ""),
        "database": unquote(parts.path[1:]),
        "ssl": ssl,
    }
