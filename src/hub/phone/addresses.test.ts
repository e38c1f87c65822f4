import { expect, test } from 'vitest';
import { isOwnHost, localNameOn, originsToOffer } from './addresses.ts';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const machine = {
  name: 'Desk.home.arpa',
  interfaces: {
    lo: [v4('127.0.0.1', true)],
    docker0: [v4('172.17.0.1')],
    en0: [{ address: 'fd00::2', family: 'IPv6' }, v4('192.168.1.20')],
  },
};
const settings = { lan: true, hosts: ['desk.example.net'] };

test.each([
  ['localhost:9000', true],
  ['192.168.1.20:7433', true],
  ['[fd00::2]:7433', true],
  ['DESK.local.:7433', true],
  ['desk', true],
  ['desk.example.net', true],
  ['192.168.1.21:7433', false],
  ['localhost.example.com:7433', false],
  ['example.com:7433@localhost', false],
  ['', false],
])('the Host “%s” is this machine’s: %s', (host, isOwn) => {
  expect(isOwnHost(host, settings, machine)).toBe(isOwn);
});

test('links name what a phone can reach', () => {
  expect(originsToOffer({ ...settings, port: 7433 }, machine)).toEqual([
    'http://desk.example.net:7433',
    'http://192.168.1.20:7433',
    'http://desk.local:7433',
  ]);
  expect(originsToOffer({ ...settings, lan: false, port: 7433 }, machine)).toEqual([
    'https://desk.example.net',
    'http://desk.example.net:7433',
    'http://127.0.0.1:7433',
  ]);
});

test.each([
  ['darwin', { ok: true, stdout: 'Aikos-MacBook-2\n' }, 'aikos-macbook-2.local'],
  ['darwin', { ok: false, stdout: '' }, 'desk.local'],
  ['linux', { ok: true, stdout: 'Other\n' }, 'desk.local'],
])('on %s, where scutil gives %j, the name is %s', async (platform, outcome, name) => {
  const named = { ...machine, localName: await localNameOn(platform, async () => outcome) };
  expect(originsToOffer({ ...settings, port: 7433 }, named).at(-1)).toBe(`http://${name}:7433`);
  expect(isOwnHost(`${name}:7433`, settings, named)).toBe(true);
});
