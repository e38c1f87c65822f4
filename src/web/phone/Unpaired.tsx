import { useSignal } from '@preact/signals';
import { Refusal } from '../../client/api.ts';
import { Button } from '../parts/Button.tsx';
import { adoptKey, isLinkOutdated, key } from '../state/access.ts';
import { words } from '../state/words.ts';

/** An icon on the home screen has storage of its own, and no address bar to paste a link into. */
export function Unpaired() {
  const w = words.value;
  const typed = useSignal('');
  const failure = useSignal('');
  const pair = async (event: Event) => {
    event.preventDefault();
    const token = /[\w-]+(?=\W*$)/.exec(typed.value)?.[0] ?? 'none';
    failure.value = await adoptKey(token).then(
      () => '',
      (error) => (error instanceof Refusal ? w.wrongToken : w.unreachable),
    );
  };
  return (
    <form class="blank" onSubmit={pair}>
      <h1>{w.unpaired}</h1>
      {isLinkOutdated.value && <strong>{w.outdatedLink}</strong>}
      <p>{key.value ? w.tokenReplaced : w.unpairedAdvice}</p>
      <label class="field">
        {w.pairingLink}
        <input
          type="text"
          inputMode="url"
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
      </label>
      <p class="failure" role="alert">
        {failure.value}
      </p>
      <Button look="strong" type="submit">
        {w.pair}
      </Button>
    </form>
  );
}

/** The pairing link, which the browser that scanned the code hands on to the home screen's icon. */
export const ownPairingLink = () => `${location.origin}/#token=${key.value}`;
