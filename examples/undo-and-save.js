// Plays a few turns of 10,000, takes a roll back, saves the match to a file and goes on from there.
// From a checkout: npm run build && node examples/undo-and-save.js
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createMatch, describeEvent, legalMoves, loadMatch, scoreSheet } from 'bank-or-bust';

function narrate(state) {
  for (const event of state.events) console.log(`  ${describeEvent(event, state)}`);
}

/** Rolls once, and unless that busts, takes the best keep and banks. */
function playTurn(match) {
  narrate(match.roll());
  if (match.state.phase !== 'keep') return;
  narrate(match.play(legalMoves(match.state)[0]));
  narrate(match.bank());
}

const match = createMatch('tenThousand', { players: ['Ann', 'Bo'], seed: 'friday' });
console.log('Two turns:');
playTurn(match);
playTurn(match);

console.log('A roll, which is then taken back:');
narrate(match.roll());
match.undo();

const folder = mkdtempSync(join(tmpdir(), 'bank-or-bust-'));
const file = join(folder, 'match.json');
writeFileSync(file, match.save());
const loaded = loadMatch(readFileSync(file, 'utf8'));
rmSync(folder, { recursive: true });

console.log('Saved and loaded, the match rolls the same dice again:');
playTurn(loaded);
console.table(scoreSheet(loaded.record));
