// Installs from a git URL, with what the README says that each package manager needs.
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { manifest, newProject, npm, pnpm, readmeBlock, run, runReadmeExample } from './support.js';

const README_URL = 'git+file:///path/to/bank-or-bust';

async function commitAll(folder) {
  await run(folder, 'git', 'init', '--quiet');
  await run(folder, 'git', 'add', '.');
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  await run(folder, 'git', ...author, 'commit', '-m', 'Copy');
  return `git+${pathToFileURL(folder)}`;
}

const [clone, npmApp, standIn, pnpmApp] = Array.from({ length: 4 }, newProject);

test('npm 12 builds the package, with the README’s flag', async () => {
  const files = await run(
    '.',
    'git',
    'ls-files',
    '--cached',
    '--others',
    '--exclude-standard',
    '-z',
  );
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(clone, file));
  const url = await commitAll(clone);
  const [, command] = /\bnpm (install [^`\n]*git\+[^`\s]*)/.exec(readFileSync('README.md', 'utf8'));
  await npm(npmApp, ...command.replace(README_URL, url).split(' '));
  await runReadmeExample(npmApp);
  expect(await run(npmApp, 'npx', '--no', '--', manifest.name, '-v')).toBe(manifest.version);
});

// pnpm has npm do the build, as above, so a stand-in of the same name saves the time of another.
test('pnpm lets a package of this name build itself, with the README’s setting', async () => {
  const { name, version } = manifest;
  const scripts = { prepare: 'echo > built' };
  writeFileSync(join(standIn, 'package.json'), JSON.stringify({ name, version, scripts }));
  const url = await commitAll(standIn);
  await expect(pnpm(pnpmApp, 'add', url)).rejects.toThrow('PREPARE_NOT_ALLOWED');
  writeFileSync(join(pnpmApp, 'pnpm-workspace.yaml'), readmeBlock('yaml').replace(README_URL, url));
  await pnpm(pnpmApp, 'add', url);
  expect(existsSync(join(pnpmApp, 'node_modules', name, 'built'))).toBe(true);
});
