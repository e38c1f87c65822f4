import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { fieldsBeside, type Permission, signOf } from '../../core/session/request.ts';
import type { Diff } from './Diff.tsx';

const loaded = signal<typeof Diff>();

/** All of a call's arguments. An edit's texts are shown as they are until its diff can be drawn. */
export function Arguments({ request }: { request: Permission }) {
  const { diff, fields } = request;
  const Drawn = diff && loaded.value;
  useEffect(() => {
    if (diff) import('./Diff.tsx').then(({ Diff }) => (loaded.value = Diff)).catch(() => {});
  }, [diff]);
  return (
    <>
      {(Drawn ? fieldsBeside(request) : fields).map((field) => (
        <div key={field.name} data-sign={signOf(field)}>
          <h3>{field.name}</h3>
          <pre>{field.text}</pre>
        </div>
      ))}
      {Drawn && <Drawn hunks={diff.hunks} />}
    </>
  );
}
