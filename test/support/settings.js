// Properties are seeded, so that `npm test` gives the same result every time. TEST_SEED picks other
// cases, and TEST_SCALE multiplies their number.
import fc from 'fast-check';

export const SEED = Number(process.env.TEST_SEED ?? 10_000);
const SCALE = Number(process.env.TEST_SCALE ?? 1);

/** The parameters of `fc.assert` for a property that `npm test` runs this many times. */
export const runs = (count) => ({
  seed: SEED,
  numRuns: Math.ceil(count * SCALE),
  // A mutant needs only to fail; shrinking its counterexample would take most of the run.
  endOnFailure: 'STRYKER_MUTATOR_WORKER' in process.env,
});

/** Checks `predicate` on `count` values of `arbitrary`. It fails by throwing. */
export function forAll(arbitrary, count, predicate) {
  fc.assert(
    fc.property(arbitrary, (value) => void predicate(value)),
    runs(count),
  );
}
