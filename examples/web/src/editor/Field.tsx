// A form made from the library's JSON Schema, so that a new option needs no new code here.
import { use, type ReactNode } from 'react';
import { useTexts } from '../texts/useTexts';
import { ActionButton } from '../ui/ActionButton';
import { useListFocus } from '../ui/useListFocus';
import { AddMenu } from './AddMenu';
import { fieldId, FormContext, placeOf, useForgetAside, useIssues, type Path } from './form';
import { Notes } from './Notes';
import {
  alternativeFor,
  blankOf,
  choicesOf,
  isFaceMap,
  isFields,
  NO_NUMBER,
  sharedFields,
  type Schema,
} from './schema';

interface Props {
  readonly schema: Schema;
  readonly path: Path;
  /** What a screen reader calls the field: its title, after those of the fields around it. */
  readonly label: string;
  readonly value: unknown;
  /** The preset's value. */
  readonly base?: unknown;
  readonly onChange: (value: unknown) => void;
}

/** Ties a control to its label, description and issues. */
function useControlProps({ path, label }: Props) {
  const id = fieldId(path);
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
        {choices.map((choice, index) => (
          <option key={choice} value={choice}>
            {schema.labels?.[index] ?? choice}
          </option>
        ))}
        {!choices.some((choice) => String(choice) === String(value)) && (
          <option disabled>{String(value)}</option>
        )}
      </select>
    );
  }
  const isNumber = schema.type === 'integer';
  return (
    <input
      {...control}
      className={isNumber ? 'number' : 'text'}
      // A phone's number pad has no minus.
      inputMode={isNumber && (schema.minimum ?? -1) >= 0 ? 'numeric' : 'text'}
      autoComplete="off"
      placeholder={!isNumber && typeof base === 'string' ? base : undefined}
      value={value === NO_NUMBER ? '' : String(value)}
      onChange={({ target }) =>
        onChange(isNumber && !target.value.trim() ? NO_NUMBER : target.value)
      }
    />
  );
}

function AlternativesControl(props: Props) {
  const { schema, path, label, value, base, onChange } = props;
  const t = useTexts().editor;
  const { setAside, onSetAside } = use(FormContext);
  const control = useControlProps(props);
  const all = schema.anyOf!;
  const chosen = alternativeFor(value, all);
  const slotOf = (alternative: Schema) => `${placeOf(path)}#${all.indexOf(alternative)}`;

  /** An alternative comes back as it was left, with whatever it shares with the one that is left now. */
  function choose(next: Schema) {
    const fresh = base !== undefined && alternativeFor(base, all) === next ? base : blankOf(next);
    const earlier = setAside[slotOf(next)] ?? fresh;
    onSetAside({ ...setAside, [slotOf(chosen)]: value });
    onChange(isFields(earlier) ? { ...earlier, ...sharedFields(value, next) } : earlier);
  }

  return (
    <>
      <select
        {...(chosen.type !== 'integer' && control)}
        aria-label={t.kindOf(label)}
        value={all.indexOf(chosen)}
        onChange={({ target }) => choose(all[target.selectedIndex]!)}
      >
        {all.map((alternative, index) => (
          <option key={index} value={index} hidden={alternative.isOutOfPlace}>
            {alternative.label}
          </option>
        ))}
      </select>
      {chosen.type !== 'null' && !chosen.enum && <Control {...props} schema={chosen} />}
    </>
  );
}

function RemoveButton({
  label,
  blocked = false,
  onClick,
}: {
  label: string;
  blocked?: boolean;
  onClick: () => void;
}) {
  const t = useTexts().editor;
  return (
    <ActionButton
      className="icon-button"
      aria-label={t.remove(label)}
      blocked={blocked}
      onClick={onClick}
    >
      ×
    </ActionButton>
  );
}

export function ObjectControl({ schema, path, label, value, base, onChange }: Props) {
  const { list, focusRow } = useListFocus<HTMLDivElement>();
  const fields = isFields(value) ? value : {};
  const all = Object.entries(schema.properties!);
  const isShown = (key: string) =>
    !schema.properties![key]!.isRemovable || fields[key] !== undefined;
  const shown = all.filter(([key]) => isShown(key));
  const offered = all.filter(([key, field]) => !isShown(key) && !field.isOutOfPlace);
  const set = (key: string, next: unknown) => onChange({ ...fields, [key]: next });

  function add(index: number) {
    const [key, field] = offered[index]!;
    set(key, blankOf(field));
    focusRow(
      all
        .filter(([other]) => other === key || isShown(other))
        .findIndex(([other]) => other === key),
    );
  }

  function remove(key: string, row: number) {
    onChange(Object.fromEntries(Object.entries(fields).filter(([other]) => other !== key)));
    focusRow(row);
  }

  return (
    <div
      ref={list}
      className="fields"
      data-faces={isFaceMap(schema)}
      data-single={all.length === 1}
    >
      {shown.map(([key, field], row) => (
        <Field
          key={key}
          schema={field}
          path={[...path, key]}
          label={`${label}: ${field.title}`}
          value={fields[key]}
          base={isFields(base) ? base[key] : undefined}
          onChange={(next) => set(key, next)}
        >
          {field.isRemovable && (
            <RemoveButton label={`${label}: ${field.title}`} onClick={() => remove(key, row)} />
          )}
        </Field>
      ))}
      {offered.length > 0 && (
        <AddMenu label={label} titles={offered.map(([, { title }]) => title!)} onAdd={add} />
      )}
    </div>
  );
}

function ListControl({ schema, path, label, value, onChange }: Props) {
  const t = useTexts().editor;
  const { list, focusRow } = useListFocus<HTMLDivElement>();
  const forgetAside = useForgetAside(path);
  const items: readonly unknown[] = [value].flat();
  const { minItems = 0, maxItems = Infinity } = schema;

  function add() {
    onChange([...items, blankOf(schema.items!)]);
    focusRow(items.length, 'input, select');
  }

  function remove(index: number) {
    forgetAside();
    onChange(items.toSpliced(index, 1));
    focusRow(index);
  }

  return (
    <div ref={list} className="items">
      {items.map((item, index) => (
        <Field
          key={index}
          schema={schema.items!}
          path={[...path, index]}
          label={`${label} ${index + 1}`}
          value={item}
          onChange={(next) => onChange(items.with(index, next))}
        >
          <RemoveButton
            label={`${label} ${index + 1}`}
            blocked={items.length <= minItems}
            onClick={() => remove(index)}
          />
        </Field>
      ))}
      <ActionButton aria-label={t.addTo(label)} blocked={items.length >= maxItems} onClick={add}>
        {t.add}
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
  const { schema, path, label } = props;
  // An option that is off is absent from the rules.
  const value =
    props.value !== undefined ? props.value : schema.minimum === 0 ? 0 : blankOf(schema);
  return (
    <div className="field">
      {schema.title && <label htmlFor={fieldId(path)}>{schema.title}</label>}
      <Control {...props} value={value} />
      {children}
      <Notes
        path={path}
        title={schema.title ?? label}
        description={schema.description}
        isBlank={value === NO_NUMBER}
      />
    </div>
  );
}
