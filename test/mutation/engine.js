// The engine's quick tests as one file, the cheapest first, since a mutant's run ends at its first
// failure. The exhaustive rolls and the stores cost too much to repeat for each mutant.
import '../rules/presets.test.js';
import '../dice/parse-dice.test.js';
import '../game/pig.test.js';
import '../game/ten-thousand.test.js';
import '../game/ending.test.js';
import '../game/table.test.js';
import '../game/errors.test.js';
import '../game/moves.test.js';
import '../game/views.test.js';
import '../game/faults.test.js';
import '../game/state.test.js';
import '../scoring/chart.test.js';
import '../scoring/score-roll.test.js';
import '../rules/define-rules.test.js';
import '../rules/errors.test.js';
import '../rules/warnings.test.js';
import '../rules/coerce.test.js';
import '../rules/options.test.js';
import '../rules/unwinnable.test.js';
import '../dice/roller.test.js';
import '../scoring/properties.test.js';
import '../rules/properties.test.js';
import '../game/properties.test.js';
