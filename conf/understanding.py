"""Settings of on-device understanding."""

from pathlib import Path

from pydantic import DirectoryPath, Field

from common.section import Section


class UnderstandingSettings(Section):
    skills: DirectoryPath | None = Field(
        None, description="Your own intents and tasks. Unset: `skills` in the data folder, if any."
    )

    def skills_folder(self, data_dir: Path) -> Path | None:
        default = data_dir / "skills"
        return self.skills or (default if default.is_dir() else None)
