"""Finding memories by meaning."""

import asyncio
import re
from contextvars import copy_context
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from agents.companion.topics import is_question, terms
from agents.entities.identifiers import holds_identifier
from agents.retrieves.encoder import WIDTH, Encoder, Vectors
from agents.retrieves.text import plain
from dbs import memories

_SHORTLIST = 24
_WORDING = 0.35  # What it adds to a cosine, to hold every term of the question.
_RELEVANT, _ANSWERS, _ANSWERS_ANYONE = 0.3, 0.42, 0.85
_PERSONAL = re.compile(r"\b(?:i|my|me|we|our)\b|[我私僕]|っけ|来着", re.IGNORECASE)
_YOU = re.compile(r"\byour?\b|你|あなた", re.IGNORECASE)


@dataclass(frozen=True)
class Recalled:
    relevant: tuple[str, ...] = ()  # The best first.
    answer: str | None = None  # The one that answers the question, if it was a question.


class Recall:
    """Holds only vectors. Words are read from the database, so what is erased is never said."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._ids = np.zeros(0, np.int64)
        self._vectors: Vectors = np.zeros((0, WIDTH), np.float32)
        self._last_id, self._is_empty = 0, True
        self._with_database = copy_context()  # A draft may be started from any task.

    async def add(self, text: str, at: datetime) -> None:
        vector = await asyncio.to_thread(self._embed, text)
        await memories.add(text, at, vector.astype(np.float16).tobytes())
        self._is_empty = False

    def drop(self, ids: list[int]) -> None:
        kept = ~np.isin(self._ids, ids)
        self._ids, self._vectors = self._ids[kept], self._vectors[kept]

    async def find(self, text: str, *, asked: bool = False) -> Recalled:
        """`asked` says that the words are known to be a question about a memory."""
        if self._is_empty and not asked:  # Then chat does not wait for the disk.
            return Recalled()
        context = self._with_database.copy()
        return await asyncio.create_task(self._find(text, asked), context=context)

    async def _find(self, text: str, asked: bool) -> Recalled:
        await self.catch_up()
        ids, vectors = self._ids, self._vectors
        if not ids.size:
            return Recalled()
        cosines = await asyncio.to_thread(lambda: vectors @ self._embed(text))
        nearest = np.argpartition(-cosines, min(_SHORTLIST, ids.size) - 1)[:_SHORTLIST]
        meaning = dict(zip(ids[nearest].tolist(), cosines[nearest].tolist(), strict=True))
        wanted = set(terms(text))
        scored = [
            (meaning[m.id] + _WORDING * len(wanted & {*terms(m.text)}) / max(len(wanted), 1), m)
            for m in await memories.among(meaning)
            if not holds_identifier(m.text)  # An earlier version may have stored one.
        ]
        best = max((score for score, _ in scored), default=0)
        # Of two that fit about as well, the later is the truer: keys move.
        scored.sort(key=lambda pair: (min(pair[0], best - 0.1), pair[1].id), reverse=True)
        relevant = tuple(memory.text for score, memory in scored[:3] if score >= _RELEVANT)
        if asked or _PERSONAL.search(text):
            is_answer = best >= _ANSWERS and (asked or is_question(text))
        else:
            is_answer = best >= _ANSWERS_ANYONE and is_question(text) and not _YOU.search(text)
        return Recalled(relevant, relevant[0] if is_answer else None)

    async def catch_up(self) -> None:
        """Read what is new, which another process may have added."""
        rows = await memories.vectors_after(self._last_id)
        if rows := [row for row in rows if row[0] > self._last_id]:  # Two calls may overlap.
            ids, blobs = zip(*rows, strict=True)
            vectors = np.frombuffer(b"".join(blobs), np.float16).reshape(-1, WIDTH)
            self._ids, self._last_id = np.append(self._ids, ids), ids[-1]
            self._vectors, self._is_empty = np.concatenate([self._vectors, vectors]), False

    def _embed(self, text: str) -> Vectors:
        vector: Vectors = self._encoder.encode([plain(text)])[0]
        return vector
