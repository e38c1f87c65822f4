import type { Surface } from '../../src/client/surface.ts';
import { snoozesFor } from '../../src/core/marks/snooze.ts';
import { LET_PHONES_IN } from '../../src/core/phone.ts';
import { readable } from '../../src/core/redact/clean.ts';
import { agentName, agentOf } from '../../src/core/session/agent.ts';
import { confirmationOf } from '../../src/text/action-phrases.ts';
import { openResultInFull } from '../../src/text/phrases.ts';
import { askAnswer, askMessage } from './answer.ts';
import type { Pane } from './pane.ts';
import { quoted } from './panel.tsx';

/** The pane's side of the session commands. */
export function surfaceOf(pane: Pane): Surface {
  const { listing, hub, link } = pane;
  const browse = async (url: string) => {
    const { ok, text } = await hub.send(pane.host, 'browse', url);
    pane.say(ok ? pane.words.opening(url) : text);
  };
  const closing = (run: () => unknown) => () => {
    pane.show();
    return run();
  };
  return {
    get words() {
      return pane.words;
    },
    get api() {
      return pane.api;
    },
    get hello() {
      return { answers: link.news?.takesAnswers, readOnly: link.news?.readOnly };
    },
    get cursor() {
      return listing.current?.session?.id;
    },
    say: (text) => pane.say(text),
    redraw: () => pane.host.redraw(),
    editDraft: (id, edit) => pane.replyDrafts.set(id, edit(pane.replyDrafts.get(id) ?? '')),
    moveOnFrom: (session) => listing.moveOnFrom(session),
    onMark([session], { action }) {
      // The pin is applied before the hub's news arrives, so that a quick second press toggles it back.
      if (session && (action === 'pin' || action === 'unpin')) session.pinned = action === 'pin';
    },
    returnTo: (id, undoing) => undoing.then(() => listing.returnTo(id)),
    async open({ id }) {
      if (id === link.news?.pane?.hereId) return pane.say(pane.words.thisSession);
      const opened = await pane.api.openFrom(id, await pane.host.sessionId());
      if (opened.outcome === 'link') await browse(opened.url);
      return pane.say(openResultInFull(pane.words, opened));
    },
    browse,
    async showPeek({ id, title }) {
      const { words, width } = pane;
      const { messages } = await pane.api.peek(id);
      const lines = messages.flatMap(({ from, tool, text }, index) => [
        ...(from === messages[index - 1]?.from
          ? []
          : ['', words.speaker(agentName(agentOf(id)))[from]]),
        ...quoted(readable(tool ? `▸ ${tool} ${text}` : text), width),
      ]);
      pane.show({ title, body: lines.length > 0 ? lines : [words.noMessages], top: Infinity });
    },
    askAnswer: (session, offer, draft) => askAnswer(pane, session, offer, draft),
    askMessage: (message) => askMessage(pane, message),
    askSnooze(sessions) {
      const { words, commands } = pane;
      const choices = snoozesFor(sessions, Date.now()).map((length, index) => ({
        key: `${index + 1}`,
        label: words.snooze[length],
        run: closing(() => commands.snooze(sessions, length)),
      }));
      pane.show({ title: words.snoozeTitle(commands.nameOf(sessions)), choices });
    },
    askText(session, mark) {
      const { words, commands } = pane;
      const value = (mark === 'alias' ? session.alias : session.linkedPr) ?? '';
      const submit = (text: string) =>
        commands.saveText(session, mark, text).then(() => pane.show());
      pane.show({ title: words[mark], body: [words[`${mark}Note`]], field: { value, submit } });
    },
    confirm(session, jobAction) {
      const { words, commands } = pane;
      const { question, consequences } = confirmationOf(words, jobAction, session);
      const run = closing(() => commands.carryOut(session, jobAction));
      const yes = { key: 'y', label: words.action[jobAction], needsReading: true, run };
      pane.show({ title: question, body: consequences, choices: [yes] });
    },
  };
}

export async function showPairing(pane: Pane): Promise<void> {
  const { words } = pane;
  const [link] = (await pane.api.pairing()).links;
  const way = link ? [words.pairWith, link.url] : [words.phoneOff, LET_PHONES_IN];
  pane.say([...way, words.phoneWarning].join('\n'));
}
