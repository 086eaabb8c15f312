/**
 * Rules, scoring, reducers, dice, matches and records.
 *
 * @module bank-or-bust
 */
export { GameError, isGameError } from './base/game-error.js';
export type { GameErrorCode, GameErrorDetails, Refusal } from './base/game-error.js';

export type { Face } from './dice/faces.js';
export { parseDice } from './dice/parse-dice.js';
export { createRoller } from './dice/roller.js';
export type { Roller, RollerSave, Seed } from './dice/roller.js';

export type {
  ChartLineName,
  CustomDiceLine,
  CustomGroupsLine,
  CustomLine,
  FaceMap,
  Keep,
  ScoreLine,
  Scoring,
  SetValue,
  TimesTriple,
} from './chart/types.js';

export { defineRules } from './rules/define-rules.js';
export { parseRules } from './rules/file/parse-rules.js';
export type {
  CommonOverrides,
  Extending,
  HogInput,
  HogOverrides,
  PigInput,
  PigOverrides,
  PigPresetName,
  PresetName,
  RulesInput,
  ScoringInput,
  TenThousandInput,
  TenThousandOverrides,
  TenThousandPresetName,
} from './rules/input-types.js';
export { isRulesError, RulesError } from './rules/issues.js';
export type {
  RulesErrorCode,
  RulesIssue,
  RulesIssueDetails,
  RulesWarning,
  RulesWarningCode,
} from './rules/issues.js';
export { presets } from './rules/presets.js';
export { rulesSchema } from './rules/rules-schema.js';
export type { RulesSchema } from './rules/rules-schema.js';
export type * from './rules/types.js';
export { validateRules } from './rules/validate-rules.js';
export type {
  InvalidRules,
  RulesResult,
  ValidateOptions,
  ValidRules,
} from './rules/validate-rules.js';

export { listKeeps, scoreKeep } from './scoring/keeps.js';
export type { RollScore } from './scoring/roll-score.js';
export { createScorer, scoreRoll } from './scoring/score-roll.js';
export type { Scorer } from './scoring/score-roll.js';

export type * from './game/actions.js';
export { createGame } from './game/create-game.js';
export type { GameOptions } from './game/create-game.js';
export { describeEvent } from './game/describe-event.js';
export type * from './game/events.js';
export { lastTurns, scoreToBeat } from './game/last-turns.js';
export type { ScoreToBeat } from './game/last-turns.js';
export { legalMoves } from './game/legal-moves.js';
export { playMove } from './game/play-move.js';
export type { Played, PlayMoveOptions } from './game/play-move.js';
export { previewKeep } from './game/preview-keep.js';
export type { KeepPreview } from './game/preview-keep.js';
export { reduce, tryReduce } from './game/reduce.js';
export type { Reduced, Refused } from './game/reduce.js';
export { standings } from './game/standings.js';
export type { Standing } from './game/standings.js';
export type { GameState, Offer, Player, Turn } from './game/state.js';
export { suggestTable } from './game/suggest-table.js';
export type { SuggestedTable } from './game/suggest-table.js';

export { createMatch } from './match/create-match.js';
export type { MatchOptions } from './match/create-match.js';
export { loadMatch } from './match/load-match.js';
export { loadState } from './match/load-state.js';
export type { Match, MatchMove } from './match/match.js';
export type { GameRecord, RecordedPlayer } from './match/record.js';
export { replay } from './match/replay.js';
export { replayStates } from './match/replay-states.js';
export { scoreSheet } from './match/score-sheet.js';
export type { ScoreRow, TurnOutcome } from './match/score-sheet.js';
