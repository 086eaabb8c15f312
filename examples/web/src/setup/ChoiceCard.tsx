interface Props {
  readonly group: string;
  readonly title: string;
  readonly lines: readonly string[];
  readonly checked: boolean;
  readonly onChoose: () => void;
}

/** A radio button in the shape of a card. */
export function ChoiceCard({ group, title, lines, checked, onChoose }: Props) {
  return (
    <label className="choice-card">
      <input type="radio" name={group} checked={checked} onChange={onChoose} />
      <strong>{title}</strong>
      {lines.map((line) => (
        <span key={line}>{line}</span>
      ))}
    </label>
  );
}
