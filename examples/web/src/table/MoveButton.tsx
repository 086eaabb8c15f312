import type { ComponentProps } from 'react';
import { ActionButton } from '../ui/ActionButton';

interface Props extends Omit<ComponentProps<typeof ActionButton>, 'onClick'> {
  readonly tone?: 'primary' | 'ivory';
  readonly shortcut?: string | undefined;
  readonly onPress: () => void;
}

/** A large button on the felt, for which a double click is one press. */
export function MoveButton({ tone, shortcut, onPress, children, ...rest }: Props) {
  return (
    <ActionButton
      className={`button large ${tone ?? ''}`}
      aria-keyshortcuts={shortcut}
      onClick={({ detail }) => detail !== 2 && onPress()}
      {...rest}
    >
      {children} {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </ActionButton>
  );
}
