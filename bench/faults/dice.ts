/** Seeded random numbers (mulberry32). The seed fixes the mix of faults; their timing still follows the machine. */
export function dice(seed: number) {
  let state = seed;
  function roll(): number {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  return {
    roll,
    chance: (share: number) => roll() < share,
    pick: <T>(choices: readonly T[]) => choices[Math.floor(roll() * choices.length)] as T,
  };
}

export type Dice = ReturnType<typeof dice>;
