import { rmSync } from 'node:fs';
import { canMention } from '../../agents/claude/control/mentions.ts';
import { MINUTE } from '../../core/thresholds.ts';
import { kindOfImage, saveImage } from '../../store/images.ts';
import { run } from '../../system/run.ts';
import { FieldRejection, saving } from '../server/rejection.ts';
import type { Fit } from './fit.ts';

/** The files for one start's images, each of a kind and a size that Claude Code will attach. */
export class Attachments {
  readonly paths: string[] = [];
  readonly #stateDir: string;
  readonly #imageScript: string;

  constructor(stateDir: string, imageScript: string) {
    this.#stateDir = stateDir;
    this.#imageScript = imageScript;
  }

  async add(base64: string): Promise<void> {
    const number = `${this.paths.length + 1}`;
    const bytes = Buffer.from(base64, 'base64');
    if (!kindOfImage(bytes)) throw new FieldRejection('bad-image', 'prompt', number);
    if (!canMention(this.#stateDir)) {
      throw new FieldRejection('bad-image-folder', 'prompt', this.#stateDir);
    }
    const path = this.#save(bytes);
    const { ok, stdout } = await run(process.execPath, [this.#imageScript, path], {
      timeLimit: MINUTE,
    });
    // The process fails only for want of memory or time.
    const fit: Fit = ok ? JSON.parse(stdout) : { outcome: 'too-many-pixels' };
    if (fit.outcome === 'damaged') throw new FieldRejection('damaged-image', 'prompt', number);
    if (fit.outcome === 'too-many-pixels') throw new FieldRejection('huge-image', 'prompt', number);
    if (fit.outcome !== 'shrunk') return;
    this.paths.pop();
    rmSync(path, { force: true });
    this.#save(Buffer.from(fit.jpeg, 'base64'));
  }

  discard(): void {
    for (const path of this.paths) rmSync(path, { force: true });
  }

  #save(bytes: Buffer): string {
    const path = saving(() => saveImage(this.#stateDir, bytes));
    this.paths.push(path);
    return path;
  }
}
