// Chance that repeats, so that a test plays the same games on each run.

export const SEED = Number(process.env.KALAHA_SEED ?? 1);
if (!Number.isInteger(SEED) || SEED < 1 || SEED > 2 ** 31 - 2) {
  throw new Error("KALAHA_SEED must be a whole number from 1 to 2147483646.");
}

/** Runs in the page. The app makes its game ids, which seed the computer, from these bytes. */
function replaceRandomValues([seed, tab]) {
  const mix = (state, value) => {
    const mixed = Math.imul(state ^ value, 0x9e3779b1);
    return mixed ^ (mixed >>> 15);
  };
  crypto.getRandomValues = (values) => {
    // The count outlasts a reload, which must not give the same id again.
    const draw = Number(sessionStorage.getItem("draws")) + 1;
    sessionStorage.setItem("draws", draw);
    let state = [seed, tab, draw].reduce(mix, 0);
    for (let index = 0; index < values.length; index++) {
      state = mix(state, index + 1);
      values[index] = state;
    }
    return values;
  };
}

/** Gives a function that seeds a context. Each tab of each context gets a sequence of its own. */
export function contextSeeder() {
  let tabs = 0;
  return (context) => {
    const newPage = context.newPage.bind(context);
    context.newPage = async () => {
      tabs += 1;
      const sequence = [SEED, tabs];
      const page = await newPage();
      await page.addInitScript(replaceRandomValues, sequence);
      return page;
    };
  };
}
