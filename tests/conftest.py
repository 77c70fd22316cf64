from importlib.util import find_spec

import pytest
from needs import lacking
from postgres import Postgres, programs


@pytest.fixture(scope="session")
def postgres():
    if programs() is None:
        lacking("PostgreSQL is not installed")
    if find_spec("psycopg") is None:
        lacking("drawfour's postgres extra is not installed")
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """An empty database."""
    return postgres.new_database()
