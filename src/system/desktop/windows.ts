import { randomBytes } from 'node:crypto';
import { SECOND } from '../../core/thresholds.ts';
import type { Run } from '../run.ts';
import { escapeMarkup, faultOf, onAbort, type Show } from './notification.ts';

/** A toast needs the id of an installed app, and every Windows has PowerShell's. */
const APP = String.raw`'{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\WindowsPowerShell\v1.0\powershell.exe'`;
const MANAGER =
  '[Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]';
const DOCUMENT =
  '[Windows.Data.Xml.Dom.XmlDocument, Windows.Data.Xml.Dom, ContentType = WindowsRuntime]';
const TIME_LIMIT = 15 * SECOND;

/** A toast, from Windows or from WSL. A click can only open a link. */
export const showOnWindows =
  (run: Run, powershell: string): Show =>
  async ({ title, body, click }, signal) => {
    const perform = (...lines: string[]) => {
      const script = ["$ErrorActionPreference = 'Stop'", `$toasts = ${MANAGER}`, ...lines].join(
        '; ',
      );
      const args = ['-NoProfile', '-NonInteractive', '-Command', script];
      return run(powershell, args, { timeLimit: TIME_LIMIT });
    };
    const tag = `'${randomBytes(8).toString('hex')}'`;
    const launch = click ? ` activationType="protocol" launch="${escapeMarkup(click.link)}"` : '';
    const texts = [title, body].map((text) => `<text>${escapeMarkup(text)}</text>`).join('');
    const xml = `<toast${launch}><visual><binding template="ToastGeneric">${texts}</binding></visual></toast>`;
    // In base64, no title can be taken for code, nor be spoiled by a code page.
    const encoded = Buffer.from(xml).toString('base64');
    const shown = await perform(
      `$xml = ${DOCUMENT}::new()`,
      `$xml.LoadXml([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String('${encoded}')))`,
      '$toast = [Windows.UI.Notifications.ToastNotification]::new($xml)',
      `$toast.Tag = ${tag}`,
      "$toast.Group = 'rookery'",
      `$toasts::CreateToastNotifier(${APP}).Show($toast)`,
    );
    if (shown.ok)
      onAbort(signal, () => perform(`$toasts::History.Remove(${tag}, 'rookery', ${APP})`));
    return faultOf(shown);
  };
