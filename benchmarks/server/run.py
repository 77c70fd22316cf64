"""The server under load: real four-seat games over real WebSockets on loopback.

Every scenario is bounded in time. Needs the `dev` extra. Run it as
`python benchmarks/server/run.py SCENARIO`.
"""

import argparse
import asyncio
import gc
import itertools
import resource
import sqlite3
import statistics
import tempfile
import time
from contextlib import AsyncExitStack, closing
from pathlib import Path

import uvloop
from rig import Result, Rig, running
from tables import ExpertTable, PacedExpertTable

# A table holds its round's history, so memory is read when rounds are at every stage.
WARM_MOVES = 40
IDLE_SECONDS = 20
PAGES = "/", "/how-to-play", "{table}", "{table}/qr.svg", "/t/ZZZZZZ", "/profile"


async def per_table(rig: Rig, tables: int) -> float:
    """Fills the server, and gives the KB that each table took after the first ten."""
    await rig.add_tables(10)
    await rig.warm_up(WARM_MOVES)
    before = rig.memory_kb()
    await rig.add_tables(tables - 10)
    await rig.warm_up(WARM_MOVES)
    return (rig.memory_kb() - before) / (tables - 10)


async def compare(folder: Path, args: argparse.Namespace) -> None:
    """CPU a move and memory a table at 400 moves a second, in turns with the baseline."""
    async with AsyncExitStack() as stack:
        servers = {"baseline": running(folder, baseline=True)}
        for n, python in enumerate([args.python, *args.beside]):
            servers[python or "drawfour"] = running(folder / str(n), python=python)
        rigs = {name: await stack.enter_async_context(each) for name, each in servers.items()}
        for name, rig in rigs.items():
            print(f"{name}: {await per_table(rig, args.tables or 200):.0f} KB a table")
        costs: dict[str, list[float]] = {name: [] for name in rigs}
        for _ in range(5):
            for name, rig in rigs.items():
                result = await rig.load(400, 400 * args.seconds)
                costs[name].append(result.cpu_ms)
                print(f"{result}: {name}", flush=True)
    bare = costs.pop("baseline")
    for name, cost in costs.items():
        low, _, median, _, high = sorted(a / b for a, b in zip(cost, bare, strict=True))
        print(f"{name}: {median:.2f} times the baseline's CPU a move ({low:.2f} to {high:.2f})")


async def hold(folder: Path, args: argparse.Namespace) -> None:
    """Three thousand tables, with a move every five seconds at each."""
    tables = args.tables or 3000
    async with running(folder, *args.flags, python=args.python) as rig:
        await rig.add_tables(tables)
        await rig.warm_up(5)
        print(await rig.load(tables / 5, tables * args.seconds * 6 // 5))
        print(f"{tables} tables in {rig.memory_kb() / 1024:.0f} MB")


async def come_and_go(rig: Rig, done: asyncio.Event) -> None:
    """Each second a page is loaded, a table goes, one comes, and another's players reconnect."""
    for n, page in enumerate(itertools.cycle(PAGES)):
        if done.is_set():
            return
        table = rig.tables[-1].path.replace("/api/tables", "/t")
        await rig.http.get(page.format(table=table))
        await asyncio.gather(rig.churn(politely=n % 2 == 0), asyncio.sleep(1))


async def pause(folder: Path, args: argparse.Namespace) -> None:
    """The longest pause, and memory, while a thousand tables play, come and go."""
    async with running(folder, *args.flags, python=args.python, watched=True) as rig:
        await rig.add_tables(args.tables or 1000)
        await rig.warm_up(WARM_MOVES)
        rig.pauses()
        minutes, done = [], asyncio.Event()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(come_and_go(rig, done))
            for minute in range(1, args.minutes + 1):
                result = await rig.load(500, 500 * 60)
                minutes.append(rig.pauses())
                longest = ", ".join(f"{kind} {ms:.1f} ms" for kind, ms in minutes[-1].items())
                print(f"minute {minute}: {rig.memory_kb() / 1024:.1f} MB; {longest}")
                print(f"  {result}", flush=True)
            done.set()
        for kind in minutes[0]:
            print(f"longest {kind}: {max(each[kind] for each in minutes):.1f} ms")


def copy_tables(file: Path, count: int) -> None:
    """Grows a database of one table to that many."""
    numbers = f"WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < {count})"
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("CREATE TEMP TABLE first AS SELECT * FROM entries WHERE seq <= 10")
        code = "printf('%06d', i)"
        db.execute(f"{numbers} INSERT INTO tables SELECT {code}, 1, ? FROM n", [time.time()])
        rest = "seq, request, body FROM n CROSS JOIN first"
        db.execute(f"{numbers} INSERT INTO entries SELECT {code}, {rest}")


async def growth(folder: Path, args: argparse.Namespace) -> None:
    """Whether a move or a restart costs more with more tables, a long match or a large database."""
    folders = {name: folder / name for name in ("small", "wide", "long", "large")}
    async with running(folders["large"]) as rig:
        await rig.add_tables(1)
        await rig.warm_up(5)
    copy_tables(folders["large"] / "drawfour.sqlite3", 100_000)
    size = (folders["large"] / "drawfour.sqlite3").stat().st_size
    for name, label in ("small", "no"), ("large", f"100,000 ({size / 1e6:.0f} MB of)"):
        times = []
        for _ in range(5):
            async with running(folders[name]) as rig:
                times.append(rig.startup_seconds)
        print(f"restart with {label} stored tables: {statistics.median(times):.2f} s")

    async with (
        running(folders["small"]) as small,
        running(folders["wide"]) as wide,
        running(folders["long"]) as long,
        running(folders["large"]) as large,
    ):
        rigs = {
            "100 tables": (small, 100, WARM_MOVES),
            "1,000 tables": (wide, 1000, WARM_MOVES),
            "100 tables, 600 moves into their matches": (long, 100, 600),
            "100 tables beside 100,000 stored": (large, 100, WARM_MOVES),
        }
        for rig, tables, moves in rigs.values():
            await rig.add_tables(tables)
            await rig.warm_up(moves)
        results: dict[str, list[Result]] = {name: [] for name in rigs}
        for _ in range(3):
            for name, (rig, _, _) in rigs.items():
                results[name].append(await rig.load(400, 400 * args.seconds))
        # Keeping a socket alive costs the same whether or not anybody moves.
        before = {name: rig.cpu() for name, (rig, _, _) in rigs.items()}
        await asyncio.sleep(IDLE_SECONDS)
        for name, (rig, _, _) in rigs.items():
            idle = (rig.cpu() - before[name]) / IDLE_SECONDS / 400 * 1000
            whole = statistics.median(run.cpu_ms for run in results[name])
            print(f"{name}: CPU {whole:.3f} ms a move, or {whole - idle:.3f} net of idling")


async def experts(folder: Path, args: argparse.Namespace) -> None:
    """Tables of people: alone, beside expert bots at the usual pace, and beside restless ones."""
    for kind, count in (ExpertTable, 0), (PacedExpertTable, 100), (ExpertTable, 20):
        async with running(folder, *args.flags, python=args.python) as rig:
            await rig.add_tables(args.tables or 200)
            await rig.warm_up(10)
            for _ in range(count):
                table = kind(rig.ports, lambda *_: None)
                await table.open(rig.http)
                table.move()
                rig.tables.append(table)
            result = await rig.load(400, 400 * args.seconds * 2)
            print(f"beside {count} tables at the {kind.pace} pace: {result}")
            metrics = await rig.metrics()
            print({name: count for name, count in metrics.items() if name.startswith("search")})
            workers = rig.process.children()
            print(f"worker processes: {sum(p.memory_info().rss for p in workers) / 2**20:.0f} MB")


async def nodes(folder: Path, args: argparse.Namespace) -> None:
    """Two nodes at 200 moves a second: each table on one of them, and then on both."""
    for label in "each table on one node", "each table on both":
        async with running(folder, *args.flags) as rig, running(folder, *args.flags) as other:
            if label.endswith("both"):
                rig.ports += other.ports
            await rig.add_tables(args.tables or 200)
            await rig.warm_up(10)
            moves, before = 200 * args.seconds * 2, other.cpu()
            result = await rig.load(200, moves)
            print(f"{label}: {result}; {(other.cpu() - before) / moves * 1000:.3f} ms on the other")


# Notifications of two moves each, as a busy node sends them, at tables that nobody here has.
_OTHERS_NEWS = """DO $$ BEGIN FOR n IN 1..50000 LOOP
    PERFORM pg_notify('drawfour', 'othernode BBBBBB CCCCCC');
    COMMIT;
    IF n % 8 = 0 THEN PERFORM pg_sleep(0.001); END IF;
END LOOP; END $$"""


async def news(folder: Path, args: argparse.Namespace) -> None:
    """What it costs a node to hear of 100,000 moves on other nodes."""
    import psycopg

    async with running(folder, *args.flags) as rig:
        await asyncio.sleep(1)
        cpu, start = rig.cpu(), time.perf_counter()
        with psycopg.connect(args.database, autocommit=True) as db:
            db.execute(_OTHERS_NEWS)
        seconds = time.perf_counter() - start
        await asyncio.sleep(1)
        print(f"{100_000 / seconds:.0f} moves/s took {(rig.cpu() - cpu) / seconds:.0%} of a core")


def main() -> None:
    scenarios = {f.__name__: f for f in (compare, pause, hold, experts, growth, nodes, news)}
    listing = "\n".join(f"  {name}: {f.__doc__}" for name, f in scenarios.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=listing, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("scenario", choices=scenarios)
    parser.add_argument("--tables", type=int)
    parser.add_argument("--seconds", type=int, default=10, help="of each measurement")
    parser.add_argument("--minutes", type=int, default=15, help="of pause")
    parser.add_argument("--python", help="of another install, for compare, pause, hold and experts")
    parser.add_argument(
        "--beside", action="append", default=[], metavar="PYTHON", help="one more to compare"
    )
    parser.add_argument("--database", help="a PostgreSQL URL, for all but compare and growth")
    args = parser.parse_args()
    if args.scenario in ("nodes", "news") and not args.database:
        parser.error(f"{args.scenario} needs --database")
    args.flags = ["--database", args.database] if args.database else []
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))
    if (args.tables or 0) > (room := min(most, 65536) // 4 - 25):
        parser.error(f"the limit on open files leaves room for {room} tables")
    # A collection in this process would show as the server's latency.
    gc.disable()
    with (
        tempfile.TemporaryDirectory() as folder,
        asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner,
    ):
        runner.run(scenarios[args.scenario](Path(folder), args))


if __name__ == "__main__":
    main()
