// A round badge, which is gold inside something `earned` or `won`.

import "../art/card.js";
import { icon } from "../ui/controls.js";
import { h } from "../ui/view.js";

/** @param {string} picture a card's face, or an icon's name after a colon */
export const medalOf = (picture) =>
  h(
    "span.medal",
    {},
    picture.startsWith(":") ? icon(picture.slice(1)) : h("card-face", { face: picture }),
  );
