// What a child who cannot read meets.
import { advanceUntil, stopTime } from "../support/clock.js";
import { expect, test } from "../support/fixtures.js";
import { button, open, pit, play } from "../support/game.js";
import { CHOICES, CROSSROADS, fromPosition } from "../support/positions.js";
import { openAtCrossroads } from "../support/saved.js";
import { spyOn } from "../support/spies.js";
import { chooser, link, note, reload } from "../support/table.js";
import { PHONE } from "../support/touch.js";

test.use(PHONE);

test("the player's pits invite a tap until the first move", async ({ page }) => {
  await open(page);
  await expect(page.locator(".inviting .playable")).toHaveCount(6);
  const hand = await page.locator(".hand").boundingBox();
  expect(hand.y).toBeGreaterThan((await pit(page, "s3").boundingBox()).y);
  await play(page, "s3");
  await expect(page.locator(".inviting, .hand")).toHaveCount(0);
});

test("the first extra move is explained, and the next is not", async ({ page }) => {
  for (const said of [/^Sidste kugle i ens egen kalaha/, /^Ekstra tur!/]) {
    await open(page, fromPosition(CHOICES), { speed: "fast" });
    await play(page, "s4");
    await expect(note(page)).toHaveText(said);
  }
});

test("one tap turns the sound on, and it is heard and kept", async ({ page }) => {
  const tones = await spyOn(page, "AudioBufferSourceNode.start");
  await open(page);
  await button(page, "Lyd").tap();
  await expect.poll(tones).toHaveLength(1);
  await reload(page);
  await expect(button(page, "Lyd")).toHaveAttribute("aria-pressed", "true");
});

test("a loss to Let is met with a gentler game and the lessons", async ({ page }) => {
  await openAtCrossroads(page);
  await play(page, CROSSROADS.loss);
  await expect(link(page, "Lær at spille")).toBeInViewport({ ratio: 1 });
  await button(page, "Lettere modstander").tap();
  await expect(chooser(page)).toContainText("Sneglen");
});

test("the computer's first capture is explained, and its turn is named", async ({ page }) => {
  await stopTime(page);
  await openAtCrossroads(page, { speed: "normal" });
  await pit(page, CROSSROADS.loss).tap();
  await advanceUntil(page, () => page.locator(".victim").isVisible());
  await expect(page.locator(".status .note")).toHaveText(/^Computerens tur. Sidste kugle i et/);
  await expect(page.locator(".dimmed")).not.toHaveCount(0);
});

function installVoices(page, voices) {
  return page.addInitScript((voices) => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => window.spoken.push(`${voice.name}: ${text}`);
  }, voices);
}

const ON_A_SERVER = { name: "Sky", lang: "da-DK", localService: false, default: true };
const ENGLISH = { name: "Ann", lang: "en-GB", localService: true };

test("a lesson is read aloud by the device's own voice", async ({ page }) => {
  await installVoices(page, [ON_A_SERVER, ENGLISH, { ...ENGLISH, name: "Sara", lang: "da_DK" }]);
  await open(page, "laer/");
  await button(page, "Læs op").tap();
  await play(page, "s2");
  await expect
    .poll(() => page.evaluate(() => window.spoken))
    .toEqual([expect.stringMatching(/^Sara: .*kugler/), expect.stringMatching(/^Sara: Flot!/)]);
});

test("a voice on a server is not offered", async ({ page }) => {
  await installVoices(page, [ON_A_SERVER, ENGLISH]);
  await open(page, "laer/");
  await expect(button(page, "Tip")).toBeVisible();
  await expect(button(page, "Læs op")).toHaveCount(0);
});
