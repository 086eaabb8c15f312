import { chartOf } from '../chart/cache.js';
import { handsOf, patternsOf } from '../chart/lines.js';
import type { ChartLineName } from '../chart/types.js';
import { diceOf, handsUpTo, type Hand } from '../dice/hand.js';
import { firstDifference } from './difference.js';
import { issue, placeName, type Path, type RulesWarning } from './issues.js';
import type { PigRules, Rules, TenThousandRules } from './types.js';

const isSame = (a: unknown, b: unknown): boolean => !firstDifference(a, b);

const noEffect = (path: Path, reason: string): RulesWarning =>
  issue('no_effect', path, `${placeName(path)} has no effect: ${reason}.`);

const tooFewDice = (path: Path, needed: number, dice: number): RulesWarning =>
  noEffect(path, `it takes ${needed} dice, and the game has ${dice}`);

function pigWarnings({ dice, doublesMultiplier, mustRollAfterDouble }: PigRules): RulesWarning[] {
  if (dice === 2) return [];
  const isOn = {
    doubleBadFace: true,
    doublesMultiplier: doublesMultiplier > 1,
    mustRollAfterDouble,
  };
  return Object.entries(isOn).flatMap(([key, on]) => (on ? tooFewDice([key], 2, dice) : []));
}

/** Judges one line by all the ways to roll it, each a hand and its points. */
function lineWarnings(
  rules: TenThousandRules,
  path: Path,
  ways: readonly (readonly [Hand, number])[],
): RulesWarning[] {
  if (!ways[0]) return [];
  const size = diceOf(ways[0][0]).length;
  if (size > rules.dice) return [tooFewDice(path, size, rules.dice)];
  const { keepOf } = chartOf(rules);
  if (ways.some(([hand, points]) => (keepOf(hand)?.points ?? 0) <= points)) return [];
  const message = `${placeName(path)} never pays: its dice are always worth more in other lines.`;
  return [issue('never_pays', path, message)];
}

function noScoreWarnings(rules: TenThousandRules): RulesWarning[] {
  const { keepOf } = chartOf(rules);
  const occurs = (hand: Hand): boolean => keepOf(hand)?.lines[0]?.line === 'noScore';
  if (rules.scoring.noScore === null || handsUpTo(rules.dice).some(occurs)) return [];
  return [noEffect(['scoring', 'noScore'], 'every full set of dice holds another line')];
}

function chartWarnings(rules: TenThousandRules, base: TenThousandRules): RulesWarning[] {
  const { scoring } = rules;
  const changed = (Object.keys(scoring) as ChartLineName[]).filter(
    (line) => !isSame(scoring[line], base.scoring[line]),
  );
  const patterns = changed.length > 0 ? patternsOf(scoring) : [];
  return changed.flatMap((line) => {
    if (line === 'noScore') return noScoreWarnings(rules);
    if (line === 'custom') {
      return scoring.custom.flatMap((own, index) => {
        if (base.scoring.custom.some((inherited) => isSame(inherited, own))) return [];
        const ways = handsOf(own).map((hand) => [hand, own.points] as const);
        return lineWarnings(rules, ['scoring', line, index], ways);
      });
    }
    const ways = patterns
      .filter(({ score }) => score.line === line)
      .map(({ hand, score }) => [hand, score.points] as const);
    return lineWarnings(rules, ['scoring', line], ways);
  });
}

function turnWarnings({ dice, fourTwos, instantWin }: TenThousandRules): RulesWarning[] {
  const diceNeeded = {
    fourTwos: fourTwos === 'score' ? 0 : 4,
    instantWin: instantWin?.ofAKind ?? 0,
  };
  return Object.entries(diceNeeded).flatMap(([key, needed]) =>
    needed > dice ? tooFewDice([key], needed, dice) : [],
  );
}

/** Warnings concern only values that differ from the base's: a table answers for its own changes. */
export function findWarnings(rules: Rules, base: Rules): RulesWarning[] {
  const warnings = rules.target === null ? [noEffect(['ending'], 'there is no target')] : [];
  if (rules.game === 'pig') warnings.push(...pigWarnings(rules));
  if (rules.game === 'tenThousand' && base.game === 'tenThousand') {
    warnings.push(...turnWarnings(rules), ...chartWarnings(rules, base));
  }
  return warnings.filter(({ path }) => {
    const key = path[0] as keyof Rules;
    return !isSame(rules[key], base[key]);
  });
}
