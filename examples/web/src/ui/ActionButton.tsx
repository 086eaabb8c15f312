import type { ComponentProps } from 'react';

interface Props extends ComponentProps<'button'> {
  readonly blocked: boolean;
}

/**
 * A button that can be out of use for a moment. Unlike a `disabled` one it keeps the focus, so
 * keyboard players hold their place and a screen reader can say why it is blocked.
 */
export function ActionButton({ blocked, onClick, className = 'button', ...rest }: Props) {
  return (
    <button
      type="button"
      className={className}
      aria-disabled={blocked}
      onClick={(event) => (blocked ? event.preventDefault() : onClick?.(event))}
      {...rest}
    />
  );
}
