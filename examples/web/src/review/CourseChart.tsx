import type { GameState } from 'bank-or-bust';
import { colorOf, columnsOf } from '../table/columns';
import { useTexts } from '../texts/useTexts';
import './review.css';

/** A young game fills only the left of the chart. */
const MIN_STEPS = 8;

interface Props {
  readonly state: GameState;
  /** The chances by seat, turn by turn. */
  readonly course: readonly (readonly number[])[];
}

/** A band for each column, as thick as its chance of winning. */
export function CourseChart({ state, course }: Props) {
  const t = useTexts();
  const columns = columnsOf(state);
  const width = Math.max(MIN_STEPS, course.length - 1);
  // A seat that joined later had no chance before.
  const chancesOf = (column: number) =>
    course.map((bySeat) => bySeat[columns[column]!.seats[0]!] ?? 0);
  const edgeAbove = (column: number): number[] => {
    if (column < 0) return course.map(() => 1);
    const below = edgeAbove(column - 1);
    return chancesOf(column).map((chance, turn) => below[turn]! - chance);
  };
  const pointsOf = (edge: readonly number[]) => edge.map((y, turn) => `${turn},${y}`);
  const ranges = columns.map(({ seats }, column) => {
    const chances = chancesOf(column);
    return t.review.range(t.names(state, seats), Math.min(...chances), Math.max(...chances));
  });

  return (
    <svg
      className="course"
      viewBox={`0 0 ${width} 1`}
      preserveAspectRatio="none"
      role="img"
      aria-label={ranges.join(' ')}
    >
      {columns.map((_, column) => {
        const edge = pointsOf(edgeAbove(column));
        const band = [...edge, ...pointsOf(edgeAbove(column - 1)).reverse()];
        return (
          <g key={column} style={{ color: colorOf(column) }}>
            <polygon points={band.join(' ')} />
            <polyline points={edge.join(' ')} />
          </g>
        );
      })}
      <line x2={width} y1={0.5} y2={0.5} />
    </svg>
  );
}
