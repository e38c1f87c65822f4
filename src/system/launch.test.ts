import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { run } from './run.ts';

/** A folder with these programs, each of which prints its own path. */
function withPrograms(...paths: string[]) {
  const dir = mkdtempSync(join(tmpdir(), 'rk 家-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const path of paths) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), `${path.endsWith('.bat') ? '@' : '#!/bin/sh\n'}echo ${path}`);
    chmodSync(join(dir, path), 0o755);
  }
  return dir;
}

test('a project’s own claude never runs, whatever PATH holds', async () => {
  const ending = process.platform === 'win32' ? '.bat' : '';
  const dir = withPrograms(...['shop', 'shop/tools', 'bin'].map((at) => `${at}/claude${ending}`));
  const runWith = (...folders: string[]) => {
    const env = { PATH: folders.join(delimiter), SystemRoot: process.env.SystemRoot };
    return run('claude', [], { cwd: join(dir, 'shop'), env });
  };
  expect((await runWith('.', '', 'tools', join(dir, 'bin'))).stdout).toMatch(/^bin\/claude/);
  expect(await runWith('.', '', 'tools')).toMatchObject({ code: 'ENOENT', stdout: '' });
});

test('on Windows a program has one of PATHEXT’s endings, and is not in the working folder', async () => {
  const dir = withPrograms('shop/claude.bat', 'bin/claude', 'bin/claude.cmd');
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const cwd = vi.spyOn(process, 'cwd').mockReturnValue(join(dir, 'shop'));
  onTestFinished(() => void cwd.mockRestore());
  vi.resetModules();
  const { findProgram } = await import('./launch.ts').finally(() => platform.mockRestore());
  const env = { Path: `"${join(dir, 'bin')}"`, PathExt: '.EXE;.BAT;.CMD;' };
  expect(findProgram('claude', env)).toBe(join(dir, 'bin', 'claude.cmd'));
  expect(findProgram('claude', { Path: '.' })).toBeUndefined();
});
