// What this browser remembers. `expiry.ts` says for how long.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { askedFor, dropFromAddress } from './address.ts';
import { remembered, rememberedMap } from './storage.ts';

export const VIEWS = ['list', 'canvas', 'house', 'review'] as const;
export type View = (typeof VIEWS)[number];

export const letterKeys = remembered('letter-keys', v.boolean(), true);
export const notifying = remembered('notifications', v.boolean(), false);
export const notifyingFinished = remembered('notify-finished', v.boolean(), true);
/** Whether each pile, group or fold is open, for those that the user has touched. */
export const folds = rememberedMap('folds', v.boolean());
export const places = rememberedMap(
  'places',
  v.object({
    x: v.number(),
    y: v.number(),
    pushedFrom: v.optional(v.number()),
    span: v.optional(v.number()),
    leftAt: v.optional(v.number()),
  }),
);
export const houseOrder = remembered(
  'house-order',
  v.object({
    projects: v.array(v.string()),
    ids: v.array(v.string()),
    tenants: v.optional(
      v.array(v.object({ id: v.string(), room: v.string(), process: v.optional(v.string()) })),
      [],
    ),
  }),
  { projects: [], ids: [], tenants: [] },
);
export const copiedHandOffs = rememberedMap(
  'hand-offs',
  v.object({ at: v.number(), percent: v.number() }),
);
/** Rows picked for archiving, each with the time of its last activity then. */
export const picks = rememberedMap('picks', v.number());
/** When each pick's instruction was copied. One that then leaves the board has been archived. */
export const copiedPicks = rememberedMap('copied-picks', v.number());

const lastView = remembered<View>('view', v.picklist(VIEWS), 'list');
/** Each tab has its own, so that the list and the canvas can be open side by side. */
export const view = signal(askedFor('view', VIEWS) ?? lastView.value);

export function chooseView(chosen: View): void {
  if (chosen === view.value) return;
  view.value = chosen;
  lastView.value = chosen;
  dropFromAddress('view');
}
