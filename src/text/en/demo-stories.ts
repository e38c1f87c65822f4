// What is said in the demo's conversations, beyond the lines that reach a row.
export const demoStories = {
  ranking: {
    question: 'Customers say that new products never show up in search. Why is that?',
    errand: 'Find what feeds the search score',
    task: 'List everything that feeds the search score, with its weight. Change nothing.',
    report:
      'Two things feed it, both in `src/search/rank.ts`: the text match (0.8) and the sales rank (0.2).',
    answer: `A new product has no sales yet, so it starts **0.2 behind** everything else, and can’t earn sales from page four.

1. **Weigh recency**, fading over a few months. Small, and easy to tune.
2. **Reserve a slot** on the first page. Predictable, but it shows poor matches.

I’d go with the first.`,
    failed: 'The fixtures have no `listedAt`, so the score is `NaN`. I’ll give them one.',
    details: `| Query | New products on page one, before | After |
|---|--:|--:|
| kettle | 0 | 2 |
| linen shirt | 1 | 4 |
| desk lamp | 0 | 3 |

The boost halves every 30 days. To make it last longer, change one line:

\`\`\`ts
const HALF_LIFE = 30 * 24 * 60 * 60 * 1000;
\`\`\`

**The edge cases**

- A product that is relisted counts as new again.
- Imported products all have the day of the import for \`listedAt\`.

It is in [pull request 482](https://example.com/pull/482).`,
  },
  dependencies: `Two packages were behind:

| Package | From | To | Note |
|---|---|---|---|
| \`date-fns\` | 3.6.0 | 4.1.0 | Major: time zones are handled differently |
| \`fastify\` | 5.1.0 | 5.2.1 | Fixes only |`,
  sessions: {
    options: `The cookie is at 3.8 KB of the 4 KB that browsers allow, so it has to move. There are two good homes:

- **Redis** expires sessions by itself, but is one more service to run.
- **Postgres** is already there, and needs a nightly clean-up.`,
    choices: '• Redis\n• Postgres',
  },
  migration:
    'Existing invoices get `USD`, so nothing that reads them has to change. Next is the dev database.',
  plan: `## Sync forms when back online

1. Keep each submitted form in IndexedDB until the server has it.
2. Send the queue in order when the \`online\` event fires.
3. Give each form an id, so that a retry can’t file it twice.`,
  links: 'Check the links under guides/',
  limit: 'You’ve hit your usage limit.',
};

export type DemoStories = typeof demoStories;
