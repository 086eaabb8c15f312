import { loadMatch } from '../match/load-match.js';
import type { Match } from '../match/match.js';
import { MAX_RECORD_LENGTH } from '../stored/limits.js';
import { encodingOf } from '../rules/file/decode.js';
import type { Context } from './command.js';
import { loadFile } from './files.js';

/** Opens a save or a record, also one that a Windows shell has written as UTF-16. */
export const loadGame = (file: string, context: Context): Promise<Match> =>
  loadFile(file, MAX_RECORD_LENGTH, context, (bytes) =>
    loadMatch(new TextDecoder(encodingOf(bytes)).decode(bytes)),
  );
