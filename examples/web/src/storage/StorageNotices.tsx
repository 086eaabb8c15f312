import { download } from '../ui/files';
import type { Damage, StorageStatus } from './useStored';

function DamageNotice({ label, damage, discard }: StorageStatus & { damage: Damage }) {
  return (
    <div className="notice" role="alert">
      <div>
        <strong>The {label} could not be read.</strong> {damage.reason}
        <p>You can play on. Its text is kept, with nothing saved over it, until you discard it.</p>
      </div>
      <div className="button-row">
        <button className="button" onClick={() => download(`${label}.txt`, damage.text)}>
          Download the text
        </button>
        <button className="button" onClick={discard}>
          Discard the {label}
        </button>
      </div>
    </div>
  );
}

export function StorageNotices({ items }: { items: readonly StorageStatus[] }) {
  return (
    <>
      {items.map(
        (item) => item.damage && <DamageNotice key={item.label} {...item} damage={item.damage} />,
      )}
      {items.some((item) => item.writeFailed) && (
        <div className="notice" role="alert">
          This browser’s storage is full or off. You can play, but a reload will lose your progress.
        </div>
      )}
    </>
  );
}
