import { presets, type PresetName, type Rules } from 'bank-or-bust';
import { formatGoal } from '../ui/format';
import { PRESET_NAMES, type Setup } from './setup';

const TAGLINES: Readonly<Partial<Record<PresetName, string>>> = {
  tenThousand: 'The classic',
  fiveDice: 'A die short',
  farkle: 'The boxed chart',
  zilch: 'Punishes a dry spell',
  greedKata: 'Singles and triples',
  tavern: 'Short straights count',
  pig: 'Learnt in a minute',
  pigShort: 'A quick one',
  pigKids: 'For ages 5 to 7',
  twoDicePig: 'Mind the snake eyes',
  bigPig: 'Doubles pay',
  hog: 'One big throw',
};

const FAMILIES: readonly { title: string; games: readonly Rules['game'][] }[] = [
  { title: 'Keep the dice that score', games: ['tenThousand'] },
  { title: 'Add them up, and dodge the bad face', games: ['pig', 'hog'] },
];

interface CardProps {
  readonly rules: Rules;
  readonly tagline: string | undefined;
  readonly checked: boolean;
  readonly onChoose: () => void;
}

function RulesCard({ rules, tagline, checked, onChoose }: CardProps) {
  return (
    <label className="choice-card">
      <input type="radio" name="rules" checked={checked} onChange={onChoose} />
      <strong>{rules.name}</strong>
      <span>{tagline}</span>
      <span>{formatGoal(rules)}</span>
    </label>
  );
}

interface Props {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
}

export function PresetPicker({ setup, onChange }: Props) {
  const { houseRules, useHouseRules } = setup;
  return (
    <div role="radiogroup" aria-label="Game">
      {FAMILIES.map(({ title, games }) => (
        <section key={title}>
          <h3 className="eyebrow">{title}</h3>
          <div className="choice-grid">
            {PRESET_NAMES.filter((name) => games.includes(presets[name].game)).map((preset) => (
              <RulesCard
                key={preset}
                rules={presets[preset]}
                tagline={TAGLINES[preset]}
                checked={!useHouseRules && preset === setup.preset}
                onChoose={() => onChange({ ...setup, preset, useHouseRules: false })}
              />
            ))}
          </div>
        </section>
      ))}
      {houseRules && (
        <section>
          <h3 className="eyebrow">Your own</h3>
          <RulesCard
            rules={houseRules.rules}
            tagline="With house rules"
            checked={useHouseRules}
            onChoose={() => onChange({ ...setup, useHouseRules: true })}
          />
        </section>
      )}
    </div>
  );
}
