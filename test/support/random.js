// Seeded choices, for what is drawn as a game goes on and for what depends on the rules.

/** A small seeded source of choices, which owes nothing to the roller under test. */
export function createRandom(seed) {
  let state = seed | 0;
  const below = (bound) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % bound;
  };
  return {
    below,
    oneIn: (count) => below(count) === 0,
    pick: (choices) => choices[below(choices.length)],
  };
}

/** One roll in five leans to one face, so that wipes, big sets and instant wins come up. */
export function drawDice(count, random) {
  const favourite = random.oneIn(5) ? random.pick([1, 2, 2, 3, 5, 6]) : 0;
  const dice = [];
  while (dice.length < count) {
    dice.push(favourite && !random.oneIn(5) ? favourite : 1 + random.below(6));
  }
  return dice;
}
