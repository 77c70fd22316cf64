// What a finger can do besides tapping a card: holding it, and flicking it.

const HOLD_MS = 450;
/** A finger that rolls is not holding still, but has tapped as long as the card has not lifted. */
const [STILL_PX, LIFT_PX, FLICK_PX] = [10, 20, 48];
/** By the events' own times, since a busy phone can hand the click over much later. */
const CLICK_WITHIN_MS = 400;

/** The browser follows a release with a click, whatever the press was. @param {Event} up */
function swallowClick(up) {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const swallow = (/** @type {Event} */ click) => {
    if (click.timeStamp - up.timeStamp < CLICK_WITHIN_MS) click.stopImmediatePropagation();
    listening.abort();
  };
  addEventListener("click", swallow, options);
  addEventListener("pointerdown", () => listening.abort(), options);
  addEventListener("keydown", () => listening.abort(), options);
}

/**
 * Follows one press on a card. Nothing comes of it when the card is put back, when it is called
 * off, or when the browser takes it for scrolling.
 * @param {PointerEvent} down
 * @param {{hold: () => void, flick?: () => void}} on
 */
export function followPress(down, on) {
  if (down.button !== 0 || !down.isPrimary) return;
  const card = /** @type {HTMLElement} */ (down.currentTarget);
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {"tap" | "drag" | "spent"} */
  let kind = "tap";
  let highest = 0;
  const spend = () => {
    clearTimeout(timer);
    kind = "spent";
    card.classList.remove("dragged");
  };
  const timer = setTimeout(() => {
    spend();
    on.hold();
  }, HOLD_MS);

  const move = (/** @type {PointerEvent} */ event) => {
    if (event.pointerId !== down.pointerId || kind === "spent") return;
    const [dx, rise] = [event.x - down.x, down.y - event.y];
    if (Math.hypot(dx, rise) >= STILL_PX) clearTimeout(timer);
    if (Math.hypot(dx, rise) >= LIFT_PX) kind = "drag";
    if (kind !== "drag" || !on.flick) return;
    highest = Math.max(highest, rise);
    card.classList.add("dragged");
    card.style.setProperty("--drag-x", `${dx}px`);
    card.style.setProperty("--drag-y", `${-Math.max(rise, 0)}px`);
  };
  const end = (/** @type {PointerEvent} */ event) => {
    if (event.pointerId !== down.pointerId) return;
    const was = kind;
    spend();
    listening.abort();
    if (was === "tap" || event.type === "pointercancel") return;
    swallowClick(event);
    // One that has come more than halfway down again is being put back.
    if (was === "drag" && down.y - event.y > Math.max(FLICK_PX, highest / 2)) on.flick?.();
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && spend(), { signal });
  addEventListener("contextmenu", spend, { signal });
  addEventListener("blur", spend, { signal });
}

/** The listeners for a card. A right click is a hold. @param {Parameters<typeof followPress>[1]} on */
export const pressable = (on) => ({
  onpointerdown: (/** @type {PointerEvent} */ event) => followPress(event, on),
  oncontextmenu(/** @type {Event} */ event) {
    event.preventDefault();
    on.hold();
  },
});
