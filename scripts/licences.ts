// The built files hold code of other libraries, so the package carries their licences.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';

const LIBRARY_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const { name, version } = JSON.parse(read('package.json')) as Record<string, string>;
  const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (licence === undefined) throw new Error(`${name} has no licence file.`);
  return `## ${name} ${version}\n\n${read(licence).trim()}\n`;
}

/** Writes the licence of every library that the build has read. */
export const writeLicences = (file: string): Plugin => ({
  name: 'licences',
  setup(build) {
    build.onEnd(({ metafile }) => {
      const inputs = Object.keys(metafile?.inputs ?? {});
      const folders = new Set(inputs.flatMap((input) => LIBRARY_FOLDER.exec(input) ?? []));
      const notices = [...folders].sort().map(noticeOf);
      writeFileSync(file, ['# Libraries in these files\n', ...notices].join('\n'));
    });
  },
});
