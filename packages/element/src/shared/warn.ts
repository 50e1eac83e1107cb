export type Warn = (problem: string) => void;

/** Returns a function that tells the console of each problem once. */
export function createWarn(tag: string): Warn {
  const told = new Set<string>();
  return (problem) => {
    if (!told.has(problem)) console.warn(`<${tag}> ${problem}`);
    told.add(problem);
  };
}
