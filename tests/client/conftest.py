import pytest
from serving import ServerProcess


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def new_table(server):
    """Makes a table for one short round, and gives its link and the host's token."""

    def make(bots=("random",), at=server, settings=(), **rules):
        rules = {"target": 0, "hand_size": 4, "opening": "number"} | rules
        made = at.make_table(rules=rules, bots=bots, settings={"pace": "instant", **dict(settings)})
        return f"{at.url}/t/{made['code']}", made["token"]

    return make
