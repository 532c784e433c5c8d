// The driver that the classic page plays on. The lean build knows only the rules of Dry Fork, which
// keeps the page small; any other scenario fetches the whole one.

/** @import * as Engine from "../assets-generated/driver/dryfork.js" */

/** @type {typeof Engine.Driver} */
export let Driver;

/** @param {"driver" | "driver-lean"} build */
export async function loadEngine(build) {
  /** @type {typeof Engine} */
  const engine = await import(`../assets-generated/${build}/dryfork.js`);
  await engine.default();
  Driver = engine.Driver;
}
