// The first module of a guest's page. It plays at a table on another device, and runs no Python.

import { request } from "../net/api.js";
import { keepGuestRounds, keyTo, profileCopy, rememberVisit, visitTo } from "../saved/visits.js";
import { BUILT, pageId, ROOT, relayAddress, switchTo } from "../serverless/addresses.js";
import "../serverless/page.js";
import { hooks, ways } from "../serverless/server.js";
import { toast } from "../ui/sheet.js";
import { language, t } from "../words/i18n.js";
import { invitation, reply, seatLink, troubleWith } from "./invitation.js";
import { newSecret } from "./line.js";
import { Visit } from "./visit.js";

/** How long a host who is awake may take to answer. */
const ANSWER_MS = 2000;
const LONGEST_NAME = 40;

const code = pageId();
const table = `/api/tables/${code}`;
/** The relay keeps no name, so a link brings the one to wait for. */
const named = new URLSearchParams(location.hash.slice(1)).get("host") ?? "";
const known = { secret: newSecret(), holder: named.slice(0, LONGEST_NAME), ...visitTo(code) };

/** @type {import("../room/room.js").Room | undefined} */
let room;
let patient = true;

/**
 * A page that cannot talk to the host's version gives way to that version's own, if it is still there.
 * @param {import("./bridge.js").Greeting} greeting
 */
async function onGreeting({ version, protocol, holder }) {
  rememberVisit(code, Object.assign(known, { holder: String(holder).slice(0, LONGEST_NAME) }));
  if (protocol === BUILT.protocol) return true;
  if (version === BUILT.version || !/^v-\w+$/.test(version)) return false;
  const page = new URL(`join.${language}.${version}.html`, ROOT);
  const text = await fetch(page).then((response) => response.text(), String);
  // A file host may answer a missing file with its home page.
  if (!text.includes(`${version}:join.`)) return false;
  location.replace(page + location.search + location.hash);
  return new Promise(() => {});
}

/** @param {Visit} visit */
function whyOffline(visit) {
  if (!visit.line.up) return troubleWith(visit.reason);
  return known.holder
    ? t("Waiting for {name}'s phone", { name: known.holder })
    : t("Waiting for the device that holds this table");
}

let collected = Promise.resolve();

/** Fetches the rounds that have ended since the last time, for this browser's own worker. */
function collect() {
  collected = collected.then(async () => {
    const rounds = await request(`${table}/rounds`, { after: known.after }).catch(() => []);
    if (!rounds.length) return;
    if (!keepGuestRounds(rounds)) {
      return void toast(t("This device has no room to keep the round for your profile."));
    }
    const { ended: after, id: last } = rounds.at(-1);
    rememberVisit(code, Object.assign(known, { after, last }));
  });
  return collected;
}

/**
 * What is about the table goes to its host. What is about the profile never leaves this browser.
 * @param {Visit} visit
 * @returns {typeof ways.ask}
 */
const asking = (visit) => async (path, options) => {
  const profile = profileCopy();
  if (path === "/api/profile") return reply(profile ?? { code: "no_profile" }, profile ? 200 : 404);
  if (path === `${table}/profile`) return reply({ player: null });
  if (path === `${table}/invitation`) return reply(await invitation(code, known.holder));
  if (path === `${table}/transfer`) return seatLink(code, await visit.ask(path, options));
  if (path === `${table}/rewards`) {
    await collect();
    return known.last ? reply({ kept: known.last }) : reply({ code: "no_such_round" }, 404);
  }
  if (path !== `${table}/seats`) return visit.ask(path, options);
  const { name, look } = JSON.parse(String(options?.body));
  const outfit = profile && { level: profile.level, back: profile.back, theme: profile.theme };
  return visit.ask(path, { ...options, body: JSON.stringify({ name, look, outfit }) });
};

function begin() {
  const onChange = () => {
    if (!visit.greeted && !(patient && !visit.reason)) room?.wait(visit.line.up);
  };
  const visit = new Visit(relayAddress(code), known.secret, { onGreeting, onChange });
  Object.assign(ways, { ask: asking(visit), openSocket: visit.openSocket });
  hooks.attend = (made) => {
    room = made;
    made.whyOffline = () => whyOffline(visit);
    made.followers.add(() => made.state.fresh && made.you !== null && collect());
  };
  setTimeout(() => {
    patient = false;
    onChange();
  }, ANSWER_MS);
  addEventListener("online", () => visit.line.wakeUp());
  document.addEventListener("visibilitychange", () => document.hidden || visit.line.wakeUp());
}

if (keyTo(code)) switchTo("t");
else begin();
