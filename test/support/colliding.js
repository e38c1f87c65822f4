// Two sessions that have both edited `tax.ts`: one on a worktree's branch, one in the main checkout.
import * as r from './records.js';
import { Repository } from './repository.js';

export const HOSTILE_LINE = '<img src=x onerror=alert(1)>\x1b]0;owned\x07';

export function colliding(stage, home) {
  const shop = Repository.at(home, 'shop', { 'tax.ts': 'const rate = 8;\n', 'logo.png': '\0old' });
  const vat = shop.worktree('vat').commit({ 'tax.ts': 'const rate = 10;\n', 'logo.png': '\0new' });
  vat.write({ 'new.txt': `${HOSTILE_LINE}\n${'more\n'.repeat(99)}` });
  const asks = r.reply(r.secondsAgo(50), 'It is **10%** now. Shall I push?');
  const ann = stage.finished('Ann', { cwd: vat.dir, records: [asks] });
  const records = shop.edit({ 'tax.ts': 'const rate = 5;\n' });
  return { shop, vat, ann, bob: stage.finished('Bob', { cwd: shop.dir, records }) };
}
