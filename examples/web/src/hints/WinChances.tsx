import type { GameState } from 'bank-or-bust';
import { formatChance, nameOf } from '../ui/format';

const WIDTH = 300;
const HEIGHT = 84;
/** A young game fills only the left of the chart. */
const MIN_STEPS = 8;

function CourseChart({ course, label }: { course: readonly number[]; label: string }) {
  const step = WIDTH / Math.max(MIN_STEPS, course.length - 1);
  const points = course.map((chance, turn) => [turn * step, (1 - chance) * HEIGHT] as const);
  const line = points.join(' ');
  const [x, y] = points.at(-1)!;
  return (
    <svg className="course" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      <rect width={WIDTH} height={HEIGHT} />
      <polygon className="first" points={`0,${HEIGHT} ${line} ${x},${HEIGHT}`} />
      <polygon className="second" points={`0,0 ${line} ${x},0`} />
      <line x2={WIDTH} y1={HEIGHT / 2} y2={HEIGHT / 2} />
      <polyline points={line} />
      <circle cx={x} cy={y} r={3.5} />
    </svg>
  );
}

interface Props {
  readonly state: GameState;
  /** The first seat's chance, turn by turn. */
  readonly course: readonly number[];
}

export function WinChances({ state, course }: Props) {
  const now = course.at(-1)!;
  const range = `${formatChance(Math.min(...course))} to ${formatChance(Math.max(...course))}`;
  return (
    <>
      <ol className="win-chances" aria-label="Chance of winning">
        {[now, 1 - now].map((chance, seat) => (
          <li key={seat}>
            <span>{nameOf(state, seat)}</span>{' '}
            <strong style={{ color: `var(--column-${seat})` }}>{formatChance(chance)}</strong>
          </li>
        ))}
      </ol>
      <CourseChart
        course={course}
        label={`Over the game, ${nameOf(state, 0)}’s chance has ranged from ${range}.`}
      />
    </>
  );
}
