"""All settings: a TOML file, overridden by `ROBOTD_SECTION__KEY` variables."""

import os
import tomllib
from pathlib import Path
from typing import Any, Literal

from platformdirs import user_data_path
from pydantic import Field, ValidationError, model_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict
from pydantic_settings.exceptions import SettingsError

from common.errors import UsageError
from common.language import Lang
from common.model_store import ModelStore
from common.retry import Retry
from conf.airline import AirlineSettings, LedgerSettings
from conf.attention import AttentionSettings
from conf.audio import AudioSettings, TurnSettings
from conf.camera import CameraSettings
from conf.cloud_speech import CloudSpeechSettings
from conf.companion import CompanionSettings, ToolSettings
from conf.desk import DeskSettings
from conf.device_speech import DeviceSpeechSettings
from conf.emergency import EmergencySettings
from conf.fleet import FleetSettings
from conf.llm import LlmSettings
from conf.neck import NeckSettings
from conf.profiles import Profile, with_profile
from conf.server import ServerSettings
from conf.storage import StorageSettings
from conf.turn_model import TurnModelSettings
from conf.understanding import UnderstandingSettings

PREFIX = "ROBOTD_"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_nested_delimiter="__", env_ignore_empty=True, frozen=True
    )

    data_dir: Path = Field(
        default_factory=lambda: user_data_path("robotd"),
        description="Holds the database, calibration, token and logs.",
    )
    profile: Profile | None = Field(None, description="A set of defaults: `home` or `desk`.")
    language: Lang = Field("en", description="The language until the user has spoken.")
    log_level: Literal["debug", "info", "warning", "error"] = Field(
        "info", description="The lowest level to log."
    )
    server: ServerSettings = Field(default_factory=ServerSettings)
    audio: AudioSettings = Field(default_factory=AudioSettings)
    attention: AttentionSettings = Field(default_factory=AttentionSettings)
    turn: TurnSettings = Field(default_factory=TurnSettings)
    turn_model: TurnModelSettings = Field(default_factory=TurnModelSettings)
    cloud_speech: CloudSpeechSettings = Field(default_factory=CloudSpeechSettings)
    device_speech: DeviceSpeechSettings = Field(default_factory=DeviceSpeechSettings)
    llm: LlmSettings = Field(default_factory=LlmSettings)
    understanding: UnderstandingSettings = Field(default_factory=UnderstandingSettings)
    companion: CompanionSettings = Field(default_factory=CompanionSettings)
    tools: ToolSettings = Field(default_factory=ToolSettings)
    desk: DeskSettings = Field(default_factory=DeskSettings)
    emergency: EmergencySettings = Field(default_factory=EmergencySettings)
    airline: AirlineSettings = Field(default_factory=AirlineSettings)
    ledger: LedgerSettings = Field(default_factory=LedgerSettings)
    fleet: FleetSettings = Field(default_factory=FleetSettings)
    neck: NeckSettings = Field(default_factory=NeckSettings)
    camera: CameraSettings = Field(default_factory=CameraSettings)
    storage: StorageSettings = Field(default_factory=StorageSettings)
    models: ModelStore = Field(default_factory=ModelStore)
    retry: Retry = Field(default_factory=Retry)

    @model_validator(mode="before")
    @classmethod
    def _apply_profile(cls, given: dict[str, Any]) -> dict[str, Any]:
        return with_profile(given)

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings  # The file arrives as arguments, and variables win.


def load_settings(config: Path | None = None) -> Settings:
    """Read `config`, else `robotd.toml` in the data folder if there is one."""
    _refuse_unknown_variables()
    folder = _expanded(os.environ.get(f"{PREFIX}DATA_DIR") or user_data_path("robotd"))
    default = folder / "robotd.toml"
    values = read_toml(config or default) if config or os.access(default, os.F_OK) else {}
    for key in values:
        if key.startswith("_"):  # pydantic-settings would take it for one of its own options.
            raise UsageError(f"Wrong setting {key}: no such key. See docs/settings.md.")
    try:
        settings = Settings(**values)
    except ValidationError as error:
        raise UsageError(f"Wrong setting {first_problem(error)}. See docs/settings.md.") from None
    except (SettingsError, OSError) as error:
        raise UsageError(f"Wrong setting: {error}. See docs/settings.md.") from None
    models = settings.models.model_copy(update={"cache": _expanded(settings.models.cache)})
    return settings.model_copy(update={"data_dir": _expanded(settings.data_dir), "models": models})


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:  # Also endless numbers, and endless nesting.
        raise UsageError(f"{path} is not valid TOML: {error}.") from None


def first_problem(error: ValidationError) -> str:
    """Name the first wrong key and what is wrong with it. The value may be a secret."""
    problem = error.errors()[0]
    unknown = problem["type"] == "extra_forbidden"
    message = "no such key" if unknown else problem["msg"].removeprefix("Value error, ")
    return f"{'.'.join(map(str, problem['loc']))}: {message}"


def _expanded(folder: str | Path) -> Path:
    """Else `~/robot` would be a new, empty folder under wherever robotd was started."""
    return Path(os.path.expanduser(folder))  # noqa: PTH111  (pathlib's raises for an unknown user)


def _refuse_unknown_variables() -> None:
    # pydantic-settings refuses an unknown key inside a section, but skips an unknown section.
    for name in os.environ:
        section = name.removeprefix(PREFIX).partition("__")[0].lower()
        if name.startswith(PREFIX) and section not in Settings.model_fields:
            raise UsageError(f"Wrong setting {name}: no such key. See docs/settings.md.")
