// The page for an address that leads nowhere.

import "./site.js";
import { cardFan } from "./card-fan.js";
import { find } from "./dom.js";
import { forgetGame } from "./seats.js";
import { draw } from "./view.js";

draw(find("#fan"), cardFan(["red-4", "yellow-0", "blue-4"]));

// The home page must not go on offering a table that has expired.
const [, kind, code] = location.pathname.split("/");
if (kind === "t" && code) forgetGame(code);
