import type { CommandWords } from '../en/commands.ts';
import { notify } from './alerts.ts';
import { scripts } from './scripts.ts';

export const commands: CommandWords = {
  help: `Rookery は、Claude Code、Codex、Copilot CLI のセッションを一覧にし、対応が必要なものを知らせます。

使い方: rookery [コマンド] [オプション]

コマンド
  (なし)                 ハブを起動してボードを開く
  inbox                  ターミナルでセッションを整理・アタッチ・開始する
  list [--json] [--all]  ボードを表示する（--all でボードから外れたものも表示）
  status                 tmux やステータスバー向けに 1 行で表示する
  next                   対応が必要なセッション、次に未読のセッションへ順に移動する
  go [SESSION]           セッションへ移動する。必要なら新しいウィンドウで開く
  why SESSION            セッションの状態の根拠を表示する
  show SESSION           会話を表示する（--all、--json も指定可）
  diff SESSION           セッションの変更を表示する。--stat、--json は行数のみ
  new -- PROMPT          バックグラウンドセッションを開始し、ID を表示する
  send SESSION… -- TEXT  メッセージを送る（作業中ならターンの終了後）
  wait SESSION           作業が止まるまで待ち、状態を表示する
  restore                シャットダウンで閉じたセッションを復元する（--dry-run、--yes、--dismiss も可）
  search WORDS…          会話の内容からセッションを探す（--json、--limit N も可）
                         "フレーズ"、project:名前、since:2w、file:パス で絞り込める
  review [--days N]      過去 7 日間（または N 日間）を振り返る（--json、--csv も可）
  doctor                 不具合の報告用に、フォルダ・バージョン・件数を表示する
  notify                 すべての通知先にテスト通知を送る
  open                   ボードを開く（ハブがなければ起動）
  stop                   ハブを停止する
  restart                ハブをバックグラウンドで再起動する（オプション省略時は前回のまま）
  config                 設定と、その指定元を表示する
  config add FLAG…       オプションを設定ファイルに保存して反映する（削除は config remove）
  autostart on|off       ログイン時にハブを起動する
  completion SHELL       bash・zsh・fish 用の補完スクリプトを出力する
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
  --codex-dir DIR        Codex のフォルダ
  --copilot-dir DIR      Copilot CLI のフォルダ
  --remote HOST          ssh で接続できるマシンのセッションも表示する（複数指定可）
  --read-only            セッションへの操作をすべて無効にする
  --reap                 14 日間動きのないバックグラウンドセッションを削除する
  --allow-answers        ボードや inbox から回答できるようにする（Claude Code はプラグインが必要）
  --allow-answers=all    スマートフォンからの回答、閲覧、検索も許可する
  --listen[=PORT]        トンネル経由のスマートフォン向けに 127.0.0.1 で待ち受ける（既定は 7433）
  --listen-lan[=PORT]    LAN で待ち受ける。HTTP のため暗号化されず、トークンでコードを実行できる
  --listen-host NAME     スマートフォンから使う、このマシンの別名（複数指定可）
  --listen-allow-modes M スマートフォンから使える権限モード（既定は default,auto,plan）
  --no-notify            デスクトップ通知を出さない
  --push URL             ntfy のトピックにプッシュ通知を送る（例: https://ntfy.sh/TOPIC）
  --push-after SECONDS   この秒数が過ぎても未対応のときだけプッシュする（既定は 60）
  --on-alert PROGRAM     通知のたびにこのプログラムを実行し、標準入力に JSON を渡す
  --remind MINUTES       この分数が過ぎても未対応なら 1 回だけ再通知する。0 で無効（既定は 15）
  --new-key              ブラウザ用のキーを作り直す
  --timeout SECONDS      wait 用: この秒数で待つのをやめ、1 で終了する
  --cwd DIR              new 用: 作業フォルダ（既定は現在のフォルダ）
  --name NAME            new 用: タイトル
  --agent AGENT          new 用: 開始するエージェント（claude か codex。既定は claude）
  --profile NAME         new 用: プロファイル
  --model MODEL          new 用: モデル
  --effort LEVEL         new 用: 思考の深さ（low〜max）
  --permission-mode MODE new 用: 権限モード
  --worktree             new 用: 専用の git worktree で作業する
  --help, --version

優先順位は、オプション、環境変数 ROOKERY_*、~/.config/rookery/config の順です。`,

  notify,
  scripts,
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
    versions: (agent) => `${agent} のバージョン`,
    counts: (agent) => `${agent} の件数`,
    piles: '状態別の件数',
    locks: 'ロックファイル',
    loaded: 'デーモン上のスレッド',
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
  badCount: (name, value) =>
    `${name} には 1 以上の整数を指定してください（「${value}」は使えません）。`,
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
  cannotWrite: (path, cause) => `${path} に書き込めません（${cause}）。`,
  cannotStore: (flag) =>
    `${flag} の値は、改行や複数種類の引用符を含むため設定ファイルに保存できません。`,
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
  toKeepOrRestart: (line) => `この設定を保存して適用するには: ${line}\n今回だけ適用するには:`,
  toStopAnyway: 'そのまま停止するには:',
  hubSilent: (pid) =>
    `ハブ（プロセス ${pid}）が応答しません。プロセスを終了してから、もう一度お試しください。`,
  hubSuspended: (pid) =>
    `ハブ（プロセス ${pid}）は一時停止中です。起動したターミナルで fg を実行するか、kill -CONT ${pid} で再開してください。`,
  stillStarting:
    '別の rookery コマンドがハブを起動中です。そのコマンドを終了してから、もう一度お試しください。',
  stateHeld: (path) =>
    `別のハブが保存先フォルダ ${path} を使用中で、まだ接続できません。もう一度試すか、そのハブを終了してください。`,
  stateLost: (path) =>
    `状態フォルダ ${path} が削除または移動されたか、アクセスできなくなったため、ハブを停止しました。`,
  hubFailed: (log) => `ハブを起動できませんでした。ログ: ${log}`,
  stateUnusable: (path, code) =>
    `${path} に書き込めません（${code}）。ROOKERY_HOME に書き込み可能なフォルダを指定してください。`,
  diskFull: (path) =>
    `${path} のあるディスクがいっぱいです。空きを作ってから、もう一度お試しください。`,
  noProgram: (program) => `${program} コマンドが PATH に見つかりません。`,
  startedUnseen:
    '端末または tmux で開きましたが、まだ始まっていません。そちらで確認を求めている可能性があります。',
  claudeFailed: (words) => `claude コマンドが失敗しました: ${words}`,
  claudeTooOld: (found, needed) =>
    `プラグインには Claude Code ${needed} 以降が必要です（現在は ${found}）。claude update のあとでやり直してください。ボードはプラグインなしでも使えます。`,
  otherCopy: (profile, source) => `${profile} には別のコピーが入っています: ${source}`,
  toReplace: '置き換えるには:',
  needsShell: '「completion」には bash・zsh・fish のいずれかを指定してください。',
  needsTerminal: 'inbox はターミナルでのみ使えます。',
  forText: 'テキストで表示するには:',
  needsSession: 'ID の先頭かタイトルの一部で、セッションを指定してください。',
  noSuchSession: (typed) => `ID やタイトルが「${typed}」に一致するセッションはありません。`,
  severalSessions: (typed, count) => `「${typed}」に一致するセッションが ${count} 件あります:`,
  toSeeIds: 'ID を確認するには:',
};
