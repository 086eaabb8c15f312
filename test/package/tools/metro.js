// Bundles a file of the project in the working folder as React Native does, but for its Babel preset.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);
const { runBuild } = require('metro');
const { getDefaultConfig, mergeConfig } = require('metro-config');

const [entry] = process.argv.slice(2);
const runtime = fileURLToPath(new URL('node_modules/metro-runtime', import.meta.url));
const config = mergeConfig(await getDefaultConfig(process.cwd()), {
  watchFolders: [process.cwd(), runtime],
  resolver: { useWatchman: false, extraNodeModules: { 'metro-runtime': runtime } },
  cacheStores: [],
  maxWorkers: 1,
  reporter: { update() {} },
});
await runBuild(config, { entry, platform: 'android', minify: false, out: 'metro.js' });
