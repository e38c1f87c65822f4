import { spawnSync } from 'node:child_process';

export const UNSHARE = ['--user', '--map-root-user', '--mount'];

/** Containers and Ubuntu's AppArmor often forbid them. */
export const hasNamespaces = () =>
  spawnSync('unshare', [...UNSHARE, 'mount', '-t', 'tmpfs', 'none', '/mnt']).status === 0;

/** A network of its own, with nothing in it but loopback. The command to run there follows. */
export const OFFLINE = [...UNSHARE, '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
export const canGoOffline = () => spawnSync('unshare', [...OFFLINE, 'true']).status === 0;
