import type { Rules } from 'bank-or-bust';
import { describeRules } from 'bank-or-bust/sheet';
import { DiceRow } from '../dice/Die';
import './sheets.css';

/** The chart and the rules in words, with this table's numbers. */
export function RulesSummary({ rules }: { rules: Rules }) {
  const { chart, steps, houseRules } = describeRules(rules);
  return (
    <div className="rules-summary">
      <div>
        <h3 className="eyebrow">What the dice are worth</h3>
        <table className="chart" aria-label="Chart">
          <tbody>
            {chart.map(({ label, dice, worth }, index) => (
              <tr key={index}>
                <th scope="row">{label}</th>
                <td>
                  <DiceRow dice={dice} />
                </td>
                <td>{worth}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div>
        <h3 className="eyebrow">How to play</h3>
        <ol className="steps">
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        {houseRules.length > 0 && <p className="aside">At this table: {houseRules.join(' · ')}</p>}
      </div>
    </div>
  );
}
