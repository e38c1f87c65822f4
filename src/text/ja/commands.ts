import type { CommandWords } from '../en/commands.ts';

export const commands: CommandWords = {
  help: `Rookery は、このマシンの Claude Code セッションを一覧にし、対応が必要なものを知らせます。

使い方: rookery [コマンド] [オプション]

コマンド
  (なし)                 ハブを起動してボードを開く
  inbox                  ターミナルでセッションを整理・アタッチ・開始する
  list [--json] [--all]  ボードを表示する（--all でボードから外れたものも表示）
  status                 tmux やステータスバー向けに 1 行で表示する
  next                   いちばん長く待っているセッションへ移動する
  why ID                 セッションの状態の根拠を表示する（ID は先頭だけでも可）
  review [--days N]      過去 7 日間（または N 日間）を振り返る（--json、--csv も可）
  doctor                 不具合の報告用に、フォルダ・バージョン・件数を表示する
  open                   ボードを開く（ハブがなければ起動）
  stop                   ハブを停止する
  restart                ハブをバックグラウンドで再起動する（オプション省略時は前回のまま）
  install [--force]      Claude Code にプラグインを入れる（--force で別のコピーを置き換え）
  uninstall              プラグインを取り除く

オプション
  --port N               127.0.0.1 のポート。1024〜65535（既定は 8797）
  --lang en|ja           コマンドとデモの言語
  --demo                 架空のセッションを表示する（読み込みも保存もしない）
  --no-open              ブラウザを開かない
  --claude-dir DIR       読み込む Claude Code のプロファイル（複数指定可）
  --projects-dir DIR     会話ログをこのフォルダから読み込む
  --sessions-dir DIR     デスクトップアプリの claude-code-sessions フォルダ
  --remote HOST          ssh で接続できるマシンのセッションも表示する（複数指定可）
  --read-only            セッションへの操作をすべて無効にする
  --reap                 14 日間動きのないバックグラウンドセッションを削除する
  --allow-answers        プラグインの入ったセッションに、ボードや inbox から回答できるようにする
  --allow-answers=all    スマートフォンからの回答とプレビューも許可する
  --listen[=PORT]        トンネル経由のスマートフォン向けに 127.0.0.1 で待ち受ける（既定は 7433）
  --listen-lan[=PORT]    LAN で待ち受ける。HTTP のため暗号化されず、トークンでコードを実行できる
  --listen-host NAME     スマートフォンから使う、このマシンの別名（複数指定可）
  --listen-allow-modes M スマートフォンから使える権限モード（既定は default,auto,plan）
  --new-key              ブラウザ用のキーを作り直す
  --help, --version

優先順位は、オプション、環境変数 ROOKERY_*、~/.config/rookery/config の順です。`,

  demoNote: '表示しているのは架空のセッションです。Ctrl+C で終了します。',
  running: (count) => `${count} 件のセッションを表示しています。Ctrl+C で終了します。`,
  alreadyRunning: (address) => `すでに起動しています: ${address}`,
  openIt: 'キーが未登録のブラウザで開くには:',
  linkWorksOnce: 'このリンクは 5 分以内に 1 回だけ使えます。2 回目からはアドレスだけで開けます。',
  stopped: '停止しました。',
  notRunning: 'ハブは起動していません。',
  restarted: (address) => `バックグラウンドで起動しました: ${address}`,
  dropped: (flags) => `次のオプションは引き継がれていません: ${flags}`,
  installed: (profile) => `プラグインをインストールしました: ${profile}`,
  afterInstall:
    '新しいセッションから有効になり、ハブも自動で起動します。開いているセッションでは /reload-plugins を実行してください。/rookery でペインが開きます。',
  uninstalled: (profile) => `プラグインを削除しました: ${profile}`,
  afterUninstall: '開いているセッションでは、/reload-plugins を実行するまで有効なままです。',
  inPluginsConfig: (path) => `プラグインが起動するハブのオプションは ${path} に書いてください。`,
  notInstalled: (profile) => `プラグインはインストールされていません: ${profile}`,
  pairAt: (link) => `スマートフォンのペアリング: ${link}`,
  toPair: 'スマートフォンをペアリングするには、ボードか inbox で N を押してください。',
  phoneOnLan: (port) => `ポート ${port} をネットワークに公開しています。`,
  phoneOnLoopback: (port) => `ポート ${port} はこのマシン内だけで待ち受けています（トンネル用）。`,
  lookedIn: '確認した場所:',

  needYou: (count) => `要対応 ${count}`,
  statusPart: {
    stuck: (count) => `停止中？ ${count}`,
    unread: (count) => `未読 ${count}`,
    working: (count) => `作業中 ${count}`,
  },
  nobodyWaits: '対応が必要なセッションはありません。',
  allQuiet: '対応不要',
  snoozed: 'スヌーズ中',
  showAll: '--all で表示',

  why: { state: '状態', pile: '分類', signals: '根拠（信頼度の高い順）' },
  doctor: {
    hub: 'ハブ',
    hubRunning: (version, port) => `${version}（ポート ${port}）`,
    hubStopped: '停止中',
    stateFolder: '保存先フォルダ',
    config: '設定ファイル',
    folders: 'フォルダ',
    versions: 'Claude Code のバージョン',
    counts: '件数',
    entries: 'レジストリの登録',
    alive: 'うちプロセスが実行中',
    transcripts: '読み込んだ会話ログ',
    jobs: 'バックグラウンドジョブ',
    records: 'アプリの記録',
    unreadableFiles: '読み取れないファイル',
    skippedLines: '読み飛ばした行',
    unknownRecords: '未知の種類のレコード',
    remotes: 'ほかのマシン',
    notices: 'お知らせ',
    none: 'なし',
  },

  unknownCommand: (name) => `「${name}」というコマンドはありません。`,
  unknownFlag: (flag) => `${flag} というオプションはありません。`,
  didYouMean: 'もしかして:',
  seeHelp: 'コマンドとオプションの一覧:',
  strayWord: (word) => `「${word}」はオプションでも、オプションの値でもありません。`,
  needsValue: (flag) => `${flag} には値が必要です。`,
  takesNoValue: (flag) => `${flag} に値は指定できません。`,
  notForCommand: (flag, command) => `${flag} は「${command}」では使えません。`,
  notWithDemo: (flag) => `デモは読み込みも保存もしないため、${flag} は使えません。`,
  notWith: (flag, other) => `${flag} は ${other} と同時には使えません。`,
  notInConfig: (flag) => `${flag} は設定ファイルではなく、コマンドラインで指定してください。`,
  badPort: (name, value) =>
    `${name} には 1024〜65535 の数値を指定してください（指定された値:「${value}」）。`,
  badDays: (name, value, most) =>
    `${name} には 1〜${most} の数値を指定してください（指定された値:「${value}」）。`,
  oneFormat: '--json と --csv は同時に指定できません。',
  badLanguage: (name, value) =>
    `${name} には en か ja を指定してください（指定された値:「${value}」）。`,
  badSwitch: (name, value) =>
    `${name} には 1 か 0 を指定してください（指定された値:「${value}」）。`,
  badReach: (name, value) =>
    `${name} には local か all を指定してください（指定された値:「${value}」）。`,
  badHost: (name, value) =>
    `${name} にはホスト名か user@host を指定してください（指定された値: ${value}）。ポートやオプションは ssh の設定ファイルに書きます。`,
  badName: (name, value) =>
    `${name} にはスキームやポートを付けずにホスト名を指定してください（指定された値:「${value}」）。`,
  badMode: (name, value, modes) => `${name} の「${value}」は使えません。指定できる値: ${modes}`,
  needsListen: (flag) => `${flag} は --listen か --listen-lan と一緒に指定してください。`,
  phonePortBusy: (port) => `スマートフォン用のポート ${port} は使用中です。`,
  badRoot: (name, value) => `${name} には絶対パスを指定してください（指定された値:「${value}」）。`,
  openQuote: '引用符が閉じられていません。',
  inConfig: (path, line, problem) => `${path} の ${line} 行目: ${problem}`,
  badConfig: (path, cause) =>
    `${path} を読み取れません（${cause}）。64 KB 以下の UTF-8 テキストにしてください。`,
  missingFolder: (name, path) => `${name} に指定されたフォルダ ${path} が見つかりません。`,
  withoutIt: '指定せずに実行するには:',
  forExample: '例:',
  useDefaults: '既定の場所から読み込むには:',
  portBusy: (port) => `ポート ${port} は別のプログラムが使用しています。`,
  portHasDemo: (port) => `ポート ${port} では、実際のセッションではなくデモを表示しています。`,
  portHasHub: (port) => `ポート ${port} では、デモではなく実際のセッションを表示しています。`,
  portHasStranger: (port) => `ポート ${port} は、保存先フォルダの異なる Rookery が使用しています。`,
  otherPort: '別のポートで起動するには:',
  otherSettings: (names) => `起動中のハブと設定が異なります: ${names}`,
  otherVersion: (version) => `起動中のハブはバージョン ${version} です。`,
  toRestart: 'この設定で再起動するには:',
  toStopAnyway: 'そのまま停止するには:',
  hubSilent: (pid) =>
    `ハブ（プロセス ${pid}）が応答しません。プロセスを終了してから、もう一度お試しください。`,
  hubFailed: (log) => `ハブを起動できませんでした。ログ: ${log}`,
  stateUnusable: (path, code) =>
    `${path} に書き込めません（${code}）。ROOKERY_HOME に書き込み可能なフォルダを指定してください。`,
  diskFull: (path) =>
    `${path} のあるディスクがいっぱいです。空きを作ってから、もう一度お試しください。`,
  noClaude: 'claude コマンドが PATH に見つかりません。',
  claudeFailed: (words) => `claude コマンドが失敗しました: ${words}`,
  claudeTooOld: (found, needed) =>
    `プラグインには Claude Code ${needed} 以降が必要です（現在は ${found}）。claude update のあとでやり直してください。ボードはプラグインなしでも使えます。`,
  otherCopy: (profile, source) => `${profile} には別のコピーが入っています: ${source}`,
  toReplace: '置き換えるには:',
  needsTerminal: 'inbox はターミナルでのみ使えます。',
  forText: 'テキストで表示するには:',
  needsId: '「why」にはセッションの ID が必要です。',
  noSuchSession: (id) => `ID が「${id}」で始まるセッションはありません。`,
  severalSessions: (id, count) => `ID が「${id}」で始まるセッションが ${count} 件あります。`,
  toSeeIds: 'ID を確認するには:',
};
