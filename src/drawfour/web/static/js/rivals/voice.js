// What the bots say during a round, to somebody who plays alone with them.

import { recall } from "../saved/storage.js";
import { build, setPixels } from "../table/bits.js";
import { readingMs } from "../table/status.js";
import { h } from "../ui/view.js";
import { labelled, t } from "../words/i18n.js";
import { fetchCast } from "./cast.js";
import { cueOf } from "./cues.js";

/** @import { View } from "../net/protocol.js" */

/** For the card to land first. */
const PAUSE_MS = 1100;
const WIDTHS = [280, 170, 132, 116];
/** In pixels: between places that are tried, from a face at most, and the title's height. */
const [STEP, REACH, TITLE] = [3, 24, 40];
const GREETING = { cue: "again", holds: () => true };
const IN_THE_WAY = ".body, .seat-count, .arena card-face, .hand, .tools ui-icon, .clocks";

/** @type {(at: number, length: number) => number} */
const within = (at, length) => Math.min(Math.max(at, 3), length - 3);

/**
 * Puts it over or beside a head, and says whether there is such a place that covers nothing.
 * @param {HTMLElement} bubble
 * @param {Element} seat
 */
function place(bubble, seat) {
  const face = (seat.querySelector(".body") ?? seat).getBoundingClientRect();
  const taken = [...document.querySelectorAll(IN_THE_WAY)].map((it) => it.getBoundingClientRect());
  const [faceX, faceY] = [face.left + face.width / 2, face.top + face.height / 3];
  return WIDTHS.some((most) => {
    bubble.style.maxWidth = `${most}px`;
    const { width: w, height } = bubble.getBoundingClientRect();
    const spots = [];
    // It ends above the chin, since the fan below may widen.
    for (let y = faceY + face.height / 4 - height; y >= 0; y -= STEP) {
      for (let x = 2; x + w < innerWidth; x += STEP) {
        const [tailX, tailY] = [within(faceX - x, w), within(faceY - y, height)];
        const far = Math.hypot(faceX - x - tailX, faceY - y - tailY) - face.width / 2;
        const free = (/** @type {DOMRect} */ box) =>
          x >= box.right || box.left >= x + w || y >= box.bottom || box.top >= y + height;
        // Near, and with its tail away from the corners.
        const cost = far + Math.min(Math.abs(tailX - w / 2), Math.abs(tailY - height / 2));
        if (far < REACH && taken.every(free)) spots.push([cost, x, y, tailX, tailY]);
      }
    }
    const [, left, top, tailX, tailY] = spots.sort((a, b) => a[0] - b[0])[0] ?? [];
    setPixels(bubble, { left, top, "--x": tailX, "--y": tailY });
    bubble.classList.toggle("high", top < TITLE);
    return spots.length > 0;
  });
}

/**
 * One line at a time, and each cue once in a round. At a rival's table only the rival speaks.
 * @param {import("../room/room.js").Room} room
 */
export async function giveVoices(room) {
  const cast = Object.values(await fetchCast());
  /** @type {HTMLElement} */
  const bubble = build(h("q.cast", { "aria-hidden": true }));
  const said = new Set();
  let played = false;
  /** Whether the line that is due or on show still fits. @type {((view: View) => boolean) | null} */
  let fits = null;
  let timer = 0;

  function hush() {
    clearTimeout(timer);
    bubble.remove();
    fits = null;
  }

  /** @param {number} seat @param {string} name @param {string} line */
  function say(seat, name, line) {
    const table = document.querySelector("game-table:not(.hushed, .setting)");
    const speaker = table?.querySelector(`li.seat[data-seat="${seat}"]`);
    timer = speaker ? setTimeout(hush, readingMs(line)) : setTimeout(say, 200, seat, name, line);
    if (!table || !speaker) return;
    // After what the table has said, so that a screen reader tells the move first.
    table.querySelector(".voice")?.append(build(h("p", {}, labelled(name, line))));
    table.appendChild(bubble).textContent = line;
    if (!place(bubble, speaker)) bubble.remove();
  }

  function listen() {
    const { view, events, table } = room.state;
    if (view?.result) said.clear();
    played ||= Boolean(view?.result);
    const welcome = room.alone && !table.lesson && !recall("quiet", false);
    if (!view || view.result || !welcome) return hush();
    if (fits && !fits(view)) hush();
    const speakers = cast.flatMap((known) => {
      const { name, look } = known.character;
      const player = table.players.find((each) => each.bot && each.look === look);
      const seat = table.seats.indexOf(player?.id ?? -1);
      return seat >= 0 && name === (table.rival ?? name) ? { seat, ...known } : [];
    });
    const greeter = speakers[Math.floor(Math.random() * speakers.length)];
    for (const { seat, character, wins, losses } of speakers) {
      const { name, says } = character;
      const cues = events.map((event) => cueOf(event, seat, view.seat));
      if (seat === greeter.seat && view.discard_count <= 5) cues.push(GREETING);
      const due = cues.find(({ cue, holds }) => says[cue] && !said.has(cue) && holds(view));
      if (!due || fits) continue;
      const first = due.cue === "again" && !(played || wins || losses) && says.hello;
      said.add(due.cue);
      fits = due.holds;
      timer = setTimeout(say, PAUSE_MS, seat, name, t(first || says[due.cue]));
    }
  }

  addEventListener("resize", hush);
  room.followers.add(listen);
  listen();
}
