// The game table, with the page's own buttons in its corner.

import { go } from "../net/server.js";
import "../table/game-table.js";
import { draw } from "../ui/view.js";
import { moreWords } from "../words/i18n.js";
import { showRules } from "./menu.js";
import { askWhichRules } from "./surprise.js";

/** @import { Send, State } from "../net/protocol.js" */
/** @import { Part, Room } from "./room.js" */

/** @typedef {HTMLElement & {send: Send, show: (state: State) => void, corner: HTMLElement, notes: HTMLElement, rewards: Record<string, HTMLElement>}} GameTable */

let voiced = false;

/** A first game is spared the download. @param {Room} room */
async function hearBots(room) {
  const known = room.table.players.some(({ profile }) => (profile?.level ?? 0) > 1);
  if (voiced || !room.alone || !(known || room.table.rival || room.state.view?.result)) return;
  voiced = true;
  await moreWords();
  await (await import("../rivals/voice.js")).giveVoices(room);
}

/**
 * @param {Room} room
 * @returns {Part}
 */
export function play(room) {
  const element = /** @type {GameTable} */ (document.createElement("game-table"));
  element.toggleAttribute("screen", room.screen);
  element.send = room.send;
  element.addEventListener("table-home", () => go("/"));
  element.addEventListener("table-again", () => go("/find#again"));
  element.addEventListener("table-rules", () => showRules(room));
  element.addEventListener("table-hold", (event) => {
    room.holdForTable(/** @type {CustomEvent} */ (event).detail);
  });

  /** The prompt of the finished round whose rewards are on show. */
  let rewarded = 0;

  async function updateRewards() {
    const { view, prompt, table, you } = room.state;
    const player = table.players.find(({ id }) => id === you);
    const due = view?.result && player?.profile && table.seats.includes(player.id) ? prompt : 0;
    if (due === rewarded) return;
    rewarded = due;
    if (!due || !player) return;
    try {
      // Not before it is needed, so that the first deal comes no later for it.
      await moreWords();
      const { showRewards } = await import("../profile/rewards.js");
      if (table.day)
        (await import("../today/result.js")).showResult(element.rewards.top, table.day);
      await showRewards(element.rewards, room.code, player.id);
    } catch (/** @type {any} */ error) {
      // The next state tries again, such as the one after a reconnection.
      if (error.code !== "no_such_round") rewarded = -1;
    }
  }

  /** @type {Promise<(state: State) => void> | undefined} */
  let puzzle;

  /** @param {State} state */
  async function showPuzzle(state) {
    puzzle ??= moreWords().then(async () =>
      (await import("../today/puzzle.js")).puzzlePanel(room, element.notes),
    );
    (await puzzle)(state);
  }

  let dared = false;

  async function showDare() {
    dared = true;
    (await import("./dare.js")).followDare(room);
  }

  const applyOfficial = async () => (await import("./official.js")).applyOfficial(room);

  function update() {
    const { state } = room;
    if (state.puzzle) showPuzzle(state);
    else updateRewards();
    if (!room.screen) draw(element.corner, room.controls);
    element.show({
      ...state,
      notices: state.notices.filter((notice) => !room.chat.isMuted(notice)),
    });
    if (room.seat?.official) applyOfficial();
    // A set table's rules cannot be changed, so there is nothing to ask.
    if (!state.puzzle && !state.table.day) askWhichRules(room);
    if (state.clock.dare || dared) showDare();
    if (!state.puzzle) hearBots(room).catch(() => {});
  }

  async function invite() {
    const { screenInvitation } = await import("../lobby/invitation.js");
    draw(element.corner, screenInvitation(room.code, "stamp"));
  }

  if (room.screen) invite();
  return { element, update };
}
