// Finds the controls that move between a screen's first layout and its second, and so can slip from
// under a click. It runs inside the page.

export function jumpingControls() {
  const controls = [...document.querySelectorAll("button, input, select, a")];
  const topsWith = (style) => {
    document.body.style.cssText = style;
    return controls.map((control) => control.getBoundingClientRect().top);
  };
  topsWith("display: none");
  const first = topsWith("");
  topsWith("width: 90vw; font-size: 90%");
  const second = topsWith("");
  return controls
    .filter((_, at) => Math.abs(first[at] - second[at]) > 1)
    .map((control) => control.ariaLabel || control.textContent || control.name);
}
