import type { ScriptWords } from '../en/scripts.ts';

export const scripts: ScriptWords = {
  needsText: '本文がありません。-- のあとに書いてください。- と書くと標準入力から読み込みます。',
  longText: (most) =>
    `本文が ${most.toLocaleString('ja')} 文字を超えています。ファイルに保存して、そのファイル名を伝えてください。`,
  answersOff: '回答機能がオフのため、送信していません。',
  toTurnOn: 'あなたの権限で動くすべてのプログラムに、セッションへの送信と回答を許可するには:',
  stillWorking: (title, seconds) =>
    `タイムアウトしました。「${title}」は ${seconds} 秒たっても作業中です。`,
  gone: (title) => `「${title}」はボードからなくなりました。`,
  badSeconds: (name, text) => `${name} には秒数を指定してください（「${text}」は使えません）。`,
  badChoice: (name, text, known) =>
    `${name} には ${known} のいずれかを指定してください（「${text}」は使えません）。`,
};
