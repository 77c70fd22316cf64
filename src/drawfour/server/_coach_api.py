"""Reviews. They have a process of their own, behind the tables and the bots in every queue."""

import asyncio
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from drawfour.players import _reviews as reviews
from drawfour.players._reviews import Job, Key
from drawfour.protocol._refusal import Refusal
from drawfour.server._api import json_response
from drawfour.server._rounds_api import round_id_of
from drawfour.server._thinkers import start_worker
from drawfour.server._visitors import Visitors, id_of
from drawfour.store._store import Sql

_BEGUN = {"progress": 0.0, "review": None}


def _start_coach() -> None:
    start_worker()
    if hasattr(os, "nice"):
        os.nice(9)


class CoachApi:
    def __init__(self, visitors: Visitors) -> None:
        self._ask = visitors.ask
        self._node = visitors.node
        self._gate = visitors.hall.gate
        self._pool: ProcessPoolExecutor | None = None
        self._working: set[Key] = set()
        # Or requests that come together could each take the last place.
        self._claiming = asyncio.Lock()

    def routes(self) -> list[Route]:
        return [Route("/api/rounds/{id}/review", self.review, methods=["POST"])]

    async def review(self, request: Request) -> Response:
        """Starts the review unless some process is at it, and says how far it has come."""
        limits, round_id = self._node.limits, round_id_of(request)
        allowance = self._gate.reviews[request.state.address]

        def work(sql: Sql, now: float, working: set[Key], allowed: bool) -> dict[str, Any] | Job:
            key = Key(round_id, id_of(sql, request) or "")
            standing = reviews.standing(sql, key, now)
            if standing is not None or key in working:
                return standing or _BEGUN
            if len(working) >= limits.reviews_waiting:
                raise Refusal("coach_busy")
            if not allowed:
                raise Refusal("slow_down", what="reviews and exports")
            return reviews.claim(sql, key, limits.review_seconds, now)

        async with self._claiming:
            now, working, allowed = self._node.clock(), set(self._working), allowance.left() >= 1
            answer = await self._ask(lambda sql: work(sql, now, working, allowed))
            if isinstance(answer, Job):
                allowance.take()
                self._working.add(answer.key)
                self._node.spawn(self._see_through(answer))
        return json_response(_BEGUN if isinstance(answer, Job) else answer)

    async def _see_through(self, job: Job) -> None:
        try:
            review = None
            while review is None:
                progress, review = await self._slice(job)
                now = self._node.clock()
                note = partial(reviews.note, key=job.key, progress=progress, review=review, now=now)
                with suppress(Refusal):
                    await self._ask(note)
        finally:
            self._working.discard(job.key)
            if not self._working and self._pool is not None:
                # Reviews are rare, so their process is not kept. That also replaces a broken one.
                self._pool.shutdown(wait=False, cancel_futures=True)
                self._pool = None

    async def _slice(self, job: Job) -> tuple[float, str | None]:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_coach)
        return await asyncio.wrap_future(self._pool.submit(reviews.work_on, job))
