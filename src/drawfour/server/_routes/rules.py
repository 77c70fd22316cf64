"""What can be played here."""

import asyncio

from drawfour import Rules
from drawfour.bots import LEVELS
from drawfour.engine import EDITIONS, OPTIONS, PRESETS, RULEBOOKS, check_players, describe
from drawfour.engine.rules_file import parse_rules_file, to_toml
from drawfour.protocol import Refusal
from drawfour.protocol.messages import RulesToCheck, RulesToTry
from drawfour.server._call import Call, Router
from drawfour.server.workers._round_length import RoundLength, round_length

router = Router()


@router.get("/api/options")
async def options(call: Call) -> object:
    names = {"editions": list(EDITIONS), "rulebooks": list(RULEBOOKS), "bots": LEVELS}
    names["strangers"] = call.request.state.strangers
    return {**names, "presets": PRESETS, "options": list(OPTIONS.values())}


@router.post("/api/rules")
async def check_rules(call: Call) -> object:
    asked = await call.body(RulesToCheck)
    options, words = asked.rules, asked.blank_words
    if asked.toml is not None:
        # Parsing the largest file takes tens of milliseconds.
        options = await asyncio.to_thread(parse_rules_file, asked.toml)
        words = options.pop("blank_words", [])
    rules = Rules.from_dict(options)
    words = words[: len(rules.blanks)]
    forms = {"rules": rules.to_dict(), "changes": rules.to_dict(full=False), "blank_words": words}
    return {**forms, "toml": to_toml(rules, words), "deck": describe(rules)}


@router.post("/api/rules/length")
async def try_rules(call: Call) -> RoundLength:
    asked = await call.body(RulesToTry)
    rules = Rules.from_dict(asked.rules)
    usual = Rules.from_dict({k: v for k, v in asked.rules.items() if k != "cards"})
    # A lobby need not be full yet.
    players = max(asked.players + asked.players % 2, 4) if rules.teams else asked.players
    for each in rules, usual:
        check_players(each, players)
    call.background.check_room()
    if not call.tables.allowances.deck_trials[call.address].take():
        raise Refusal("slow_down", what="trials of a deck")
    return await call.background.run(round_length, rules, usual, players)
