import type { RestoreWords } from '../en/restore.ts';

export const restore: RestoreWords = {
  offer: (count) => `${count} 件のセッションが開いていました。復元しますか？`,
  help: 'シャットダウンで閉じたセッションを復元する',
  note: 'それぞれ元のフォルダで再開します。プロンプトは送信しません。',
  label: '復元',
  restoreCount: (count) => `${count} 件を復元`,
  dismiss: '復元しない',
  choose: '選択',
  was: {
    working: '作業中でした',
    waiting: '応答待ちでした',
    error: 'エラーで止まっていました',
    idle: '待機中でした',
  },
  finishedUnread: '完了・未読でした',
  none: '復元するセッションはありません。',
  noneChosen: 'セッションを選択してください。',
  dismissed: '復元の案内を閉じました。各セッションは一覧から再開できます。',
  restored: (count) => `${count} 件のセッションを復元しました。`,
  attach: (line) => `表示するには: ${line}`,
  outcome: {
    running: (title) => `「${title}」はすでに実行中です。`,
    'no-folder': (title, path) => `フォルダ ${path} がないため、「${title}」を復元できません。`,
    'no-transcript': (title, id) => `会話ログ ${id} がないため、「${title}」を復元できません。`,
    'no-program': (title, name) => `PATH に ${name} がないため、「${title}」を復元できません。`,
    'no-terminal': (title, line) =>
      `「${title}」のウィンドウを開けませんでした。次を実行してください: ${line}`,
  },

  prompt: 'Enter ですべて復元、番号で選択、d で案内を閉じる、n で保留: ',
  badChoice: (typed) => `「${typed}」は一覧にない番号です。何も復元していません。`,
  notOffered: (words) => `開いていたセッションに「${words}」と一致するものはありません。`,
  needsYes: '確認に使えるターミナルがありません。',
  toRestoreAll: 'すべて復元するには:',
  readOnly: '--read-only ではセッションを開けません。',
};
