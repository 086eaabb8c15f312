import { useState } from 'react';
import { DiceRow } from '../dice/Die';
import { RulesDialog } from '../sheets/RulesDialog';
import { ScreenTitle } from '../ui/ScreenTitle';
import { PresetPicker } from './PresetPicker';
import { SeatList } from './SeatList';
import { chosenRules, type DiceKind, type Setup } from './setup';
import './setup.css';

const DICE_KINDS: readonly { dice: DiceKind; title: string; text: string }[] = [
  { dice: 'screen', title: 'On screen', text: 'Roll them here' },
  { dice: 'real', title: 'Real dice', text: 'Only keep the score' },
];

interface Props {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
  readonly onEditRules: () => void;
  readonly onStart: () => void;
  /** Given while a game is under way. */
  readonly onResume: (() => void) | null;
}

export function SetupScreen({ setup, onChange, onEditRules, onStart, onResume }: Props) {
  const [showsRules, setShowsRules] = useState(false);
  const { rules } = chosenRules(setup);

  return (
    <main className="setup">
      <header className="hero felt">
        <div>
          <ScreenTitle>
            Bank <em>or</em> Bust
          </ScreenTitle>
          <p>Roll again and risk it all, or stop and keep what you have?</p>
        </div>
        <div aria-hidden>
          <DiceRow dice={[5, 1, 6]} />
        </div>
      </header>

      <section className="card paper">
        <h2>Choose a game</h2>
        <PresetPicker setup={setup} onChange={onChange} />
        <div className="button-row">
          <button className="button" onClick={() => setShowsRules(true)}>
            How to play
          </button>
          <button className="button" onClick={onEditRules}>
            Edit house rules
          </button>
        </div>
      </section>

      <section className="card paper">
        <h2>Take your seats</h2>
        <SeatList setup={setup} onChange={onChange} />
        <div role="radiogroup" aria-label="Dice">
          <h3 className="eyebrow">Dice</h3>
          <div className="choice-grid">
            {DICE_KINDS.map(({ dice, title, text }) => (
              <label key={dice} className="choice-card">
                <input
                  type="radio"
                  name="dice"
                  checked={setup.dice === dice}
                  onChange={() => onChange({ ...setup, dice })}
                />
                <strong>{title}</strong>
                <span>{text}</span>
              </label>
            ))}
          </div>
        </div>
        <div className="start">
          <button className="button primary large" onClick={onStart}>
            Start {rules.name}
          </button>
          {onResume && (
            <button className="button" onClick={onResume}>
              Back to the game under way
            </button>
          )}
        </div>
      </section>

      {showsRules && <RulesDialog rules={rules} onClose={() => setShowsRules(false)} />}
    </main>
  );
}
