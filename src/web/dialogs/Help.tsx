import { MODIFIER } from '../keys/platform.ts';
import { bindingsIn, capsOf, GROUPS } from '../keys/table.ts';
import { letterKeys, view } from '../state/choices.ts';
import { words } from '../state/words.ts';
import { Modal } from './Modal.tsx';

export function Help() {
  const w = words.value;
  const groups = GROUPS.map((group) => ({
    group,
    bindings: bindingsIn(view.value).filter((binding) => binding.group === group),
  })).filter(({ bindings }) => bindings.length > 0);
  return (
    <Modal title={w.keys} wide>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it */}
      <section class="body" aria-label={w.view[view.value]} tabIndex={0} data-first>
        <div class="key-groups">
          {groups.map(({ group, bindings }) => (
            <div key={group}>
              <h3>{w.keyGroup[group]}</h3>
              <dl>
                {bindings.map((binding) => (
                  <div key={binding.command}>
                    <dt>
                      {capsOf(binding, MODIFIER).map((cap) => (
                        <kbd key={cap}>{cap}</kbd>
                      ))}
                    </dt>
                    <dd>{w.keyDoes[binding.command]}</dd>
                  </div>
                ))}
              </dl>
            </div>
          ))}
        </div>
      </section>
      <footer>
        <label class="check">
          <input
            type="checkbox"
            checked={letterKeys.value}
            onChange={() => (letterKeys.value = !letterKeys.value)}
          />
          {w.letterKeys}
        </label>
        <span class="note">{w.letterKeysNote}</span>
      </footer>
    </Modal>
  );
}
