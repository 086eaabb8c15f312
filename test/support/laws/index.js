// What holds in every game. A law is given a game from `anyGame`, and returns the check of each
// attempt in it. `npm test` and `npm run soak` share them.
export { COSTLY_LAWS } from './costly.js';
export { LAWS } from './every-attempt.js';

/** The check of each attempt of this game by all these laws. Its error names the law. */
export function checkOf(laws, game) {
  const checks = Object.entries(laws).map(([name, law]) => [name, law(game)]);
  return (attempt) => {
    for (const [name, check] of checks) {
      try {
        check(attempt);
      } catch (error) {
        throw new Error(`Broken: ${name}\n${error.message}`, { cause: error });
      }
    }
  };
}
