// For when the page's modules cannot run: the browser is too old, or some of them did not come.
// So it is a plain script in old syntax.
if (
  !(
    window.CSS &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    CSS.supports("container-type", "size") &&
    matchMedia("(width > 0px)").matches &&
    "timeout" in AbortSignal
  )
) {
  // The browser's own dialog, as the page's styles may be what fails.
  alert(/** @type {HTMLElement} */ (document.currentScript).dataset.message);
}

// A tunnel refuses requests when it has many. A page never asks twice for a module, so it reloads.
(() => {
  const [KEY, MOST_TRIES, FORGET_MS] = ["drawfour.reloads", 6, 60000];
  let asking = false;

  /** @param {number} tries */
  function reloadSoon(tries) {
    if (tries >= MOST_TRIES) return;
    // Only while the server answers, or the browser's error page would take the place of ours.
    const ask = () =>
      fetch(location.href, { cache: "no-store" })
        .then((reply) => {
          if (!reply.ok) throw new Error(reply.statusText);
          sessionStorage.setItem(KEY, `${tries + 1} ${Date.now()}`);
          location.reload();
        })
        .catch(() => reloadSoon(tries + 1));
    setTimeout(ask, (0.5 + Math.random()) * 700 * (tries + 1));
  }

  function recover() {
    if (asking) return;
    asking = true;
    const [tries, at] = (sessionStorage.getItem(KEY) || "0 0").split(" ").map(Number);
    reloadSoon(Date.now() - at < FORGET_MS ? tries : 0);
  }

  /** @param {Event} event */
  function failed({ target }) {
    if (target instanceof Element && target.matches("script, link[rel=stylesheet]")) recover();
  }
  addEventListener("error", failed, true);
  addEventListener("unhandledrejection", ({ reason }) => {
    if (reason instanceof TypeError && /imported module|module script/.test(reason.message))
      recover();
  });
})();
