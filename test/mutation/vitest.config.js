import { build } from 'esbuild';
import { defineConfig } from 'vitest/config';

const ENTRY = 'test/mutation/engine.js';

// Each mutant starts a new worker, and loading a hundred modules one by one would be most of its time.
const asOneModule = {
  name: 'as-one-module',
  enforce: 'pre',
  async load(path) {
    if (!path.endsWith(ENTRY)) return null;
    const { outputFiles } = await build({
      entryPoints: [path],
      bundle: true,
      format: 'esm',
      platform: 'node',
      mainFields: ['module', 'main'],
      alias: { 'bank-or-bust': './src/index.ts' },
      external: ['vitest', 'fast-check'],
      ignoreAnnotations: true,
      write: false,
    });
    return outputFiles[0].text;
  },
};

export default defineConfig({
  plugins: [asOneModule],
  test: { include: [ENTRY], env: { TEST_SCALE: '0.1' }, testTimeout: 120_000 },
});
