import type { MessageWords } from '../en/messages.ts';

export const messages: MessageWords = {
  queueIt: '予約',
  queueNote: '返信は、今のターンが終わったときに送信します。',
  queuedFor: (what) => `${what}に予約しました。ターンが終わったら送信します。`,
  notSentTo: (what, why) => `${what}には送信していません。${why}`,
  cancelReply: '予約を取り消す',
  dismiss: '確認した',
  replyCancelled: (what) => `${what}への返信を取り消しました。`,
  replyDismissed: (what) => `${what}の未送信の返信を消しました。`,
  keptAsDraft: '内容は下書きに残しています。',
  nothingQueued: '予約中の返信はありません。',

  message: 'メッセージ',
  messageTo: (what) => `${what}へのメッセージ`,
  messageNote: 'すぐに送信します。作業中のセッションには、ターンが終わったときに届きます。',
  continueAll: 'すべて続行',
  continuePrompt: '続けてください',
  noneAtLimit: '利用上限で止まっているセッションはありません。',
  resetsLater: (time) => `上限のリセットは ${time} です。それまでは再び止まることがあります。`,

  picked: (count) => `${count} 件を選択中`,
  pickedRows: '選択した行',
  pickRow: '選択',
  unpickAll: '選択を解除',

  allowForSession: 'このセッション中は許可',
  grantsNote: (grants) => `このセッション中に許可する範囲: ${grants}`,
  grant: {
    rule: (rule) => rule,
    folder: (path) => `${path} へのアクセス`,
    edits: () => 'ファイルの編集と一般的なファイル操作',
  },
};

export const messageRefusals = {
  'not-running': () => 'このセッションは実行されていません。先に開いてください。',
  'no-plugin': () =>
    'このセッションにはプラグインが入っていません。rookery install を実行してから、起動または再開してください。',
  'queue-full': (most: string) => `このセッションには、すでに ${most} 件の返信を予約しています。`,
  'not-queued': () => 'その返信はすでに送信されたか、取り消されています。',
};

export const messageHelp = {
  cancelReply: '予約した返信を取り消す',
  continueAll: '利用上限で止まったセッションをすべて続行',
  pick: '選択（まとめて送信・マーク）',
};
