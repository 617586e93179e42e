"""Settings of the model that judges whether a turn has ended."""

from pydantic import Field, HttpUrl, PositiveFloat, SecretStr

from common.section import Section


class TurnModelSettings(Section):
    url: HttpUrl | None = Field(
        None,
        description="An OpenAI-compatible server of TEN Turn Detection, up to and including "
        "`/v1`. Unset: turns are judged on the device.",
    )
    model: str = Field(
        "TEN-framework/TEN_Turn_Detection", description="The model's name on that server."
    )
    key: SecretStr | None = Field(None, description="That server's API key, if it wants one.")
    timeout: PositiveFloat = Field(
        0.3, description="Seconds to wait for that server before the device judges instead."
    )
    rest: PositiveFloat = Field(
        15.0, description="Seconds for which that server is left alone after it has failed."
    )
