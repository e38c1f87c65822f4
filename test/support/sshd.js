// The OpenSSH server that the tests log in to: the system's, or one unpacked under test/tools.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findProgram } from '../../scripts/find-program.js';
import { root } from '../../scripts/install.js';

export const UNPACKED = join(root, 'test', 'tools', 'sshd');

const unpacked = (...names) => join(UNPACKED, ...names);

/** It is seldom on an ordinary user's PATH. */
export const findSshd = () =>
  findProgram('sshd') ?? ['/usr/sbin/sshd', unpacked('usr/sbin/sshd')].find(existsSync);

/** The environment and the config lines that stand in for what installing the package would do. */
export function sshdSetUp(home) {
  if (!findSshd().startsWith(UNPACKED)) return { env: {}, config: '' };
  const libraries = ['lib', 'usr/lib']
    .filter((dir) => existsSync(unpacked(dir)))
    .flatMap((dir) => readdirSync(unpacked(dir)).map((name) => unpacked(dir, name)));
  // Run by root, sshd insists on a user of its own name.
  const users = `${readFileSync('/etc/passwd', 'utf8')}sshd:x:65533:65534::/run/sshd:/bin/false\n`;
  const env = {
    LD_LIBRARY_PATH: libraries.join(delimiter),
    LD_PRELOAD: 'libnss_wrapper.so',
    NSS_WRAPPER_PASSWD: home.write('passwd', users),
    NSS_WRAPPER_GROUP: '/etc/group',
  };
  // From OpenSSH 9.8 the server is several programs.
  const config = Object.entries({ SshdSessionPath: 'sshd-session', SshdAuthPath: 'sshd-auth' })
    .map(([option, name]) => [option, unpacked('usr/lib/openssh', name)])
    .filter(([, path]) => existsSync(path))
    .map(([option, path]) => `${option} "${path}"\n`)
    .join('');
  return { env, config };
}
