// Advice is written for a mouse, and a finger taps.

const coarse = matchMedia("(pointer: coarse)");

/** @param {string} advice */
export const forPointer = (advice) =>
  coarse.matches ? advice.replace(/\bClick\b/g, "Tap").replace(/\bclick\b/g, "tap") : advice;
