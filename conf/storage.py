"""Settings of data retention."""

from pydantic import Field

from common.section import Section


class StorageSettings(Section):
    transcript_days: float = Field(
        30, ge=1, le=36_500, description="Days after which a conversation is erased. Orders stay."
    )
