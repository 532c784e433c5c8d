// One visit to the studio, for the browsers that Playwright does not drive.

import { expect } from "@playwright/test";
import { jumpingControls } from "./jumps.js";

export async function useStudio({ click, clickAt, type, evaluate, reload }) {
  const soon = (script) => expect.poll(() => evaluate(script), { timeout: 90_000 });
  const picture = () => document.querySelector("#easel .picture").toDataURL();
  const verdict = () => document.querySelector("#verdict[data-pending=false]")?.textContent ?? "";
  await soon(() => document.body.textContent).toContain("New game");
  expect(await evaluate(jumpingControls)).toEqual([]);
  await click("New game");
  await soon(verdict).toContain("Can be won");
  const before = await evaluate(picture);
  const [x, y] = await evaluate(() => {
    const { left, top, width, height } = document.querySelector("#easel").getBoundingClientRect();
    return [left + width / 2, top + height / 2].map(Math.round);
  });
  await click("deep water");
  await clickAt(x + 50, y + 100);
  await soon(picture).not.toBe(before);

  await click("Things");
  await click("Person");
  await clickAt(x - 50, y + 100);
  await click("Add a line");
  await soon(() => document.activeElement.ariaLabel ?? "").toBe("What is said");
  await type("good day");
  await soon(
    () =>
      document.querySelector("#home").dataset.safe +
      document.querySelector("#verdict").dataset.pending,
  ).toBe("truefalse");

  await reload();
  await click("Talk");
  await soon(() => document.querySelector(".cm-content")?.textContent ?? "").toContain(
    "Stranger: good day",
  );
  await soon(verdict).toContain("Can be won");
  await click("Play");
  await soon(() => frames[0]?.dryfork?.textFrame() ?? "").toContain("Tin Cup");

  await click("Set up…");
  await soon(() => document.querySelector("dialog").textContent).toContain("Begin like this");
  expect(await evaluate(jumpingControls)).toEqual([]);
}
