/**
 * Rules, scoring, reducers, dice, matches and records.
 *
 * @module bank-or-bust
 */
export { GameError, isGameError } from './base/game-error.js';
export type { GameErrorCode, GameErrorDetails, Refusal } from './base/game-error.js';
export type { KnownRefusal } from './base/refusal-details.js';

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

export type {
  Amount,
  CountedHouseRule,
  Effect,
  Facts,
  HouseRule,
  HouseRuleAt,
  Moment,
  NumberRange,
  NumberTest,
  TurnEndHouseRule,
} from './house-rules/types.js';

export { defineRules } from './rules/define-rules.js';
export { parseRules } from './rules/file/parse-rules.js';
export type { ParseOptions } from './rules/file/parse-rules.js';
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
  KnownErrors,
  KnownRulesIssue,
  RulesErrorCode,
  RulesIssue,
  RulesWarning,
  RulesWarningCode,
} from './rules/issues.js';
export type {
  DetailsOf,
  ExpectedValue,
  FoundValue,
  RulesIssueDetails,
} from './rules/issue-details.js';
export { presets } from './rules/presets.js';
export { rulesFormSchema, rulesSchema } from './rules/rules-schema.js';
export type { RulesFormSchema, RulesSchema } from './rules/rules-schema.js';
export type * from './rules/types.js';
export { validateRules } from './rules/validate-rules.js';
export type {
  CheckedRules,
  InvalidRules,
  RulesResult,
  ValidateOptions,
  ValidRules,
} from './rules/validate-rules.js';

export { listKeeps, scoreKeep } from './scoring/keeps.js';
export type { ScoreOptions } from './scoring/read-kept.js';
export { createScorer, scoreRoll } from './scoring/score-roll.js';
export type { RollScore, Scorer } from './scoring/score-roll.js';

export type * from './state/actions.js';
export { createGame } from './game/create-game.js';
export type { GameOptions } from './game/create-game.js';
export { describeError } from './queries/describe-error.js';
export { describeEvent } from './queries/describe-event.js';
export type { DescribeEventOptions } from './queries/describe-event.js';
export type { Locale, LocaleOptions } from './locales/types/locale.js';
export type * from './state/events.js';
export { lastTurns, scoreToBeat } from './queries/last-turns.js';
export type { ScoreToBeat } from './queries/last-turns.js';
export { legalMoves } from './queries/legal-moves.js';
export { playMove } from './game/play-move.js';
export type { Played, PlayMoveOptions } from './game/play-move.js';
export { previewKeep } from './queries/preview-keep.js';
export type { KeepPreview } from './queries/preview-keep.js';
export { reduce, tryReduce } from './game/reduce.js';
export type { Reduced, Refused } from './game/reduce.js';
export { standings } from './queries/standings.js';
export type { Standing } from './queries/standings.js';
export type { GameState, Offer, Player, Turn } from './state/state.js';
export { suggestTable } from './queries/suggest-table.js';
export type { SuggestedTable } from './queries/suggest-table.js';
export { tray } from './queries/tray.js';
export type { Tray, TrayDie } from './queries/tray.js';

export { createMatch } from './match/create-match.js';
export type { MatchOptions } from './match/create-match.js';
export { loadMatch } from './match/load-match.js';
export { loadState } from './stored/load-state.js';
export type { Match, MatchChange, MatchMove } from './match/types.js';
export type { GameRecord, RecordedPlayer } from './stored/record.js';
export { playerStats } from './stored/player-stats.js';
export type { PlayerStats } from './stored/player-stats.js';
export type { TurnEntry } from './stored/amendment.js';
export { replay } from './stored/replay.js';
export { replayStates } from './stored/replay-states.js';
export { scoreSheet } from './stored/score-sheet.js';
export type { ScoreChangeRow, ScoreRow } from './stored/score-sheet.js';
export type { TurnOutcome } from './stored/turns.js';
