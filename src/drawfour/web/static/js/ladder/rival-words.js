// What each rival says, and what its table teaches.

import { t } from "../words/i18n.js";

/** @type {Record<string, {topic: string, boast: string, lesson: string, cards: string[]}>} */
export const RIVAL_WORDS = {
  Pip: {
    topic: t("Calling Uno"),
    boast: t("I never forget to call… what was it again?"),
    lesson: t("With two cards left, tap Uno before you play. If Pip forgets, catch him!"),
    cards: ["red-1", "yellow-1"],
  },
  Waffles: {
    topic: t("Stacking"),
    boast: t("I like them stacked high."),
    lesson: t(
      "Answer a draw card with one as big or bigger, and the whole stack goes back. Here specials must match.",
    ),
    cards: ["blue-draw2", "wild-draw4"],
  },
  Bongo: {
    topic: t("All Wild"),
    boast: t("Colors? Numbers? Boring!"),
    lesson: t("Every card plays on anything. Save your attacks for whoever is about to go out."),
    cards: ["wild-skip2", "wild-target2"],
  },
  Otto: {
    topic: t("Sevens and zeros"),
    boast: t("What a nice hand. I think I’ll have it."),
    lesson: t(
      "A 7 swaps your hand with another, and a 0 passes every hand on. Play them when you are behind.",
    ),
    cards: ["green-7", "red-0"],
  },
  Sprocket: {
    topic: t("The launcher"),
    boast: t("Press the button. It is probably fine."),
    lesson: t(
      "You press the launcher instead of drawing. Mostly nothing comes, but it can fire eight cards.",
    ),
    cards: ["blue-hit2", "wild-hitfire"],
  },
  Luna: {
    topic: t("The dark side"),
    boast: t("I have seen the backs of your cards."),
    lesson: t(
      "A Flip turns every card over. You can see what the others will hold then, and they can see yours.",
    ),
    cards: ["yellow-flip", "teal-draw5"],
  },
  Billy: {
    topic: t("Jumping in"),
    boast: t("Wait for my turn? Never heard of it."),
    lesson: t("If you hold the very card that was just played, play it at once, even out of turn."),
    cards: ["green-5", "green-5"],
  },
  Slick: {
    topic: t("Bluffs and challenges"),
    boast: t("Would this face lie to you?"),
    lesson: t(
      "By the official rules, a Draw Four is a bluff if its player holds the color. Challenge it, but draw six if you are wrong.",
    ),
    cards: ["red-8", "wild-draw4"],
  },
  Gnash: {
    topic: t("No Mercy"),
    boast: t("I can smell a big hand from a mile away."),
    lesson: t("Draw cards go up to ten, and they stack. Hold 25 cards and you are knocked out."),
    cards: ["wild-draw6", "wild-draw10"],
  },
  Duchess: {
    topic: t("Every trick at once"),
    boast: t("I remember every card, my dear."),
    lesson: t(
      "Stack, send a penalty on with a Skip or Reverse of the color in force, and play several cards of one number.",
    ),
    cards: ["blue-reverse", "blue-draw2"],
  },
};
