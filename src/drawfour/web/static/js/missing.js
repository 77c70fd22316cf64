// The page for an address that leads nowhere.

import "./site.js";
import { forgetLastTable } from "./seats.js";

// The home page must not go on offering a table that has expired.
const [, kind, code] = location.pathname.split("/");
if (kind === "t" && code) forgetLastTable(code);
