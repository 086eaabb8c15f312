// Holds the manual to its length, and keeps every way into it open.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { PAGES, SOURCES } from './blocks.js';

const MAX_WORDS = 14_000;

const read = (file) => readFileSync(file, 'utf8');
const chapters = PAGES.filter((page) => page.startsWith('docs/'));

const anchorsOf = (file) =>
  [...read(file).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const leadsTo = (file, anchor) => existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));

test('the README and the manual have at most 14,000 words, as `wc -w` counts', () => {
  const words = ['README.md', ...chapters].flatMap((page) => read(page).match(/\S+/g));
  expect(words.length).toBeLessThanOrEqual(MAX_WORDS);
});

test('the README links to every page', () => {
  const readme = read('README.md');
  expect(chapters.filter((page) => !readme.includes(`](${page})`))).toEqual([]);
});

test.each(PAGES)('every link in %s leads to a file, and to a heading in it', (page) => {
  const prose = read(page).replace(/^```.*?^```$/gms, '');
  const broken = [...prose.matchAll(/(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)/g)].filter(
    ([, path, anchor]) => !leadsTo(path ? join(dirname(page), path) : page, anchor),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

test('every page that the source names is there', () => {
  const named = SOURCES.flatMap((file) => [
    ...read(file).matchAll(/(docs\/[\w-]+\.md)#?([\w-]*)/g),
  ]);
  expect(named).not.toEqual([]);
  const broken = named.filter(([, page, anchor]) => !leadsTo(page, anchor));
  expect(broken.map(([link]) => link)).toEqual([]);
});
