import type { GitFields } from '../changes/summary.ts';
import type { Clock } from '../clock.ts';
import { changedKeys } from '../incremental/difference.ts';
import { Groups } from '../incremental/groups.ts';
import { Memo } from '../incremental/memo.ts';
import { namesTellingApart } from '../session/project.ts';
import type { Queue } from '../session/queue.ts';
import type { Session } from '../session/session.ts';
import { idLengthFor } from '../session/title.ts';
import { same } from './changes.ts';
import { replaceRows } from './order.ts';
import type { Placed } from './placed.ts';
import { rowOf } from './row.ts';

interface Context {
  /** Include the sessions that have left the board. It is the same in every update. */
  all?: boolean;
  queue?: Queue;
  gitFields?: ReadonlyMap<string, GitFields>;
  datesTrusted: boolean;
}

/** The three ways in which one session bears on another's row. */
const titleOf = (one?: Placed) => one?.resolved.title;
const projectOf = (one?: Placed) => one?.resolved.snapshot.project?.path;
const parentInUseOf = (one?: Placed) =>
  (one?.pile !== 'archive' && one?.resolved.parentId) || undefined;

/** The board's rows, in order. A row is made again when its session changes, or one that bears on it. */
export class Rows {
  readonly #placed = new Map<string, Placed>();
  readonly #rows = new Memo(rowOf, same);
  readonly #byTitle = new Groups<string>();
  readonly #byProject = new Groups<string>();
  readonly #byParent = new Groups<string>();
  readonly #idLengths = new Map<string, number>();
  #projectNames: ReadonlyMap<string, string> = new Map();
  #inOrder: Session[] = [];
  #context?: Context;

  get(id: string): Session | undefined {
    return this.#rows.get(id);
  }

  /** `changed` has no value for a session that has gone. With no change, the list is the same one. */
  update(changed: Map<string, Placed | undefined>, context: Context, clock: Clock): Session[] {
    const related = this.#regroup(changed, context);
    const ids = [changed.keys(), related, this.#affectedBy(context), this.#rows.due(clock)];
    const [old, fresh]: [Session[], Session[]] = [[], []];
    for (const id of new Set(ids.flatMap((some) => [...some]))) {
      const [before, placed] = [this.get(id), this.#placed.get(id)];
      const row = placed && this.#rows.of(id, this.#inputsOf(placed, context), clock);
      if (!row) this.#rows.delete(id);
      if (row === before) continue;
      if (before) old.push(before);
      if (row) fresh.push(row);
    }
    // The queue's map is changed in place.
    const queue = context.queue && { ...context.queue, all: new Map(context.queue.all) };
    this.#context = { ...context, queue };
    this.#inOrder = replaceRows(this.#inOrder, old, fresh);
    return this.#inOrder;
  }

  /** Returns the ids of the rows that the changed sessions bear on. */
  #regroup(changed: Map<string, Placed | undefined>, { all }: Context): string[] {
    const [titles, projects, parents] = [new Set<string>(), new Set<string>(), new Set<string>()];
    for (const [id, placed] of changed) {
      const before = this.#placed.get(id);
      const after = all || !placed?.hasLeft ? placed : undefined;
      if (after) this.#placed.set(id, after);
      else this.#placed.delete(id);
      this.#byTitle.move(id, titleOf(before), titleOf(after), titles);
      this.#byProject.move(id, projectOf(before), projectOf(after), projects);
      this.#byParent.move(id, parentInUseOf(before), parentInUseOf(after), parents);
    }
    const retitled = [...titles].flatMap((title) => this.#retitle(title));
    return [...retitled, ...this.#renameProjects([...projects]), ...parents];
  }

  #retitle(title: string): string[] {
    const ids = this.#byTitle.of(title);
    const length = idLengthFor(ids);
    if (length === this.#idLengths.get(title)) return [];
    if (length) this.#idLengths.set(title, length);
    else this.#idLengths.delete(title);
    return ids;
  }

  /** Names change only when a project comes to the board or leaves it. */
  #renameProjects(paths: string[]): string[] {
    const before = this.#projectNames;
    if (paths.every((path) => before.has(path) === this.#byProject.has(path))) return [];
    this.#projectNames = namesTellingApart(this.#byProject.keys());
    return changedKeys(before, this.#projectNames).flatMap((path) => this.#byProject.of(path));
  }

  #affectedBy({ queue, gitFields, datesTrusted }: Context): Iterable<string> {
    const last = this.#context;
    const isAlike = last?.datesTrusted === datesTrusted && last.queue?.isOpen === queue?.isOpen;
    if (!isAlike) return this.#placed.keys();
    return [...changedKeys(last.gitFields, gitFields), ...changedKeys(last.queue?.all, queue?.all)];
  }

  #inputsOf({ resolved, pile, reason }: Placed, { queue, gitFields, datesTrusted }: Context) {
    const { id, title, snapshot } = resolved;
    return {
      resolved,
      pile,
      reason,
      idLength: this.#idLengths.get(title),
      projectName: snapshot.project && this.#projectNames.get(snapshot.project.path),
      hasChildInUse: this.#byParent.has(id),
      datesTrusted,
      git: gitFields?.get(id),
      queued: queue?.all.get(id),
      takesMessages: queue?.isOpen ?? false,
    };
  }
}
