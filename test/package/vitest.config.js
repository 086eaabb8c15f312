import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/package/*.test.js'],
    maxWorkers: 2,
    server: { deps: { inline: ['vscode-json-languageservice'] } },
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
