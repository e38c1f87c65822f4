import type { ChangeWords } from '../en/changes.ts';

export const changes: ChangeWords = {
  reading: '変更を読み込んでいます…',
  fileList: '変更されたファイル',
  diff: '差分',
  sinceLeaving: (branch, base) =>
    `${base} から分岐したあとの${branch ? ` ${branch} の` : ''}すべての変更です（未コミットを含む）。`,
  commitsSince: (branch, base) =>
    `${branch} は現在チェックアウトされていません。${base} から分岐したあとのコミットを表示しています。`,
  shared:
    'チェックアウトを共有しているため、このセッションが編集したファイルだけを表示しています。シェル経由の変更は判別できません。',
  others: (count) => `ほかに ${count} 件のファイルに未コミットの変更があります。`,
  otherRepositories: (paths) => `別のリポジトリでの編集は表示していません: ${paths.join('、')}`,
  detached: 'HEAD がどのブランチも指していません（detached HEAD）。',
  unborn: 'リポジトリにまだコミットがないため、すべて新規ファイルです。',
  none: '変更はありません。',
  more: (count) => `残り ${count} 件のファイルは表示しきれません。git で確認してください。`,
  trouble: {
    'no-repository': 'フォルダが git リポジトリではないため、変更を表示できません。',
    gone: 'フォルダまたはワークツリーが削除されているため、変更を表示できません。',
    'no-git': 'git が見つかりません。インストールしてから rookery restart を実行してください。',
    'read-only': '--read-only では git を実行しないため、変更を表示できません。',
    slow: 'git またはフォルダが時間内に応答しませんでした。少し待ってからやり直してください。',
    unreadable: 'git でリポジトリを読み取れませんでした。',
  },
  olderHub: 'ハブが古いため変更を表示できません。更新して rookery restart を実行してください。',

  status: { added: '新規', modified: '', deleted: '削除', renamed: '名前変更' },
  renamedFrom: (path) => `${path} から名前を変更`,
  omitted: {
    binary: 'バイナリファイルのため表示しません',
    huge: '大きすぎるため表示しません',
    'no-room': '差分全体が大きすぎるため表示しません',
  },
  binary: 'バイナリ',
  emptyFile: '空のファイル',
  modeOnly: 'モードのみ変更',

  otherFile: 'ファイル',
  again: '再読み込み',
};
