import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { run } from './support.js';

export const README_URL = 'git+file:///path/to/bank-or-bust';

/** Makes a repository of a folder, and gives its URL. */
export async function commitAll(folder) {
  await run(folder, 'git', 'init', '--quiet');
  await run(folder, 'git', 'add', '.');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  await run(folder, 'git', ...author, 'commit', '-m', 'Copy');
  return `git+${pathToFileURL(folder)}`;
}

/** The arguments that the README gives npm, for this URL. */
export function readmeInstall(url) {
  const [, command] = /\bnpm (install [^`\n]*git\+[^`\s]*)/.exec(readFileSync('README.md', 'utf8'));
  return command.split(' ').map((word) => (word === README_URL ? url : word));
}
