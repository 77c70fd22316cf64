"""One suite for both databases."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from drawfour.store import ConflictError, Row, SqliteStore, StartError, StoreError, _schema


@pytest.fixture(params=["sqlite", "postgres"])
def opener(request, tmp_path):
    if request.param == "sqlite":
        return lambda: SqliteStore(tmp_path / "store.sqlite3")
    url = request.getfixturevalue("postgres_url")
    from drawfour.store.postgres import PostgresStore

    return lambda: PostgresStore(url)


@pytest.fixture
def on_store(opener):
    """Runs a coroutine function on the store, freshly opened."""

    async def opened(work):
        store = opener()
        try:
            return await work(store)
        finally:
            await store.close()

    return lambda work: asyncio.run(opened(work))


def row(code, seq, **more):
    return Row(code, seq, **{"body": b"\x00\xff%d" % seq, "at": 100.0, **more})


def test_rows_come_back_in_order_from_the_last_checkpoint(on_store):
    async def write(store):
        for seq in range(1, 7):
            await store.append(row("A", seq, checkpoint=seq in (1, 4), request=f"1:'k{seq}?%'"))
        await store.append(row("B", 1))

    async def read(store):
        assert await store.read("A") == [(seq, b"\x00\xff%d" % seq) for seq in (4, 5, 6)]
        assert [seq for seq, _ in await store.read("A", 1)] == [2, 3, 4, 5, 6]
        assert await store.read("A", 6) == await store.read("'; DROP TABLE tables; --") == []
        assert await store.has_request("A", "1:'k2?%'")
        assert not await store.has_request("B", "1:'k2?%'")
        assert await store.count_tables() == 2

    on_store(write)
    on_store(read)


@pytest.mark.parametrize("more", [{}, {"touch": True}, {"checkpoint": True}])
def test_of_rows_racing_for_one_place_exactly_one_is_kept(on_store, more):
    async def work(store):
        for code in "AB":
            await store.append(row(code, 1))
        racing = [row("A", 2, body=b"%d" % n, **more) for n in range(6)]
        others = [row("B", 2), row("A", 1), row("GONE", 2)]
        outcomes = await asyncio.gather(*map(store.append, racing + others), return_exceptions=True)
        (winner,) = [r for r, outcome in zip(racing, outcomes, strict=False) if outcome is None]
        assert [type(outcome) for outcome in outcomes[6:]] == [type(None), *[ConflictError] * 2]
        assert sum(isinstance(outcome, ConflictError) for outcome in outcomes[:6]) == 5
        assert await store.read("A", 1) == [(2, winner.body)]

    on_store(work)


def test_what_comes_with_a_row_is_written_with_it_or_not_at_all(on_store):
    def also(sql):
        sql("UPDATE tables SET used = used + 1 WHERE code = ?", "TALLY")

    def failing(sql):
        also(sql)
        sql("SELECT * FROM nowhere")

    async def work(store):
        await store.append(row("TALLY", 1, at=0.0))
        await store.append(row("A", 1, also=also))
        with pytest.raises(ConflictError):
            await store.append(row("A", 1, also=also))
        with pytest.raises(StoreError):
            await store.append(row("A", 2, also=failing))
        assert await store.select("SELECT used FROM tables WHERE code = ?", "TALLY") == [(1.0,)]
        assert await store.read("A", 1) == []

    on_store(work)


def test_transactions_run_as_if_one_after_another(on_store):
    def add_one(sql):
        ((used,),) = sql("SELECT used FROM tables")
        sql("UPDATE tables SET used = ?", used + 1)

    async def work(store):
        await store.append(row("A", 1, at=0.0))
        await asyncio.gather(*(store.transact(add_one) for _ in range(8)))
        assert await store.select("SELECT used FROM tables") == [(8.0,)]

    on_store(work)


def test_only_tables_unused_for_long_expire_and_their_rows_go_too(on_store):
    async def work(store):
        for code in "ABC":
            await store.append(row(code, 1))
        await store.append(row("B", 2, at=300.0, touch=True))
        assert [await store.expire(200.0, 1) for _ in range(3)] == [1, 1, 0]
        assert await store.select("SELECT DISTINCT code FROM entries") == [("B",)]

    on_store(work)


def test_a_migration_keeps_the_data_and_its_result_is_refused_by_older_code(on_store, monkeypatch):
    on_store(lambda store: store.append(row("A", 1)))
    script = "ALTER TABLE tables ADD COLUMN extra INTEGER DEFAULT 7;"
    newer = (*_schema.MIGRATIONS, _schema.Migration(script, script))
    with monkeypatch.context() as patch:
        patch.setattr(_schema, "MIGRATIONS", newer)
        for _ in range(2):
            assert on_store(lambda s: s.select("SELECT code, extra FROM tables")) == [("A", 7)]
    with pytest.raises(StartError, match="newer drawfour"):
        on_store(lambda store: store.count_tables())


def test_a_migration_that_fails_changes_nothing(on_store, monkeypatch):
    on_store(lambda store: store.append(row("A", 1)))
    script = "DELETE FROM entries; SELECT * FROM nowhere;"
    broken = (*_schema.MIGRATIONS, _schema.Migration(script, script))
    with monkeypatch.context() as patch:
        patch.setattr(_schema, "MIGRATIONS", broken)
        with pytest.raises(StartError, match="nowhere"):
            on_store(lambda store: store.count_tables())
    assert len(on_store(lambda store: store.read("A"))) == 1


def test_a_full_sqlite_file_refuses_a_row_and_takes_it_later(tmp_path):
    async def work():
        store = SqliteStore(tmp_path / "store.sqlite3")
        await store.append(row("A", 1))
        await store.select("PRAGMA max_page_count = 1")
        large = row("A", 2, body=bytes(100_000))
        with pytest.raises(StoreError, match="full"):
            await store.append(large)
        assert len(await store.read("A")) == 1
        await store.select("PRAGMA max_page_count = 100000")
        await store.append(large)
        assert await store.select("PRAGMA synchronous") == [(2,)]
        await store.close()

    asyncio.run(work())


def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path):
    async def open_store(path):
        SqliteStore(path)

    text, foreign = tmp_path / "text", tmp_path / "foreign"
    text.write_text("not a database, but long enough to be looked at" * 9)
    with closing(sqlite3.connect(foreign)) as db:
        db.execute("CREATE TABLE recipes (name)")
    emptied, cut = tmp_path / "emptied", tmp_path / "cut"
    emptied.touch()
    cut.write_bytes(b"S")
    causes = {text: "not a database", foreign: "another program", emptied: "empty", cut: "short"}
    for path, cause in causes.items():
        before = path.read_bytes()
        with pytest.raises(StartError, match=cause):
            asyncio.run(open_store(path))
        assert path.read_bytes() == before


def test_postgres_nodes_hear_of_each_others_rows_and_lives(postgres_url):
    from drawfour.store.postgres import PostgresStore

    async def work():
        one, two = PostgresStore(postgres_url), PostgresStore(postgres_url)
        heard_by_one, heard_by_two = asyncio.Queue(), asyncio.Queue()
        one.listen(heard_by_one.put_nowait)
        two.listen(heard_by_two.put_nowait)
        assert await heard_by_one.get() is await heard_by_two.get() is None
        await one.append(row("A", 1))
        await one.append(row("A", 2))
        assert [await heard_by_two.get() for _ in range(2)] == ["A", "A"]
        await two.append(row("B", 1))
        assert await heard_by_one.get() == "B"
        assert (await one.beat("one"), await two.beat("two")) == ({"one"}, {"one", "two"})
        await two.select("UPDATE nodes SET seen = now() - interval '6 seconds'")
        assert await two.beat("two") == {"two"}
        await asyncio.gather(one.close(), two.close())

    asyncio.run(asyncio.wait_for(work(), 60))
