"""Prometheus metrics, on a port of their own."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from drawfour.server._garbage import Sweeper
from drawfour.server._tables import Tables
from drawfour.store import StartError


class _Collector(Collector):
    def __init__(self, tables: Tables, sweeper: Sweeper) -> None:
        self._tables = tables
        self._sweeper = sweeper

    def collect(self) -> Iterator[Metric]:
        tables, node = self._tables, self._tables.node
        # A copy, because this runs on another thread.
        live = list(tables.live.values())
        for name, meaning, value in (
            ("tables_loaded", "Tables in this process's memory.", len(live)),
            ("tables_stored", "Tables in the database.", tables.stored_tables),
            ("sockets", "Players and watchers connected.", sum(len(t.connections) for t in live)),
            ("nodes", "Processes that share the database.", len(node.alive)),
            ("database_up", "Whether the database answers.", int(tables.healthy)),
        ):
            yield GaugeMetricFamily(f"drawfour_{name}", meaning, value)
        for name, meaning, total in (
            ("moves", "Moves stored, bots' too.", node.moves),
            ("entries", "Changes of any kind stored.", node.entries),
            ("commit_seconds", "Time spent waiting for those to be stored.", node.commit_seconds),
            ("conflicts", "Changes begun again after another node's.", node.conflicts),
            ("failed_writes", "Changes that the database did not take.", node.failed_writes),
            ("searches", "Decisions of expert bots.", node.searchers.searches),
            ("searches_cut_short", "Those that ran out of time.", node.searchers.cut_short),
            ("search_fallbacks", "Those left to the hard bot.", node.searchers.fallbacks),
            ("full_collections", "Pauses to look for leaked memory.", self._sweeper.full_passes),
        ):
            yield CounterMetricFamily(f"drawfour_{name}", meaning, total)


def serve_metrics(tables: Tables, sweeper: Sweeper, host: str, port: int) -> None:
    registry = CollectorRegistry()
    registry.register(_Collector(tables, sweeper))
    ProcessCollector(registry=registry)
    try:
        start_http_server(port, host, registry)
    except OSError as error:
        raise StartError(f"Cannot serve metrics on {host} port {port}: {error.strerror}.") from None
