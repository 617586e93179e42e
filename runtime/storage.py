"""The health of storage as a whole."""

from dataclasses import dataclass, replace

from dbs.watch import DatabaseWatch
from logs.health import Health, Part


@dataclass(frozen=True)
class StorageHealth:
    journal: Part
    databases: DatabaseWatch

    def health(self) -> Health:
        health = self.journal.health()
        return replace(health, fault=self.databases.loss() or health.fault)
