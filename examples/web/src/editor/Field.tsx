import { use, type ReactNode } from 'react';
import { ActionButton } from '../ui/ActionButton';
import { fieldId, inFormWords, IssuesContext, type FormIssue, type Path } from './issues';
import {
  alternativeFor,
  alternativesOf,
  blankOf,
  choicesOf,
  humanize,
  isFaceMap,
  labelOf,
  NO_NUMBER,
  type Fields,
  type Schema,
} from './schema';

interface Props {
  readonly schema: Schema;
  readonly path: Path;
  /** What a screen reader calls the field: its title, after those of the fields around it. */
  readonly label: string;
  readonly value: unknown;
  /** The preset's value, which comes back when its alternative is chosen again. */
  readonly base: unknown;
  readonly onChange: (value: unknown) => void;
}

function useIssues(path: Path): readonly FormIssue[] {
  return use(IssuesContext).filter(({ place }) => place === path.join('.'));
}

/** Ties a control to its label, description and issues. */
function useControlProps({ path, label }: Props) {
  const id = fieldId(path.join('.'));
  const isInvalid = useIssues(path).some(({ severity }) => severity === 'error');
  return { id, 'aria-label': label, 'aria-describedby': `${id}:notes`, 'aria-invalid': isInvalid };
}

/** Numbers stay text as they are typed: the library's `coerce` reads "1,000", and judges "abc". */
function ValueControl(props: Props) {
  const { schema, value, base, onChange } = props;
  const control = useControlProps(props);
  const choices = choicesOf(schema);
  if (schema.type === 'boolean') {
    return (
      <input
        {...control}
        type="checkbox"
        role="switch"
        checked={value === true}
        onChange={({ target }) => onChange(target.checked)}
      />
    );
  }
  if (choices) {
    return (
      <select
        {...control}
        value={String(value)}
        onChange={({ target }) => onChange(choices[target.selectedIndex])}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {humanize(choice)}
          </option>
        ))}
      </select>
    );
  }
  const isNumber = schema.type === 'integer';
  return (
    <input
      {...control}
      inputMode={isNumber ? 'numeric' : 'text'}
      autoComplete="off"
      placeholder={!isNumber && typeof base === 'string' ? base : undefined}
      value={Object.is(value, NO_NUMBER) ? '' : String(value)}
      onChange={({ target }) =>
        onChange(isNumber && !target.value.trim() ? NO_NUMBER : target.value)
      }
    />
  );
}

function AlternativesControl(props: Props) {
  const { schema, label, value, base, onChange } = props;
  const all = alternativesOf(schema.anyOf!);
  const chosen = alternativeFor(value, all);
  const choose = (next: Schema) =>
    onChange(base !== undefined && alternativeFor(base, all) === next ? base : blankOf(next));
  const control = useControlProps(props);
  const hasValue = chosen.type !== 'null' && !chosen.enum;
  return (
    <>
      <select
        {...(chosen.type !== 'integer' && control)}
        aria-label={`${label}: kind`}
        value={all.indexOf(chosen)}
        onChange={({ target }) => choose(all[target.selectedIndex]!)}
      >
        {all.map((alternative, index) => (
          <option key={index} value={index}>
            {labelOf(alternative, all)}
          </option>
        ))}
      </select>
      {hasValue && <Control {...props} schema={chosen} />}
    </>
  );
}

function ObjectControl({ schema, path, label, value, base, onChange }: Props) {
  const fields = value as Fields;
  return (
    <div className="fields" data-faces={isFaceMap(schema)}>
      {Object.entries(schema.properties!).map(([key, field]) => (
        <Field
          key={key}
          schema={field}
          path={[...path, key]}
          label={`${label}: ${field.title}`}
          value={fields[key]}
          base={(base as Fields | null | undefined)?.[key]}
          onChange={(next) => onChange({ ...fields, [key]: next })}
        />
      ))}
    </div>
  );
}

function ListControl({ schema, path, label, value, onChange }: Props) {
  const items = value as readonly unknown[];
  const { minItems = 0, maxItems = Infinity } = schema;
  return (
    <div className="items">
      {items.map((item, index) => (
        <Field
          key={index}
          schema={schema.items!}
          path={[...path, index]}
          label={`${label} ${index + 1}`}
          value={item}
          base={undefined}
          onChange={(next) => onChange(items.with(index, next))}
        >
          <ActionButton
            className="icon-button"
            aria-label={`${label} ${index + 1}: remove`}
            blocked={items.length <= minItems}
            onClick={() => onChange(items.toSpliced(index, 1))}
          >
            ×
          </ActionButton>
        </Field>
      ))}
      <ActionButton
        id={fieldId(path.join('.'))}
        aria-label={`${label}: add`}
        blocked={items.length >= maxItems}
        onClick={() => onChange([...items, blankOf(schema.items!)])}
      >
        Add
      </ActionButton>
    </div>
  );
}

function Control(props: Props) {
  const { anyOf, properties, items } = props.schema;
  if (anyOf) return <AlternativesControl {...props} />;
  if (properties) return <ObjectControl {...props} />;
  return items ? <ListControl {...props} /> : <ValueControl {...props} />;
}

/** One place in the rules, at any depth: its title, the control that its schema calls for, and its issues. */
export function Field({ children, ...props }: Props & { children?: ReactNode }) {
  const { schema, path } = props;
  const id = fieldId(path.join('.'));
  const issues = useIssues(path);
  return (
    <div className="field">
      {schema.title && <label htmlFor={id}>{schema.title}</label>}
      {children}
      <Control {...props} />
      <div id={`${id}:notes`} className="notes">
        {schema.description && <p className="description">{schema.description}</p>}
        {issues.map((issue) => (
          <p key={issue.message} className={issue.severity}>
            {inFormWords(issue, schema.title)}
          </p>
        ))}
      </div>
    </div>
  );
}
