import type { ConversationWords } from '../en/conversation.ts';

export const conversation: ConversationWords = {
  title: '会話',
  speakers: (agent) => ({ user: 'あなた', claude: agent }),
  speakersInSubagent: (agent) => ({ user: agent, claude: 'サブエージェント' }),
  empty: 'このマシンにはメッセージがありません。',
  reading: '読み込み中…',
  start: 'ここが会話の始まりです',
  earlier: '前のメッセージ',
  toStart: '最初へ',
  toEnd: '最新へ',
  previous: '前のセッション',
  next: '次のセッション',
  tryAgain: '再試行',
  matchLeftOut:
    'この一致は、巻き戻されたやり取りかサブエージェントの作業の中にあるため表示されません。',
  partial: '接続先の Rookery が古いため、直近のメッセージだけを表示しています。',
  compaction: 'ここまでを要約に圧縮しました',
  interrupt: '中断しました',
  outcome: { failed: '失敗', denied: '拒否' },
  subagent: 'サブエージェント',
  noOutput: '出力なし',
  images: (count) => `画像 ${count} 枚`,
  image: '画像',
  moreLines: (count) => `残り ${count} 行`,
  copy: 'コピー',
};
