// The routes that the plugin calls.

import { setTimeout as sleep } from 'node:timers/promises';
import * as v from 'valibot';
import { askingOf } from '../../agents/claude/plugin/asking.ts';
import { editOf } from '../../agents/claude/plugin/edit.ts';
import { ReportBody } from '../../agents/claude/plugin/reports.ts';
import { HOLD_FOR } from '../../protocol/plugin.ts';
import { id } from '../../system/fields.ts';
import type { Plugins } from '../plugin/plugins.ts';
import type { Requests } from '../plugin/requests.ts';
import { bodyOf, Rejection } from '../server/rejection.ts';
import { serve } from '../server/serve.ts';

/** Not in src/protocol, because the report is the agent's to read. */
const Sync = v.object({
  link: id,
  report: ReportBody,
  pane: v.optional(v.boolean(), false),
  seen: v.optional(v.string()),
});

/** Without `--allow-answers` there are no `requests`. */
export function pluginRoutes(plugins: Plugins, requests?: Requests) {
  return serve({
    pluginSync: async ({ context }) =>
      plugins.sync(await bodyOf(context, Sync), context.req.raw.signal),
    async pluginHold({ body, context }) {
      if (!requests) throw new Rejection(403, 'answers-off');
      const { id, sessionId, place, call } = await body();
      const asking = call ? askingOf(call) : { kind: 'reply' as const };
      if (!asking) throw new Rejection(400, 'bad-request', 'call.input', 'call');
      const edit = call && editOf(call);
      if (edit && asking.kind === 'permission') {
        asking.diff = await (await import('../changes/approval.ts')).diffToApprove(edit);
      }
      const held = { sessionId, place, request: { ...asking, id } };
      return { answer: await requests.hold(held, context.req.raw.signal) };
    },
    async pluginWait({ context }) {
      // An open call is what keeps a session's hook alive while answers are off.
      await sleep(HOLD_FOR, undefined, { signal: context.req.raw.signal }).catch(() => {});
    },
    async pluginClaim({ body }) {
      const { id, ...claim } = await body();
      return { granted: requests?.claim(id, claim) ?? false };
    },
    async pluginReceipt({ body }) {
      const { id, entered } = await body();
      requests?.noteReceipt(id, entered);
    },
  });
}
