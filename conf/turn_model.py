"""Settings of end-of-turn detection."""

from pydantic import Field, HttpUrl, PositiveFloat, SecretStr

from common.section import Section


class TurnModelSettings(Section):
    url: HttpUrl | None = Field(
        None,
        description="An OpenAI-compatible server of TEN Turn Detection, up to and including "
        "`/v1`. Unset: the on-device model.",
    )
    model: str = Field(
        "TEN-framework/TEN_Turn_Detection", description="The model's name on that server."
    )
    key: SecretStr | None = Field(None, description="That server's API key, if it needs one.")
    timeout: PositiveFloat = Field(
        0.3, description="Seconds to wait for that server before using the device's model."
    )
    rest: PositiveFloat = Field(
        15.0, description="Seconds for which that server is skipped after a failure."
    )
