"""Runs the `drawfour` command, and times its pauses from the inside.

At each SIGUSR1 it prints the longest since the last, in milliseconds, as a line of JSON: `stall`
is between two beats of a timer on the event loop, `busy` is the same in the process's CPU time,
which other programs do not add to, and `collection` is one garbage collection in CPU time.
"""

import asyncio
import gc
import json
import signal
import sys
import time

import uvloop

BEAT_SECONDS = 0.002
longest = {"stall": 0.0, "busy": 0.0, "collection": 0.0}
collection_began = 0.0


def note(kind: str, seconds: float) -> None:
    longest[kind] = max(longest[kind], seconds * 1000)


def on_collection(phase: str, info: dict[str, int]) -> None:
    global collection_began
    if phase == "start":
        collection_began = time.thread_time()
    else:
        note("collection", time.thread_time() - collection_began)


def beat(loop: asyncio.AbstractEventLoop, wall: float, cpu: float) -> None:
    now = time.perf_counter(), time.process_time()
    note("stall", now[0] - wall - BEAT_SECONDS)
    note("busy", now[1] - cpu)
    loop.call_later(BEAT_SECONDS, beat, loop, *now)


def report() -> None:
    print(json.dumps(longest), flush=True)
    longest.update(dict.fromkeys(longest, 0.0))


def watched_loop(make=uvloop.new_event_loop) -> asyncio.AbstractEventLoop:
    loop = make()
    loop.call_soon(beat, loop, time.perf_counter(), time.process_time())
    return loop


if __name__ == "__main__":
    from drawfour.cli import main

    uvloop.new_event_loop = watched_loop
    gc.callbacks.append(on_collection)
    signal.signal(signal.SIGUSR1, lambda *_: report())
    sys.exit(main())
