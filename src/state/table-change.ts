import type { Action } from './actions.js';

const TYPES = ['leave', 'join', 'rejoin', 'rename', 'adjust', 'end'] as const;

/** An action that is no part of a turn. */
export type TableChange = Extract<Action, { type: (typeof TYPES)[number] }>;

export const isTableChange = (action: { readonly type: string }): action is TableChange =>
  (TYPES as readonly string[]).includes(action.type);
