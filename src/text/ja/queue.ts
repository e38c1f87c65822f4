import type { QueueWords } from '../en/queue.ts';

const replies = (count: number) => (count === 1 ? '返信' : `返信 ${count} 件`);

export const queue: QueueWords = {
  queued: (count) => `${replies(count)}を予約中`,
  unsent: (count, cause) => `${replies(count)}は未送信（${cause}）`,
  cause: {
    hub: '先にハブが停止しました',
    session: '先にセッションが終了しました',
    refused: 'セッションが受け付けませんでした',
  },
  notice: (count, title) => `「${title}」に予約していた返信 ${count} 件は送信されませんでした。`,
};
