// Live games through a real ntfy.
import { expectNoViolations } from "../support/axe.js";
import { liveSite, site, xtask } from "../support/builds.js";
import { expect, test } from "../support/fixtures.js";
import { receive, sendButton, sendTurn, startGame } from "../support/friends.js";
import { board, button, open, pit, play } from "../support/game.js";
import { setTextSize, unreadableText } from "../support/layout.js";
import {
  accept,
  expectConnection,
  expectSameBoards,
  invite,
  playLive,
  playLiveToEnd,
  startNtfy,
  startServer,
} from "../support/live.js";
import { readyForOffline } from "../support/offline.js";
import { replay, START } from "../support/positions.js";
import { freeAddress } from "../support/server.js";
import { setHidden } from "../support/spies.js";
import {
  choose,
  dialog,
  expectBoard,
  goTo,
  link,
  note,
  notices,
  reload,
  result,
} from "../support/table.js";
import { PHONE } from "../support/touch.js";

const LIVE_CODE = /split_live\.wasm$/;
let ntfy;

test.beforeEach(async ({ host }) => {
  const address = await freeAddress();
  ntfy = { address, stop: await startNtfy(address) };
  Object.assign(host, { folder: liveSite(), relay: address.href });
});
// A page that lost its relay would log an error.
test.afterEach(async ({ browser }) => {
  await Promise.all(browser.contexts().flatMap((it) => it.pages().map((page) => page.close())));
  await ntfy.stop();
});

async function seat(page, otherBrowser) {
  const [invitation, guest] = [await invite(page, "Anna"), await otherBrowser()];
  await accept(guest, invitation, "Bo");
  await expectConnection(page, "live");
  return { guest, invitation };
}

test("a whole game under house rules, a rematch and the review", async ({
  page,
  host,
  otherBrowser,
}) => {
  const guest = await otherBrowser(PHONE);
  const invitation = await invite(page, "Bedstemor", async () => {
    for (const choice of ["3 kugler", "2", "Min ven"])
      await page
        .locator("label", { hasText: new RegExp(`^${choice}$`) })
        .last()
        .click();
    await page.getByRole("button", { name: "Husregler" }).click();
    await choose(page, "Lavine");
    await button(page, "Færdig").click();
  });
  await accept(guest, invitation, "Christoffer");
  await expect(notices(page)).toHaveText(/Christoffer er her/);
  await expect(board(guest)).toHaveAttribute("data-rules", "relay,no-capture");
  await expect(board(guest)).toHaveAttribute("data-position", /\/2 s$/);
  await expect(button(guest, "Tip")).toHaveCount(0);
  await playLiveToEnd(page, guest);

  await button(guest, "Revanche").click();
  await expect(note(page)).toHaveText("Christoffer vil have revanche.");
  await button(page, "Revanche").click();
  await expect(board(page)).toHaveAttribute("data-position", /\/2 n$/);
  await expectSameBoards(page, guest);
  await button(guest, "Giv op").click();
  await guest.getByRole("dialog").getByRole("button").last().click();
  await expect(result(page)).toContainText("Christoffer gav op");
  await expect(page.locator(".result")).toContainText(/Vundne spil: Dig [12]–[01] Christoffer/);
  await link(page, "Gennemgå").click();
  await expect(page).toHaveURL(/gennemgang/);
  await expectConnection(guest, "waiting");

  const seen = host.posts.map((post) => post + Buffer.from(post, "base64")).join() + host.requests;
  expect(seen).not.toMatch(/Bedstemor|Christoffer|moves/);
  expect(seen).not.toContain(invitation.split("live=")[1]);
});

test("a guest comes by code once the host lets them in", async ({ page, otherBrowser }) => {
  await invite(page, "Anna");
  const code = await page.locator("[data-room-code]").getAttribute("data-room-code");
  const guest = await otherBrowser(PHONE);
  await open(guest, "sammen/");
  const tryCode = async (name, typed) => {
    await guest.getByLabel("Dit navn").fill(name);
    await guest.locator("[data-join]").fill(typed);
    await guest.keyboard.press("Enter");
  };
  const said = guest.locator(".joining div[role=status]");
  await tryCode("Eva", "12 34");
  await expect(said).toHaveText("En kode består af ni cifre.");
  await tryCode(
    "Eva",
    code.replace(/^./, (digit) => String((Number(digit) + 1) % 10)),
  );
  await expect(said).toContainText("ikke noget spil med den kode");
  await tryCode("Eva", code);
  await expect(page.locator(".knock")).toContainText("Eva vil være med.");
  await button(page, "Afvis").click();
  await expect(said).toHaveText("Du blev ikke lukket ind.");

  await tryCode("<b>Bo", code.replace(/.../g, "$& "));
  await reload(page);
  await expect(page.locator(".knock")).toContainText("<b>Bo vil være med.");
  await page.locator("[data-admit]").click();
  await expectConnection(page, "live");
  await playLive(page, "s2", guest);
  await expect(page.locator("[data-room-code]")).toHaveCount(0);
});

test("undo needs a yes, greetings arrive, and a hidden tab tells of its turn", async ({
  page,
  otherBrowser,
}) => {
  const { guest } = await seat(page, otherBrowser);
  await setHidden(guest, true);
  await playLive(page, "s2", guest);
  await expect(guest).toHaveTitle(/^Din tur!/);
  await setHidden(guest, false);
  await expect(guest).not.toHaveTitle(/^Din tur!/);

  const question = dialog(guest, "Må din ven fortryde?");
  await button(page, "Fortryd").click();
  await expect(question).toContainText("Anna vil gerne");
  await guest.goBack();
  await expect(notices(page).last()).toHaveText(/Trækket bliver stående/);
  await button(page, "Fortryd").click();
  await button(question, "Ja, det er i orden").click();
  await expectBoard(page, START);
  await expectSameBoards(page, guest);

  await button(guest, "Hilsen").click();
  await guest.getByRole("button", { name: "Held og lykke" }).click();
  await expect(notices(page).last()).toHaveText(/^Bo: .* Held og lykke!/);
});

test("a third person watches, and takes over a seat if the other agrees", async ({
  page,
  otherBrowser,
}) => {
  const { guest, invitation } = await seat(page, otherBrowser);
  const tablet = await otherBrowser();
  await accept(tablet, invitation, "Bo");
  await playLive(page, "s2", guest, tablet);
  await expect(note(tablet)).toContainText("Du ser med.");
  await expect(tablet.locator(".playable")).toHaveCount(0);
  await button(tablet, "Jeg er Bo").click();
  await button(page, "Luk ind").click();
  await playLive(tablet, "n3", page, guest);
  await expect(note(guest)).toContainText("Du ser med.");
});

test("a game outlives a reload, two tabs, a restart of the relay and a 429", async ({
  page,
  context,
  host,
  otherBrowser,
  allowErrors,
}) => {
  allowErrors(/relay/);
  const { guest, invitation } = await seat(page, otherBrowser);
  const tab = await context.newPage();
  await receive(tab, invitation);
  await playLive(tab, "s2", page, guest);
  await tab.close();
  await reload(guest);
  await playLive(guest, "n3", page);

  await ntfy.stop();
  await expectConnection(page, "lost");
  await play(page, "s4");
  await reload(page);
  ntfy.stop = await startNtfy(ntfy.address);
  await expectBoard(guest, replay(START, "234"));
  await expectConnection(page, "live");

  host.refusePost = () => 429;
  await play(guest, "n5");
  await expectConnection(guest, "lost");
  host.refusePost = () => undefined;
  await expectBoard(page, replay(START, "2345"));
  await expectConnection(guest, "live");
});

test("a game by links goes live, and a turn waits or goes as a link", async ({
  page,
  otherBrowser,
}) => {
  const guest = await otherBrowser();
  await startGame(page, { name: "Anna" });
  await receive(guest, await sendTurn(page, "s2"));
  await button(page, "Spil videre live").click();
  await accept(
    guest,
    await page.locator("[data-invite-link]").getAttribute("data-invite-link"),
    "Bo",
  );
  await playLive(guest, "n3", page);

  await goTo(guest, "Sammen");
  await play(page, "s4");
  await expect(note(page)).toContainText("Bo er ikke her lige nu.");
  await guest.locator(".friend-games a").click();
  await expectBoard(guest, replay(START, "234"));

  await goTo(page, "Sammen");
  await play(guest, "n5");
  await page.locator("[data-paste]").fill(await sendButton(guest).getAttribute("data-turn-link"));
  await page.keyboard.press("Enter");
  await expectBoard(page, replay(START, "2345"));
  await expectConnection(page, "live");
  await goTo(page, "Sammen");
  await expect(page.locator(".friend-games a")).toHaveText([/Din tur Mod Bo/]);
  await expect(page.locator(".turns")).toHaveText("1");
});

test("nothing of live play is fetched or sent until it is chosen", async ({
  page,
  host,
  otherBrowser,
}) => {
  const isLive = (path) => path.startsWith("/relay/") || LIVE_CODE.test(path);
  for (const address of ["", "sammen/", "ven/"]) await open(page, address);
  expect(host.requests.filter(isLive)).toEqual([]);
  const [invitation, guest, asked] = [await invite(page, "Anna"), await otherBrowser(), []];
  guest.on("request", (request) => asked.push(request.url()));
  await receive(guest, invitation);
  await expect(guest.locator("[data-accept]")).toBeVisible();
  expect(asked.filter((url) => url.includes("/relay/"))).toEqual([]);

  host.folder = site();
  await reload(guest);
  await expect(guest.getByRole("alert")).toContainText("man kan ikke spille live her");
  await open(guest, "ven/");
  await expect(guest.getByRole("main")).not.toContainText(/live|kode/i);
});

test("its pages fit and are open to all", async ({ page, otherBrowser }) => {
  const inspect = async (page) => {
    await expectNoViolations(page);
    for (const [width, height, percent] of [
      [375, 700, 200],
      [568, 320, 100],
      [320, 568, 100],
    ]) {
      await page.setViewportSize({ width, height });
      await setTextSize(page, percent);
      expect(await unreadableText(page), `${width}x${height}`).toEqual([]);
    }
  };
  const [invitation, guest] = [await invite(page, "Bedstemor Åse"), await otherBrowser()];
  await inspect(page);
  await receive(guest, invitation.replace("/ven/", "/en/friend/"));
  await inspect(guest);
  await guest.locator("[data-accept]").click();
  await expectConnection(guest, "live");
  await inspect(guest);
  await button(guest, "Greet").click();
  await inspect(guest);
});

test("`serve` has a relay of its own, which works under the service worker", async ({
  browser,
}) => {
  const address = await freeAddress();
  const stop = await startServer(address, xtask(), [
    "serve",
    "--port",
    address.port,
    "--site",
    liveSite(),
  ]);
  const visit = () => browser.newPage({ baseURL: address.href, serviceWorkers: "allow" });
  const [south, north] = [await visit(), await visit()];
  try {
    await open(south);
    await readyForOffline(south);
    await accept(north, await invite(south, "Anna", () => choose(south, "3 kugler")));
    await playLiveToEnd(south, north);
    await expect(result(north)).toBeVisible();
  } finally {
    await Promise.all([south.close(), north.close(), stop()]);
  }
});

test("on a call, each taps both sides, and the pits have numbers", async ({ page }) => {
  await open(page, "ven/");
  await page.getByLabel("Din vens navn").fill("Mormor");
  await button(page, "Spil over telefonen").click();
  await play(page, "s1");
  await play(page, "s3");
  await expect(note(page)).toHaveText("Sig: hul 1 og så hul 3. Tryk så på det hul, Mormor siger.");
  await expect(board(page)).toHaveClass(/numbered/);
  await pit(page, "n4").click();
  await button(page, "Fortryd").click();
  await play(page, "n5");
  await reload(page);
  await expectBoard(page, replay(START, "135"));
});
