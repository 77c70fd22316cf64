// What every page does.

import "./art/card.js";
import "./art/icon.js";
import "./ui/double-tap.js";

// Some browsers force their dark mode even on a page that is dark, and turn dark text white.
const probe = document.createElement("i");
probe.style.cssText = "color-scheme: only light; background: Canvas";
document.head.append(probe);
if (getComputedStyle(probe).backgroundColor !== "rgb(255, 255, 255)") {
  document.documentElement.dataset.forcedDark = "";
}

// The server has remembered the language. Left in the address, it would be passed on with the link.
if (new URLSearchParams(location.search).has("lang")) {
  history.replaceState(history.state, "", location.pathname + location.hash);
}
