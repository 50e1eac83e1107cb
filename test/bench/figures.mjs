// Summing up and printing measurements.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const round = (value) => Number(value.toPrecision(3)).toLocaleString('en');

/** The median, with the least and the most in brackets. */
export function spread(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)].map(round);
  return least === most ? least : `${round(median(values))} (${least} to ${most})`;
}

/** Each round's value over the other's in the same round. */
export const ratios = (values, others) => values.map((value, round) => value / others[round]);

/** The CPU time that `action` takes in this process, in microseconds. */
export function cpuMicroseconds(action) {
  const before = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** Rewrites one line of progress, on a terminal only. */
export function progress(text = '') {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

/** Measures each of `names` once a round, and gives their lists of results by name. */
export async function takeTurns(names, rounds, measure) {
  const results = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 1; round <= rounds; round++) {
    // The order turns about, so that none is always first.
    for (const name of round % 2 ? names : names.toReversed()) {
      progress(`Round ${round} of ${rounds}: ${name}`);
      results[name].push(await measure(name));
    }
  }
  progress();
  return results;
}

export const ROUNDS = Number(process.env.ROUNDS ?? 5);
