import { rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { defineConfig, type Options } from 'tsup';
import { rulesJsonSchema } from './scripts/json-schema.js';

const entryPoints = {
  index: 'src/index.ts',
  strategy: 'src/strategy/index.ts',
  sheet: 'src/sheet/index.ts',
};

// An entry that nobody imports, only to give jsonc-parser a chunk that bundlers can drop.
const library = { ...entryPoints, jsonc: 'src/rules/file/jsonc.ts' };

const shared: Options = {
  target: 'es2022',
  // Without shared chunks, each CommonJS entry would get its own error classes and caches.
  splitting: true,
  removeNodeProtocol: false,
  dts: { entry: entryPoints, compilerOptions: { ignoreDeprecations: '6.0' } },
};

// The two builds below run at the same time, so neither may clean up for itself.
rmSync('dist', { recursive: true, force: true });

export default defineConfig([
  { ...shared, format: 'esm', entry: { ...library, cli: 'src/cli/main.ts' } },
  {
    ...shared,
    format: 'cjs',
    entry: library,
    onSuccess: () =>
      writeFile('dist/rules.schema.json', `${JSON.stringify(rulesJsonSchema(), null, 2)}\n`),
  },
]);
