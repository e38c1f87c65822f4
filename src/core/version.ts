export { version } from '../../package.json';

export function isOlder(one: string, other: string): boolean {
  const parts = one.split('.').map((part) => Number.parseInt(part, 10));
  const differences = other.split('.').map((part, at) => (parts[at] || 0) - Number(part));
  return (differences.find(Boolean) ?? 0) < 0;
}
