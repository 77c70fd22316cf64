// Stands in for the script that the server sends. Import it before any of the page's modules.

const casual = { target: 500, specials_match: false, uno_penalty: 4, stacking: "off" };
const official = { ...casual, specials_match: true, uno_penalty: 2 };
const harsh = { ...official, target: 1000, stacking: "higher", seven_zero: true };
const deck = (edition, colors, launcher) => ({
  edition,
  launcher,
  marks: [],
  sides: [{ colors, cards: [] }],
});
const names = ["stacking", "seven_zero", "jump_in", "teams", "hand_size", "blanks", "cards"];
const free = Object.fromEntries([...names, ...Object.keys(casual)].map((name) => [name, []]));

globalThis.drawfourOffer = {
  decks: [deck("classic", ["red"], false), deck("wild", [], true), deck("harsh", ["red"], false)],
  rulebooks: ["casual", "official"],
  bots: ["easy", "normal"],
  default_names: ["Player", "Spieler"],
  options: [{ name: "novel", summary: "Something new." }],
  presets: {
    party: { stacking: "same", jump_in: true },
    kids: { hand_size: 5, target: 0 },
    partners: { teams: true },
  },
  usual: {
    classic: { casual, official },
    wild: { casual, official },
    harsh: { casual: harsh, official: harsh },
  },
  barred: {
    classic: free,
    wild: { ...free, jump_in: [true], blanks: [true] },
    harsh: { ...free, teams: [true], blanks: [true] },
  },
};
