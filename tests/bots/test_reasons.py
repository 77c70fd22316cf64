"""A reason's sentence, checked on the real cards, holds for the better move and not the other."""

import random
from collections import Counter

from engine.conformance.games import EDITIONS, random_game, random_move
from engine.staging import position

from drawfour import Move, Rules
from drawfour.bots.advice import reason_for


def claims(game, seat, move):
    """By making the move, with nothing of the bots' own reckoning."""
    view, after = game.view(seat), game.copy()
    events = after.apply(move, seat)
    faces = [getattr(card, game.side) for card in game.hands[seat]]
    playable = [face for face in faces if any(m.face == face.name for m in view.moves)]
    played = next((face for face in faces if face.name == move.face), None)
    left = Counter(name.split("-")[0] for name in (after.view(seat).hand if played else view.hand))
    del left["wild"]
    suits = left[after.color] == max(left.values(), default=-1) > 0
    wild = played is not None and played.name.startswith("wild")
    special = played is not None and not played.number and (view.color or played.does)
    power = after.view(seat).power
    return {
        "go_out": after.view(seat).hand == [] and seat not in after.view(seat).out[1:],
        "keep_wilds": any(f.name.startswith("wild") for f in playable) and not wild,
        "keep_special": any(not f.number for f in playable) and not special,
        "use_special": bool(special),
        "only_play": played is not None
        and len({(m.face, m.flex) for m in view.moves if m.face}) == 1,
        "follow_color": suits,
        "change_color": suits and after.color != game.color,
        "best_color": suits,
        "fewer_cards": len(after.hands[seat]) < len(faces),
        "swap_hands": len(after.hands[seat]) < len(faces) - 1,
        "draw": not playable,
        "hold_back": bool(playable) and played is None,
        "shed_points": played is not None and played.points == max(f.points for f in playable),
        "gain_mark": bool(power) and power[seat] and not view.power[seat],
        "keep_mark": bool(power) and power[seat] and any(m.flex for m in view.moves),
        "stack": view.penalty is not None and any(e["type"] == "play" for e in events),
    }


def amounts(game, seat, move):
    """What the reasons that compare two plays say there is more of."""
    after = game.copy()
    after.apply(move, seat)
    left = [getattr(card, game.side) for card in after.hands[seat]]
    numbers = {face.name.replace("flex", "") for face in left if face.number}
    return {
        "keep_flex": sum("flex" in face.name for face in left),
        "keep_pair": sum(n > 1 for n in Counter(name[-1] for name in numbers).values()),
    }


def test_over_many_rounds():
    rng, given = random.Random(1), Counter()
    for edition in EDITIONS * 25:
        game = random_game(rng, edition)
        for _ in range(30):
            if game.turn is None:
                break
            seat, view = game.turn, game.view(game.turn)
            moves = [move for move in view.moves if move.action not in ("uno", "catch")]
            if len(moves) > 1:
                better, other = rng.sample(moves, 2)
                reason = reason_for(view, better, instead_of=other)
                given[reason] += 1
                assert claims(game, seat, better).get(reason, True), (reason, better, view.hand)
                if reason in ("keep_flex", "keep_pair"):
                    assert amounts(game, seat, better)[reason] > amounts(game, seat, other)[reason]
                # These are false only of cards that nobody could see, or that a hand gives away.
                if reason in ("keep_wilds", "use_special", "only_play", "go_out", "gain_mark"):
                    hides = any(
                        e["type"] in ("swap", "pass_hands", "shuffle_hands", "flip", "out")
                        for e in game.copy().apply(other)
                    )
                    assert hides or not claims(game, seat, other)[reason], (reason, better, other)
            game.apply(*random_move(rng, game)[::-1])
    assert given.keys() >= {"", "keep_wilds", "keep_special", "change_color", "keep_mark", "attack"}


def test_the_reasons_that_were_false():
    def why(hand, better, played):
        view = position(Rules(), hand, players=2).view(0)
        return reason_for(view, Move.parse(better), instead_of=Move.parse(played))

    assert why("red-1 red-2 green-3", "play red-1", "play red-2") == ""
    assert why("red-1 red-2 green-2", "play red-1", "play red-2") == "keep_pair"
    assert why("red-1 red-2 red-2", "play red-1", "play red-2") == ""
    assert why("red-skip red-draw2 red-1", "play red-draw2", "play red-skip") == "hit_harder"
    assert why("red-skip red-draw2 red-1", "play red-skip", "play red-draw2") == "keep_draw_card"
    assert why("red-skip red-1 red-2", "play red-1", "play red-skip") == "keep_special"
    assert why("wild wild wild", "play wild red", "play wild blue") == ""
    assert why("wild red-1 blue-9 blue-8", "play red-1", "draw") == "fewer_cards"


def test_playing_again_is_a_reason_unless_the_other_may_answer():
    def why(rules):
        view = position(
            rules, "wild wild-draw4 red-1", "blue-1 blue-2 blue-3 blue-4", players=2
        ).view(0)
        return reason_for(
            view, Move.parse("play wild-draw4 red"), None, Move.parse("play wild red")
        )

    assert (why(Rules()), why(Rules(stacking="same"))) == ("play_again", "hit_harder")
