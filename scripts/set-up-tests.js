// Installs whatever the tests need and this machine lacks: Claude Code, tmux, sshd and a browser.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '../test/support/chromium.js';
import { findSshd } from '../test/support/sshd-path.js';
import { findProgram } from './find-program.js';
import { install, root, run } from './install.js';

// Claude Code is driven through tmux, which Windows doesn't have.
const drivesClaude = process.platform !== 'win32';
if (drivesClaude) install('test/tools', '--include=optional');

if (findProgram('apt-get')) {
  const missing = [
    !findProgram('tmux') && 'tmux',
    !findProgram('ps') && 'procps',
    !findSshd() && 'openssh-server',
    !hasJapaneseFont() && 'fonts-ipafont-gothic',
    // Ubuntu's package is a snap, which containers can't run.
    !findChromium() && isDebian() && 'chromium',
  ].filter(Boolean);
  if (missing.includes('openssh-server')) keepSshdFromServing();
  if (missing.length > 0) installWithApt(missing);
}

if (!findChromium()) {
  const playwright = join(root, 'node_modules', 'playwright-core', 'cli.js');
  run(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
}

if (drivesClaude && !findProgram('tmux')) {
  const command = process.platform === 'darwin' ? 'brew install tmux' : 'sudo apt-get install tmux';
  console.error(`The tests drive Claude Code in tmux. Install it, for example: ${command}`);
  process.exit(1);
}

if (drivesClaude && !findSshd()) {
  console.error('The tests log in to an sshd of their own. Install the OpenSSH server.');
  process.exit(1);
}

function hasJapaneseFont() {
  // The font's package doesn't bring `fc-list` with it.
  if (existsSync('/usr/share/fonts/opentype/ipafont-gothic')) return true;
  return Boolean(spawnSync('fc-list', [':lang=ja', 'family']).stdout?.length);
}

function isDebian() {
  const release = '/etc/os-release';
  return existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}

/** Debian's package would otherwise open port 22, now and at every boot. Its service heeds this file. */
function keepSshdFromServing() {
  const marker = '/etc/ssh/sshd_not_to_be_run';
  console.error(`Creating ${marker}, so that installing sshd starts no server`);
  const sudo = process.getuid() === 0 ? [] : ['sudo', '-n'];
  const [program, ...args] = [...sudo, 'install', '-D', '-m', '644', '/dev/null', marker];
  spawnSync(program, args, { stdio: ['ignore', 2, 2] });
}

/** Never asks for a password. What stays missing is dealt with by the caller. */
function installWithApt(packages) {
  const sudo = process.getuid() === 0 ? [] : ['sudo', '-n'];
  const apt = (...args) => {
    const [program, ...rest] = [...sudo, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get'];
    return spawnSync(program, [...rest, '-qq', ...args], { stdio: ['ignore', 2, 2] }).status === 0;
  };
  console.error(`Installing ${packages.join(', ')}`);
  // One unreachable source fails the update, though the others may have all that is needed.
  apt('update');
  if (!apt('install', '-y', '--no-install-recommends', ...packages)) {
    console.error(`That failed. To do it yourself: sudo apt-get install ${packages.join(' ')}`);
  }
}
