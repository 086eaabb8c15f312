import type { Fields, Form, Forms } from '../src/rules/option-schema.js';
import { OPTIONS } from '../src/rules/options.js';
import { presets } from '../src/rules/presets.js';
import type { Rules } from '../src/rules/types.js';
import { readOptionDocs, type DocNode, type OptionDoc } from './option-docs.js';

type Schema = Record<string, unknown>;
type Game = Rules['game'];

export const TYPE_NAMES = { pig: 'PigRules', hog: 'HogRules', tenThousand: 'TenThousandRules' };
const GAMES = Object.keys(TYPE_NAMES) as Game[];

const faceDoc = (face: string): OptionDoc => ({
  title: `${face}s`,
  description: `The points when the dice show ${face}; 0 turns this face off.`,
});

function propertiesOf(fields: Fields, docs: DocNode): Record<string, Schema> {
  const entries = Object.entries(fields).map(([key, forms]): [string, Schema] => [
    key,
    {
      ...(/^\d$/.test(key) ? faceDoc(key) : docs.doc(key)),
      ...alternatives(forms, docs.child(key)),
    },
  ]);
  return Object.fromEntries(entries);
}

function schemaOf(form: Form, docs: DocNode): Schema {
  if (form.kind === 'object') {
    return {
      type: 'object',
      properties: propertiesOf(form.fields, docs),
      ...(!form.merges && { required: Object.keys(form.fields) }),
      additionalProperties: false,
    };
  }
  if (form.kind === 'array') {
    const { min, max } = form.details;
    return { type: 'array', items: alternatives(form.item, docs), minItems: min, maxItems: max };
  }
  const { choices, min, max } = form.details ?? {};
  if (choices) return { type: form.kind, enum: choices };
  if (form.kind === 'number') return { type: 'integer', minimum: min, maximum: max };
  return { type: form.kind, maxLength: max };
}

function alternatives(forms: Forms, docs: DocNode): Schema {
  const schemas = forms.map((form) => schemaOf(form, docs));
  return schemas.length === 1 ? schemas[0]! : { anyOf: schemas };
}

const presetNames = (games: readonly Game[]): Schema => ({
  type: 'string',
  enum: Object.entries(presets).flatMap(([name, { game }]) => (games.includes(game) ? name : [])),
});

const ref = (name: string): Schema => ({ $ref: `#/definitions/${name}` });

/** An object that has this key. It says so in full, as validators in strict mode want. */
const having = (key: string, value: Schema = {}): Schema => ({
  type: 'object',
  properties: { [key]: value },
  required: [key],
});

function gameSchema(game: Game, docsOf: (typeName: string) => DocNode): Schema {
  const docs = docsOf(TYPE_NAMES[game]);
  const base = docsOf('InputBase');
  return {
    title: presets[game].name,
    description: `House rules for ${presets[game].name}: a base, and whatever differs from it.`,
    type: 'object',
    properties: {
      $schema: base.doc('$schema'),
      extends: { ...base.doc('extends'), anyOf: [presetNames([game]), ref(game)] },
      ...propertiesOf(OPTIONS[game], docs),
      game: { ...docs.doc('game'), type: 'string', const: game },
    },
    additionalProperties: false,
    anyOf: [having('extends'), having('game')],
  };
}

/** Matches whatever names this game as its base, however wrong the rest may be. */
const basedOn = (game: Game): Schema => ({
  anyOf: [
    having('game', { const: game }),
    having('extends', { anyOf: [presetNames([game]), ref(`${game}Based`)] }),
  ],
});

/**
 * The JSON Schema of a rules file. It picks the game by `if` and `then`, so that an editor offers
 * that game's options alone, and marks the wrong key rather than the whole file.
 */
export function rulesJsonSchema(): Schema {
  const docsOf = readOptionDocs();
  const base = docsOf('InputBase');
  const overrides = {
    type: 'object',
    properties: {
      extends: { ...base.doc('extends'), anyOf: [presetNames(GAMES), { type: 'object' }] },
      game: { ...docsOf('PigRules').doc('game'), type: 'string', enum: GAMES },
    },
    anyOf: GAMES.map((game) => ref(`${game}Based`)),
    allOf: GAMES.map((game) => ({ if: ref(`${game}Based`), then: ref(game) })),
  };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'bank-or-bust rules',
    description: 'A table’s house rules: a preset’s name, or a base with overrides.',
    if: { type: 'string' },
    then: presetNames(GAMES),
    else: overrides,
    definitions: Object.fromEntries(
      GAMES.flatMap((game) => [
        [game, gameSchema(game, docsOf)],
        [`${game}Based`, basedOn(game)],
      ]),
    ),
  };
}
