"""The health of storage as a whole."""

from dataclasses import dataclass, replace

from common.health import Component, Health
from dbs.watch import DatabaseWatch


@dataclass(frozen=True)
class StorageHealth:
    journal: Component
    databases: DatabaseWatch

    def health(self) -> Health:
        health = self.journal.health()
        return replace(health, fault=self.databases.loss() or health.fault)
