/** Keeps the screen on: a player waits for minutes without a touch, and nobody touches a TV. */

/** @type {WakeLockSentinel | undefined} */
let lock;
/** @type {HTMLVideoElement | undefined} */
let video;

export function keepAwake() {
  // A hidden page loses its lock, and Safari may grant one only on a tap.
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, ask, true);
  ask();
}

async function ask() {
  if (document.hidden) return;
  try {
    if (!navigator.wakeLock) await playVideo();
    else if (!lock || lock.released) lock = await navigator.wakeLock.request();
  } catch {
    // Refused, as in a battery saver. The next tap asks again.
  }
}

/**
 * Plain HTTP has no wake lock, but Chrome and Firefox stay awake for a live video of any size that
 * is in view. Safari wants sound too, which would stop the player's music.
 */
function playVideo() {
  if (video) return video.play();
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  video = document.createElement("video");
  Object.assign(video, { muted: true, playsInline: true });
  video.setAttribute("aria-hidden", "true");
  video.style.cssText = "position:fixed;top:0;left:0;width:2px;opacity:0.01;pointer-events:none";
  const context = canvas.getContext("2d");
  video.srcObject = canvas.captureStream();
  // A canvas sends a frame only when it is drawn on.
  const paint = () => context?.fillRect(0, 0, 2, 2);
  paint();
  setInterval(paint, 5000);
  document.body.append(video);
  return video.play();
}
