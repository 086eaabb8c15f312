import type { Rules } from 'bank-or-bust';
import { describeRules, renderSheet } from 'bank-or-bust/sheet';
import { Dialog } from '../ui/Dialog';
import { printPage } from '../ui/files';
import { RulesSummary } from './RulesSummary';

export function RulesDialog({ rules, onClose }: { rules: Rules; onClose: () => void }) {
  const print = (
    <button className="button" onClick={() => printPage(renderSheet(rules, { format: 'html' }))}>
      Print
    </button>
  );
  return (
    <Dialog title={describeRules(rules).title} actions={print} onClose={onClose}>
      <RulesSummary rules={rules} />
    </Dialog>
  );
}
