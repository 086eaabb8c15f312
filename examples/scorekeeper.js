// Keeping score for a table that rolls real dice, with partners and a correction.
import { createGame, describeEvent, standings, tryReduce } from 'bank-or-bust';

const players = [
  { name: 'Ann', team: 'Reds' },
  { name: 'Bo', team: 'Blues' },
  { name: 'Cy', team: 'Reds' },
  { name: 'Di', team: 'Blues' },
];
let game = createGame({ extends: 'farkle', target: 2000, ending: 'finishRound' }, { players });

const entries = [
  { type: 'enterTurn', points: 350 },
  { type: 'enterBust' },
  { type: 'enterTurn', points: 600 },
  { type: 'adjust', player: 1, score: 650 },
  { type: 'enterTurn', points: 2050 },
  { type: 'enterTurn', points: 300 },
];
for (const entry of entries) {
  const result = tryReduce(game, entry);
  if (!result.ok) {
    console.log(`Refused: ${result.error.message}`);
    continue;
  }
  game = result.state;
  console.log(game.events.map((event) => describeEvent(event, game)).join(' '));
}

for (const { rank, score, seats } of standings(game)) {
  console.log(`${rank}. ${seats.map((seat) => game.players[seat].name).join(' and ')}: ${score}`);
}
