import type { BoardWords } from '../en/board.ts';
import { alerts } from './alerts.ts';
import { queue } from './queue.ts';
import { remotes } from './remotes.ts';
import { restore } from './restore.ts';
import { rowChanges } from './row-changes.ts';

const REPORT = 'rookery doctor の出力を添えてご報告ください。';

export const board: BoardWords = {
  locale: 'ja',
  remotes,
  restore,
  alerts,
  changes: rowChanges,
  queue,
  pile: {
    'needs-you': '要対応',
    stuck: '停止中？',
    unread: '未読',
    working: '作業中',
    recent: '最近',
    archive: '片付け済み',
  },
  snoozed: 'スヌーズ中',
  pinned: 'ピン留め中',
  state: { working: '作業中', waiting: '入力待ち', error: 'エラー', idle: '待機中' },
  where: {
    terminal: 'ターミナル',
    vscode: 'VS Code',
    desktop: 'デスクトップ',
    background: 'バックグラウンド',
    automated: '自動実行',
  },

  permission: (tool, subagent) =>
    `${subagent ? 'サブエージェントが' : ''}${tool ? `${tool} の` : ''}許可待ち`,
  teammatePermission: (name, tool) => `${name} が${tool ? ` ${tool} の` : ''}許可待ち`,
  maybePermission: (tool) => `${tool ? `${tool} の` : ''}許可待ちの可能性あり`,
  waiting: { question: '質問への回答待ち', plan: 'プランの承認待ち', dialog: 'ダイアログを表示中' },
  saysItNeedsYou: '対応を求めています',
  failure: {
    api: 'エラーで停止',
    limit: '使用量の上限で停止',
    start: '起動に失敗',
    crash: '異常終了',
  },
  cause: {
    login: 'ログイン切れ（/login を実行）',
    billing: 'クレジット不足で停止',
    'too-long': 'サイズ超過（/compact を実行）',
    model: 'モデルを利用できません（/model を実行）',
    overloaded: 'API の混雑で停止',
    server: 'サーバーエラーで停止',
    network: 'API に接続できず停止',
  },
  resets: (time) => `${time} にリセット`,
  ended: {
    'mid-turn': '作業の途中で終了',
    question: '質問が未回答のまま終了',
    error: 'エラーのあとに終了',
  },
  finished: '完了',
  asksYou: '質問あり',
  failedCommand: { test: 'テスト失敗', build: 'ビルド失敗' },
  wakesIn: (duration) => `${duration}後に再開`,
  suspended: '一時停止中：fg で再開',
  stillWaiting: (count) => `${count} 件がまだ待機中`,
  closed: '終了済み',
  stoppedJob: '停止済み',
  notPrompted: 'まだ指示なし',
  guess: '推定',
  shells: (count) => `シェル ${count} 件`,
  subagents: (count) => `サブエージェント ${count} 件が作業中`,
  processes: (count) => `${count} つのプロセスで使用中`,
  automatedRuns: (count) => `自動実行 ${count} 件`,

  doing: {
    editing: (file) => (file ? `${file} を編集中` : 'ファイルを編集中'),
    writing: (file) => (file ? `${file} を作成中` : 'ファイルを作成中'),
    reading: (file) => (file ? `${file} を確認中` : 'ファイルを確認中'),
    searching: () => 'コードを検索中',
    testing: (command) => `テストを実行中${command ? `（${command}）` : ''}`,
    running: (command) => (command ? `${command} を実行中` : 'コマンドを実行中'),
    fetching: (host) => (host ? `${host} を取得中` : 'ページを取得中'),
    'searching-web': () => 'ウェブを検索中',
    connector: (name) => (name ? `${name} を使用中` : 'コネクタを使用中'),
    delegating: () => 'サブエージェントを起動中',
    planning: () => '計画を作成中',
    tool: (name) => (name ? `${name} を使用中` : 'ツールを使用中'),
    thinking: () => '考え中',
    retrying: () => 'API エラーのため再試行中',
    starting: () => '起動中',
  },
  quoted: (words) => `「${words}」`,
  step: (step) => `手順: ${step}`,
  lastSeen: (ago, doing) => `最後の動き（${ago}）: ${doing}`,

  context: (percent) => `コンテキスト ${percent}`,
  level: { notice: '', 'hand-off': '引き継ぎ推奨', soon: 'まもなく自動圧縮' },
  compacted: (ago) => `圧縮済み（${ago}）`,
  cacheWarm: (time) => `キャッシュ残り${time}`,
  prState: { open: 'オープン', merged: 'マージ済み', closed: 'クローズ', unknown: '' },

  archiveReason: {
    settled: '手動で片付け済み',
    archived: 'アプリでアーカイブ済み',
    idle: '1 週間以上動きなし',
    'older-run': '定期タスクの過去の実行',
    retried: '失敗後に再実行済み',
    'prs-done': 'プルリクエストがすべて完了',
  },
  suggested: 'おすすめ',
  heldBy: {
    'open-pr': '未完了のプルリクエストあり',
    pinned: 'ピン留め中',
    kept: '保持の指定あり',
    unread: '最後の報告が未読',
    child: '子セッションを使用中',
  },

  signal: {
    registry: 'レジストリ',
    daemon: 'デーモン',
    process: 'プロセス',
    lock: 'ロックファイル',
    title: '端末のタイトル',
    plugin: 'プラグイン',
    job: 'ジョブの記録',
    desktop: 'アプリの記録',
    transcript: '会話ログ',
    subagents: 'サブエージェント',
  },
  finding: {
    working: '作業中',
    waiting: '入力待ち',
    idle: '待機中',
    shell: '待機中（シェルは実行中）',
    'no-status': '状態の記載なし',
    'no-entry': '登録なし（プロセスなし）',
    alive: '実行中',
    died: '正常に終了せず消失',
    rebooted: '再起動より前のもの',
    unchecked: 'ここからは確認できません',
    asks: '対応を求めています',
    failed: '直前のターンが失敗',
    stopped: '中断',
    starting: '起動中',
    calling: 'ツールの結果がまだありません',
    finished: '直前のターンが完了',
    empty: 'ターンなし',
  },
  decided: '判定の根拠',
  pileBecause: (pile, reason) => `${pile}：${reason}`,
  because: {
    waits: '応答がないと先へ進めません',
    attached: 'まだ待機中です。離れてから 5 分後に再び数えます',
    dialog: 'ダイアログが開いたままです',
    saysSo: 'ジョブまたはデスクトップアプリがそう伝えています',
    failed: 'エラーで止まりました',
    suspended: 'ターンの途中でプロセスが一時停止されました',
    silent: (duration) => `${duration}のあいだ記録がありません`,
    works: '本体またはサブエージェントが作業しています',
    unread: '最後に見たあとでターンが完了しました',
    newDialog: 'ダイアログが開いてから 1 分未満です',
    notPrompted: 'まだプロンプトがありません',
    seen: '最後に見たあとで完了したものはありません',
    closed: '実行中ではなく、未読もありません',
  },
  uncertain: (agent) => `${agent} から確認が取れていないため、この状態は推定です。`,

  folder: {
    registry: '実行中のセッション',
    transcripts: '会話ログ',
    jobs: 'バックグラウンドジョブ',
    desktop: 'デスクトップアプリ',
  },
  found: 'あり',
  notFound: 'なし',
  noSessions: '過去 7 日間のセッションはありません。',
  noSessionsAdvice:
    'Claude Code、Codex、Copilot CLI を起動すると表示されます。別の場所に保存している場合は、rookery config add で --claude-dir、--sessions-dir、--codex-dir、--copilot-dir のいずれかを指定してください。',
  notice: {
    'no-transcripts': () =>
      '会話ログのフォルダが見つからないため、タイトル・作業内容・コンテキストを表示できません。rookery config add で --claude-dir か --projects-dir を指定するか、CLAUDE_CONFIG_DIR を設定してください。',
    'context-unreadable': () =>
      `トークン数を読み取れないため、コンテキストを非表示にしています。会話ログの形式が変わった可能性があります。${REPORT}`,
    'tools-unreadable': () =>
      `ツールの呼び出しを読み取れないため、作業内容を表示できません。会話ログの形式が変わった可能性があります。${REPORT}`,
    'status-unreadable': (count) =>
      `実行中のセッション ${count} 件が未知のステータスを返したため、会話ログから推定しています。${REPORT}`,
    'daemon-unreadable': (_, agent) =>
      `${agent} のデーモンから想定どおりの応答がないため、ファイルから状態を判定しています。許可待ちは推測になることがあります。${REPORT}`,
    'records-undated': () =>
      `日時のない記録が多いため、アーカイブのおすすめを停止しています。アプリの形式が変わった可能性があります。${REPORT}`,
    'files-unreadable': (count) =>
      `${count} 件のファイルを読み取れませんでした。以前に読み取れた内容があれば、それを表示しています。`,
    'runs-elsewhere': (count) =>
      `デスクトップのセッション ${count} 件は別のマシンで実行されたため、作業内容とコンテキストを表示できません。`,
    'not-watching': (count) =>
      `${count} 件のフォルダを監視できないため、反映に数秒かかります。読み取り権限を確認してください。Linux では fs.inotify.max_user_watches か max_user_instances を増やしてください。`,
    'reply-unsent': queue.notice,
    'marks-corrupt': (_, path) =>
      `${path} が破損しているため、変更せずに残しています。これから付けるマークはハブを止めると消えます。作り直すには、このファイルを別の場所に移して rookery restart を実行してください。`,
    'marks-newer': (_, path) =>
      `${path} は新しいバージョンの Rookery のものなので、変更せずに残しています。これから付けるマークはハブを止めると消えます。Rookery を更新すると元のマークを使えます。`,
    'marks-unavailable': (_, path) =>
      `${path} を開けないため、マークの表示も保存もできません。権限とディスクの空きを確認してください。`,
  },

  phoneWarning:
    '通信は暗号化されない HTTP で、トークンを知っていれば誰でもあなたの権限でコードを実行できます。信頼できるネットワークかトンネルで使ってください。',

  went: (place) => `${place} に切り替えました。`,
  openingApp: 'Claude アプリで開きます。',
  tmuxPane: (pane) => `tmux ペイン ${pane}`,
  process: (pid) => `プロセス ${pid}`,
  detour: {
    attach: 'バックグラウンドのセッションです。ターミナルからアタッチしてください。',
    resume: 'このセッションは終了しています。ターミナルから再開できます。',
    adopt: 'Remote Control のワーカーで実行中です。claude.ai/code で開くか、引き取ってください。',
    'no-folder': 'フォルダーが見つからないか応答しないため、その場所では再開できません。',
    'no-program': 'Rookery の PATH にプログラムがありません。使えるターミナルで実行してください。',
    detached:
      'tmux、zellij または screen の中にありますが、アタッチしているターミナルがありません。',
    terminal: 'Rookery からは前面に出せないターミナルで実行中です。',
    vscode: 'VS Code で実行中ですが、code コマンドを実行できませんでした。',
    desktop: 'デスクトップアプリで実行中ですが、リンクがありません。アプリ内で探してください。',
    automated: 'スクリプトから実行されているため、開ける画面がありません。',
    unknown: 'プロセスを確認できません。コンテナや別のマシンで実行中の可能性があります。',
    elsewhere: '別のマシンで実行中のため、ここからは画面を開けません。',
    'read-only': '--read-only で起動しているため、セッションの場所の案内だけを行います。',
    demo: 'これはデモのセッションです。実際のセッションなら、そのペインやウィンドウに移動します。',
  },

  justNow: 'たった今',
  underAMinute: '1分未満',
  minutes: (count) => `${count}分`,
  hours: (count) => `${count}時間`,
  days: (count) => `${count}日`,
  ago: (duration) => `${duration}前`,
};
