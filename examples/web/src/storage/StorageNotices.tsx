import { useTexts } from '../texts/useTexts';
import { useConfirm } from '../ui/Confirm';
import { download } from '../ui/files';
import { hasUnsaved, useStorage } from './local-storage';
import type { Damage, Shelf } from './shelf';

type AnyShelf = Pick<Shelf<unknown>, 'kind' | 'list' | 'remove'>;

/** Older things are looked at only when they are asked for. */
export const NEWEST_CHECKED = 10;

export function DamageNotice({ shelf, damage }: { shelf: AnyShelf; damage: Damage }) {
  const { storage: t, common } = useTexts();
  const confirm = useConfirm();
  const discard = () =>
    confirm({ text: t.discardQuestion, yes: common.discard }, () => shelf.remove(damage.id));
  return (
    <div className="notice" role="alert">
      <div>
        <strong>{t.unreadable[shelf.kind]}</strong> {t.keptAside}
        <p className="aside" lang="en">
          {damage.reason}
        </p>
      </div>
      <div className="button-row">
        <button className="button" onClick={() => download(`${shelf.kind}.txt`, damage.text)}>
          {t.download}
        </button>
        <button className="button" onClick={discard}>
          {common.discard}
        </button>
      </div>
    </div>
  );
}

export function StorageNotices({ shelves }: { shelves: readonly AnyShelf[] }) {
  const t = useTexts().storage;
  useStorage();
  return (
    <>
      {shelves.map((shelf) =>
        shelf
          .list(NEWEST_CHECKED)
          .damaged.map((damage) => <DamageNotice key={damage.id} shelf={shelf} damage={damage} />),
      )}
      {hasUnsaved() && (
        <div className="notice" role="alert">
          {t.full}
        </div>
      )}
    </>
  );
}
