// Anderson acceleration for x = f(x): of the last few tries, it finds the blend whose error would be least,
// and goes on from there. That takes far fewer tries than feeding each result back in.

const DEPTH = 24;
/** A try that adds less than this part of a new direction only adds noise. */
const INDEPENDENT = 1e-6;

interface Difference {
  readonly error: Float64Array;
  readonly result: Float64Array;
}

const dot = (a: Float64Array, b: Float64Array): number =>
  a.reduce((total, value, index) => total + value * b[index]!, 0);

const minus = (a: Float64Array, b: Float64Array, times = 1): Float64Array =>
  a.map((value, index) => value - times * b[index]!);

/** Takes from `from` its part along each of the errors in `basis`, which are orthonormal. */
const reduceBy = (from: Difference, basis: readonly Difference[]): Difference =>
  basis.reduce((rest, { error, result }) => {
    const weight = dot(rest.error, error);
    return { error: minus(rest.error, error, weight), result: minus(rest.result, result, weight) };
  }, from);

/** Returns a function that takes a try and its result, and gives the next try. */
export function andersonAcceleration(): (
  tried: Float64Array,
  result: Float64Array,
) => Float64Array {
  let history: Difference[] = [];
  return (tried, result) => {
    const latest = { error: minus(result, tried), result };
    const basis: Difference[] = [];
    for (const earlier of history) {
      const step = {
        error: minus(latest.error, earlier.error),
        result: minus(latest.result, earlier.result),
      };
      const rest = reduceBy(step, basis);
      const length = Math.sqrt(dot(rest.error, rest.error));
      if (length <= INDEPENDENT * Math.sqrt(dot(step.error, step.error))) continue;
      const scale = (value: number): number => value / length;
      basis.push({ error: rest.error.map(scale), result: rest.result.map(scale) });
    }
    history = [latest, ...history.slice(0, DEPTH - 1)];
    return reduceBy(latest, basis).result;
  };
}
