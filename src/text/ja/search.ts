import type { SearchWords } from '../en/search.ts';

export const search: SearchWords = {
  locale: 'ja',
  heading: '会話の検索結果',
  searching: (share) => `検索中… ${Math.floor(100 * share)}%`,
  found: (count, hasMore) => (hasMore ? `最新の ${count} 件` : `${count} 件`),
  nothing: 'すべての語を含む会話はありません。',
  tips: '引用符で囲むとフレーズ検索になります。project:名前、since:2w、file:パス で絞り込めます。',
  raiseLimit: (limit) => `最新の ${limit} 件です。続きは --limit で表示できます。`,
  showMore: 'さらに表示',
  brokeOff: '検索が中断されました。入力し直すと再検索します。',
  from: { user: 'あなた: ', claude: '' },
  subagent: 'サブエージェント: ',
  gone: '会話は削除済み',
  goneAdvice: '会話の記録が削除されているため、タイトルだけが残っています。',
  unreadable: (count) => `${count} 件のファイルを読み込めませんでした。`,
  unsearched: {
    offline: (host) => `${host} はオフラインのため検索していません。`,
    'no-hub': (host) => `${host} を検索するには、ハブを起動してください。`,
    older: (host) => `${host} は Rookery が古いため検索していません。`,
    'not-from-phone': (host) => `${host} はスマートフォンからの会話の閲覧を許可していません。`,
  },
  notFromPhone:
    'スマートフォンから会話を検索するには、パソコンで rookery config add --allow-answers=all を実行してください。',
  inSubagent: 'サブエージェント',
  hint: { read: '読む', resume: '再開' },
  match: (place, count) => `一致 ${place} / ${count}`,
  nextMatch: '次の一致',
  previousMatch: '前の一致',
};
