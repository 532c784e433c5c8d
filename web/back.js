// The page's place in the browser's history: its address, and a Back that closes what is open.
//
// When something first opens, one entry is added over the page's own. It stays when that is closed
// some other way, since taking it off would race with the next link. Back with nothing open then
// simply goes on, out of the page.

const [UNDER, OVER] = ["dryfork-page", "dryfork-open"];

let isOver = history.state === OVER;
let address = location.href;

/** Changes the address, and loads nothing. @param {string} url */
export function setAddress(url) {
  if (url !== location.href) history.replaceState(history.state, "", url);
  address = location.href;
}

/** Adds to the address that the text frame shows, so that a reload keeps it. @param {boolean} isShown */
export function noteTextView(isShown) {
  const others = location.search
    .slice(1)
    .split("&")
    .filter((part) => part && !part.startsWith("view="));
  const search = [...others, ...(isShown ? ["view=text"] : [])].join("&");
  setAddress(Object.assign(new URL(location.href), { search }).href);
}

/** Call when something is open. */
export function catchBack() {
  if (isOver) return;
  isOver = true;
  address = location.href;
  history.replaceState(UNDER, "");
  history.pushState(OVER, "");
}

/** @param {() => boolean} close Closes what is open, and gives whether anything was. */
export function watchBack(close) {
  addEventListener("popstate", ({ state }) => {
    const isBack = isOver && state === UNDER;
    isOver = state === OVER;
    if (!isBack) return;
    // The entry underneath may still ask for a new game.
    setAddress(address);
    if (!close()) history.back();
  });
}
