// Tells a browser that is too old so. It runs before either page's own code, and is no module.
// Each test stands for one browser: docs/playing.md says which.

(() => {
  // A module with one function, which uses a SIMD instruction.
  const simd = "0 97 115 109 1 0 0 0 1 5 1 96 0 1 123 3 2 1 0 10 8 1 6 0 65 0 253 15 11";
  const isRecent =
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(simd.split(" ").map(Number))) &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, red)");
  if (isRecent) return;
  const notice = document.createElement("p");
  notice.setAttribute("role", "alert");
  notice.style.cssText =
    "margin:2em;padding:1.5em;font:18px/1.5 serif;color:#2d1c22;background:#efdfba";
  notice.textContent =
    "This browser is too old for the game, or has WebAssembly switched off. " +
    "It needs Chrome or Edge 111, Firefox 121, or Safari 16.4 (iOS 16.4), or a later version.";
  for (const part of document.querySelectorAll("main, section"))
    part.setAttribute("style", "display:none");
  document.body.appendChild(notice);
  document.documentElement.dataset.unsupported = "";
})();
