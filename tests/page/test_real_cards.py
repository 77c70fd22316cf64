"""The score pad and the guide's search under Node, on the real editions."""

import json
from pathlib import Path

import pytest
from page.test_with_the_engine import evaluate  # noqa: F401

from drawfour import Game, Rules
from drawfour.engine import EDITIONS
from drawfour.web._languages import languages
from drawfour.web._rulings import quarrels

FROZEN = (Path(__file__).with_name("frozen") / "score-pad-1.json").read_text(encoding="utf-8")
PAD = """
  const stored = new Map();
  globalThis.localStorage = { getItem: (key) => stored.get(key) ?? null,
                              setItem: (key, text) => stored.set(key, text) };
  const { gains, keysOf, matchProblem, roundProblem, standing } = await load("pad/tally.js");
  const { keepPad, recallPad } = await load("pad/keeping.js");
  const hand = (points) => ({ points: `${points}`, cards: [], knocked_out: false });
  const round = (winner, ...points) => ({ winner, side: 0, hands: points.map(hand) });
  const match = (more) => ({ names: ["A", "B", "C"], edition: "classic", target: 100,
                             scoring: "winner", rounds: [], ...more });
"""


@pytest.fixture
def run(evaluate):  # noqa: F811
    return lambda body: evaluate(PAD + body)


def played(rules, players, seed):
    """A match's rounds as a table would enter them, each with what the engine made of it."""
    game, lines, rounds = Game(rules, players, seed=seed), players // (1 + rules.teams), []
    for _ in range(200):
        winner = game.playout("easy", seed=seed)
        faces = [[getattr(card, game.side).name for card in hand] for hand in game.hands]
        rounds.append(
            {
                "winner": winner % lines,
                "side": int(game.side == "dark"),
                "faces": [sum(faces[line::lines], []) for line in range(lines)],  # noqa: RUF017
                "totals": game.scores[:lines],
                "champion": -1 if game.winner is None else game.winner % lines,
            }
        )
        if game.winner is not None:
            return {"names": [*map(str, range(lines))], **rules.to_dict(), "played": rounds}
        game.next_round()
    raise AssertionError("The match does not end.")


def test_the_totals_and_the_winner_are_the_engines_over_played_matches(run):
    matches = [
        played(Rules(edition, "official", scoring=scoring), players, seed=players)
        for edition in EDITIONS
        for scoring in ("winner", "lowest")
        for players in (2, 3, 10)
    ] + [played(Rules(edition, teams=True), 6, seed=1) for edition in ("classic", "flip")]
    told = run(f"""
      const {{ cardOf, deckOf, useDeck }} = await load("deck.js");
      return {json.dumps(matches)}.map(({{ played, ...match }}) => {{
        useDeck(deckOf(match.edition));
        match.rounds = [];
        return played.map(({{ winner, side, faces }}) => {{
          const keys = keysOf(match, side);
          const tap = (face) => keys.get(`${{cardOf(face).value ?? cardOf(face).symbol}}`).points;
          const hands = faces.map((held, seat) => held.length || seat === winner
            ? hand(held.reduce((sum, face) => sum + tap(face), 0))
            : {{ ...hand(""), knocked_out: true }});
          match.rounds.push({{ winner, side, hands }});
          const {{ totals, winner: champion }} = standing(match);
          return [totals, champion, roundProblem(match, match.rounds.at(-1)) ?? null];
        }});
      }});""")
    assert told == [[[it["totals"], it["champion"], None] for it in m["played"]] for m in matches]
    rounds = [(match, it) for match in matches for it in match["played"]]
    assert any(it["side"] for _, it in rounds)
    assert any(
        m["mercy"] and m["scoring"] == "lowest" and it["faces"][it["winner"]] for m, it in rounds
    )


def test_a_wrong_number_is_refused_with_its_reason(run):
    assert run("""
      const why = (more, ...points) => roundProblem(match(more), round(0, "", ...points));
      return [
        why({}, "12", "-3"), why({}, "1.5", "3"), why({}, "1e2", ""), why({}, "", " "),
        why({}, "9".repeat(400), "1"), why({}, "700", "700"),
        why({ edition: "all-wild" }, "70", "30"), why({ scoring: "lowest" }, "5", ""),
        why({}, " 12 ", "３"), why({}, "", "0"),
      ].map((found) => found ? `${found.seat} ${found.why}` : "fine");""") == [  # noqa: RUF001
        "2 “-3” is not a whole number of points.",
        "1 “1.5” is not a whole number of points.",
        "1 “1e2” is not a whole number of points.",
        "1 Tap the cards that are left, or type their points.",
        "1 That is too much: the whole deck is worth 1280 points.",
        "2 That is too much: the whole deck is worth 1280 points.",
        "2 No cards add up to 30.",
        "2 Tap the cards that are left, or type their points.",
        "fine",
        "fine",
    ]


def test_a_game_needs_two_names_of_their_own_and_a_target(run):
    assert run("""
      return [{ names: ["A"] }, { names: ["Zoë", "ZOË"] }, { names: ["A", "b".repeat(41)] },
              { target: 0 }, { target: NaN }, { target: 10001 }, { names: ["A", "😀".repeat(40)] }]
        .map((more) => (matchProblem(match(more)) || "fine").slice(0, 12));""") == [
        "Name at leas", "“ZOË” is the", "A name can h", *["The target m"] * 3, "fine",
    ]  # fmt: skip


def test_a_tie_for_lowest_plays_on_and_a_correction_can_end_a_match_early(run):
    tied, early = run("""
      const rounds = [round(0, "", 0, 100), round(1, 5, "", 7)];
      return [match({ scoring: "lowest", rounds: rounds.slice(0, 1) }), match({ rounds })]
        .map(standing);""")
    assert tied == {"totals": [0, 0, 100], "best": 0, "played": 1, "winner": -1}
    assert early == {"totals": [100, 0, 0], "best": 100, "played": 1, "winner": 0}


def test_the_first_stored_format_opens_whole_and_is_written_as_it_was(run):
    pad, totals, written = run(f"""
      stored.set("drawfour.score_pad", {json.dumps(FROZEN)});
      const pad = recallPad();
      stored.clear();
      keepPad(pad);
      return [pad, standing(pad.match).totals, JSON.parse(stored.get("drawfour.score_pad"))];""")
    assert written == json.loads(FROZEN) == {"version": 1, **pad}
    assert totals == [41, 307, 0]


def test_no_damage_to_any_stored_value_breaks_the_pad_or_is_written_over(run):
    outcomes = run(f"""
      const paths = (value, path = []) => [path, ...Object.entries(
        typeof value === "object" ? value : {{}}).flatMap(([k, it]) => paths(it, [...path, k]))];
      const outcomes = {{}};
      for (const path of paths({{ pad: {FROZEN} }}).slice(1)) {{
        for (const junk of [undefined, null, -1, 99, 0.5, "x", [], {{}}, [null]]) {{
          const root = {{ pad: {FROZEN} }};
          path.slice(0, -1).reduce((it, key) => it[key], root)[path.at(-1)] = junk;
          const text = JSON.stringify(root.pad ?? null);
          stored.set("drawfour.score_pad", text);
          const {{ match, draft, unreadable }} = recallPad();
          if (draft) roundProblem(match, draft);
          if (match && !standing(match).totals.every((total) => total >= 0)) throw Error(text);
          if (stored.get("drawfour.score_pad") !== text) throw Error(text);
          const outcome = unreadable ? "told" : match ? "opens" : "empty";
          (outcomes[path.slice(1, 2)] ??= new Set()).add(outcome);
        }}
      }}
      return Object.entries(outcomes).map(([part, seen]) => [part, [...seen].sort()]);""")
    assert dict(outcomes) == {
        "": ["empty", "told"],
        "version": ["told"],
        "match": ["opens", "told"],
        "draft": ["opens"],
    }


SEARCHES = {
    "en": {
        "+2 on +4": "smaller-on-bigger",
        "+4 on +2": "bigger-on-smaller",
        "can you put a plus 2 on a plus 2": "stacking",
        "2+ on 2+": "stacking",
        "draw two on draw four": "smaller-on-bigger",
        "stack": "stacking",
        "pick up": "drawn-card",
        "keep picking up": "how-many-to-draw",
        "play the card you drew": "drawn-card",
        "challenge": "challenge",
        "forgot to say UNO": "missed-uno",
        "didn't say uno": "missed-uno",
        "can you end on a wild?": "ending-on-a-wild",
        "win with a +4": "ending-on-a-draw-card",
        "first card is a skip": "opening-special",
        "two players": "two-players",
        "empty pile": "empty-pile",
        "deck ran out": "empty-pile",
        "green skip on red 5": "specials-match",
        "white card": "blank-cards",
        "can I castle through check": None,
        "<b>?!": None,
        "": None,
    },
    "de": {
        "+2 auf +4": "smaller-on-bigger",
        "ziehen": "drawn-card",
        "uno vergessen": "missed-uno",
        "mit joker aufhoren": "ending-on-a-wild",
        "zu zweit": "two-players",
        "Stapel leer": "empty-pile",
    },
    "es": {
        "+2 sobre +4": "smaller-on-bigger",
        "robar": "drawn-card",
        "olvide decir uno": "missed-uno",
        "terminar con comodin": "ending-on-a-wild",
        "dos jugadores": "two-players",
        "se acaba el mazo": "empty-pile",
    },
}


@pytest.mark.parametrize("code", SEARCHES)
def test_a_quarrel_is_found_by_the_words_that_people_use(run, code):
    language = languages()[code]
    names = {"small": language.tc("card", "Draw Two"), "big": language.tc("card", "Draw Four")}
    entries = [
        {
            "id": it["id"],
            "phrases": f"{language.t(it['asks'], **names)},{language.t(it['words'])}".split(","),
            "text": " ".join(language.t(each["says"]) for each in it["answers"].values()),
        }
        for it in quarrels("classic")
    ]
    found = run(f"""
      const {{ search }} = await load("guide/search.js");
      const best = (query) => search({json.dumps(entries)}, query)[0]?.id ?? null;
      return {json.dumps([*SEARCHES[code]])}.map(best);""")
    assert dict(zip(SEARCHES[code], found, strict=True)) == SEARCHES[code]
