// Whether each field of a stored state is, taken alone, a value that it may be.
import * as v from 'valibot';
import { MAX_SEATS } from '../base/limits.js';
import { isList, isName, isWhole, isWholeIn, show, type UnknownRecord } from '../base/values.js';
import { SET_SIZES, SHAPES } from '../chart/lines.js';
import { MAX_HAND_SIZE } from '../dice/hand.js';
import type { GameEvent } from '../state/events.js';
import type { GameState } from '../state/state.js';
import { flag, text } from '../rules/option-schema.js';
import type { Rules } from '../rules/types.js';
import { fullSet } from '../scoring/judge.js';
import { damaged } from './stored.js';

/** Far more than one action causes. */
const MAX_EVENTS = 32;
const MAX_SCHEMAS = 32;

// Each schema's message completes "… must be". Adding 0 turns -0, which JSON can spell, into 0.
const number = (isAllowed: (value: unknown) => boolean, expected: string) =>
  v.pipe(
    v.custom<number>(isAllowed, expected),
    v.transform((value) => value + 0),
  );

const whole = (min: number, max = Infinity) =>
  number(
    (value) => isWholeIn(value, min, max),
    `a whole number from ${min} ${max === Infinity ? 'up' : `to ${max}`}`,
  );

const oneOf = (...choices: string[]) =>
  v.picklist(choices, `one of ${choices.map(show).join(', ')}`);

const object = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, 'an object');

/** The length comes first, so that a huge list is refused unread. */
const list = (item: v.GenericSchema, min: number, max: number) =>
  v.pipe(
    v.custom<unknown[]>(
      (value) => isList(value) && isWholeIn(value.length, min, max),
      `a list of ${min < max ? `${min} to ` : ''}${max}`,
    ),
    v.array(item),
  );

/** All that the range of a field depends on. */
type Bounds = [seatCount: number, maxDice: number, maxRound: number, allowNegative: boolean];

function stateSchema(...[seatCount, maxDice, maxRound, allowNegative]: Bounds): v.GenericSchema {
  const name = v.custom(isName, text.expected);
  const yesOrNo = v.boolean(flag.expected);
  const signed = number(isWhole, 'a whole number');
  const count = whole(0);
  const positive = whole(1);
  const player = whole(0, seatCount - 1);
  const seats = list(player, 0, seatCount);
  const round = whole(1, maxRound);
  const diceLeft = whole(1, maxDice);
  const dice = list(whole(1, 6), 1, maxDice);
  const tray = list(dice, 0, MAX_HAND_SIZE);
  const endReason = oneOf('target', 'rounds', 'instantWin', 'lastStanding', 'abandoned');
  const scoreReason = oneOf('bank', 'wipe', 'penalty', 'gift', 'bustScore', 'adjust');
  const chartLine = oneOf(...Object.keys({ ...SET_SIZES, ...SHAPES }), 'noScore');
  const line = v.variant(
    'line',
    [
      object({ line: chartLine, dice, points: positive }),
      object({ line: v.literal('custom'), dice, points: positive, name }),
    ],
    'a line of the chart',
  );

  const eventFields: Record<GameEvent['type'], v.ObjectEntries> = {
    turnStarted: { player, round },
    rolled: { player, dice },
    kept: { player, dice, points: positive, lines: list(line, 1, MAX_HAND_SIZE) },
    hotDice: { player },
    joined: { player },
    left: { player },
    targetReached: { player },
    pickedUp: { player, points: positive, diceLeft },
    banked: { player, points: count },
    busted: { player, dice: list(whole(1, 6), 0, maxDice), kept: tray, lost: count },
    overshot: { player, lost: positive },
    skipped: { player, lost: count },
    scoreChanged: {
      player,
      delta: number((value) => isWhole(value) && value !== 0, 'a whole number other than 0'),
      score: signed,
      reason: scoreReason,
    },
    gameOver: { winners: seats, reason: endReason },
  };
  const events = Object.entries(eventFields).map(([type, fields]) =>
    object({ type: v.literal(type), ...fields }),
  );

  const seated = object({
    name,
    id: v.nullable(name),
    team: v.nullable(name),
    score: allowNegative ? signed : count,
    opened: yesOrNo,
    scorelessTurns: count,
    active: yesOrNo,
  });

  return object({
    version: v.literal(1),
    revision: count,
    rules: v.unknown(),
    players: list(seated, 1, MAX_SEATS),
    current: player,
    round,
    phase: oneOf('roll', 'keep', 'over'),
    turn: object({
      points: count,
      diceLeft: whole(0, maxDice),
      roll: v.nullable(dice),
      kept: tray,
    }),
    offer: v.nullable(object({ points: positive, diceLeft })),
    finalTurns: v.nullable(seats),
    winners: seats,
    endReason: v.nullable(endReason),
    events: list(v.variant('type', events, 'a known event'), 0, MAX_EVENTS),
    internal: object({
      first: player,
      stage: oneOf('fresh', 'pickedUp', 'rolled', 'forced'),
      since: list(count, seatCount, seatCount),
      offerKept: tray,
    }),
  });
}

// A server loads a state for every move, and building a schema takes longer than using it.
const schemas = /* @__PURE__ */ new Map<string, v.GenericSchema>();

function schemaFor(rules: Rules, seatCount: number): v.GenericSchema {
  const allowNegative = rules.game === 'tenThousand' && rules.allowNegative;
  const bounds: Bounds = [seatCount, fullSet(rules), rules.rounds ?? Infinity, allowNegative];
  const key = bounds.join();
  if (!schemas.has(key)) {
    if (schemas.size === MAX_SCHEMAS) schemas.clear();
    schemas.set(key, stateSchema(...bounds));
  }
  return schemas.get(key)!;
}

/** A copy of the state with these rules and the usual order of keys, if each field is sound. */
export function readShape(stored: UnknownRecord, rules: Rules): GameState {
  const seatCount = isList(stored.players) ? stored.players.length : 0;
  const result = v.safeParse(schemaFor(rules, seatCount), stored, { abortEarly: true });
  if (result.success) return { ...(result.output as GameState), rules };

  const [{ path: steps = [], expected, input, message }] = result.issues;
  const path = steps.map(({ key }) => key as string | number);
  const fault =
    expected === 'never'
      ? `${path.slice(0, -1).join('.') || 'it'} takes no ${show(input)}.`
      : input === undefined
        ? `${path.join('.')} is missing.`
        : `${path.join('.')} must be ${message}; found ${show(input)}.`;
  throw damaged('state', fault, { path });
}
