import { presets, type Rules } from 'bank-or-bust';
import { useShelf } from '../storage/shelf';
import { goalOf, titleOf } from '../texts/library';
import { useTexts } from '../texts/useTexts';
import { ChoiceCard } from './ChoiceCard';
import { PRESET_NAMES, ruleSets } from './rule-sets';
import { changeSetup, chosenRules, type Setup } from './setup';

const familyOf = ({ game }: Rules) => (game === 'tenThousand' ? 'keeping' : 'adding');

export function RulesPicker({ setup }: { setup: Setup }) {
  const t = useTexts();
  const own = useShelf(ruleSets).list().items.toReversed();
  const chosen = chosenRules(setup);
  return (
    <div role="radiogroup" aria-label={t.setup.game}>
      {(['keeping', 'adding'] as const).map((family) => (
        <section key={family}>
          <h3 className="eyebrow">{t.setup.families[family]}</h3>
          <div className="choice-grid">
            {PRESET_NAMES.filter((name) => familyOf(presets[name]) === family).map((preset) => (
              <ChoiceCard
                key={preset}
                group="rules"
                title={titleOf(presets[preset], t)}
                lines={[t.setup.taglines[preset], goalOf(presets[preset], t)]}
                checked={chosen.id === undefined && chosen.preset === preset}
                onChoose={() => changeSetup({ preset, ruleSet: undefined })}
              />
            ))}
          </div>
        </section>
      ))}
      {own.length > 0 && (
        <section>
          <h3 className="eyebrow">{t.setup.families.own}</h3>
          <div className="choice-grid">
            {own.map(({ id, value: { preset, rules } }) => (
              <ChoiceCard
                key={id}
                group="rules"
                title={titleOf(rules, t)}
                lines={[t.setup.basedOn(titleOf(presets[preset], t)), goalOf(rules, t)]}
                checked={chosen.id === id}
                onChoose={() => changeSetup({ ruleSet: id })}
              />
            ))}
          </div>
        </section>
      )}
    </div>
  );
}
