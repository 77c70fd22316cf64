// On the page of a table that this device holds: opening it to guests, and keeping it open.

import { keepGame, seatAt } from "../saved/seats.js";
import { keyTo, rememberKey } from "../saved/visits.js";
import { BUILT, relayAddress } from "../serverless/addresses.js";
import { call, hooks, ways } from "../serverless/server.js";
import { confirmed } from "../ui/sheet.js";
import { t } from "../words/i18n.js";
import { invitation, reply, seatLink, troubleWith } from "./invitation.js";
import { newSecret } from "./line.js";

/** @import { Room } from "../room/room.js" */

export class Holder {
  #room;
  /** @type {MessagePort | undefined} */
  #bridge;
  /** Unknown until the bridge has first tried. @type {import("./bridge.js").Standing | undefined} */
  #standing;
  /** @type {(() => void)[]} */
  #waiting = [];
  #name = "";
  #frozen = false;
  #leaving = false;

  /** @param {Room} room */
  constructor(room) {
    this.#room = room;
    room.whyOffline = () => (this.#cutOff ? troubleWith(this.#standing?.reason ?? "") : "");
    room.followers.add(() => this.#follow());
    hooks.share = () => this.#share();
    ways.mayLeave = () => this.#mayLeave();
    const { ask } = ways;
    ways.ask = async (path, options) => {
      const table = `/api/tables/${room.code}`;
      if (path === `${table}/invitation`) return reply(await this.#invite());
      if (path !== `${table}/transfer`) return ask(path, options);
      this.#share();
      return seatLink(room.code, await ask(path, options));
    };
    for (const type of ["visibilitychange", "freeze", "resume"]) {
      document.addEventListener(type, () => {
        if (type !== "visibilitychange") this.#frozen = type === "freeze";
        this.#link();
      });
    }
    addEventListener("online", () => this.#link());
    addEventListener("pagehide", () => this.#bridge?.postMessage(null));
    addEventListener("beforeunload", (event) => this.#needed && event.preventDefault());
  }

  /** A phone may be suspended at any moment once it is out of sight. A computer plays on. */
  get #asleep() {
    return this.#frozen || (document.hidden && matchMedia("(pointer: coarse)").matches);
  }

  get #needed() {
    return !this.#leaving && Boolean(this.#standing?.guests);
  }

  /** Whether people at this table cannot reach it just now. With a code that is lost, they never will. */
  get #cutOff() {
    const { up = true, reason = "" } = this.#standing ?? {};
    return !up && reason !== "code_taken" && !this.#room.oneDevice;
  }

  #follow() {
    const { code, table, state, seat, screen, sofa } = this.#room;
    const name = sofa[0]?.name ?? "";
    const renamed = name !== this.#name;
    this.#name = name;
    if (screen || seat?.invite) this.#share();
    if (!this.#bridge || renamed) this.#link();
    // With no seat here, nothing else would lead back to the table.
    if (screen && state.fresh && !seatAt(code)) {
      keepGame({ code, edition: table.rules.edition, alone: false, at: Date.now(), screen });
    }
    this.#room.pause(this.#cutOff);
  }

  #share() {
    if (keyTo(this.#room.code)) return;
    rememberKey(this.#room.code, newSecret());
    this.#link();
  }

  #link() {
    const { code, state } = this.#room;
    const key = keyTo(code);
    if (!key || !state) return;
    const greeting = { ...BUILT, holder: this.#name };
    if (this.#asleep) {
      this.#bridge?.postMessage(null);
      this.#bridge?.close();
      this.#bridge = undefined;
      this.#hear({ up: false, reason: "", guests: 0 });
    } else if (this.#bridge) this.#bridge.postMessage(greeting);
    else {
      this.#bridge = call({ type: "bridge", code, url: relayAddress(code), key, greeting });
      this.#bridge.onmessage = ({ data }) => this.#hear(data);
    }
  }

  /**
   * While guests are cut off, this page leaves the table too. A table with nobody at it stands
   * still, so no clock runs and no bot takes a seat.
   * @param {import("./bridge.js").Standing} standing
   */
  #hear(standing) {
    this.#standing = standing;
    for (const go of this.#waiting.splice(0)) go();
    this.#room.pause(this.#cutOff);
  }

  /** No link is shown before it works. */
  async #invite() {
    const { code } = this.#room;
    if (!keyTo(code)) return { code, closed: true };
    if (!this.#standing) await new Promise((go) => this.#waiting.push(() => go(null)));
    const { up, reason = "" } = this.#standing ?? {};
    return up ? invitation(code, this.#name) : { code, closed: true, trouble: troubleWith(reason) };
  }

  async #mayLeave() {
    if (!this.#needed) return true;
    const detail = t("The table is on this device. The others must wait until you are back.");
    this.#leaving = await confirmed(t("Leave while others play?"), detail, t("Leave"));
    return this.#leaving;
  }
}
