import { expect, test } from 'vitest';
import { ago, sessionOf } from '../../../test/support/facts.js';
import * as r from '../../../test/support/records.js';
import { board as en } from '../../text/en/board.ts';
import { asideOf } from '../../text/phrases.ts';

const waitingOn = (command, tool = 'Bash', description = undefined) =>
  sessionOf({
    records: [r.prompt(ago(9000)), r.call(ago(8000), tool, { command, description })],
    entry: { status: 'waiting', waitingFor: 'permission' },
  });

test.each([
  ['rm -rf dist && git push --force', 'rm, git push'],
  ['npm test && rm -r coverage', 'npm test, rm'],
  ['cd api; export A=1\ncat a | sort | tee b || (echo no; exit 1)', 'cat, sort, tee, echo, exit'],
  ['for f in *.log; do gzip "$f"; done', 'gzip'],
  ['if [ -d x ]; then rm -r x; fi', 'rm'],
  ['git add . && git commit -m "$(cat <<EOF\nwords\nEOF\n)" && git add x', 'git add, git commit'],
  ['sudo timeout 5s env A=b "/opt/my tools/deploy" now', 'deploy'],
  ['ls && $TOOL x', 'ls, …'],
  ['export A=$(rm -rf dist) && npm test', 'npm test, …'],
  ['echo "`rm -r x`" > <(sh)', 'echo, …'],
  ['source ./wipe.sh && ls', 'source, ls'],
  ['. .venv/bin/activate && pytest;rm -r x', 'pytest, rm'],
  ['a; b; c; d; e; f; g', 'a, b, c, d, e, f, …'],
])('a chain is named by each of its programs: %j', (command, name) => {
  expect(waitingOn(command).doing.subject).toBe(name);
});

test.each([
  'PASSWORDS=(hunter2 x); ./try.sh',
  'TOKEN=$(login $(whoami) hunter2) ./deploy',
  'TOKEN=`login \\`whoami\\` hunter2` ./deploy',
  'TOKEN= hunter2 ./deploy',
  'db.password=ab/hunter2 ./run',
  'mysql -uroot -pabc;hunter2',
  'env TOKEN= hunter2 ./deploy',
  'env A=/hunter2 B=$C ./deploy',
  'A[1]=hunter2 B+=hunter2 ./deploy',
  'declare -A keys=([a]=hunter2 [b]=hunter2)',
  "TOKEN=$'a\\' hunter2' ./deploy",
  `TOKEN=\${OLD:-x hunter2} ./deploy`,
  'TOKEN=a\\\nhunter2 ./deploy',
  'N=$((1 + hunter2)); (( hunter2 > 1 )) && [[ hunter2 == x ]]',
  'sudo -u hunter2 psql',
  'sudo -p hunter2 -S ls',
  'env -u hunter2 ./deploy',
  'timeout -s hunter2 5 ./deploy',
  'echo x | xargs -I hunter2 ls',
  'cat <<EOF\nhunter2\nEOF',
  'cat <<EOF\nx\nEOFF\nhunter2',
  '<<< hunter2 login',
  '> hunter2 login',
  'login "a`hunter2`b" <(hunter2)',
  'login "a\nhunter2',
  'curl https://example.com/?a=1&hunter2',
  'for key in hunter2; do ./try.sh; done',
  'case hunter2 in hunter2) ./try.sh ;; esac',
  'hunter2() { ls; }',
  '# x; hunter2\nls # y; hunter2',
  '{hunter2,x} y',
  `A='${'x'.repeat(1990)}; hunter2 ' ./deploy`,
  `${'('.repeat(20_000)}login hunter2`,
])('no argument or value is kept from %j', (command) => {
  expect(JSON.stringify(waitingOn(command))).not.toContain('hunter2');
});

test.each([
  ['npm test; Remove-Item .\\dist', 'npm test, Remove-Item'],
  ['.\\tools\\deploy.exe -Token "a`"; hunter2"', 'deploy, …'],
  ['git commit -m "Mend it"', 'git commit'],
  ["$keys = @'\nhunter2\n'@; ./deploy", undefined],
  ['login “a; hunter2”', 'login, …'],
])('PowerShell is named only as far as it is plain: %j', (command, name) => {
  expect(waitingOn(command, 'PowerShell').doing.subject).toBe(name);
});

test('a description does not stand in for what would run', () => {
  const session = waitingOn('rm -rf dist && git push --force', 'Bash', 'Tidy up');
  expect(asideOf(en, session)).toBe('rm, git push · “Tidy up”');
});
