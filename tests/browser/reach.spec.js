// Every control of every screen can be tapped, and all its text read, at every size.
// `SHOTS=folder` also saves a picture of each, and `SCREEN=pattern` picks screens by name.

import { expect, nextFrame, test } from "./main-helpers.js";
import { faultsOfReach } from "./reach.js";
import { SCREENS, tour } from "./screens.js";

test.describe.configure({ timeout: 600_000 });

const DEVICES = {
  phone: {
    isTouch: true,
    sizes: [
      [320, 568],
      [390, 720],
      [667, 331],
      [844, 340],
    ],
  },
  desktop: {
    isTouch: false,
    sizes: [
      [960, 640],
      [1366, 650],
      [1920, 1080],
    ],
  },
};

for (const [device, { isTouch, sizes }] of Object.entries(DEVICES)) {
  for (const [text, size] of Object.entries({ usual: 1, largest: 3 })) {
    test.describe(`on a ${device} with the ${text} text`, () => {
      test.use({
        hasTouch: isTouch,
        isMobile: isTouch,
        settings: `Speed=3;Volume=0;Text size=${size}`,
      });

      // The classic page has one size of text.
      for (const group of Object.keys(SCREENS).filter(
        (name) => size === 1 || !name.includes("classic"),
      )) {
        test(`all is within reach in ${group}`, async ({ page, site }) => {
          const faults = [];
          await tour({ page, site }, group, async (name) => {
            for (const [width, height] of sizes) {
              await page.setViewportSize({ width, height });
              await nextFrame(page);
              await nextFrame(page);
              const where = `${name} ${width}x${height} ${text}`;
              if (process.env.SHOTS)
                await page.screenshot({ path: `${process.env.SHOTS}/${where}.png` });
              const smallest = isTouch || !group.includes("classic") ? 44 : 12;
              faults.push(
                ...(await page.evaluate(faultsOfReach, smallest)).map(
                  (fault) => `${where}: ${fault}`,
                ),
              );
            }
          });
          expect(faults.slice(0, 30)).toEqual([]);
        });
      }
    });
  }
}

test("the check finds a control that is covered, text over text, and text that is cut off", async ({
  page,
}) => {
  await page.setContent(`<button style="width:90px;height:50px">Under</button>
    <p style="position:absolute;top:0;left:20px;height:60px;margin:22px 0">Over</p>
    <div style="height:20px;overflow:hidden"><p style="margin-top:40px">Lost</p></div>`);
  expect(await page.evaluate(faultsOfReach, 44)).toEqual([
    '"Over" lies over "Under"',
    '"Lost" is cut off',
    'a tap on "Under" lands on "Over"',
  ]);
});
