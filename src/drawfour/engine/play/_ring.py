"""The ring of seats: who is still in, who is next, who the others are, and who are partners."""

from typing import Final

from mypy_extensions import i64

NOBODY: Final[i64] = -1
MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 10


class Ring:
    def __init__(self, players: i64, teams: bool = False, direction: i64 = 1) -> None:
        self.players: Final = players
        self.teams: Final = teams
        self.direction = direction
        # One bit for each seat that has left the round.
        self.out: i64 = 0

    def is_in(self, seat: i64) -> bool:
        return self.out >> seat & 1 == 0

    def in_bits(self) -> i64:
        return ((1 << self.players) - 1) & ~self.out

    def seats_in(self) -> i64:
        count, out = self.players, self.out
        while out:
            out &= out - 1
            count -= 1
        return count

    def after(self, seat: i64) -> i64:
        """The next seat in the direction of play."""
        return self._beside(seat, self.direction)

    def before(self, seat: i64) -> i64:
        return self._beside(seat, -self.direction)

    def beyond(self, seat: i64, steps: i64) -> i64:
        """That many seats on in the direction of play, or if negative back."""
        if self.out:
            for _step in range(abs(steps)):
                seat = self.after(seat) if steps > 0 else self.before(seat)
            return seat
        seat += steps * self.direction
        while seat < 0:
            seat += self.players
        while seat >= self.players:
            seat -= self.players
        return seat

    def _beside(self, seat: i64, step: i64) -> i64:
        while True:
            seat += step
            if seat == self.players:
                seat = 0
            elif seat < 0:
                seat = self.players - 1
            if self.is_in(seat):
                return seat

    def others(self, seat: i64, step: i64 = 1) -> list[int]:
        """Clockwise from this seat's left, or with a step of -1 the other way round."""
        around = [(seat + steps * step) % self.players for steps in range(1, self.players)]
        return [other for other in around if self.is_in(other)] if self.out else around

    def partner(self, seat: i64) -> i64:
        """The seat opposite, or without teams the seat itself."""
        return (seat + self.players // 2) % self.players if self.teams else seat

    def swapping(self, seat: i64, target: i64) -> list[int]:
        """For each seat, whose hand it gets in a swap."""
        came_from = list(range(self.players))
        came_from[seat], came_from[target] = target, seat
        return came_from

    def passing(self) -> list[int]:
        """For each seat, whose hand it gets when all are passed on."""
        return [self.before(seat) if self.is_in(seat) else seat for seat in range(self.players)]
