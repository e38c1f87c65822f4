import type { ActionWords } from '../en/actions.ts';
import { answers } from './answers.ts';
import { marks } from './marks.ts';
import { messageRefusals, messages } from './messages.ts';
import { sessionCommands } from './session-commands.ts';

export const actions: ActionWords = {
  ...marks,
  ...answers,
  ...messages,
  ...sessionCommands,
  speaker: (agent) => ({ user: 'あなた', claude: agent }),
  noMessages: 'このマシンにはメッセージがありません。',
  reading: '読み込み中…',
  link: 'プルリクエスト',
  linkNote: 'URL を貼り付けてください。空欄にすると紐付けを解除します。',

  confirm: {
    stop: (what) => `${what}を停止しますか？`,
    delete: (what) => `${what}を削除しますか？`,
    adopt: (what) => `${what}をバックグラウンドセッションとして引き取りますか？`,
  },
  consequence: {
    stop: '実行中の作業は中断されます。会話とファイルは残り、アタッチすると再開できます。',
    delete: 'セッションを停止し、Claude のバックグラウンドセッションから削除します。',
    worktree: (name) =>
      `ワークツリー ${name} とそのブランチも削除されます（未保存の変更や未プッシュのコミットがある場合を除く）。`,
    kept: '会話は残ります。「片付け済み」に移り、あとで再開できます。',
    adopt:
      'Remote Control のワーカーを終了します（実行中の作業は中断されます）。その後、Remote Control を有効にしたままこのマシンで続行します。',
  },
  done: {
    stop: (what) => `${what}を停止しました。`,
    delete: (what) => `${what}を削除しました。`,
    adopt: (what) => `${what}を引き取りました。`,
  },
  cancel: 'キャンセル',
  askingClaude: 'Claude Code に依頼しています…',

  noHandOff: {
    working: '作業中に貼り付けると割り込んでしまいます。完了してから引き継いでください。',
    waiting: '今貼り付けると回答として扱われます。先に回答してください。',
    limit: '使用量の上限がリセットされるまで、引き継ぎメモを書けません。',
    stuck: '止まっている原因はコンテキストではありません。開いて確認してください。',
    archive: '引き継ぐには、先に一覧へ戻してください。',
    'no-context': 'コンテキストの使用量が不明なため、まだ引き継げません。',
  },

  newSession: '新規セッション',
  field: {
    prompt: 'プロンプト',
    name: '名前',
    cwd: 'ディレクトリ',
    agent: 'エージェント',
    profile: 'プロファイル',
    model: 'モデル',
    effort: '思考レベル',
    permissionMode: '権限モード',
    terminal: 'ターミナルで開始',
    worktree: 'ワークツリー',
    remote: 'Remote Control',
  },
  promptHint: '/ でスキルを選択。画像は貼り付けかドロップで追加できます。',
  nameHint: '空欄なら自動',
  unset: (setting) => (setting ? `既定（設定: ${setting}）` : '既定'),
  starting: '開始しています…',
  started: 'セッションを開始しました。',
  tooManyImages: (most, megabytes) =>
    `添付できる画像は ${most} 枚、合計 ${megabytes} MB までです。`,

  pairPhone: 'スマートフォンをペアリング',
  phoneOff: 'いまはスマートフォンから接続できません。同じネットワークから接続するには:',
  pairOnLan:
    '同じネットワークのスマートフォンでコードを読み取ってください。ホーム画面に追加した場合は、そこでこのリンクを貼り付けます。',
  pairOnLoopback:
    'このマシン内だけで待ち受けています。トンネル経由でリンクを開くか、rookery config add --listen-lan を実行してください。',
  copyLink: 'リンクをコピー',
  otherAddress: '別のアドレス',
  rotate: 'トークンを再発行',
  confirmRotate: '再発行しますか？',
  rotateNote: 'ペアリング済みの端末とスクリプトはすぐに切断され、新しいリンクが必要になります。',
  rotated: 'トークンを再発行しました。以前のリンクは使えません。',

  limit: { '5-hour': '5時間', '7-day': '7日間' },
  left: (time) => `残り${time}`,

  unreachable: 'ハブに接続できません。',
  failed: (cause) => `実行できませんでした: ${cause}`,
  refusal: {
    ...messageRefusals,
    'bad-request': (cause) => `入力内容に誤りがあります（${cause}）。`,
    'too-large': () => 'サイズが大きすぎるため送信できません。',
    'no-such-session': () => 'このセッションはもうボードにありません。',
    'nothing-to-undo': () => '取り消せる操作はありません。',
    'not-saved': (cause) => `保存できませんでした（${cause}）。何も変更されていません。`,
    unreadable: (cause) => `会話ログを読み込めません（${cause}）。`,
    'read-only': () => '--read-only で起動しているため、セッションは操作できません。',
    demo: () => 'デモのため、実際には何も実行されません。',
    'answers-off': () =>
      'ここから回答するには、rookery config add --allow-answers を実行してください。Claude Code にはプラグインも必要です。',
    'not-asking': () => 'すでに回答済みか、取り下げられています。この回答は使われていません。',
    'not-taken': () =>
      'セッションが回答を受け取らなかったため、何も実行されていません。セッションで直接回答してください。',
    'reply-dropped': () =>
      'Claude Code が返信を受け付けませんでした。中断の後は、セッションで直接入力してください。',
    'wrong-answer': (action) => `このリクエストに「${action}」では回答できません。`,
    'no-slash': () => '/ で始まる返信は送れません。コマンドはセッションで直接入力してください。',
    'host-offline': (host) => `${host} はオフラインです。再接続してからお試しください。`,
    'host-silent': (host) =>
      `${host} から応答がありません。ボードを確認してからやり直してください。`,
    'host-garbled': (host) => `${host} からの応答を読み取れませんでした。`,
    'host-read-only': (host) => `${host} のハブは --read-only で起動しています。`,
    'host-answers-off': (host) =>
      `ここから回答するには、${host} にプラグインを入れ、そちらで rookery config add --allow-answers を実行してください。`,
    'host-not-from-phone': (host) =>
      `スマートフォンから操作するには、${host} でも rookery config add --allow-answers=all を実行してください。`,
    'host-claude-missing': (host) =>
      `${host} のハブが claude コマンドを見つけられません。ログインして rookery restart を実行してください。`,
    'not-background': () =>
      'ここから停止・削除できるのはバックグラウンドセッションだけです。実行中の画面で終了してください。',
    'not-a-worker': () => 'Remote Control のワーカーはすでに終了しています。',
    'no-prompt': () => 'プロンプトを入力してください。',
    'no-folder': (path) =>
      path
        ? `${path} はフォルダではありません。絶対パスか ~ から始まるパスを指定してください。`
        : 'ディレクトリを指定してください。',
    'folder-silent': (path) =>
      `${path} が応答しません。ドライブやマウントを確認して、もう一度お試しください。`,
    'unknown-command': (command) =>
      `Claude Code に ${command} というコマンドやスキルがないため、開始しませんでした。文章として送るには、前に言葉を足してください。`,
    'many-folders': (paths) => `候補が複数あります（${paths}）。絶対パスを指定してください。`,
    'mode-not-allowed': (mode) =>
      `スマートフォンからは ${mode} モードで開始できません。別のモードを選ぶか、rookery config add --listen-allow-modes で許可するモードを指定してください。`,
    'not-from-phone': () =>
      'スマートフォンからは実行できません。プレビューと回答には、パソコンで rookery config add --allow-answers=all を実行してください。',
    'key-reused': () => 'この Idempotency-Key は別のリクエストで使われています。',
    'still-starting': () => 'セッションを開始しています。少し待ってからお試しください。',
    'no-repository': (path) => `${path} は git リポジトリではないため、ワークツリーを作れません。`,
    'no-profile': (name) => `プロファイル ${name} が見つかりません。`,
    'bad-image': (number) => `画像 #${number} は PNG・JPEG・GIF・WebP のいずれでもありません。`,
    'damaged-image': (number) => `画像 #${number} は壊れているため、読み込めません。`,
    'huge-image': (number) =>
      `画像 #${number} は画素数が多すぎます。縮小してから追加してください。`,
    'bad-image-folder': (path) =>
      `${path} に # か " が含まれるため、Claude Code に画像を渡せません。ROOKERY_HOME に別のフォルダーを指定してください。`,
    'bad-link': (typed) => `「${typed}」はプルリクエストの URL ではありません。`,
    'empty-query': () => '検索する語を指定してください。',
    'long-query': () => `検索語は 500 文字以内にしてください。`,
    'bad-since': () =>
      'since: には日付（2026-03-01）、期間（12h、7d、2w）、または today を指定してください。',
    'no-agent': (agent) =>
      `ハブから ${agent} を開始できません。${agent} を一度起動してから、${agent} が PATH にある環境で rookery restart を実行してください。`,
    'not-for-agent': (agent) =>
      `${agent} の開始時に指定できるのは、プロンプト、ディレクトリ、名前、モデルです。それ以外は ${agent} の設定に従います。`,
    'agent-refused': (words) => `エージェントに拒否されました:\n${words}`,
    'no-daemon': (agent) =>
      `${agent} が起動しておらず、起動に使える端末もありません。${agent} を開くか tmux を入れてから、やり直してください。`,
    'no-messages': () => answers.noAnswer.agent,
    'answer-there': () => answers.noAnswer.dialog,
    'claude-refused': (words) => `Claude Code に拒否されました:\n${words}`,
    'claude-missing': () =>
      'claude コマンドが見つかりません。claude に PATH が通った環境で rookery restart を実行してください。',
    'claude-silent': () =>
      'Claude Code から応答がありません。ボードを確認してからやり直してください。',
    'no-terminal': () =>
      'ウィンドウを開けるターミナルがありません。tmux か zellij を起動するか、バックグラウンドで開始してください。',
    'long-prompt': () =>
      'プロンプトがこのシステムのコマンドの長さの上限を超えています。ファイルに保存し、そのファイルを指定してください。',
    'one-line-only': () =>
      'npm 版の claude.cmd では 2 行目以降が失われます。1 行にまとめるか、ネイティブ版の Claude Code をお使いください。',
  },
};
