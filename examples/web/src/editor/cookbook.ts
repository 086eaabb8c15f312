import type { HouseRule } from 'bank-or-bust';

const files = import.meta.glob<{ houseRules?: HouseRule[] }>('../../../rules/*.json', {
  eager: true,
  import: 'default',
});

/** The house rules of the tables in `examples/rules`. */
export const COOKBOOK: readonly HouseRule[] = Object.values(files).flatMap(
  ({ houseRules = [] }) => houseRules,
);
