"""Changing what a seat cannot know changes nothing that it is sent.

What a seat may know is worked out here from the rules, and not by the engine's own sight. A twin
game has every other face changed; both make the same move; the seat must be sent the same by both.
The twin grants the seat no memory, which is stricter than the rules are.
"""

from drawfour import Card, Game, IllegalMove
from drawfour.engine.fast import Penalty, seeded

from .games import without_history

OTHER = {"light": "dark", "dark": "light"}
HANDS_MOVE = {"swap", "pass_hands", "shuffle_hands"}


def sent(game, seat):
    view = game.view(seat)
    return view.to_dict(), view.events


def _places(r):
    return [*r.hands, r.pile, r.discards]


def _on_show(game, seat):
    """The faces that the seat can see now, as (the card's identity, its side)."""
    r, side = game._round, game.side
    shown = {(id(r.discards[-1]), side)}
    two_faced = r.box.two_sided
    for holder, hand in enumerate(r.hands):
        if holder == seat or game.round_winner is not None:
            shown |= {(id(card), side) for card in hand}
        if two_faced and seat not in (holder, None):
            shown |= {(id(card), OTHER[side]) for card in hand}
    if two_faced and r.pile:
        shown.add((id(r.pile[-1]), OTHER[side]))
    return shown


def _knocked_out(before, after, events):
    """The cards of hands that the move knocks out. They go under the discards."""
    outs = [event for event in events if event["type"] == "out" and event["faces"]]
    if outs and any(event["type"] == "reshuffle" for event in events):
        # They may have been shuffled in again, and cannot be followed.
        r = before._round
        return [*r.pile, *r.discards, *(card for e in outs for card in r.hands[e["seat"]])]
    return after._round.discards[: sum(len(event["faces"]) for event in outs)]


def _given_away(before, after, mover, events):
    """The faces that a move tells everyone about, beyond what is on show before and after it."""
    side, kinds = before.side, {event["type"] for event in events}
    hand = before._round.hands[mover]
    told = []
    if "play" in kinds:
        told.append(hand[events[0]["secret"]["index"]])
        if getattr(told[0], side).discards_all:
            told += hand
    # A roulette's cards, and a hand that is knocked out, are shown to all.
    held = {id(card) for cards in before._round.hands for card in cards}
    taken = [card for cards in after._round.hands for card in cards if id(card) not in held]
    if any(event.get("why") == "roulette" for event in events):
        told += taken
    told += _knocked_out(before, after, events)
    # How many cards an "until" draw takes says something of each one.
    until_playable = before.rules.draw_until_playable and any(
        e.get("why") == "turn" for e in events
    )
    if until_playable or str(after.discards[-1].dark) == "wild-drawcolor":
        told += taken
    # Under these, whether a drawn card is playable depends on the rest of the hand.
    rules = before.rules
    if until_playable and (rules.wild_draw == "strict" or rules.last_card == "number"):
        told += hand
    return {(id(card), side) for card in told}


def _glimpsed(before, after, seat, events):
    """The backs of the cards that knock another seat out: they were in its hand for a moment."""
    others = any(event["type"] == "out" and event["seat"] != seat for event in events)
    if not (others and before._round.box.two_sided) or seat is None:
        return set()
    own = {id(card) for card in before._round.hands[seat]}
    seen = {id(card) for card in _knocked_out(before, after, events)} - own
    return {(card, OTHER[before.side]) for card in seen}


def _disguised(rng, cards, known):
    """For each card, by identity, one of the others that agrees with it in every known face."""
    fixed = [[side for side in OTHER if (id(card), side) in known] for card in cards]
    dealt = list(cards)

    def fits(card, place):
        return all(getattr(card, side) is getattr(cards[place], side) for side in fixed[place])

    free = [place for place in range(len(cards)) if not fixed[place]]
    for place, card in zip(free, rng.sample([cards[p] for p in free], len(free)), strict=True):
        dealt[place] = card
    for a in (place for place in range(len(cards)) if len(fixed[place]) == 1):
        face = getattr(cards[a], fixed[a][0])
        alike = [b for b, card in enumerate(dealt) if getattr(card, fixed[a][0]) is face]
        b = rng.choice(alike)
        if fits(dealt[a], b):
            dealt[a], dealt[b] = dealt[b], dealt[a]
    return {id(old): new for old, new in zip(cards, dealt, strict=True)}


def _with_cards(game, source, change):
    twin = without_history(game)
    for cards, old in zip(_places(twin._round), _places(source._round), strict=True):
        cards[:] = [change(card) for card in old]
    return twin


def _refusal(game, seat, move):
    if move in game.legal_moves(seat):
        return None
    try:
        game.apply(move, seat)
    except IllegalMove as error:
        return error.code, error.params, str(error)
    raise AssertionError(f"{move} is not listed, yet applies")


def check_move(rng, game, mover, move, seat, sent=sent):
    """False if the move is illegal in the twin, so that only the views before it were compared."""
    # The engine makes alike cards one object. Here each is its own, so that it can be followed.
    before = _with_cards(game, game, lambda card: Card(card.light, card.dark))
    after = _with_cards(game, before, lambda card: card)
    events = after.apply(move, mover)
    known = _on_show(before, seat) | _on_show(after, seat)
    known |= _given_away(before, after, mover, events) | _glimpsed(before, after, seat, events)
    disguise = _disguised(rng, [c for cards in _places(before._round) for c in cards], known)
    twin = _with_cards(game, before, lambda card: disguise[id(card)])

    r = twin._round
    played = r.hands[mover][events[0]["secret"]["index"]] if move.action == "play" else None
    if not any(event["type"] in HANDS_MOVE for event in events):
        for holder, hand in enumerate(r.hands):
            if holder != seat and hand:
                # The last card stays last: it may be the one just drawn.
                hand[:-1] = rng.sample(hand[:-1], len(hand) - 1)
    if r.can_challenge():
        p = r.penalty
        sees = move == "challenge" and seat == mover
        shown = p.shown if sees else rng.sample(game.rules.deck, len(p.shown))
        bluff = p.bluff == (move == "challenge")
        r.penalty = Penalty(p.by, p.victim, p.amount, p.way, shown, bluff)

    chance, r.chance = r.chance, seeded(rng.getrandbits(64))
    assert sent(twin, seat) == sent(before, seat), f"seat {seat} is sent a secret"
    if seat is not None:
        guess = f"play {getattr(rng.choice(game.rules.deck), game.side)}"
        for attempt in guess, "draw", "pass", "challenge", f"catch @{mover}":
            assert _refusal(twin, seat, attempt) == _refusal(before, seat, attempt)
    r.chance = chance

    if played is not None:
        alike = [card for card in r.hands[mover] if str(getattr(card, game.side)) == move.face]
        nth = [card is played for card in alike].index(True) + 1
        move = move.marked(nth, move.uno)
    try:
        twin.apply(move, mover)
    except IllegalMove as error:
        # Where the rules make a move depend on the hand, making it tells something of that hand.
        telling = "bluff_barred", "other_wild", "must_play", "must_play_drawn"
        assert error.code in telling  # noqa: PT017
        return False
    assert sent(twin, seat) == sent(after, seat), f"seat {seat} is sent a secret by {move}"
    return True


def check_deal(rng, rules, players, seat, sent=sent):
    cards = [Card(card.light, card.dark) for card in rng.sample(rules.deck, len(rules.deck))]
    game = Game(rules, players, deck=cards, seed=rng.getrandbits(64))
    dealt = rules.hand_size * players
    sides, two_faced = {"light", game.side}, game._round.box.two_sided
    known = set()
    for place, card in enumerate(cards[:dealt]):
        if place % players == seat:
            known |= {(id(card), side) for side in sides}
        elif two_faced and seat is not None:
            known |= {(id(card), OTHER[side]) for side in sides}
    # The cards turned up or drawn at the opening, and whichever end of the pile is then on top.
    events = game.view(None).events
    used = sum(e.get("count", 1) for e in events if e["type"] in ("turn_up", "draw"))
    on_top = cards[dealt + used :][:1] + cards[-1:] if two_faced else []
    known |= {(id(card), side) for card in cards[dealt : dealt + used] + on_top for side in OTHER}
    disguise = _disguised(rng, cards, known)
    bursts = [outcome for outcome in game._log.steps[0]["chance"] if isinstance(outcome, int)]
    deck = [disguise[id(card)] for card in cards]
    twin = Game(rules, players, deck=deck, presses=bursts, seed=rng.getrandbits(64))
    assert sent(twin, seat) == sent(game, seat), f"seat {seat} is sent a secret by the deal"
