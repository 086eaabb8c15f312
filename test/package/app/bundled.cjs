// A CommonJS app for a bundler. It uses nothing that React Native's Hermes lacks.
const lib = require('bank-or-bust');

const { rules } = lib.parseRules('{ "extends": "pig", "target": 5, /* à deux */ }');
const players = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name, seat) => ({
  name,
  team: `Team ${seat % 2}`,
}));
const match = lib.createMatch(rules, { players, seed: 1 });
match.dispatch({ type: 'roll', dice: [6] });
match.bank();
const { state } = lib.loadMatch(match.save());

console.log(lib.scoreRoll([1, 1, 1, 5, 2, 3]).points);
console.log(lib.describeEvent(state.events.at(-1), state));
console.log(lib.parseRules('{ "extends": "pig", "ending": 1 }').errors[0].code);
try {
  console.log(lib.createRoller().roll(2).length);
} catch (error) {
  console.log(`${error.name}: ${error.message}`);
}
