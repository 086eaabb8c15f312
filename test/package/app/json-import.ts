import { createGame, defineRules } from 'bank-or-bust';
import house from './rules.json';

createGame(defineRules(house), { players: 2 });

// @ts-expect-error: a literal is still checked
defineRules({ extends: 'farkel' });
// @ts-expect-error: and so are its keys
defineRules({ extends: 'farkle', targt: 5000 });
