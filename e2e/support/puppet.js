// Stands between the app and its real workers, to hold, steer or spoil what they say. With
// engine.js, this is all that the tests know of the workers' JSON.
import { expect } from "@playwright/test";

/** Runs in the page. */
function wrapWorker(options) {
  // A stopped clock brings a puppet too, and the page must have only one.
  if (window.puppet) return void Object.assign(window.puppet, options);
  const puppet = { cores: 1, workers: 0, requests: [], held: [], moves: [], faults: [] };
  window.puppet = Object.assign(puppet, options);
  Object.defineProperty(navigator, "hardwareConcurrency", { get: () => puppet.cores });

  // These are the workers that are starting or thinking.
  const busy = new Set();
  let onRest = () => {};
  // A test may have stopped the timers, but not this.
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
  puppet.untilAtRest = async () => {
    // The app may follow an answer with a new request, so each look waits for its turn to end.
    for (await nextTask(); busy.size > 0; await nextTask()) {
      await new Promise((resolve) => (onRest = resolve));
    }
  };

  window.Worker = class extends Worker {
    /** What the app does when the answer to its last request is overdue. */
    #onOverdue;

    constructor(...parameters) {
      super(...parameters);
      puppet.workers += 1;
      busy.add(this);
      this.addEventListener("error", () => this.#rest());
      this.addEventListener("message", (event) => {
        if (!event.isTrusted) return;
        this.#rest();
        if (event.data === "ready") return;
        event.stopImmediatePropagation();
        const deliver = this.#deliver.bind(this, this.#steered(event.data));
        if (puppet.isHolding) puppet.held.push(deliver);
        else deliver();
      });
    }

    postMessage(request) {
      puppet.requests.push(JSON.parse(request));
      busy.add(this);
      super.postMessage(request);
      this.#takeDeadline();
    }

    terminate() {
      super.terminate();
      this.#rest();
    }

    #rest() {
      busy.delete(this);
      onRest();
    }

    /**
     * The app sets a deadline as the next thing after it posts a request. Only a test lets that
     * run out, so an answer can be held for any time. All other timers are left alone.
     */
    #takeDeadline() {
      const { setTimeout } = window;
      window.setTimeout = (callback) => {
        window.setTimeout = setTimeout;
        this.#onOverdue = callback;
        return setTimeout(() => {});
      };
      queueMicrotask(() => {
        if (window.setTimeout === setTimeout) return;
        window.setTimeout = setTimeout;
        throw new Error("The app posted a request to its worker, and set no deadline.");
      });
    }

    #steered(answer) {
      if (puppet.moves.length === 0 || !JSON.parse(answer).reply.move) return answer;
      // Parsing and writing the answer would round its 64-bit seed.
      return answer.replace(/"pit":\d/, `"pit":${puppet.moves.shift()}`);
    }

    #deliver(answer) {
      const fault = puppet.faults.shift();
      const say = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
      if (fault === "crashes") this.dispatchEvent(new ErrorEvent("error"));
      else if (fault === "hangs") this.#onOverdue();
      else if (fault === "talks nonsense") say("<html>");
      else say(answer);
    }
  };
}

/** The kind of a request ("move", "analyse" or "deepen"), and the computer that is to move. */
function plainRequest(request) {
  const [[kind, fields]] = Object.entries(request);
  return { kind, computer: fields.computer };
}

/** Waits until no worker is starting or thinking. The page must have a puppet. */
export const workersAtRest = (page) => page.evaluate(() => window.puppet.untilAtRest());

/**
 * Call it before `goto`. The computer plays the pits in `moves` first, each answer meets the next
 * of the `faults`, and with `isHolding` no answer arrives before `release`. The device has one
 * core, or so many `cores`.
 */
export async function installPuppet(page, options = {}) {
  await page.addInitScript(wrapWorker, options);
  return {
    workers: () => page.evaluate(() => window.puppet.workers),
    requests: async () => (await page.evaluate(() => window.puppet.requests)).map(plainRequest),

    /** Waits until the worker has an answer ready. */
    async holdsAnswer() {
      await expect.poll(() => page.evaluate(() => window.puppet.held.length)).toBe(1);
    },

    /** Lets the held answer through, and holds the next. */
    async passOne() {
      await this.holdsAnswer();
      await page.evaluate(() => window.puppet.held.shift()());
    },

    /** Lets later answers through, but not the one that is held. */
    holdNoMore: () => page.evaluate(() => (window.puppet.isHolding = false)),

    /** Lets the held answer through, and all later ones. */
    async release() {
      await this.holdsAnswer();
      await this.holdNoMore();
      await this.passOne();
    },
  };
}
