// The page for an address that leads nowhere.

import "./site.js";
import { forgetGame } from "./saved/seats.js";
import { cardFan } from "./ui/card-fan.js";
import { find } from "./ui/dom.js";
import { draw } from "./ui/view.js";

draw(find("#fan"), cardFan(["red-4", "yellow-0", "blue-4"]));

// The home page must not go on offering a table that has expired.
const [, kind, code] = location.pathname.split("/");
if (kind === "t" && code) forgetGame(code);
