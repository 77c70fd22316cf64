"""Games and views as text, and as HTML for a notebook."""

import re

import pytest

from drawfour import Game, Rules

HANDS = [["red-1", "red-draw2"], ["blue-3", "wild"], ["green-4"]]


def staged(**options):
    draw = ["yellow-6", "yellow-7"]
    return Game.from_position(Rules(**options), hands=HANDS, discards=["red-5"], draw=draw)


def drawn_faces(thing):
    return re.findall(r'<span title="([^" ]+)', thing._repr_html_())


def test_a_game_shows_every_hand():
    assert str(staged()).splitlines() == [
        "top red-5, color red, clockwise, draw pile 2",
        "> seat 0 (2) red-1 red-draw2",
        "  seat 1 (2) blue-3 wild",
        "  seat 2 (1) green-4",
    ]
    assert drawn_faces(staged()) == ["red-5", *HANDS[0], *HANDS[1], *HANDS[2]]


def test_a_view_shows_its_own_hand_and_what_is_owed():
    game = staged(stacking="same")
    game.apply("play red-draw2")
    assert str(game.view(1)).splitlines() == [
        "top red-draw2, color red, clockwise, draw pile 2",
        "  seat 0 (1) [can be caught]",
        "> seat 1 (2) blue-3 wild",
        "  seat 2 (1)",
        "penalty: 2 cards",
    ]
    assert drawn_faces(game.view(1)) == ["red-draw2", "blue-3", "wild"]
    assert drawn_faces(game.view(None)) == ["red-draw2"]


def test_the_end_shows_the_hands_and_the_scores():
    game = staged(target=50)
    game.call_time()
    assert str(game.view(None)).splitlines()[1:] == [
        "  seat 0 (2) red-1 red-draw2 [score 0]",
        "  seat 1 (2) blue-3 wild [score 0]",
        "  seat 2 (1) green-4 [score 74]",
        "seat 2 wins the round",
        "seat 2 wins the match",
    ]


@pytest.mark.parametrize("edition", ["classic", "flip", "attack", "all-wild", "no-mercy", "flex"])
def test_other_hidden_cards_give_the_same_picture(edition):
    game = Game(Rules(edition, "official"), 3, seed=1)
    for step in range(25):
        if game.turn is None:
            break
        for seat in 0, None:
            view = game.view(seat)
            other = Game.from_view(view, seed=step).view(seat)
            assert (str(other), other._repr_html_()) == (str(view), view._repr_html_())
        game.apply(game.legal_moves()[0])


def test_flip_shows_players_the_backs():
    view = Game(Rules("flip"), 2, seed=1).view(0)
    assert str(view).splitlines()[2] == f"  seat 1 (7) backs: {' '.join(view.backs[1])}"


def test_the_words_on_a_card_stay_text():
    words = '"><script>alert(1)</script>'
    rules = Rules(cards={"wild-storm": {"copies": 1, "effect": "plain", "words": words}})
    game = Game.from_position(rules, hands=[["wild-storm"], ["red-1"]], discards=["red-5"])
    for html in game._repr_html_(), game.view(0)._repr_html_():
        assert "<script" not in html
        assert "&quot;&gt;&lt;script&gt;" in html
