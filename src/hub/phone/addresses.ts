import { hostname, networkInterfaces } from 'node:os';
import type { PhoneSettings } from '../../core/phone.ts';
import type { Run } from '../../system/run.ts';

/** Bridges to containers and virtual machines, which no phone is on. */
const INWARD = /^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|cni|podman)/i;

interface Machine {
  name: string;
  /** This machine's name under `.local`, where that is not its host name. */
  localName?: string;
  interfaces: ReturnType<typeof networkInterfaces>;
}

/** A Mac's host name often comes from the router, while Bonjour has a setting of its own. */
export async function localNameOn(platform: string, run: Run): Promise<string | undefined> {
  if (platform !== 'darwin') return undefined;
  const { ok, stdout } = await run('/usr/sbin/scutil', ['--get', 'LocalHostName']);
  return (ok && stdout.trim()) || undefined;
}

export const thisMachine = (localName?: string): Machine => ({
  name: hostname(),
  localName,
  interfaces: networkInterfaces(),
});

const bonjourName = ({ name, localName }: Machine) =>
  `${localName ?? name.split('.')[0]}.local`.toLowerCase();

/** Asked for each request, since a laptop's addresses change. A tunnel may use any port. */
export function isOwnHost(header: string, { hosts }: PhoneSettings, machine: Machine): boolean {
  const name = /^(\[[\da-f:.]+\]|[\w.-]+?)\.?(?::\d+)?$/.exec(header.toLowerCase())?.[1];
  const addresses = Object.values(machine.interfaces)
    .flatMap((all) => all ?? [])
    .map(({ address, family }) => (family === 'IPv6' ? `[${address}]` : address));
  const own = machine.name.toLowerCase();
  const names = ['localhost', '127.0.0.1', '[::1]', own, own.split('.')[0], bonjourName(machine)];
  return name !== undefined && [...names, ...addresses, ...hosts].includes(name);
}

/** For pairing links, the likeliest first. An address works over a VPN, and a name outlasts DHCP. */
export function originsToOffer({ lan, hosts, port }: PhoneSettings, machine: Machine): string[] {
  const plain = (names: string[]) => [...new Set(names)].map((name) => `http://${name}:${port}`);
  // Another name reaches loopback only through a proxy, and `tailscale serve` is one that adds TLS.
  if (!lan) return [...hosts.map((name) => `https://${name}`), ...plain([...hosts, '127.0.0.1'])];
  const addresses = Object.entries(machine.interfaces)
    .flatMap(([name, all = []]) => (INWARD.test(name) ? [] : all))
    .filter(
      ({ family, internal, address }) =>
        family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address);
  return plain([...hosts, ...addresses, bonjourName(machine)]);
}
