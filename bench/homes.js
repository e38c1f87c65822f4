// The homes of a heavy user, and of ten of them in one. A history takes a while to write, so it is kept between runs.
import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { Home } from '../test/support/home.js';
import { conversation } from './conversation.js';
import { median } from './percentile.js';
import { between, logNormal, seeded } from './random.js';

/** The tenfold home has a tenth of the bytes in each transcript, or it would fill 12 GB. */
export const SIZES = { usual: 5000, tenfold: 50_000 };
const TRANSCRIPTS_A_PROJECT = 50;
const DAY = 24 * 60 * 60 * 1000;
/** The recent quarter is at most 6 days old when written, so for a day it stays within the week. */
const KEPT_FOR = DAY;
const RECIPE = ['homes.js', 'conversation.js', 'random.js', '../test/support/records.js'];

export function prepareHistory(transcripts) {
  const dir = join(
    fs.realpathSync(tmpdir()),
    `rookery-bench-${userInfo().username}-${transcripts}`,
  );
  const manifest = join(dir, 'history.json');
  const sources = RECIPE.map((name) => fs.readFileSync(new URL(name, import.meta.url)));
  const recipe = createHash('sha256').update(Buffer.concat(sources)).digest('hex');

  const kept = fs.existsSync(manifest) && JSON.parse(fs.readFileSync(manifest, 'utf8'));
  if (kept && kept.recipe === recipe && Date.now() - kept.builtAt < KEPT_FOR) return kept;

  console.error(`Writing ${transcripts} transcripts in ${dir}`);
  fs.rmSync(dir, { recursive: true, force: true });
  fs.mkdirSync(dir, { mode: 0o700 });
  const history = { recipe, builtAt: Date.now(), ...writeHistory(dir, transcripts) };
  fs.writeFileSync(manifest, JSON.stringify(history));
  return history;
}

/**
 * Gives `use` a new scratch home, so with no state of Rookery's, whose transcripts are the history.
 * Project folders that it adds are taken away again.
 */
export async function inHome(history, use) {
  const home = Object.assign(new Home(() => {}), { history });
  const tidy = () => {
    const added = fs
      .readdirSync(history.projects)
      .filter((name) => !history.folders.includes(name));
    for (const name of added) fs.rmSync(join(history.projects, name), { recursive: true });
  };
  try {
    // An earlier run may have been interrupted.
    tidy();
    fs.mkdirSync(home.path('.claude', 'sessions'), { recursive: true });
    fs.symlinkSync(history.projects, home.path('.claude', 'projects'), 'junction');
    fs.copyFileSync(history.prompts, home.path('.claude', 'history.jsonl'));
    return await use(home);
  } finally {
    await home.remove();
    tidy();
  }
}

function writeHistory(dir, transcripts) {
  const random = seeded('rookery');
  const projects = join(dir, 'projects');
  const prompts = join(dir, 'history.jsonl');
  const [sizes, typed] = [[], []];
  let recent = 0;
  for (let index = 0; index < transcripts; index += 1) {
    // A few projects have most of the sessions.
    const project = Math.floor((random() ** 2 * transcripts) / TRANSCRIPTS_A_PROJECT);
    const cwd = join(dir, 'code', `project-${project}`);
    const folder = join(projects, cwd.replace(/[^a-zA-Z0-9]/g, '-'));
    for (const each of [join(cwd, '.git'), folder]) fs.mkdirSync(each, { recursive: true });

    // Counted in fours, so that the recent quarter has its share of the large ones.
    const isLarge = Math.floor(index / 4) % 20 === 0;
    const isRecent = index % 4 === 0;
    const bytes = isLarge
      ? between(random, 2.5e6, 3.5e6)
      : Math.min(logNormal(random, 21_000, 1.8), 2e6);
    const endsAt = Date.now() - DAY * (isRecent ? between(random, 0, 6) : between(random, 8, 180));

    const id = randomUUID();
    const path = join(folder, `${id}.jsonl`);
    const written = conversation(random, {
      id,
      cwd,
      bytes: (bytes * SIZES.usual) / transcripts,
      endsAt,
    });
    fs.writeFileSync(path, written.transcript);
    typed.push(...written.prompts.split('\n').filter(Boolean));
    fs.utimesSync(path, new Date(endsAt), new Date(endsAt));
    sizes.push(fs.statSync(path).size);
    if (isRecent) recent += 1;
  }
  const inOrder = typed.map((line) => [JSON.parse(line).timestamp, line]).sort(([a], [b]) => a - b);
  fs.writeFileSync(prompts, inOrder.map(([, line]) => `${line}\n`).join(''));
  const gigabytes = (sizes.reduce((sum, size) => sum + size) / 1e9).toFixed(2);
  const size = `${gigabytes} GB, median ${Math.round(median(sizes) / 1000)} KB`;
  return {
    projects,
    prompts,
    folders: fs.readdirSync(projects),
    transcripts: sizes.length,
    recent,
    summary: `${sizes.length} transcripts, ${size}, ${recent} from the last 7 days`,
  };
}
