// Every program that some tests need: how to find it, where it comes from, and which tests.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from '../test/support/chromium.js';
import {
  CONDA_PREFIX,
  findCondaProgram,
  findNode,
  findWindowsNode,
  NODE_VERSIONS,
  nodePrefix,
  WINDOWS_NODES,
} from '../test/support/programs.js';
import { findSshd } from '../test/support/sshd.js';
import { isDebian } from './apt.js';
import { findProgram, hasCompiler } from './find-program.js';
import { hasNamespaces } from './has-namespaces.js';

const onPath = (name, apt, tests) => ({ name, isThere: () => findProgram(name), apt, tests });

const fromConda = (name, spec, tests) => ({
  name,
  isThere: () => findCondaProgram(name),
  conda: { spec, prefix: CONDA_PREFIX },
  tests,
});

/** Ubuntu's browsers are snaps, which containers can't run. */
const onDebian = (name) => (isDebian() ? [name] : undefined);

const WINDOWS = 'test/platforms/wine';
const KITTY = 'kitty in test/terminals';
const DUNST = 'test/alerts/desktop';
const ON_SCREEN = `test/platforms/browsers, ${DUNST}, ${KITTY}`;

/** One without `tests` is needed by too many to leave them out. */
// biome-ignore format: a table
export const NEEDS = [
  onPath('git', ['git']),
  ...(process.platform === 'win32' ? [] : [onPath('ps', ['procps'])]),
  onPath('tmux', ['tmux'], 'test/live, test/other-agents, test/inbox and all others that drive a terminal'),
  onPath('ssh', ['openssh-client'], 'test/remotes'),
  { name: 'sshd', isThere: findSshd, unpacked: true, tests: 'test/remotes' },
  onPath('screen', ['screen'], 'screen in test/terminals'),
  onPath('tcsh', ['tcsh'], 'tcsh in test/remotes/finding'),
  onPath('zsh', ['zsh'], 'zsh in test/remotes/finding and test/cli/completion'),
  onPath('fish', ['fish'], 'fish in test/remotes/finding and test/cli/completion'),
  fromConda('nu', 'nushell=0.111.0', 'nushell in test/remotes/finding'),
  // kitty draws with OpenGL, which Xvfb has only in software.
  onPath('kitty', ['kitty', 'libgl1-mesa-dri'], KITTY),
  onPath('xdotool', ['xdotool'], KITTY),
  onPath('wmctrl', ['wmctrl'], KITTY),
  onPath('openbox', ['openbox'], KITTY),
  onPath('Xvfb', ['xvfb'], ON_SCREEN),
  // Left to choose a session bus, apt would bring systemd and a system daemon.
  onPath('dbus-daemon', ['dbus-x11'], ON_SCREEN),
  onPath('dunst', ['dunst'], DUNST),
  onPath('notify-send', ['libnotify-bin'], DUNST),
  onPath('gdbus', ['libglib2.0-bin'], DUNST),
  // Its package is systemd itself, which is not ours to install.
  onPath('systemd-analyze', undefined, 'the unit in test/cli/autostart'),
  { name: 'cc', isThere: () => hasNamespaces() || hasCompiler(), apt: ['gcc', 'libc6-dev'], tests: 'the limits in test/faults' },
  { name: 'Chromium', isThere: findChromium, apt: onDebian('chromium'), playwright: true, tests: 'test/web and all others that open the page' },
  { name: 'a Japanese font', isThere: hasJapaneseFont, apt: ['fonts-ipafont-gothic'], tests: 'true widths of Japanese text on the page' },
  onPath('firefox-esr', onDebian('firefox-esr'), 'Firefox in test/platforms/browsers'),
  fromConda('geckodriver', 'geckodriver=0.37.1', 'Firefox in test/platforms/browsers'),
  onPath('WebKitWebDriver', ['webkit2gtk-driver'], 'WebKit in test/platforms/browsers'),
  onPath('wine', process.arch === 'x64' ? ['wine', 'wine64'] : undefined, WINDOWS),
  { name: 'Windows’ Node', isThere: () => Object.keys(WINDOWS_NODES).every(findWindowsNode), forWine: true, tests: WINDOWS },
  ...NODE_VERSIONS.map((version) => ({
    name: `Node ${version}`,
    isThere: () => findNode(version),
    conda: { spec: `nodejs=${version}`, prefix: nodePrefix(version) },
    tests: `${version} in test/platforms/node`,
  })),
  fromConda('gh', 'gh=2.102.0', 'test/platforms/gh and all others that ask about a pull request'),
  fromConda('ntfy', 'ntfy=2.21.0', 'test/alerts/push, and pushes in test/text'),
  fromConda('zellij', 'zellij=0.43.1', 'zellij in test/terminals'),
];

function hasJapaneseFont() {
  if (process.platform !== 'linux') return true;
  // The font's package doesn't bring `fc-list` with it.
  if (existsSync('/usr/share/fonts/opentype/ipafont-gothic')) return true;
  return Boolean(spawnSync('fc-list', [':lang=ja', 'family']).stdout?.length);
}
