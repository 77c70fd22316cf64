// What every page does.

import "./art/card.js";
import "./art/icon.js";
import "./double-tap.js";

// The server has remembered the language. Left in the address, it would be passed on with the link.
if (new URLSearchParams(location.search).has("lang")) {
  history.replaceState(history.state, "", location.pathname + location.hash);
}
