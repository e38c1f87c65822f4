// Drawn on a grid of 16. Each pile's mark has a shape of its own, so that none depends on colour.
const CIRCLE = 'M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1Z';

const ICONS = {
  'needs-you': { fill: `${CIRCLE}M7.1 4h1.8l-.2 5H7.3Zm.9 6.1a1 1 0 1 1 0 2 1 1 0 0 1 0-2Z` },
  stuck: { stroke: 'M8 2.2 14.4 13.4H1.6ZM8 6.8v2.6M8 11.4v.01' },
  unread: { fill: 'M8 2.2 13.8 8 8 13.8 2.2 8Z' },
  working: {
    stroke: 'M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11Z',
    fill: 'M8 4.6a3.4 3.4 0 0 1 0 6.8Z',
  },
  recent: { stroke: 'M8 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7Z' },
  archive: { stroke: 'M4 8h8' },
  snoozed: { stroke: 'M13 9.6A5.4 5.4 0 1 1 6.4 3 4.7 4.7 0 0 0 13 9.6Z' },
  pin: { fill: 'M9.5 1.5 14.5 6.5 12 7.3 10 10l-.3 3L3 6.3 6 6l2.7-2Z', stroke: 'M6 10l-3.5 3.5' },
  overlap: { stroke: 'M6 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM10 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8Z' },
  chevron: { stroke: 'M6 4l4 4-4 4' },
  close: { stroke: 'M4 4l8 8M12 4l-8 8' },
} satisfies Record<string, { fill?: string; stroke?: string }>;

export function Icon({ name }: { name: keyof typeof ICONS }) {
  const { fill, stroke }: { fill?: string; stroke?: string } = ICONS[name];
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      {fill && <path class="filled" d={fill} />}
      {stroke && <path d={stroke} />}
    </svg>
  );
}
