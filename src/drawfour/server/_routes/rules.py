"""What can be played here."""

from drawfour import Rules, RulesError
from drawfour.bots import LEVELS
from drawfour.engine import EDITIONS, OPTIONS, PRESETS, RULEBOOKS
from drawfour.engine.rules_file import parse_rules_file, to_toml
from drawfour.protocol import Refusal
from drawfour.protocol.messages import RulesToCheck
from drawfour.server._call import Call, Router

router = Router()


@router.get("/api/options")
async def options(call: Call) -> object:
    names = {"editions": list(EDITIONS), "rulebooks": list(RULEBOOKS), "bots": LEVELS}
    names["strangers"] = call.request.state.strangers
    return {**names, "presets": PRESETS, "options": list(OPTIONS.values())}


@router.post("/api/rules")
async def check_rules(call: Call) -> object:
    asked = await call.body(RulesToCheck)
    try:
        options = asked.rules if asked.toml is None else parse_rules_file(asked.toml)
        if asked.toml is not None:
            options.pop("blank_words", None)
        rules = Rules.from_dict(options)
    except RulesError as error:
        raise Refusal.of(error) from None
    return {"rules": rules.to_dict(), "changes": rules.to_dict(full=False), "toml": to_toml(rules)}
