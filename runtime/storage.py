"""The health of storage: the session writer and the database files together."""

from dataclasses import dataclass, replace

from common.health import Component, Health
from dbs.watch import DatabaseWatch


@dataclass(frozen=True)
class StorageHealth:
    writer: Component
    databases: DatabaseWatch

    def health(self) -> Health:
        health = self.writer.health()
        return replace(health, fault=self.databases.loss() or health.fault)
