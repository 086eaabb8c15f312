import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path) => fileURLToPath(new URL(`src/${path}`, import.meta.url));

export default defineConfig({
  // Tests import the package by name, as users do, but run the source.
  resolve: {
    alias: [
      { find: /^bank-or-bust$/, replacement: source('index.ts') },
      { find: /^bank-or-bust\/(strategy|sheet|locales\/\w+)$/, replacement: source('$1/index.ts') },
    ],
  },
  test: {
    include: ['test/**/*.test.js'],
    // These need the registry, and have a script of their own.
    exclude: ['test/package', '**/node_modules'],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
