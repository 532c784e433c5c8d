// Finds what cannot be tapped or read on the screen that a page shows. It runs inside the page.

export function faultsOfReach(smallest) {
  const faults = [];
  const styleOf = (part) => getComputedStyle(part);
  const nameOf = (part) =>
    (part.ariaLabel || part.textContent || part.id || part.tagName).trim().slice(0, 40);
  const ancestors = (part) =>
    part && part !== document.documentElement ? [part, ...ancestors(part.parentElement)] : [];
  const scrolls = (part, axis) => /auto|scroll/.test(styleOf(part)[`overflow${axis}`]);
  const isShown = (part) =>
    part.getClientRects().length > 0 &&
    styleOf(part).visibility === "visible" &&
    !part.closest(".spoken");
  // A panel of the main page, or a card of the classic one, lies over all else by design.
  const top = [...document.querySelectorAll("#panel > .paper, #card.box")].find(isShown);
  const isOnTop = (part) => isShown(part) && (!top || top.contains(part) || part.closest("#toast"));

  /** What is left of a box by the window, and by each part around it that cuts off what overflows. */
  function clipped(box, part) {
    let { left, top, right, bottom } = box;
    for (const around of ancestors(part)) {
      const bounds = around.getBoundingClientRect();
      const { overflowX, overflowY } = styleOf(around);
      if (overflowX !== "visible")
        [left, right] = [Math.max(left, bounds.left), Math.min(right, bounds.right)];
      if (overflowY !== "visible")
        [top, bottom] = [Math.max(top, bounds.top), Math.min(bottom, bounds.bottom)];
    }
    [left, top, right, bottom] = [
      Math.max(left, 0),
      Math.max(top, 0),
      Math.min(right, innerWidth),
      Math.min(bottom, innerHeight),
    ];
    return { left, top, right, bottom, width: right - left, height: bottom - top };
  }

  /** As a finger would: only what can be scrolled moves. */
  function scrollTo(boxOf, part) {
    for (const around of ancestors(part)) {
      const [box, bounds] = [boxOf(), around.getBoundingClientRect()];
      if (scrolls(around, "Y"))
        around.scrollTop += (box.top + box.bottom - bounds.top - bounds.bottom) / 2;
      if (scrolls(around, "X"))
        around.scrollLeft += (box.left + box.right - bounds.left - bounds.right) / 2;
    }
  }

  const scrolled = [...document.querySelectorAll("body *")].map((part) => [
    part,
    part.scrollTop,
    part.scrollLeft,
  ]);
  const texts = [];
  for (
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    walker.nextNode();
  ) {
    const [node, part] = [walker.currentNode, walker.currentNode.parentElement];
    if (!node.data.trim() || !isOnTop(part)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    texts.push({ part, range });
  }

  // A line's box is taller than its letters.
  const lines = texts.flatMap(({ part, range }) =>
    [...range.getClientRects()].map(({ left, right, top, bottom, height }) => ({
      part,
      ...clipped({ left, right, top: top + height / 4, bottom: bottom - height / 4 }, part),
    })),
  );
  const leader = top ? null : document.querySelector("#signs .leader");
  const seen = lines.filter(({ width, height }) => width > 1 && height > 1);
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  for (const [index, line] of seen.entries()) {
    const other = seen
      .slice(0, index)
      .find((other) => other.part !== line.part && meet(line, other));
    if (other) faults.push(`"${nameOf(line.part)}" lies over "${nameOf(other.part)}"`);
    if (leader && line.part.closest(".sign") && meet(line, leader.getBoundingClientRect()))
      faults.push(`"${nameOf(line.part)}" covers the leader`);
  }

  for (const { part, range } of texts) {
    const size = Number.parseFloat(styleOf(part).fontSize);
    const isUprightFrame = part.matches("pre") && innerWidth < innerHeight;
    if (size < 9.9 && !isUprightFrame) faults.push(`"${nameOf(part)}" is ${size} px high`);
    // Earlier messages give way to later ones, and a badge has room for the start of a name.
    if (part.closest("#log > :not(:last-child), #log > [style], .badge b, .sign")) continue;
    const all = [...range.getClientRects()];
    for (const index of new Set([0, all.length - 1])) {
      const boxOf = () => range.getClientRects()[index];
      scrollTo(boxOf, part);
      const [box, left] = [boxOf(), clipped(boxOf(), part)];
      const canPan = ancestors(part).some((around) => scrolls(around, "X") && part.matches("pre"));
      if ((left.width < box.width - 6 && !canPan) || left.height < box.height * 0.7)
        faults.push(`"${nameOf(part)}" is cut off`);
    }
  }

  for (const control of [...document.querySelectorAll("button, a[href], input")].filter(isOnTop)) {
    // A screen in a replay is only to look at.
    if (control.closest("[inert]")) continue;
    const boxOf = () => control.getClientRects()[0];
    scrollTo(boxOf, control.parentElement);
    const { left, top, width, height } = clipped(boxOf(), control.parentElement);
    const least = styleOf(control).display === "inline" ? 12 : smallest;
    if (Math.min(width, height) < least - 0.5)
      faults.push(`"${nameOf(control)}" shows ${Math.round(width)} by ${Math.round(height)}`);
    for (const [across, down] of [
      [0.5, 0.5],
      [0.2, 0.2],
      [0.8, 0.2],
      [0.2, 0.8],
      [0.8, 0.8],
    ]) {
      const hit = document.elementFromPoint(left + width * across, top + height * down);
      if (!control.contains(hit))
        faults.push(`a tap on "${nameOf(control)}" lands on "${hit && nameOf(hit)}"`);
    }
  }

  for (const [part, top, left] of scrolled) part.scrollTo(left, top);
  return [...new Set(faults)];
}
