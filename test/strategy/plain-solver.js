// A plain solver of 10,000, as a check on the library's and as the measure of its speed. The method is
// the same: chances at the start of a turn, pairs of scores from the end backwards, Newton's method
// from a neighbour, rolls grouped by their choices, and no look at rolls where a bank is sure. Nothing is
// tuned. It knows any chart in steps of 50, the endings 'immediate' and 'lastTurn', and no house rule.
import { defineRules, listKeeps } from 'bank-or-bust';

const UNIT = 50;
/** A last turn's chance of making more units than this is taken as none. */
const HOPELESS = 800;

export function* allRolls(count) {
  if (count === 0) return yield [];
  for (const rest of allRolls(count - 1)) {
    for (let face = 1; face <= 6; face++) yield [...rest, face];
  }
}

function groupRolls(count, rules, richestOnly) {
  const groups = new Map();
  for (const roll of allRolls(count)) {
    const choices = [];
    for (const { dice, points } of listKeeps(roll, rules)) {
      const choice = { units: points / UNIT, left: count - dice.length || rules.dice };
      const isCovered = ({ units, left }) =>
        left === choice.left && (richestOnly || units === choice.units);
      if (!choices.some(isCovered)) choices.push(choice);
    }
    const key = JSON.stringify(choices);
    if (!groups.has(key)) groups.set(key, { chance: 0, choices });
    groups.get(key).chance += 6 ** -count;
  }
  const bustChance = groups.get('[]').chance;
  groups.delete('[]');
  return { count, bustChance, groups: [...groups.values()] };
}

/** By total and dice: the chance of winning by rolling or banking, and its slope in `bust`. */
function playTurn(rolls, bank, bust, surelyBanks) {
  const cells = [];
  for (let total = surelyBanks - 1; total >= 0; total--) {
    cells[total] = [];
    for (const { count, bustChance, groups } of rolls) {
      let value = bustChance * bust;
      let slope = bustChance;
      for (const { chance, choices } of groups) {
        let best = null;
        for (const { units, left } of choices) {
          const next = total + units;
          const cell = next < surelyBanks ? cells[next][left] : { value: bank(next), slope: 0 };
          if (best === null || cell.value > best.value) best = cell;
        }
        value += chance * best.value;
        slope += chance * best.slope;
      }
      const banks = total > 0 && bank(total) >= value;
      cells[total][count] = banks ? { value: bank(total), slope: 0 } : { value, slope };
    }
  }
  return cells[0][rolls.length];
}

/**
 * `chances[own][other]` at the start of a turn, by scores in units of 50. `richestOnly` drops a keep
 * when another of as many dice has more points. That is sound only where the target ends the game.
 */
export function solvePlainly(input, { richestOnly } = {}) {
  const rules = defineRules(input);
  const goal = rules.target / UNIT;
  const hasLastTurn = rules.ending === 'lastTurn';
  const rolls = Array.from({ length: rules.dice }, (_, index) =>
    groupRolls(index + 1, rules, richestOnly ?? !hasLastTurn),
  );
  const leastRisk = Math.min(...rolls.map(({ bustChance }) => bustChance));
  const answers = Array.from({ length: hasLastTurn ? HOPELESS : 0 }, (_, need) => {
    const bank = (total) => (1 + Math.sign(total - need)) / 2;
    return playTurn(rolls, bank, 0, need + 1).value;
  });
  const chances = Array.from({ length: goal }, () => new Array(goal).fill(0.5));

  function turnOf(own, other, bust) {
    const bank = (total) =>
      1 - (own + total < goal ? chances[other][own + total] : (answers[own + total - other] ?? 0));
    // Past the target, a bank is sure once even a safe roll that won the game would not pay.
    let surelyBanks = goal - own;
    while (bank(surelyBanks) < 1 - leastRisk * (1 - bust)) surelyBanks++;
    return playTurn(rolls, bank, bust, surelyBanks);
  }

  for (let own = goal - 1; own >= 0; own--) {
    for (let other = goal - 1; other >= own; other--) {
      let theirs = chances[other][own + 1] ?? 0.5;
      let mine;
      let step;
      do {
        mine = turnOf(own, other, 1 - theirs);
        const reply = turnOf(other, own, 1 - mine.value);
        step = (reply.value - theirs) / (1 - mine.slope * reply.slope);
        theirs += step;
      } while (Math.abs(step) > 1e-11);
      chances[own][other] = mine.value - mine.slope * step;
      chances[other][own] = theirs;
    }
  }
  return chances;
}
