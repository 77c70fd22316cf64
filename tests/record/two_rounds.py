from drawfour import Game, Rules
from drawfour.record import Record


def two_rounds():
    """Ada wins the first with one move, and Bo forfeits the second."""
    hands = [["red-1"], ["blue-2", "blue-3"]]
    game = Game.from_position(Rules(), hands=hands, discards=["red-9"], seed=1)
    record = Record(game.rules)
    game.apply("play red-1")
    record.add(game, names=["Ada", "<b>Bo"])
    game.next_round()
    record.add(game)
    record.rounds[-1].forfeit = {"seat": 1, "cause": "took more than 5 s"}
    return record
