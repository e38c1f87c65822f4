import type { rowChanges as english } from '../en/row-changes.ts';

export const rowChanges: typeof english = {
  name: '変更',
  files: (count) => `${count.toLocaleString('ja')} ファイル`,
  commits: (count) => `${count} コミット先行`,
  uncommitted: '未コミット',
  none: 'なし',
  overlaps: '編集の重複',
  overlap: (title, file, moreFiles) =>
    `${title}も ${file} ${moreFiles > 0 ? `ほか ${moreFiles} 件` : ''}を編集中`,
  another: '別のセッション',
  moreSessions: (count) => `ほか ${count} セッション`,
  suggestWorktree: (title, others) =>
    `このチェックアウトでは${title}${others > 0 ? `ほか ${others} 件` : ''}が作業中です。ワークツリーを使うと編集が混ざりません。`,

  checks: { passing: 'チェック成功', failing: 'チェック失敗', pending: 'チェック実行中' },
  review: { approved: '承認済み', 'changes-requested': '要修正', required: 'レビュー待ち' },
  conflicts: 'コンフリクトあり',
};
