// Keeps the values of secret flags out of all that a hub serves, and of all that is printed.
import { readSecrets } from '../store/secrets.ts';
import { SECRET_FLAGS } from './flags.ts';
import { type Options, variableFor } from './options.ts';

const isSecret = (name: string) => SECRET_FLAGS.some((flag) => flag === name);

const mapSecrets = <Value>(value: Value, map: (secret: string) => string | undefined): Value =>
  JSON.parse(JSON.stringify(value), (name, field) =>
    isSecret(name) && typeof field === 'string' ? map(field) : field,
  );

/** A copy of settings in which each secret is only its place in a list, and that list. */
export function conceal<Value>(settings: Value): { concealed: Value; secrets: string[] } {
  const secrets: string[] = [];
  const concealed = mapSecrets(settings, (secret) => {
    if (!secrets.includes(secret)) secrets.push(secret);
    return `secret ${secrets.indexOf(secret)}`;
  });
  return { concealed, secrets };
}

/** A hub's settings as it was given them, for a command that may read its state folder. */
export const reveal = <Value>(settings: Value, stateDir: string): Value =>
  mapSecrets(settings, (place) => readSecrets(stateDir)[Number(place.split(' ')[1])]);

/** So that they show in no process list, and reach no program that this process starts. */
export function forgetSecrets(typed: Options): void {
  if (SECRET_FLAGS.some((flag) => typed[flag])) process.title = 'rookery';
  for (const flag of SECRET_FLAGS) delete process.env[variableFor(flag, process.env) ?? ''];
}
