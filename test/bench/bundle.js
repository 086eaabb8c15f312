import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

export const CORE = "export { createGame, legalMoves, reduce, scoreRoll } from 'bank-or-bust';";
export const CORE_GOAL = 16_500;

/** Bundles some source for a browser, as an app's build would, from the built package. */
export function bundle(contents) {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents, resolveDir: fileURLToPath(new URL('.', import.meta.url)) },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    logLevel: 'error',
    metafile: true,
    write: false,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  return {
    code: outputFiles[0].text,
    bytes: gzipSync(outputFiles[0].contents, { level: 9 }).length,
    files: Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0),
  };
}

export function bundleRows() {
  const { bytes } = bundle(CORE);
  const kilobytes = (count) => `${(count / 1000).toFixed(2)} kB`;
  return [
    {
      what: 'browser bundle, minified and gzipped',
      figure: kilobytes(bytes),
      goal: `at most ${CORE_GOAL / 1000} kB`,
      met: bytes <= CORE_GOAL,
    },
  ];
}
