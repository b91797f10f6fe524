// Stands between the app and its real worker, to hold, steer or spoil what the worker says.
import { expect } from "@playwright/test";

function wrapWorker(options) {
  const puppet = { workers: 0, queries: [], held: [], moves: [], faults: [], ...options };
  window.puppet = puppet;

  // Only the app's patience with a worker is this long, and it runs out when a test says so.
  const deadlines = new Map();
  const { setTimeout, clearTimeout } = window;
  window.setTimeout = (callback, millis, ...rest) => {
    if (!(millis > 5000)) return setTimeout(callback, millis, ...rest);
    const id = setTimeout(() => {});
    deadlines.set(id, callback);
    return id;
  };
  window.clearTimeout = (id) => deadlines.delete(id) || clearTimeout(id);
  puppet.losePatience = () => [...deadlines.values()].forEach((callback) => callback());

  // Parsing the answer would round its 64-bit seed.
  const withPit = (answer, pit) => answer.replace(/"pit":\d/, `"pit":${pit}`);
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      puppet.workers += 1;
      this.addEventListener("message", (event) => {
        if (!event.isTrusted || event.data === "ready") return;
        event.stopImmediatePropagation();
        const isSteered = puppet.moves.length > 0 && JSON.parse(event.data).reply.move;
        const answer = isSteered ? withPit(event.data, puppet.moves.shift()) : event.data;
        const deliver = () => this.#deliver(answer, puppet.faults.shift());
        if (puppet.isHolding) puppet.held.push(deliver);
        else deliver();
      });
    }

    postMessage(query) {
      puppet.queries.push(JSON.parse(query));
      super.postMessage(query);
    }

    #deliver(answer, fault) {
      const say = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
      if (fault === "crashes") this.dispatchEvent(new ErrorEvent("error"));
      else if (fault === "hangs") puppet.losePatience();
      else if (fault === "talks nonsense") say("<html>");
      else if (fault === "plays an empty pit") say(withPit(answer, 6));
      else if (fault === "answers another question") say(answer.replace(/\d+,/, "9,"));
      else say(answer);
    }
  };
}

/** The kind of a request ("move", "analyse" or "deepen"), and the computer that is to move. */
function plainRequest(request) {
  const [[kind, fields]] = Object.entries(request);
  return { kind: kind === "vary" ? "move" : kind, computer: fields.computer ?? fields.level };
}

/**
 * Call it before `goto`. The computer plays the pits in `moves` first, each answer meets the next
 * of the `faults`, and with `isHolding` no answer arrives before `release`.
 */
export async function installPuppet(page, options = {}) {
  await page.addInitScript(wrapWorker, options);
  return {
    workers: () => page.evaluate(() => window.puppet.workers),
    requests: async () => (await page.evaluate(() => window.puppet.queries)).map(plainRequest),
    holdNoMore: () => page.evaluate(() => (window.puppet.isHolding = false)),

    /** Waits until the worker has an answer ready. */
    async holdsAnswer() {
      await expect.poll(() => page.evaluate(() => window.puppet.held.length)).toBe(1);
    },

    /** Lets the held answer through, and all later ones. */
    async release() {
      await this.holdsAnswer();
      await page.evaluate(() => {
        window.puppet.isHolding = false;
        window.puppet.held.shift()();
      });
    },
  };
}
