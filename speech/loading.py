"""Loads models once, when they are first needed."""

import asyncio
import math
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar

from common.background import in_background

Key = TypeVar("Key")
Model = TypeVar("Model")


class Loader(Generic[Key, Model]):
    """A cache of models, each loaded on a daemon thread.

    A load may be a long download, so it outlives a cancelled turn but never delays the exit.
    """

    def __init__(self, load: Callable[[Key], Model]) -> None:
        self._load = load
        self._loads: dict[Key, Future[Model]] = {}
        self._retry_at: dict[Key, float] = {}

    async def get(self, key: Key) -> Model:
        """Wait for the model. A load that failed is tried again, but not within a minute."""
        if key not in self._loads or time.monotonic() > self._retry_at.get(key, math.inf):
            self._retry_at.pop(key, None)
            self._loads[key] = in_background(partial(self._run, key), "load")
        load = self._loads[key]
        return load.result() if load.done() else await asyncio.wrap_future(load)

    def _run(self, key: Key) -> Model:
        try:
            return self._load(key)
        except Exception:
            self._retry_at[key] = time.monotonic() + 60
            raise
