import "./offer.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { request } from "../../src/drawfour/web/static/js/net/api.js";
import { refusal } from "../../src/drawfour/web/static/js/words/refusals.js";

function refused(code, params) {
  const body = { code, params, message: "The server's English." };
  globalThis.fetch = async () => Response.json(body, { status: 400 });
  return request("/api/rules", {}).catch(refusal);
}

test("refused rules arrive in the page's own words", async () => {
  assert.equal(
    await refused("bad_rules", { reason: "not_together", option: "teams", other: "mercy" }),
    "“Teams” cannot be combined with “Mercy rule”.",
  );
  assert.equal(
    await refused("bad_rules", { reason: "unknown_option", option: "edition", line: 3 }),
    "Line 3: There is no option called “edition”.",
  );
  assert.equal(await refused("bad_rules", { reason: "new" }), "These rules cannot be played.");
});

test("a card that does not match is told the top card, unless that is a wild", async () => {
  const move = { face: "blue-3", color: "red" };
  assert.equal(
    await refused("no_match", { ...move, top: "red-5" }),
    "Blue 3 matches neither the color (Red) nor the top card (Red 5).",
  );
  assert.equal(
    await refused("no_match", { ...move, top: "wild" }),
    "Blue 3 does not match. The color is Red.",
  );
});

test("a code from a later release keeps the server's words", async () => {
  assert.equal(await refused("new"), "The server's English.");
});
