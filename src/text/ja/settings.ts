import type { SettingWords } from '../en/settings.ts';

export const settings: SettingWords = {
  file: (path, exists) => `設定ファイル: ${path}${exists ? '' : '（未作成）'}`,
  source: { flag: 'コマンドライン', file: '設定ファイル', default: '既定', hub: '実行中のハブ' },
  hidden: '(非表示)',
  beaten: '上の設定が優先',
  givesWay: (rival) => `--${rival} のため無効`,
  notPrivate:
    '設定ファイルに秘密の値がありますが、ほかのユーザーも読める状態です。chmod 600 を実行してください。',
  notApplied: (flags) => `実行中のハブは、次の設定がファイルと異なります: ${flags}`,
  toChange: '変更するには:',
  configUsage: '「config」には add か remove と、オプションを指定してください。',
  addition: [
    (flags, path) => `${flags} を ${path} に追加しました`,
    (flags, path) => `${flags} はすでに ${path} にあります`,
  ],
  removal: [
    (flags, path) => `${flags} を ${path} から削除しました`,
    (flags, path) => `${flags} は ${path} にありません`,
  ],
  variableWins: (name) => `${name} が設定されています。次回の起動ではファイルより優先されます。`,
  atNextStart: 'ハブは動いていません。次回の起動から反映されます。',
  applied: (address) => `変更を反映してハブを再起動しました: ${address}`,

  autostart: {
    usage: '「autostart」には on か off を指定してください。',
    isOn: (path) => `ログイン時にハブを起動します: ${path}`,
    isOff: 'ログイン時にハブは起動しません。',
    noManager: (program) =>
      `${program} が見つかりません。ログイン時にハブを起動するには、ログインスクリプトで次を実行してください: rookery open --no-open`,
    notStarted: (path, cause) =>
      `次回のログイン用に ${path} を作成しましたが、今は起動できませんでした: ${cause}`,
    toUndo: '取り消すには:',
    notKept: (flags) =>
      `ログイン時のハブは設定ファイルだけを読むため、${flags} は引き継がれません。残すには:`,
  },
};
