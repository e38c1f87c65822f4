// The routes that the plugin calls.
import { Hono } from 'hono';
import * as v from 'valibot';
import { LARGEST_REQUEST } from '../../client/plugin-protocol.ts';
import { askingOf } from '../../sources/asking.ts';
import { id } from '../../sources/fields.ts';
import { ReportBody } from '../../sources/reports.ts';
import type { Plugins } from '../plugins.ts';
import { bodyOf, limitedTo, Rejection } from '../rejection.ts';
import type { Requests } from '../requests.ts';

const Sync = v.object({
  link: id,
  report: ReportBody,
  pane: v.optional(v.boolean(), false),
  seen: v.optional(v.string()),
});
// Not `v.record`, which would drop an argument named `constructor` from what the user is shown.
const input = v.custom<Record<string, unknown>>((value) => typeof value === 'object' && !!value);
const Hold = v.object({
  id,
  sessionId: id,
  place: v.optional(v.number(), 0),
  call: v.optional(v.object({ tool: v.string(), input, subagent: v.boolean() })),
});
const Claim = v.object({ id, taken: v.boolean() });

/** Without `--allow-answers` there are no `requests`. */
export function pluginRoutes(plugins: Plugins, requests?: Requests): Hono {
  return new Hono()
    .use('/plugin/*', limitedTo(LARGEST_REQUEST))
    .post('/plugin/sync', async (context) =>
      context.json(await plugins.sync(await bodyOf(context, Sync), context.req.raw.signal)),
    )
    .post('/plugin/hold', async (context) => {
      if (!requests) throw new Rejection(403, 'answers-off');
      const { id, sessionId, place, call } = await bodyOf(context, Hold);
      const asking = call ? askingOf(call) : { kind: 'reply' as const };
      if (!asking) throw new Rejection(400, 'bad-request', 'call.input', 'call');
      const held = { sessionId, place, request: { ...asking, id } };
      const answer = await requests.hold(held, context.req.raw.signal);
      return context.json({ answer });
    })
    .post('/plugin/claim', async (context) => {
      const { id, taken } = await bodyOf(context, Claim);
      return context.json({ granted: requests?.claim(id, taken) ?? false });
    });
}
