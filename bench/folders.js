// The hub's CPU time to start on many project folders, and to pin rows among them.
import { Home } from '../test/support/home.js';
import { minutesAgo, title, turn } from '../test/support/records.js';
import { cpuOf, untilQuiet } from './usage.js';

const SIZES = [1250, 5000, 12_500];
const PINNED = 200;

export async function measure() {
  if (process.platform !== 'linux') return [];
  const costs = [];
  for (const folders of SIZES) costs.push(await costsWith(folders));
  const perFolder = (index) => costs[index].start / SIZES[index];
  return [
    ...costs.flatMap(({ start, pin }, index) => [
      { name: `start on ${SIZES[index]} folders, CPU`, value: start, unit: 'ms' },
      { name: `  pinning ${PINNED} rows there`, value: pin, unit: 'ms' },
    ]),
    {
      name: 'for each folder, the most to the fewest',
      value: perFolder(2) / perFolder(0),
      unit: '×',
      atMost: 1.2,
    },
  ];
}

async function costsWith(folders) {
  const home = new Home(() => {});
  try {
    home.write('.claude/sessions/.keep', '');
    const ids = Array.from({ length: folders }, (_, index) => {
      const records = turn(minutesAgo(120)).map((record) => ({
        ...record,
        cwd: `/work/p${index}`,
      }));
      return home.transcript([title(`Row ${index}`), ...records], { folder: `-work-p${index}` }).id;
    });
    const hub = await home.hub();
    const { pid } = hub.child;
    await hub.board();
    await untilQuiet(pid);
    const start = cpuOf(pid);
    await hub.post('/api/marks', { ids: ids.slice(0, PINNED), action: 'pin' });
    await untilQuiet(pid);
    return { start: 1000 * start, pin: 1000 * (cpuOf(pid) - start) };
  } finally {
    await home.remove();
  }
}
