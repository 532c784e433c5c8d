// Full screen, where the browser has it. An iPhone does not, nor a frame that was not allowed it.

export const hasFullScreen = () => Boolean(document.fullscreenEnabled);

export const isFullScreen = () => Boolean(document.fullscreenElement);

export function toggleFullScreen() {
  const change = isFullScreen()
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {}); // A browser may refuse a gamepad, whose press is no gesture to it.
}
