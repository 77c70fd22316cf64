import pytest
from players.club import Club


@pytest.fixture
def new_club(request):
    """Takes limits as keywords."""
    made = []

    def make(**options):
        made.append(Club(**options))
        return made[-1]

    yield make
    for club in made:
        club.close()


@pytest.fixture
def club(new_club):
    return new_club()


@pytest.fixture(params=["sqlite", "postgres"])
def either_club(request, new_club):
    """Between them, the tests that take this run every statement on both databases."""
    url = request.getfixturevalue("postgres_url") if request.param == "postgres" else None
    return new_club(url=url)
