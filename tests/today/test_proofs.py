"""Proves every puzzle again, by a search of all lines that shares nothing with the product's."""

import math
import random
import runpy
from pathlib import Path

import pytest

from drawfour import Move
from drawfour.engine.fast import NOBODY, TURN, Scripted, legal_moves, make_move
from drawfour.game import Referee
from drawfour.today import best_move, puzzles, wins
from drawfour.today._search import Search, bare

with pytest.MonkeyPatch.context() as patch:
    patch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    FINDER = runpy.run_module("find_puzzles")
by_idea = pytest.mark.parametrize("idea", FINDER["IDEAS"])


def of(idea):
    found = [puzzle for puzzle in puzzles().values() if puzzle.idea == idea]
    assert found
    return found


def turns_needed(r, left, known):
    """For each move, the turns that seat 0 needs from here; infinite if more than are left."""
    spent = r.turn == 0 and r.decision == TURN
    if spent:
        hands = tuple(tuple(sorted(card.name for card in hand)) for hand in r.hands)
        ends = r.discards[0].name, r.discards[-1].name, *(card.name for card in r.pile)
        key = hands, ends, r.color, r.direction, r.dark, r.marks, left
        if key in known:
            return known[key]
    needed = {}
    for move in legal_moves(r, r.turn):
        later = r.copy()
        make_move(later, r.turn, move)
        assert later.pile
        if later.turn == NOBODY:
            needed[move] = math.inf if later.hands[0] else spent
        elif left == spent and later.turn == 0 and later.decision == TURN:
            needed[move] = math.inf
        else:
            choose = min if later.turn == 0 else max
            needed[move] = spent + choose(turns_needed(later, left - spent, known).values())
    if spent:
        known[key] = needed
    return needed


def without_chance(game):
    """Any shuffle or press raises."""
    r = Referee(game).round.copy()
    r.log, r.chance = None, Scripted([])
    return r


@by_idea
def test_one_first_card_wins_in_just_that_many_turns_and_no_line_has_chance(idea):
    for puzzle in of(idea):
        needed = turns_needed(without_chance(puzzle.game()), puzzle.turns, {})
        first = Move.parse(puzzle.first)
        assert min(needed.values()) == needed[first] == puzzle.turns, puzzle
        assert {move.face for move in needed if needed[move] < math.inf} == {first.face}, puzzle


@by_idea
def test_the_habits_fail_and_no_win_does_without_the_idea(idea):
    for puzzle in of(idea):
        r = bare(puzzle.game())
        for habit in "NUMBERS_FIRST", "POINTS_FIRST", "WILDS_LAST":
            assert not FINDER["habit_wins"](Search(r), r, puzzle.turns, FINDER[habit]), puzzle
        assert not FINDER["normal_wins"](puzzle), puzzle
        assert FINDER["idea_of"](r, puzzle.turns) == idea, puzzle


def happened(events, *kinds):
    return any(event["type"] in kinds for event in events)


def can_play(game):
    return any(move.action == "play" for move in game.legal_moves())


# By the view before a move of seat 0, the move, its events, and the game after it.
SEEN = {
    "shut-out": lambda view, move, events, game: game.turn and not can_play(game),
    "keep-turn": lambda view, move, events, game: move.face and game.turn == 0,
    "reverse": lambda view, move, events, game: game.players > 2 and happened(events, "reverse"),
    "choose-color": lambda view, move, events, game: move.color and game.hands[0],
    "draw-on-purpose": lambda view, move, events, game: move == "draw" and len(view.moves) > 1,
    "shed": lambda view, move, events, game: (
        happened(events, "discard") or (move.face and view.decision == "more")
    ),
    "stack": lambda view, move, events, game: move.face and view.decision == "penalty",
    "swap": lambda view, move, events, game: happened(events, "swap", "pass_hands"),
    "flip": lambda view, move, events, game: game.hands[0] and happened(events, "flip"),
    "flex": lambda view, move, events, game: move.flex,
}


def begins_turn(game):
    return game.turn == 0 and Referee(game).decision == "turn"


@by_idea
def test_the_hints_win_against_the_defense_and_show_the_idea(idea):
    for puzzle in of(idea):
        game, left, seen = puzzle.game(), puzzle.turns, False
        assert best_move(game, left) == puzzle.first
        for _ in range(100):
            if (seat := game.turn) is None:
                break
            move, view = best_move(game, left), game.view(0)
            left -= begins_turn(game)
            events = game.apply(move)
            seen = seen or (seat == 0 and SEEN[idea](view, move, events, game))
        assert (game.hands[0], left, bool(seen)) == ([], 0, True), puzzle


@by_idea
def test_after_any_moves_the_search_is_right_and_quick_and_changes_nothing(idea):
    dice = random.Random(idea)
    for puzzle in of(idea)[::4]:
        game, left, known = puzzle.game(), puzzle.turns, {}
        while game.turn is not None and (left or not begins_turn(game)):
            needed = turns_needed(without_chance(game), left, known)
            best = (min if game.turn == 0 else max)(needed.values())
            before = game.hands, game.draw_pile, game.view(0).to_dict()
            assert wins(game, left) == (best < math.inf), puzzle
            move = best_move(game, left)
            assert needed[move] == best, puzzle
            assert Search(bare(game), FINDER["MOST_TRIES"]).best(bare(game), left) == move
            assert (game.hands, game.draw_pile, game.view(0).to_dict()) == before
            left -= begins_turn(game)
            game.apply(dice.choice(game.legal_moves()))
        if game.turn == 0:
            assert not wins(game, 0)
            assert best_move(game, 0) in game.legal_moves()
