"""Seeing reviews through, a slice at a time."""

import asyncio

from drawfour.players import ReviewJob, ReviewProgress, claim_review
from drawfour.protocol import Refusal
from drawfour.server._database import transact
from drawfour.server._node import Node
from drawfour.server._rates import Bucket
from drawfour.server.workers._background import Background


class Coach:
    def __init__(self, node: Node, background: Background) -> None:
        self._node = node
        self._background = background
        self._working: set[tuple[str, str]] = set()
        # Who asked for which round in vain. Not stored, since a later release may manage it.
        self._overdue: set[tuple[str, str]] = set()
        # Or requests that come together could each take the last place.
        self._claiming = asyncio.Lock()

    async def review(self, profile: str, round_id: str, allowance: Bucket) -> ReviewProgress:
        """Starts the review unless some process is at it, and says how far it has come."""
        node = self._node
        if (profile, round_id) in self._overdue:
            raise Refusal("too_slow")
        async with self._claiming:
            working, refusal = set(self._working), None
            if len(working) >= node.limits.reviews_waiting:
                refusal = Refusal("coach_busy")
            elif allowance.left() < 1:
                refusal = Refusal("slow_down", what="reviews and exports")
            progress, job = await transact(
                node.store, claim_review, profile, round_id, node.clock(), working, refusal
            )
            if job is not None:
                allowance.take()
                self._working.add(job.key)
                node.spawn(self._see_through(job, profile))
        return progress

    async def _see_through(self, job: ReviewJob, profile: str) -> None:
        """If the process dies, the review stalls, and is begun again when it is next asked for."""
        node, review = self._node, None
        try:
            while review is None:
                done, review = await self._background.run(job.work_on, node.limits.review_seconds)
                await transact(node.store, job.note, done, review, node.clock())
        except Refusal as refusal:
            if refusal.code == "too_slow":
                self._overdue.add((profile, job.key[0]))
        finally:
            self._working.discard(job.key)
