import type { AnswerWords } from '../en/answers.ts';

export const answers: AnswerWords = {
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
  noteNeedsNo: (yes, no) =>
    `入力した内容が送られるのは「${no}」のときだけです。「${yes}」では送られません。`,
  noteKept: '入力した内容は送信せず、返信の下書きに残しました。',
  wentOn: '返信を書いている間に会話が進みました。新しいメッセージを確認してから送信してください。',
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
    phone:
      'スマートフォンで会話を読んだり回答したりするには、パソコンで rookery config add --allow-answers=all を実行してください。',
    plugin: 'ここから回答できるのは、プラグインの入った実行中のセッションだけです。',
    agent:
      'このセッションには、ここから回答や送信ができません。セッションを開いて操作してください。',
    working: '作業中のため、回答するものはまだありません。',
    dialog: 'これはセッションの画面で回答してください。',
  },
};
