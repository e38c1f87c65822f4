import type { PaneWords } from '../en/pane.ts';

export const pane: PaneWords = {
  calls: (where) => ` 要対応（${where}）`,
  andMore: (count) => ` ほか ${count} 件`,
  show: '表示',
  hide: '隠す',
  youAreHere: (title, where) => `現在のセッション: ${title}（${where}）`,
  thisSession: 'いま開いているセッションです。',
  quietSessions: (count) => `動きなし ${count} 件（1 時間以上）`,
  moreBelow: (count) => `↓ ほか ${count} 件`,
  moreOnBoard: (count) => `ほか ${count} 件はボードで確認できます: /rookery open`,
  toFocus: 'ctrl+x tab でキー操作',
  leave: '戻る',
  move: '選択',
  pairWith:
    'スマートフォンでこのリンクを開いてください。QR コードはボードか inbox の N で表示できます。',
  hubDown: 'ハブが起動していないか、応答がありません。',
  hubOlder: '起動中のハブは、このプラグインより古いバージョンです。',
  proxied: (address, variables) =>
    `ハブへの通信がプロキシを経由してしまうため、接続していません。${variables.join(' と ')} に ${address} を追加して、Claude Code を起動し直してください。`,
  startHub: '起動する',
  restartHub: '再起動する',
  noNode: 'Rookery には Node 20.19 以降が必要ですが、PATH に node が見つかりません。',
  isOff: 'Rookery はオフです。/config でオンにできます。',
  usage: 'ペインは /rookery、ハブの操作は /rookery open・restart・stop です。',
};
