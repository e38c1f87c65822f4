import { basename, join } from 'node:path';
import * as v from 'valibot';
import { cached } from '../../../core/incremental/difference.ts';
import { list } from '../../../system/fields.ts';
import { listFolder, mayBeFolder } from '../../../system/files.ts';
import { JsonFiles } from '../../../system/json-files.ts';
import type { DesktopRecord } from '../facts.ts';
import { parseRecord } from './desktop-record.ts';

const RECORD = /^local_.+\.json$/;
const INDEX = 'archived-sessions.idx';
const Index = v.object({ archived: list(v.string()) });

/** The desktop app's `<account>/<org>/local_<id>.json` records. */
export class Desktop {
  readonly dir: string;
  folders: string[] = [];
  readonly files = new JsonFiles((json, path, writtenAt) =>
    parseRecord(json, basename(path, '.json'), writtenAt),
  );
  readonly indexes = new JsonFiles((json) => v.parse(Index, json).archived);

  constructor(dir: string) {
    this.dir = dir;
  }

  scan(): void {
    const accounts = subfolders(this.dir);
    const orgs = accounts.flatMap(subfolders);
    this.folders = [...accounts, ...orgs];
    const recordsIn = (org: string) =>
      listFolder(org).flatMap(({ name }) => (RECORD.test(name) ? [join(org, name)] : []));
    this.files.sync(orgs.flatMap(recordsIn));
    this.indexes.sync(orgs.map((org) => join(org, INDEX)));
  }

  /** `names` lead from `dir` to what changed. */
  notice(names: string[]): void {
    const [, , name, deeper] = names;
    if (!name) this.scan();
    else if (deeper || names.some(isDeleted)) return;
    else if (name === INDEX) this.indexes.read(join(this.dir, ...names));
    else if (RECORD.test(name)) this.files.read(join(this.dir, ...names));
  }

  get records(): DesktopRecord[] {
    return archivedBy(this.indexes.values)(this.files.values);
  }
}

const asArchived = cached((record: DesktopRecord) => ({ ...record, archived: true }));
const archivedBy = cached((indexes: (string | undefined)[][]) => {
  const ids = new Set(indexes.flat());
  return cached((records: DesktopRecord[]) =>
    records.map((record) => (ids.has(record.id) ? asArchived(record) : record)),
  );
});

const isDeleted = (name: string) => name.startsWith('deleted_');

function subfolders(dir: string): string[] {
  return listFolder(dir)
    .filter((entry) => mayBeFolder(entry) && !isDeleted(entry.name))
    .map(({ name }) => join(dir, name));
}
