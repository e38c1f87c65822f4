import { existsSync } from 'node:fs';
import { findProgram } from '../../scripts/find-program.js';

/** It is seldom on an ordinary user's PATH. */
export const findSshd = () => findProgram('sshd') ?? ['/usr/sbin/sshd'].find(existsSync);
