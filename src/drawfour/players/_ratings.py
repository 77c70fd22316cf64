"""Ratings from matched rounds."""

from collections.abc import Sequence

from msgspec import Struct

_START_MU, _START_SIGMA = 25.0, 25.0 / 3
# Three times openskill's usual, since one round says much less of skill than a game of chess.
_LUCK = 12.5
_START_SHOWN, _SHOWN_PER_MU = 1000, 10
_BOT_SIGMA = 1.0
BOT_RATINGS = {"random": 950, "easy": 950, "normal": 1000, "hard": 1025, "expert": 1050}


class Rating(Struct, frozen=True):
    mu: float = _START_MU
    sigma: float = _START_SIGMA

    @property
    def shown(self) -> int:
        return round(_START_SHOWN + (self.mu - _START_MU) * _SHOWN_PER_MU)


def of_bot(level: str) -> Rating:
    return Rating(_START_MU + (BOT_RATINGS[level] - _START_SHOWN) / _SHOWN_PER_MU, _BOT_SIGMA)


def after_round(own: Rating, beaten: Sequence[Rating], lost_to: Sequence[Rating]) -> Rating:
    """Each pair counts by itself. Uno has no second place, so losers are not compared."""
    # Here, so that a server on which nobody is rated never loads it.
    from openskill.models import BradleyTerryFull

    model = BradleyTerryFull(beta=_LUCK)
    mu, sigma = own.mu, own.sigma
    for others, ranks in (beaten, [1.0, 2.0]), (lost_to, [2.0, 1.0]):
        for other in others:
            pair = [[model.rating(rating.mu, rating.sigma)] for rating in (own, other)]
            rated = model.rate(pair, ranks=ranks)[0][0]
            mu += rated.mu - own.mu
            sigma *= rated.sigma / own.sigma
    return Rating(mu, sigma)
