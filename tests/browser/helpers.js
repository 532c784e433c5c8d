// What the tests of both pages share.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "../../xtask/scripts/site.js";

export { expect };

export function pauseBetweenClicks() {
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get: () => performance.now() + 1000,
  });
}

/**
 * Each test has a `site` of its own, and so its own storage and service worker. Addresses are
 * relative to it: `page.goto("web/?new")`. An uncaught error in any tab, or a request to another
 * host, fails the test.
 */
export const test = base.extend({
  subPath: ["/games/dry-fork/", { option: true }],
  site: async ({ subPath }, use) => {
    const site = await serveSite(subPath);
    await use(site);
    site.close();
  },
  baseURL: ({ site }, use) => use(site.url),
  /** A test clicks faster than any hand, so its clicks are dated as if each came after a pause. */
  pausesBetweenClicks: [true, { option: true }],
  context: async ({ context, site, pausesBetweenClicks }, use) => {
    if (pausesBetweenClicks) await context.addInitScript(pauseBetweenClicks);
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(site.url)) faults.push(`asked for ${url}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const KEYBOARD = {
  UP: "ArrowUp",
  DOWN: "ArrowDown",
  LEFT: "ArrowLeft",
  RIGHT: "ArrowRight",
  ESC: "Escape",
  ENTER: "Enter",
  ERASE: "Backspace",
};

/** Opens an address that starts a game, and waits until that takes keys. */
export async function openGame(page, address) {
  await page.goto(address);
  await gameReady(page);
}

export const gameReady = (page) => page.waitForFunction(() => window.dryfork?.state);

export const state = (page) => page.evaluate(() => window.dryfork.state());

/** Presses the real key for each token. A capital letter is typed with Shift. */
export async function press(page, ...tokens) {
  for (const token of tokens) {
    await page.keyboard.press(
      KEYBOARD[token] ?? (/^[A-Z]$/.test(token) ? `Shift+${token}` : token),
    );
  }
}

/** Sends tokens straight to the game, to get somewhere quickly. Gives their events. */
export function send(page, ...tokens) {
  return page.evaluate((keys) => keys.flatMap((key) => window.dryfork.send(key)), tokens);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
