// The rules for a start that comes from another device.
import { CHOICES, UNSET } from './session/start.ts';

export const PHONE_PORT = 7433;
export const LET_PHONES_IN = 'rookery config add --listen-lan';
export const USUAL_MODES = [UNSET, 'auto', 'plan'];

export interface PhoneSettings {
  /** A Mac's name under `.local`, which the hub looks up as it starts. */
  localName?: string;
  port: number;
  /** On every interface, and not only loopback. */
  lan: boolean;
  hosts: string[];
  modes: string[];
}

/** One way for a phone to reach the hub. `qr` has a string of 0 and 1 for each row. */
export interface PairingLink {
  url: string;
  qr: string[];
}

export interface Pairing {
  lan: boolean;
  /** The likeliest first. None if the listener is off. */
  links: PairingLink[];
}

/** Claude Code once called its manual mode `default`, and settings and scripts still do. */
const canonical = (mode: string) => (mode === UNSET ? 'manual' : mode);

export const allows = (modes: string[], mode: string) =>
  modes.map(canonical).includes(canonical(mode));

/**
 * The permission mode for a phone's start, always by name so that no unread settings file can
 * widen it.
 */
export const modeOf = (asked: string | undefined, fromSettings = UNSET) =>
  canonical(asked === undefined || asked === UNSET ? fromSettings : asked);

export const modesOffered = (modes: string[]) =>
  CHOICES.permissionMode.filter((mode) => allows(modes, mode));

const namesIn = (path: string) => path.split(/[\\/]/).filter(Boolean);

export function foldersCalled(label: string, folders: string[]): string[] {
  const ending = `/${namesIn(label).join('/')}`;
  return folders.filter((folder) => `/${namesIn(folder).join('/')}`.endsWith(ending));
}

/** A folder's label: as few of its last names as tell it from the other folders. */
export function labelOf(folder: string, folders: string[]): string {
  const names = namesIn(folder);
  const endings = names.map((_, count) => names.slice(-count - 1).join('/'));
  return endings.find((label) => foldersCalled(label, folders).length === 1) ?? folder;
}
