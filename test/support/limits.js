// A full disk, a watch limit, a hung mount and unreadable files, on any Linux: from the kernel where it allows that.
import { closeSync, openSync } from 'node:fs';
import { hasNamespaces } from '../../scripts/has-namespaces.js';
import * as namespaces from './namespaces.js';
import * as preload from './preload.js';

const means = hasNamespaces() ? namespaces : preload;

function hasFuse() {
  try {
    closeSync(openSync('/dev/fuse', 'r+'));
    return true;
  } catch {
    return false;
  }
}

export const { smallDisk, ownLimits, ownEtc, withoutPrivilege } = means;
export const { hungMount } = hasFuse() ? means : preload;
