import pytest
from table.sitting import PILE, Sitting


@pytest.fixture
def sitting():
    made = Sitting()
    yield made
    made.close()


class Decision:
    """Two people, of whom the guest, in seat 1, owes a decision of some kind."""

    def __init__(self, sitting, kind):
        self.sitting, self.kind = sitting, kind

    def stage(self, **settings):
        sitting, kind = self.sitting, self.kind
        rules = {"edition": "flip" if kind == "color" else "classic", "rulebook": "official"}
        rules |= {"roulette": {"edition": "no-mercy"}, "more": {"same_number": True}}.get(kind, {})
        host, guest = sitting.seat(2, rules=rules, **settings)
        hands = "wild-draw4 blue-1 blue-2", "red-1 red-2 blue-7"
        if kind == "color":
            hands = "blue-2/orange-8 blue-3/teal-2", "red-flip/pink-8 red-7/orange-1 red-5/teal-5"
            sitting.stage(*hands, discards="red-3/wild-drawcolor", draw="green-4/pink-8", turn=1)
            assert guest.move("play red-flip") == "ack"
        elif kind == "penalty":
            sitting.stage(*hands)
            assert host.move("play wild-draw4 blue") == "ack"
        elif kind == "roulette":
            sitting.stage("wild-roulette blue-1 blue-2", hands[1], draw=f"red-9 blue-9 {PILE}")
            assert host.move("play wild-roulette") == "ack"
        elif kind == "more":
            sitting.stage(hands[0], "red-1 red-2 blue-7 green-1", turn=1)
            assert guest.move("play red-1") == "ack"
        else:
            sitting.stage(*hands, draw=f"red-9 {PILE}", turn=1)
            if kind == "drawn":
                assert guest.move("draw") == "ack"
        assert (guest.view["turn"], guest.view["decision"]) == (1, kind)
        return host, guest


@pytest.fixture(params=["turn", "drawn", "penalty", "color", "roulette", "more"])
def decision(request, sitting):
    return Decision(sitting, request.param)
