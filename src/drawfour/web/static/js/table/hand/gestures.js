// What a finger can do besides tapping a card: holding it, and flicking it.

const [HOLD_MS, SLOP_PX, FLICK_PX] = [450, 10, 48];

/**
 * Follows one press on a card. When the browser takes it for scrolling, nothing comes of it.
 * @param {PointerEvent} down
 * @param {{hold: () => void, flick?: () => void}} on
 */
export function followPress(down, on) {
  if (down.button !== 0 || !down.isPrimary) return;
  const card = /** @type {HTMLElement} */ (down.currentTarget);
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {"tap" | "hold" | "drag"} */
  let kind = "tap";
  const timer = setTimeout(() => {
    kind = "hold";
    on.hold();
  }, HOLD_MS);

  const move = (/** @type {PointerEvent} */ event) => {
    const [dx, dy] = [event.x - down.x, event.y - down.y];
    if (kind === "hold" || (kind === "tap" && Math.hypot(dx, dy) < SLOP_PX)) return;
    clearTimeout(timer);
    kind = "drag";
    if (!on.flick) return;
    card.classList.add("dragged");
    card.style.setProperty("--drag-x", `${dx}px`);
    card.style.setProperty("--drag-y", `${Math.min(dy, 0)}px`);
  };
  const end = (/** @type {PointerEvent} */ event) => {
    clearTimeout(timer);
    listening.abort();
    card.classList.remove("dragged");
    const [dx, dy] = [event.x - down.x, event.y - down.y];
    // A finger that rolled a little has still tapped.
    if (kind === "tap" || (kind === "drag" && Math.hypot(dx, dy) < 2 * SLOP_PX)) return;
    const swallow = (/** @type {Event} */ click) => click.stopPropagation();
    addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(50) });
    if (kind === "drag" && event.type === "pointerup" && dy < -FLICK_PX) on.flick?.();
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}
