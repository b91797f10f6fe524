// Two separate browsers, and links between them.
import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import { receive, send, sendButton, sendTurn, startGame } from "../support/friends.js";
import { board, button, open, pit, play, position, settled } from "../support/game.js";
import { expectTableInView, SCREENS } from "../support/layout.js";
import { readyForOffline } from "../support/offline.js";
import { forNorth, replay, START } from "../support/positions.js";
import { blockStorage, stored } from "../support/saved.js";
import { started } from "../support/shell.js";
import { dialog, expectBoard, goTo, link, note, reload, result, tally } from "../support/table.js";
import { analysed, sealed } from "../support/teaching.js";

const question = (page) => dialog(page, "Hvilket spil gælder?");

test("a whole game under house rules goes by links alone", async ({ page, host, otherBrowser }) => {
  const friend = await otherBrowser();
  await startGame(page, {
    name: "Søren 🎉",
    friend: "<b>Åse",
    choices: ["3 kugler"],
    rules: "Svensk",
  });
  let [mover, waiter] = [page, friend];
  do {
    const turn = await sendTurn(mover);
    expect(turn.length - host.url.length).toBeLessThan(200);
    await expect(button(mover, "Tip")).toHaveCount(0);
    await receive(waiter, turn);
    await expect(board(waiter)).toHaveAttribute("data-position", await position(mover));
    [mover, waiter] = [waiter, mover];
  } while ((await settled(mover)) === "ready");

  await expect(board(friend)).toHaveAttribute("data-rules", "finisher");
  await expect(pit(friend, "n1")).toHaveClass(/near/);
  const results = [await result(page).innerText(), await result(friend).innerText()];
  const told = /^(Du vandt.*,Søren 🎉 vandt|<b>Åse vandt.*,Du vandt|Uafgjort.*,Uafgjort)/;
  expect(results.join()).toMatch(told);
  for (const [reader, others] of [
    [page, "<b>Åses træk"],
    [friend, "Søren 🎉’s træk"],
  ]) {
    await link(reader, "Gennemgå").click();
    await analysed(reader);
    await button(reader, "Vis tal og alle træk").click();
    await expect(reader.locator(".moves h2")).toContainText([others]);
  }
});

test("a turn is played out, and can be undone until it is sent", async ({ page, otherBrowser }) => {
  await startGame(page, { name: "Anna" });
  await play(page, "s1");
  await expect(sendButton(page)).toHaveCount(0);
  await play(page, "s2");
  await expect(link(page, "Gennemgå")).toHaveCount(0);
  await button(page, "Fortryd").click();
  await reload(page);
  const turn = await sendTurn(page, "s3");
  await expect(button(page, "Fortryd")).toBeDisabled();
  await page.keyboard.press("1");
  await expectBoard(page, replay(START, "13"));

  const friend = await otherBrowser();
  await friend.goto(turn);
  await expectBoard(friend, START, "busy");
  await expectBoard(friend, replay(START, "13"));
  await expect(note(friend)).toHaveText(/^Anna vil spille kalaha med dig. Tryk på et af dine/);
  await expect(friend.getByRole("log")).toContainText("Anna flyttede fra hul 3");
});

test("a share sheet that is still open, or is closed, sends nothing", async ({ otherBrowser }) => {
  const phone = await otherBrowser({ hasTouch: true, isMobile: true });
  await phone.addInitScript(() => {
    navigator.share = async ({ url }) => {
      window.offered = [...(window.offered ?? []), url];
      const error = ["InvalidStateError", "AbortError"][window.offered.length - 1];
      if (error) throw new DOMException("open already, or closed", error);
    };
  });
  await startGame(phone);
  await play(phone, "s2");
  for (const taps of [1, 2]) {
    await sendButton(phone).press("Enter");
    await expect.poll(() => phone.evaluate(() => window.offered?.length)).toBe(taps);
    await expect(button(phone, "Fortryd")).toBeEnabled();
  }
  const turn = await send(phone);
  expect(await phone.evaluate(() => window.offered)).toEqual([turn, turn, turn]);
});

test("giving up, and a rematch that the other starts", async ({ page, otherBrowser }) => {
  const friend = await otherBrowser();
  await startGame(page, { name: "Anna", friend: "Bo" });
  await receive(friend, await sendTurn(page, "s2"));
  await button(friend, "Giv op").click();
  await button(friend, "Ja, giv op").click();
  await receive(page, await send(friend));
  await expect(result(page)).toHaveText("Bo gav op");

  await button(page, "Revanche").click();
  await expect(note(page)).toHaveText("Bo begynder, når du har sendt invitationen.");
  await receive(friend, await send(page));
  await expectBoard(friend, forNorth(START));
  await expect(note(friend)).toContainText("Anna vil have revanche.");
  await page.goBack();
  await expect(result(page)).toHaveText("Bo gav op");
});

test("Dine spil has first what waits for you, and can delete it", async ({ page }) => {
  await startGame(page, { friend: "Bo" });
  await startGame(page, { friend: "Carl" });
  await sendTurn(page, "s2");
  await goTo(page, "Sammen");
  const expected = [/Din tur Mod Bo/, /Venter på Carl/];
  await expect(page.locator(".friend-games a")).toHaveText(expected);
  await button(page, "Slet").first().click();
  await button(page.getByRole("dialog"), "Slet").click();
  await page.locator(".friend-games a").click();
  await expect(sendButton(page)).toHaveText("Send igen");
});

test.describe("in a messy chat", () => {
  let friend, first, second;
  test.beforeEach(async ({ page, otherBrowser }) => {
    friend = await otherBrowser();
    await startGame(page, { name: "Anna", friend: "Bo" });
    first = await sendTurn(page, "s2");
    await receive(friend, first);
    second = await sendTurn(friend, "n3");
    await receive(page, second);
  });

  test("an old, a repeated and an own link change nothing", async ({ page }) => {
    for (const [reader, turn, said] of [
      [page, second, "Det link har du åbnet før. Nu er det din tur."],
      [page, first, "Det er dit eget link. Nu er det din tur."],
      [friend, first, /^Det er et gammelt link.* Nu venter du på et link fra Anna.$/],
    ]) {
      await receive(reader, turn);
      await expectBoard(reader, replay(START, "23"));
      await expect(note(reader)).toHaveText(said);
    }
    await reload(friend);
    await expect(note(friend)).toHaveText("Nu venter du på et link fra Anna.");
  });

  test("another history is shown beside the kept one", async ({ page, otherBrowser }) => {
    const [third, chat] = [await sendTurn(page, "s4"), await otherBrowser()];
    for (const browser of [friend, chat]) await receive(browser, third);
    await receive(page, await sendTurn(friend, "n5"));
    const other = await sendTurn(chat, "n6");
    await receive(page, other);
    await expect(question(page).getByRole("figure")).toHaveText([/Bo hul 5/, /Bo hul 6/]);
    await expectNoViolations(page);
    await page.goBack();
    await expect(question(page)).toBeHidden();
    await reload(page);
    await expectBoard(page, replay(START, "2345"));

    await receive(page, other);
    await button(page, "Fortsæt fra linket").click();
    await expectBoard(page, replay(START, "2346"));
    await goTo(page, "Sammen");
    await expect(page.locator(".friend-games a")).toHaveCount(2);
  });

  test("a second answer to the invitation is a game of its own", async ({ page, otherBrowser }) => {
    const third = await otherBrowser();
    await receive(third, first);
    await third.getByLabel("Dit navn").fill("Carl");
    await receive(page, await sendTurn(third, "n3"));
    await expect(note(page)).toContainText("Endnu en har svaret på din invitation");
    await page.getByLabel("Din vens navn").fill("Onkel Carl");
    await receive(friend, await sendTurn(page, "s4"));
    await expect(question(friend)).toContainText("et andet spil med samme invitation");
    await goTo(page, "Sammen");
    const expected = [/Din tur Mod Bo/, /Venter på Onkel Carl/];
    await expect(page.locator(".friend-games a")).toHaveText(expected);
  });

  test("Back does not bring back a deleted game", async ({ page }) => {
    await goTo(page, "Sammen");
    await button(page, "Slet").click();
    await button(page.getByRole("dialog"), "Slet").click();
    await expect(page.locator(".friend-games a")).toHaveCount(0);
    await page.goBack();
    await expect(page.getByRole("alert")).toContainText("ikke gemt i denne browser");
    await expect(page.locator(".friend-games a")).toHaveCount(0);
  });

  test("no name reaches the host, and a released link still opens", async ({ page, host }) => {
    await reload(page);
    expect([first, second, page.url()].map((url) => new URL(url).search)).toEqual(["", "", ""]);
    await receive(friend, (await sendTurn(page, "s4")).replace("#", "?"));
    await expectBoard(friend, replay(START, "234"));
    await expect(friend).toHaveURL(new RegExp(`^${host.url}ven/#check=`));
  });

  test("a turn from another browser is asked about", async ({ page, otherBrowser }) => {
    const chat = await otherBrowser();
    await receive(chat, second);
    await receive(friend, await sendTurn(chat, "s4"));
    await receive(page, await sendTurn(friend, "n5"));
    await expect(question(page)).toContainText("spillet en tur i en anden browser");
    await button(page, "Fortsæt fra linket").click();
    await expectBoard(page, replay(START, "2345"));
    await play(page, "s6");
  });

  test("the link alone is enough without storage", async ({ otherBrowser }) => {
    const chat = await otherBrowser();
    await blockStorage(chat);
    await chat.goto(second);
    await started(chat);
    await reload(chat);
    await expectBoard(chat, replay(START, "23"));
    await expect(tally(chat, "north")).toContainText("Bo");
    await receive(friend, await sendTurn(chat, "s4"));
    await expectBoard(friend, replay(START, "234"));
    await reload(chat);
    await expect(note(chat)).toHaveText("Nu venter du på et link fra Bo.");
  });

  test("an own link in a new browser is put right", async ({ otherBrowser }) => {
    const chat = await otherBrowser();
    await receive(chat, first);
    await chat.getByRole("button", { name: "Byt side" }).click();
    await expect(note(chat)).toHaveText("Nu venter du på et link fra Bo.");

    const unaware = await otherBrowser();
    for (const turn of [first, second]) await receive(unaware, turn);
    await button(unaware, "Det er fra min ven").click();
    await play(unaware, "s4");
  });

  test("a pasted message opens its link, and a second tab follows", async ({ page, context }) => {
    const turn = await sendTurn(page, "s4");
    const field = friend.getByLabel("Har du fået et link?");
    await field.fill("Din tur!");
    await field.press("Enter");
    await expect(friend.getByRole("status")).toContainText("ikke noget link");
    await field.fill(`Din tur! https://l.example.com/?u=${encodeURIComponent(turn)}&h=1 Kh Anna`);
    await field.press("Enter");
    await expectBoard(friend, replay(START, "234"));

    await receive(await context.newPage(), await sendTurn(friend, "n5"));
    await expectBoard(page, replay(START, "2345"));
  });

  test("a damaged link says how, and tracking does no harm", async ({ page, host }) => {
    const before = await stored(page);
    for (const [turn, said] of [
      [second.slice(0, -3), "klippet over"],
      [`${host.url}ven/${sealed("friend=2-new")}`, "nyere udgave"],
      [`${host.url}ven/?open=00000000000000aa`, "ikke gemt i denne browser"],
    ]) {
      await receive(page, turn);
      await expect(page.getByRole("alert")).toContainText(said);
    }
    await receive(page, `${second.replace("#", "?utm_source=chat#")}&fbclid=IwAR0`);
    await expectBoard(page, replay(START, "23"));
    expect(await stored(page)).toEqual(before);
  });

  test("each reads their own language", async ({ page, otherBrowser }) => {
    const turn = await sendTurn(page, "s4");
    const english = await otherBrowser({ locale: "en-GB" });
    await receive(english, turn);
    await link(english, "Play in English").click();
    await expect(note(english)).toContainText("Now it’s your turn.");
    const answer = await sendTurn(english, "n5");
    expect(answer).toContain("/en/friend/");

    await receive(page, answer);
    await link(page, "Spil på dansk").click();
    await expect(note(page)).toContainText("Nu er det din tur.");
    await expectBoard(page, replay(START, "2345"));
  });
});

test("it fits every screen, and can be played by keyboard", async ({ page }) => {
  await open(page, "ven/");
  await expectNoViolations(page);
  await startGame(page, { name: "WWWWWWWWWWWWWW", friend: "WWWWWWWWWWWWWW" });
  await pit(page, "s2").press("Enter");
  await expect(sendButton(page)).toBeFocused();
  await expectNoViolations(page);
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await expectTableInView(page);
  }
});

test("a turn opens offline", async ({ page, host, otherBrowser }) => {
  const friend = await otherBrowser({ serviceWorkers: "allow" });
  await open(friend);
  await readyForOffline(friend);
  await startGame(page);
  const turn = await sendTurn(page, "s2");
  await host.stop();
  await receive(friend, turn);
  await expectBoard(friend, replay(START, "2"));
});
