"""Random rules, games and moves, all from one seeded generator."""

from drawfour import Game, Rules, RulesError, engine
from drawfour.engine import fast
from drawfour.engine.rules._options import OPTIONS

EDITIONS = tuple(engine.EDITIONS)
COLORS = {"light": ("red", "yellow", "green", "blue"), "dark": ("pink", "teal", "orange", "purple")}


def _random_value(rng, option):
    match option.kind:
        case "switch":
            return rng.random() < 0.5
        case "number":
            return rng.choice([option.low, rng.randint(option.low, option.high)])
        case "cards":
            return random_cards(rng)
        case "choice":
            return rng.choice(option.values)
    return rng.choices(option.values, k=rng.randint(0, option.high))


def random_cards(rng):
    """Other counts of printed cards, and cards of one's own with any effects."""
    cards = {
        symbol: {"copies": rng.choice([0, 1, 3, 6]), "points": rng.randrange(501)}
        for symbol in rng.sample(["wild", "7", "skip", "5", "reverse"], rng.choice([0, 0, 1, 2]))
    }
    kinds = ["plain", "skip", "skip-all", "swap", "pass-hands", "shuffle-hands", "discard-all"]
    kinds += [
        f"{draw}-{rng.randint(1, 10)}" for draw in ("draw", "draw", "all-draw", "target-draw")
    ]
    for n in range(rng.choice([0, 1, 2, 6])):
        effect = rng.choice(kinds)
        wild = "wild-" * (effect != "discard-all" and rng.random() < 0.6)
        cards[f"{wild}own{n}"] = {
            "copies": rng.randint(1, 4),
            "effect": effect,
            "reverse": rng.random() < 0.3,
        }
    return cards


def random_rules(rng, edition):
    """Any accepted combination can come up: an option is dropped only when it is refused."""
    options = {n: _random_value(rng, o) for n, o in OPTIONS.items() if rng.random() < 0.6}
    # These exclude each other, and each should have its turn.
    for name in rng.sample(["teams", "play_on", "mercy"], 2):
        options.pop(name, None)
    rulebook = rng.choice(["casual", "official"])
    while True:
        try:
            return Rules(edition, rulebook, **options)
        except RulesError as error:
            del options[error.option]


def random_game(rng, edition):
    rules = random_rules(rng, edition)
    while True:
        players = rng.choice([2, 3, 4, rng.randint(2, 10)])
        try:
            game = Game(rules, players, seed=rng.getrandbits(64), first=rng.randrange(players))
        except RulesError:
            continue
        return _endgame(rng, rules, players) if rng.random() < 0.25 else game


def _endgame(rng, rules, players):
    """So few cards that piles run dry and rounds block, which a whole deck rarely lets happen."""
    cards = rng.sample(rules.deck, len(rules.deck))
    sides = {side["name"]: side["colors"] for side in engine.describe(rules)["sides"]}
    side = rng.choice(list(sides)) if len(sides) > 1 else "light"
    wild = str(getattr(cards[0], side)).startswith("wild") and sides[side]
    return Game.from_position(
        rules,
        hands=[[cards.pop() for _ in range(rng.randint(1, 5))] for _ in range(players)],
        discards=cards[:1],
        draw=cards[1 : rng.randint(1, 8)],
        turn=rng.randrange(players),
        direction=rng.choice([1, -1]),
        color=rng.choice(COLORS[side]) if wild else None,
        side=side,
        scores=[rng.randrange(500) for _ in range(players)],
        seed=rng.getrandbits(64),
    )


def random_move(rng, game):
    """Any legal move of any seat can come up, but plays mostly do, so that rounds end."""
    seat = rng.randrange(game.players)
    moves = game.legal_moves(seat)
    if not moves:
        seat, moves = game.turn, game.legal_moves()
    if rng.random() < 0.9:
        moves = [move for move in moves if move.action not in ("draw", "pass")] or moves
    move = rng.choice(moves)
    return seat, move.with_uno() if rng.random() < 0.5 else move


def without_history(game):
    """A copy that is cheap to make and to view, as it has none of the events so far."""
    r = game._round
    own = {"chance": r.chance.copy(), "scores": r.scores.copy(), "presses": r.presses}
    twin = Game.__new__(Game)
    twin._adopt(game.rules, fast.restore(r.box, fast.save(r) | own | {"steps": []}))
    return twin
