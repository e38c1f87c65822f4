import type { PageWords } from '../en/page.ts';
import { canvas } from './canvas.ts';
import { outage } from './outage.ts';

export const page: PageWords = {
  ...canvas,
  otherLanguage: 'English',
  demo: 'デモ',
  unofficial: '非公式のツールです。Anthropic、OpenAI、GitHub とは関係ありません。',
  close: '閉じる',
  noProject: 'プロジェクトなし',

  lead: {
    waits: 'が対応を待っています',
    failed: 'が停止しました',
    quiet: 'に動きがありません',
    unread: 'が完了しました',
    asks: 'から質問があります',
  },
  nothingNeedsYou: '対応が必要なセッションはありません',
  needYou: (count) => `要対応 ${count} 件`,
  moreNeedYou: (count) => `ほかに要対応 ${count} 件`,
  atWork: (count) => `${count} 件が作業中です。`,
  atRest: '作業中のセッションもありません。',
  loading: 'セッションを読み込み中…',
  ...outage,
  offlineAdvice: 'rookery を起動し直すと自動で再接続します。それまで表示は更新されません。',
  offlineTab: 'オフライン',
  locked: 'このブラウザにはボードのキーがありません',
  lockedAdvice:
    'ハブが表示したリンクを開くか、次のコマンドで新しいリンクを発行してください。次回からはアドレスだけで開けます。',
  fromClone: 'クローンから実行している場合:',
  phone: 'スマホ',
  qrCode: 'リンクの QR コード',
  unpaired: 'この端末をペアリング',
  unpairedAdvice: 'パソコンのボードか inbox で N を押し、リンクをコピーしてください。',
  tokenReplaced:
    'トークンが再発行されました。パソコンで N を押し、新しいリンクを取得してください。',
  pairingLink: 'ペアリング用リンク',
  pair: 'ペアリング',
  outdatedLink: '開いたリンクは古いため、使えません。',
  wrongToken: 'このリンクは無効です。最新のリンクを貼り付けてください。',
  copyForHomeScreen: 'ホーム画面用にペアリング用リンクをコピー',
  phoneOffline: 'パソコンのスリープとネットワークを確認してください。自動で再接続します。',
  details: '詳細',
  lookedIn: '確認した場所',

  counts: '分類',
  views: '表示',
  view: { list: 'リスト', canvas: 'キャンバス', house: 'ハウス', review: '振り返り' },
  automated: '自動実行',
  hint: {
    'needs-you': '待ち時間の長い順',
    stuck: 'エラー、または 15 分間動きなし',
    unread: '最後に見たあとで完了',
    working: '',
    recent: '過去 7 日間',
    archive: '古いもの・役目を終えたもの',
    snoozed: '',
  },
  showMore: (count) => `さらに ${count} 件を表示`,
  showMoreIn: (count, group) => `${group} をさらに ${count} 件表示`,
  showAll: (count) => `${count.toLocaleString('ja')} 件すべてを表示`,
  notices: (count) => `お知らせ ${count} 件`,

  filter: '絞り込み',
  project: 'プロジェクト',
  allProjects: '全プロジェクト',
  matches: (count, total) =>
    count === 0 ? 'ボード上にはありません。' : `${total} 件中 ${count} 件`,
  clearFilter: '絞り込みを解除',

  cannot: {
    choose: '先にセッションを選んでください。クリックかキー操作で選べます。',
    unseen: '選択中のセッションが画面外にありました。もう一度押すと実行します。',
    suggest: 'アーカイブをおすすめするセッションはありません。',
    archive: '先に片付け済みの行を選択してください。',
    moveSheet: '先に Tab キーでプロジェクト名へ移動してください。',
  },
  emptyPile: (pile) => `「${pile}」は空です。`,

  save: '保存',

  start: '開始',
  startAndOpen: '開始して開く',
  answerAtEnd: '回答ボタンは末尾にあります。',
  reasonHint: '拒否する場合の理由（任意）',
  sendWith: (keys) => `${keys} で送信`,
  skillHint: '/ でスキルを選択',
  addImages: '画像を追加',
  skills: 'スキル',

  copied: 'コピーしました。',
  copyText: 'コピー',
  copyBlocked: '手動でコピー',
  copyBlockedNote: (keys) =>
    `このブラウザでは自動でコピーできません。テキストは選択済みです。${keys} を押してください。`,
  textToCopy: 'コピーするテキスト',
  linkMayBeBlocked: '開かない場合は、ブラウザがリンクをブロックしています。',

  fact: {
    title: 'タイトル',
    state: '状態',
    doing: '作業内容',
    line: 'メッセージ',
    tasks: 'タスク',
    context: 'コンテキスト',
    cost: 'コスト',
    remote: 'Remote Control',
    folder: 'フォルダ',
    branch: 'ブランチ',
    worktree: 'ワークツリー',
    where: '実行場所',
    prs: 'プルリクエスト',
    parent: '親セッション',
    children: '子セッション',
    active: '最後の動き',
    id: 'ID',
    why: '判定の理由',
  },
  tasksDone: (done, total) => `${total} 件中 ${done} 件完了`,
  tokens: (used, window) => `${used} / ${window} トークン`,
  windowGuessed: '上限は推定',

  handOffsDue: (count) => `引き継ぎ推奨: ${count} 件`,
  handOffCopied: (ago) => `引き継ぎをコピー済み（${ago}）`,
  handOffLater: {
    working: '完了後に引き継ぎ',
    waiting: '先に回答が必要',
    limit: 'リセット後に引き継ぎ',
  },
  guide: {
    title: '新しいセッションに引き継ぐ',
    why: 'コンテキストがいっぱいになると自動で圧縮され、細部が失われることがあります。今のうちに引き継ぎメモを作りましょう。',
    copy: '指示文をコピーして、セッションを開きます。',
    paste: '貼り付けて送信します。セッションがメモを書き、先へ進む前に確認を求めます。',
    desktop: 'アプリで承認すると、新しいセッションがボードに表示されます。',
    background: '承認すると、Claude がメモをもとに新しいバックグラウンドセッションを始めます。',
    terminal: 'メモをコピーし、/clear のあと、または新しいセッションに貼り付けます。',
    copyAndOpen: 'コピーして開く',
    send: '指示を送る',
    sendStep: '指示を送ります。セッションが引き継ぎメモを書き、先へ進む前に確認します。',
    copyOnly: 'コピーのみ',
    show: '指示文を見る',
    pasteIt: 'コピーした指示文を貼り付けてください。',
    copyAgain: '指示文をコピー',
    afterCommand: 'セッションを開いたら、ここに戻って指示文をもう一度コピーしてください。',
    tooFull:
      'このセッションは応答する余裕がない可能性があるため、メモは新しいセッションが書きます。',
    copyFirst: '指示文をコピーします。このセッションの ID が含まれます。',
    startNew: '同じフォルダで新しいセッションを始めて、貼り付けます。',
    copyForNew: '新しいセッション用にコピー',
  },

  pick: (title) => `${title} を選択`,
  pickSuggested: (count) => `おすすめ ${count} 件を選択`,
  archiving: 'アーカイブ',
  archivedSoFar: (done, total) => `${total} 件中 ${done} 件をアーカイブ済み`,
  archiveButton: (toCopy, toSettle, again) => {
    if (toCopy === 0) return `${toSettle} 件を片付ける`;
    const copy = `${toCopy} 件分の指示文を${again ? '再' : ''}コピー`;
    return toSettle > 0 ? `${copy}し、${toSettle} 件を片付ける` : copy;
  },
  pasteInApp:
    '指示文は Claude アプリのセッションに貼り付けてください。アーカイブしても削除はされません。',
  settledInstead: 'Claude アプリ以外のセッションは、アーカイブの代わりに片付けます。',
  copiedFor: (count) => `${count} 件分の指示文をコピーしました。`,
  clearPicks: '選択を解除',
  finishPicks: '完了',

  notify: '対応が必要になったら通知する',
  notifyBlocked:
    'このブラウザでは通知がブロックされています。許可するか、普段のブラウザで開いてください。',
};
