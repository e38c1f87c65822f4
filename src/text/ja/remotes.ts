import type { RemoteWords } from '../en/remotes.ts';

export const remotes: RemoteWords = {
  title: 'ほかのマシン',
  host: 'ホスト',
  state: {
    connecting: (host) => `${host} 接続中`,
    online: (host) => `${host} オンライン`,
    offline: (host) => `${host} オフライン`,
  },
  stale: (status) => `切断前: ${status}`,
  on: (place, host) => `${host} の ${place}`,
  countOn: (count, host) => `${host} に ${count} 件`,
  unseen: (absences) => `確認できないマシンがあります（${absences}）。`,
  trouble: {
    unreachable: (host) => `${host} はオフラインです。自動で再接続します。`,
    silent: (host) => `${host} から応答がありません。自動で再接続します。`,
    refused: (host) =>
      `${host} にログインできません。Rookery はパスワードを尋ねないため、ssh-copy-id ${host} で鍵を登録するか、ssh-add で鍵のロックを解除してください。`,
    'host-key': (host) =>
      `${host} のホスト鍵が未登録か、変更されています。一度 ssh ${host} を実行して確認してください。`,
    'no-ssh': (host) =>
      `ssh コマンドがないため、${host} に接続できません。OpenSSH をインストールし、rookery restart を実行してください。`,
    missing: (host) =>
      `${host} に Rookery が見つかりません。インストールしてください。インストール済みの場合は、そちらで rookery install を実行するか、ログインシェルの PATH に追加してください。`,
    older: (host) =>
      `${host} の Rookery が古いため、接続できません。更新してから、そちらで rookery restart を実行してください。`,
    newer: (host) =>
      `${host} の Rookery が新しすぎるため、接続できません。こちらを更新し、rookery restart を実行してください。`,
    'hub-failed': (host) =>
      `${host} のハブを起動できませんでした。そちらで rookery open を実行してください。`,
    garbled: (host) =>
      `${host} から読み取れないデータが届きました。両方のマシンで同じバージョンをお使いください。`,
    'same-hub': (host) =>
      `${host} のセッションはすでに表示されています。--remote ${host} は不要です。`,
    'no-hub': (host) =>
      `${host} に接続しているハブがないため、表示していません。ハブを起動し、rookery config add --remote ${host} を実行してください。`,
  },
  said: (words) => `メッセージ:「${words}」`,
  omitted: (host, count) =>
    `${host} のセッション ${count} 件は、件数の上限を超えたか新しい形式のため、表示していません。`,
  rows: (count, omitted) =>
    `セッション ${count} 件${omitted > 0 ? `（非表示 ${omitted} 件）` : ''}`,
  wasStopped: '停止されています。そちらで起動するまで停止したままです。',
  moreTrouble: (count) => `（ほか ${count} 件は rookery list で確認できます）`,
  notReviewed: (hosts) =>
    `${hosts} は集計に含まれません。そちらで rookery review を実行してください。`,
  sshEnded: (code) => `ssh が終了しました（${code}）。`,
};
