// A double tap does what one tap does, also when the first has put something else under the finger.
// What is meant to be tapped in quick succession says so with `data-repeats`.

const WITHIN_MS = 400;
const WITHIN_PX = 32;

/** The last tap that counted. */
let last = { time: -Infinity, x: 0, y: 0 };
let byFinger = false;
/** A label hands its click on to its control, so one press can bring two. */
let counted = false;

addEventListener(
  "pointerdown",
  (event) => {
    byFinger = event.pointerType !== "mouse";
    counted = false;
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    const { timeStamp: time, clientX: x, clientY: y, detail, target } = event;
    // A key's or a screen reader's click has no count.
    if (counted || detail === 0) return;
    const near = time - last.time < WITHIN_MS && Math.hypot(x - last.x, y - last.y) < WITHIN_PX;
    // The system counts a mouse's clicks, but Safari does not count taps.
    const again = near && (byFinger || detail > 1);
    if (again && !(target instanceof Element && target.closest("[data-repeats]"))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { time, x, y };
      counted = true;
    }
  },
  true,
);
