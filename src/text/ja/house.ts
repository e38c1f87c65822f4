import type { HouseWords } from '../en/house.ts';

export const house: HouseWords = {
  help: 'たすけて！',
  helpMaybe: 'たすけて？',
  leaving: '退室中',
  subagents: (count) => `サブエージェント ${count}`,
  matches: (count, total) => `${total} 部屋中 ${count} 部屋`,
  needYou: {
    above: (count) => `上に要対応 ${count} 件`,
    below: (count) => `下に要対応 ${count} 件`,
  },
  nobody: 'いまは誰もいません',
  nobodyAdvice: 'セッションを開始すると、ミヤマガラスが入居します。',
  noMatch: '一致する実行中のセッションはありません',
  noMatchAdvice: '絞り込みを解除してください。終了したセッションはリストで探せます。',
  moveRoom: 'この部屋を移動',
  noFurther: 'その方向には入れ替えられる部屋がありません。',

  notifyFinished: '1 分を超える作業の完了も通知する',
};
