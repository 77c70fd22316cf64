"""Reviews. They have a process of their own, behind the tables and the bots in every queue."""

import asyncio
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

from drawfour.players import ReviewJob, ReviewProgress, claim_review
from drawfour.protocol import Refusal
from drawfour.server._database import transact
from drawfour.server._node import Node
from drawfour.server._rates import Bucket
from drawfour.server._searchers import start_worker


def _start_coach() -> None:
    start_worker()
    if hasattr(os, "nice"):
        os.nice(9)


class Coach:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._pool: ProcessPoolExecutor | None = None
        self._working: set[tuple[str, str]] = set()
        # Or requests that come together could each take the last place.
        self._claiming = asyncio.Lock()

    async def review(self, device: str, round_id: str, allowance: Bucket) -> ReviewProgress:
        """Starts the review unless some process is at it, and says how far it has come."""
        node = self._node
        async with self._claiming:
            working, refusal = set(self._working), None
            if len(working) >= node.limits.reviews_waiting:
                refusal = Refusal("coach_busy")
            elif allowance.left() < 1:
                refusal = Refusal("slow_down", what="reviews and exports")
            progress, job = await transact(
                node.store, claim_review, device, round_id, node.clock(), working, refusal
            )
            if job is not None:
                allowance.take()
                self._working.add(job.key)
                node.spawn(self._see_through(job))
        return progress

    async def _see_through(self, job: ReviewJob) -> None:
        try:
            review = None
            while review is None:
                progress, review = await self._slice(job)
                with suppress(Refusal):
                    await transact(self._node.store, job.note, progress, review, self._node.clock())
        finally:
            self._working.discard(job.key)
            if not self._working and self._pool is not None:
                # Reviews are rare, so their process is not kept. That also replaces a broken one.
                self._pool.shutdown(wait=False, cancel_futures=True)
                self._pool = None

    async def _slice(self, job: ReviewJob) -> tuple[float, str | None]:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _start_coach)
        seconds = self._node.limits.review_seconds
        return await asyncio.wrap_future(self._pool.submit(job.work_on, seconds))
