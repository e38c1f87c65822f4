import { outage as en } from '../../text/en/outage.ts';
import { outage as ja } from '../../text/ja/outage.ts';
import { pickLanguage } from '../../text/language.ts';

/** Says that the hub is down. The page has not started, so the stored language is unknown. */
export function showOutage(): void {
  const { offline, tryingAgain } = { en, ja }[pickLanguage([...navigator.languages])];
  const notice = document.createElement('main');
  notice.className = 'blank outage';
  notice.append(
    Object.assign(document.createElement('h1'), { textContent: offline }),
    Object.assign(document.createElement('p'), { textContent: tryingAgain }),
  );
  document.body.replaceChildren(notice);
}
