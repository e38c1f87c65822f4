// The demo's inbox as a real terminal shows it, turned into HTML for a screenshot.
import { ok } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { until } from '../test/support/until.js';

const PALETTE = ['#555', '#f07a6a', '#8fc98a', '#e5b567', '#7fb0e8', '#c79ad8', '#72c3c3', '#ddd'];
/** By SGR code, the CSS that it sets. */
const STYLES = {
  1: { 'font-weight': 700 },
  2: { opacity: 0.6 },
  22: { 'font-weight': 400, opacity: 1 },
  39: { color: 'inherit' },
  ...Object.fromEntries(PALETTE.map((color, index) => [30 + index, { color }])),
};

export async function inboxAsHtml(home) {
  const tmux = (...args) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', ...args], { env: home.env, encoding: 'utf8' });
  const screenWith = async (text) => {
    await until(() => ok(tmux('capture-pane', '-p').includes(text)));
    return tmux('capture-pane', '-p', '-e');
  };
  const inbox = [process.execPath, home.rookery, 'inbox', '--demo'];
  tmux('new-session', '-d', '-x', '160', '-y', '34', ...inbox);
  try {
    await screenWith('Needs you');
    tmux('send-keys', 'Tab', 'Tab', 'p');
    const frame = 'width: 160ch; padding: 16px; background: #191816; color: #e6e1d6';
    const font = 'font: 14px/1.2 DejaVu Sans Mono, monospace';
    return `<pre style="${frame}; ${font}">${htmlOf(await screenWith('▾ Edit'))}</pre>`;
  } finally {
    tmux('kill-server');
  }
}

function htmlOf(screen) {
  let style = {};
  const spans = `0m${screen}`.split('\x1b[').map((piece) => {
    const [, codes, text] = /^([\d;]*)m(.*)$/s.exec(piece);
    for (const code of codes.split(';')) style = Number(code) ? { ...style, ...STYLES[code] } : {};
    const css = Object.entries(style).map((pair) => pair.join(': '));
    return `<span style="${css.join('; ')}">${text.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</span>`;
  });
  return spans.join('');
}
