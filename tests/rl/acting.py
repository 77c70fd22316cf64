"""Random tables, and actions that keep rounds short."""

from engine.conformance.games import EDITIONS, random_rules

from drawfour import Game, RulesError

__all__ = ["EDITIONS", "named", "pick", "random_table"]


def random_table(rng, edition):
    rules = random_rules(rng, edition)
    while True:
        players = rng.choice([2, 3, 4, rng.randint(2, 10)])
        try:
            Game(rules, players)
        except RulesError:
            continue
        return rules, players


def pick(rng, mask, eager=0.85):
    """Any legal action can come up, but mostly a play does."""
    legal = mask.nonzero()[0].tolist()
    plays = [action for action in legal if action > 4]
    return rng.choice(plays if plays and rng.random() < eager else legal)


def named(encoding, mask):
    return [encoding.actions[action] for action in mask.nonzero()[0]]
