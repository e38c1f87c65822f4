import type { ActionWords } from '../en/actions.ts';

export const actions: ActionWords = {
  marked: {
    pin: (what) => `${what}をピン留めしました。`,
    unpin: (what) => `${what}のピンを外しました。`,
    wake: (what) => `${what}を一覧に戻しました。`,
    settle: (what) => `${what}を片付けました。`,
    read: (what) => `${what}を既読にしました。`,
    unread: (what) => `${what}を未読にしました。`,
    snooze: (what, time) => `${what}を${time ? ` ${time} ` : '解除する'}までスヌーズします。`,
    attach: (what) => `${what}から戻りました。`,
    link: (what) => `${what}にプルリクエストを紐付けました。`,
    alias: (what) => `${what}の名前を変更しました。`,
  },
  unlinked: (what) => `${what}の紐付けを解除しました。`,
  undone: '取り消しました。',
  snoozedUntil: (time) => (time ? `${time} までスヌーズ` : '解除するまでスヌーズ'),
  snoozeTitle: 'スヌーズ',
  snooze: { quarter: '15 分', hour: '1 時間', tomorrow: '明日の 9 時まで', woken: '解除するまで' },
  snoozeNote: '新たに入力待ちやエラーになると、その時点で解除されます。',
  alias: 'ボードでの名前',
  aliasNote: 'この名前は Rookery の中だけで使われます。空欄にすると元のタイトルに戻ります。',
  speaker: { user: 'あなた', claude: 'Claude' },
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
  verb: { stop: '停止', delete: '削除', adopt: '引き取る' },
  done: {
    stop: (what) => `${what}を停止しました。`,
    delete: (what) => `${what}を削除しました。`,
    adopt: (what) => `${what}を引き取りました。`,
  },
  cancel: 'キャンセル',
  askingClaude: 'Claude Code に依頼しています…',

  answer: '回答',
  reply: '返信',
  send: '送信',
  allow: '許可',
  deny: '拒否',
  approve: '承認',
  keepPlanning: '計画を続ける',
  asked: 'リクエストの内容',
  reason: '理由',
  reasonNote: '拒否の理由を書くと作業を続け、空欄ならそこで止まります。',
  ownWords: '自由入力',
  noPlan: '計画は書かれていません。プランモードの終了を求めています。',
  withdrawn: 'セッションはもうこの回答を待っていません。',
  answered: {
    allow: (what) => `${what}に許可しました。`,
    deny: (what) => `${what}のリクエストを拒否しました。`,
    choose: (what) => `${what}に回答しました。`,
    reply: (what) => `${what}に送信しました。`,
  },
  noAnswer: {
    plugin: 'ここから回答できるのは、プラグインの入った実行中のセッションだけです。',
    working: '作業中のため、回答するものはまだありません。',
    dialog: 'これはセッションの画面で回答してください。',
  },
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
    profile: 'プロファイル',
    model: 'モデル',
    effort: '思考レベル',
    permissionMode: '権限モード',
    worktree: 'ワークツリー',
    remote: 'Remote Control',
  },
  promptHint: '/ でスキルを選択。画像は貼り付けかドロップで追加できます。',
  nameHint: '空欄なら自動',
  unset: (setting) => (setting ? `既定（設定: ${setting}）` : '既定'),
  started: 'セッションを開始しました。',
  tooManyImages: (most, megabytes) =>
    `添付できる画像は ${most} 枚、合計 ${megabytes} MB までです。`,

  pairPhone: 'スマートフォンをペアリング',
  phoneOff: 'いまはスマートフォンから接続できません。同じネットワークから接続するには:',
  pairOnLan:
    '同じネットワークのスマートフォンでコードを読み取ってください。ホーム画面に追加した場合は、そこでこのリンクを貼り付けます。',
  pairOnLoopback:
    'このマシン内だけで待ち受けています。トンネル経由でリンクを開くか、--listen-lan で再起動してください。',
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
    'bad-request': (cause) => `入力内容に誤りがあります（${cause}）。`,
    'too-large': () => 'サイズが大きすぎるため送信できません。',
    'no-such-session': () => 'このセッションはもうボードにありません。',
    'nothing-to-undo': () => '取り消せる操作はありません。',
    'not-saved': (cause) => `保存できませんでした（${cause}）。何も変更されていません。`,
    unreadable: (cause) => `会話ログを読み込めません（${cause}）。`,
    'read-only': () => '--read-only で起動しているため、セッションは操作できません。',
    demo: () => 'デモのため、実際には何も実行されません。',
    'answers-off': () =>
      'ここから回答するには、プラグインを入れて rookery restart --allow-answers を実行してください。',
    'not-asking': () => 'すでに回答済みか、取り下げられています。この回答は使われていません。',
    'not-taken': () =>
      'セッションが回答を受け取らなかったため、何も実行されていません。セッションで直接回答してください。',
    'wrong-answer': (action) => `このリクエストに「${action}」では回答できません。`,
    'no-slash': () => '/ で始まる返信は送れません。コマンドはセッションで直接入力してください。',
    'host-offline': (host) => `${host} はオフラインです。再接続してからお試しください。`,
    'host-silent': (host) =>
      `${host} から応答がありません。ボードを確認してからやり直してください。`,
    'host-garbled': (host) => `${host} からの応答を読み取れませんでした。`,
    'host-read-only': (host) => `${host} のハブは --read-only で起動しています。`,
    'host-answers-off': (host) =>
      `ここから回答するには、${host} にプラグインを入れ、そちらで rookery restart --allow-answers を実行してください。`,
    'host-not-from-phone': (host) =>
      `スマートフォンから操作するには、${host} にも --allow-answers=all が必要です。`,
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
    'many-folders': (paths) => `候補が複数あります（${paths}）。絶対パスを指定してください。`,
    'mode-not-allowed': (mode) =>
      `スマートフォンからは ${mode} モードで開始できません。別のモードを選ぶか、--listen-allow-modes に追加してください。`,
    'not-from-phone': () =>
      'スマートフォンからは実行できません。プレビューと回答には --allow-answers=all が必要です。',
    'key-reused': () => 'この Idempotency-Key は別のリクエストで使われています。',
    'still-starting': () => 'セッションを開始しています。少し待ってからお試しください。',
    'no-repository': (path) => `${path} は git リポジトリではないため、ワークツリーを作れません。`,
    'no-profile': (name) => `プロファイル ${name} が見つかりません。`,
    'bad-image': (number) => `画像 #${number} は PNG・JPEG・GIF・WebP のいずれでもありません。`,
    'bad-link': (typed) => `「${typed}」はプルリクエストの URL ではありません。`,
    'claude-refused': (words) => `Claude Code に拒否されました:\n${words}`,
    'claude-missing': () =>
      'claude コマンドが見つかりません。claude に PATH が通った環境で rookery restart を実行してください。',
    'claude-silent': () =>
      'Claude Code から応答がありません。ボードを確認してからやり直してください。',
    'long-prompt': () =>
      'プロンプトがこのシステムのコマンドの長さの上限を超えています。ファイルに保存し、そのファイルを指定してください。',
    'one-line-only': () =>
      'npm 版の claude.cmd では 2 行目以降が失われます。1 行にまとめるか、ネイティブ版の Claude Code をお使いください。',
  },
};
