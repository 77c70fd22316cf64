"""Prometheus metrics, on a port of their own."""

from collections.abc import Iterator

from prometheus_client import CollectorRegistry, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from drawfour.server._config import StartError
from drawfour.server._hall import Hall


class _HallCollector(Collector):
    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def collect(self) -> Iterator[Metric]:
        hall, node = self._hall, self._hall.node
        # A copy, because this runs on another thread.
        rooms = list(hall.rooms.values())
        for name, meaning, value in (
            ("tables_loaded", "Tables in this process's memory.", len(rooms)),
            ("tables_stored", "Tables in the database.", hall.stored_tables),
            ("sockets", "Players and watchers connected.", sum(len(r.guests) for r in rooms)),
            ("nodes", "Processes that share the database.", len(node.alive)),
            ("database_up", "Whether the database answers.", int(hall.healthy)),
        ):
            yield GaugeMetricFamily(f"drawfour_{name}", meaning, value)
        for name, meaning, total in (
            ("moves", "Moves stored, bots' too.", node.moves),
            ("entries", "Changes of any kind stored.", node.entries),
            ("commit_seconds", "Time spent waiting for those to be stored.", node.commit_seconds),
            ("conflicts", "Changes begun again after another node's.", node.conflicts),
            ("failed_writes", "Changes that the database did not take.", node.failed_writes),
            ("searches", "Decisions of expert bots.", node.thinkers.searches),
            ("search_fallbacks", "Those left to the hard bot.", node.thinkers.fallbacks),
        ):
            yield CounterMetricFamily(f"drawfour_{name}", meaning, total)


def serve_metrics(hall: Hall, host: str, port: int) -> None:
    registry = CollectorRegistry()
    registry.register(_HallCollector(hall))
    ProcessCollector(registry=registry)
    try:
        start_http_server(port, host, registry)
    except OSError as error:
        raise StartError(f"Cannot serve metrics on {host} port {port}: {error.strerror}.") from None
