import { expect, test } from 'vitest';
import { commandLine } from './problem.ts';

test.each(['start', 'demo'])(
  'after npm run %s, a line to paste needs no installation',
  (script) => {
    const env = { npm_package_name: 'rookery', npm_lifecycle_event: script };
    expect(commandLine(['--demo', '--port', '8798'], env)).toBe('npm start -- --demo --port 8798');
  },
);
