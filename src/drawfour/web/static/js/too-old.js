// A plain script in old syntax, since it must run where the modules cannot.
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
