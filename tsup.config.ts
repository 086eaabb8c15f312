import { existsSync } from 'node:fs';
import { defineConfig } from 'tsup';

const present = (entries: Record<string, string>) =>
  Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(file)));

const entryPoints = present({
  index: 'src/index.ts',
  strategy: 'src/strategy/index.ts',
  sheet: 'src/sheet/index.ts',
});

export default defineConfig({
  entry: { ...entryPoints, ...present({ cli: 'src/cli/main.ts' }) },
  format: ['esm', 'cjs'],
  target: 'es2022',
  // Without shared chunks, each CommonJS entry would get its own error classes and caches.
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
  dts: { entry: entryPoints, compilerOptions: { ignoreDeprecations: '6.0' } },
});
