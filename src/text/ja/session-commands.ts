import type { SessionCommandWords } from '../en/session-commands.ts';
import { messageHelp } from './messages.ts';

export const sessionCommands: SessionCommandWords = {
  action: {
    open: '開く',
    resume: '再開',
    peek: '会話',
    handOff: '引き継ぐ',
    pullRequest: 'プルリクエストを開く',
    remote: 'claude.ai/code で開く',
    pin: 'ピン留め',
    unpin: 'ピンを外す',
    snooze: 'スヌーズ',
    wake: 'スヌーズ解除',
    keep: '一覧に戻す',
    settle: '片付ける',
    read: '既読にする',
    unread: '未読にする',
    readAll: 'すべて既読にする',
    rename: '名前を変更',
    link: 'プルリクエストを紐付け',
    stop: '停止',
    delete: '削除',
    adopt: '引き取る',
    copyId: 'ID をコピー',
    copyLink: 'リンクをコピー',
    copyCommand: 'コマンドをコピー',
    undo: '取り消す',
  },
  disabled: {
    wake: 'スヌーズ中でも片付け済みでもありません。',
    settle: 'すでに片付け済みです。時間がたつとボードから消えます。',
    read: '未読にできるのは、完了または失敗したあとも開いているセッションだけです。',
    readAll: '未読はありません。',
    pullRequest: 'プルリクエストがありません。P で紐付けられます。',
    remote: 'Remote Control が無効のため、claude.ai/code では開けません。',
    tooFull:
      'コンテキストが一杯で、引き継ぎメモを書けない可能性があります。Web のボードから、新しいセッション向けの指示をコピーできます。',
  },
  sessions: (count) => `${count} 件のセッション`,
};

export const commandHelp = {
  ...messageHelp,
  peek: '会話を読む',
  changes: '変更を見る',
  answer: '回答・返信（--allow-answers が必要）',
  handOff: '新しいセッションに引き継ぐ',
  pin: 'ピン留め／解除',
  snooze: 'スヌーズ（続けて数字で期間を選択）',
  wake: 'スヌーズ解除／一覧に戻す',
  settle: sessionCommands.action.settle,
  read: '既読／未読にする',
  readAll: sessionCommands.action.readAll,
  rename: sessionCommands.action.rename,
};

export const searchKeys = {
  filter: '絞り込みと、すべての会話の検索',
  stepMatch: '見つかった会話で、次または前の一致へ',
};
