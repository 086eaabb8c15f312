import { defineRules, presets, type PresetName, type Rules } from 'bank-or-bust';
import * as v from 'valibot';
import type { StoredFormat } from '../storage/useStored';

export const MIN_SEATS = 2;
export const MAX_SEATS = 8;
export const MAX_NAME_LENGTH = 40;
export const TEAMS = ['A', 'B', 'C', 'D'] as const;
export const PRESET_NAMES = Object.keys(presets) as PresetName[];

export const seatKindSchema = v.picklist(['person', 'easyBot', 'strongBot']);
export const diceKindSchema = v.picklist(['screen', 'real']);

const seatSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  kind: seatKindSchema,
  team: v.picklist(TEAMS),
});

const presetSchema = v.picklist(PRESET_NAMES);

const houseRulesSchema = v.object({
  preset: presetSchema,
  rules: v.pipe(
    v.any(),
    v.transform((input): Rules => defineRules(input)),
  ),
});

const setupSchema = v.object({
  preset: presetSchema,
  houseRules: v.nullable(houseRulesSchema),
  useHouseRules: v.boolean(),
  seats: v.pipe(v.array(seatSchema), v.minLength(MIN_SEATS), v.maxLength(MAX_SEATS)),
  partners: v.boolean(),
  dice: diceKindSchema,
  hints: v.boolean(),
});

export type SeatKind = v.InferOutput<typeof seatKindSchema>;
export type DiceKind = v.InferOutput<typeof diceKindSchema>;
export type Seat = v.InferOutput<typeof seatSchema>;
/** Complete rules, and the preset that they started from. */
export type HouseRules = v.InferOutput<typeof houseRulesSchema>;
/** What is chosen before a game. */
export type Setup = v.InferOutput<typeof setupSchema>;

export const DEFAULT_SETUP: Setup = {
  preset: 'tenThousand',
  houseRules: null,
  useHouseRules: false,
  seats: [
    { name: '', kind: 'person', team: 'A' },
    { name: '', kind: 'strongBot', team: 'B' },
  ],
  partners: false,
  dice: 'screen',
  hints: false,
};

export const storedSetup: StoredFormat<Setup> = {
  key: 'bank-or-bust.setup',
  label: 'saved setup',
  read: (text) => v.parse(setupSchema, JSON.parse(text)),
  write: (setup) => JSON.stringify(setup),
};

export const chosenRules = ({ preset, houseRules, useHouseRules }: Setup): HouseRules =>
  useHouseRules && houseRules ? houseRules : { preset, rules: presets[preset] };

const BOT_NAMES = ['Ace', 'Pip', 'Deuce', 'Trey', 'Cater', 'Cinque', 'Sice', 'Bones'];

/** The name of a seat that was given none. */
export const defaultName = (kind: SeatKind, seat: number): string =>
  kind === 'person' ? `Player ${seat + 1}` : BOT_NAMES[seat]!;

/** Pairs the seats so that partners sit opposite each other. */
export function inPairs(seats: readonly Seat[]): Seat[] {
  const teamCount = Math.max(2, Math.ceil(seats.length / 2));
  return seats.map((seat, index) => ({ ...seat, team: TEAMS[index % teamCount]! }));
}
