import type * as en from '../en/alerts.ts';

export const alerts: typeof en.alerts = {
  workedFor: (duration) => `作業時間 ${duration}`,
  stillWaiting: (duration) => `${duration}待っています`,
  needYou: (count) => `${count} 件のセッションが対応を待っています`,
  finished: (count) => `${count} 件のセッションが完了しました`,
  more: (count) => `ほか ${count} 件`,
  open: '開く',
  testTitle: 'Rookery のテスト通知',

  failed: {
    desktop: (cause) =>
      `デスクトップ通知を表示できません。${cause}。rookery notify でテストできます。`,
    push: (cause) => `プッシュ通知を送信できません。${cause}。rookery notify でテストできます。`,
    program: (cause) =>
      `--on-alert のプログラムが失敗しました。${cause}。rookery notify でテストできます。`,
  },
  cause: {
    desktop: {
      ENOENT:
        'notify-send をインストールするか、rookery config add --no-notify でオフにしてください',
      ETIMEDOUT: 'デスクトップが応答しません',
      other: '通知が拒否されたか、通知を表示するサービスが動いていません',
    },
    push: {
      401: 'トークンまたはパスワードが正しくありません',
      403: 'このトピックには書き込み権限のあるトークンが必要です',
      429: 'サーバーの送信上限に達しました',
      ETIMEDOUT: 'サーバーが応答しません',
      status: 'サーバーが受け付けませんでした。トピックの URL を確認してください',
      other: 'サーバーに接続できません',
    },
    program: {
      ENOENT: '見つかりません。引数を付けずにプログラムだけを指定してください',
      EACCES: '実行権限がありません',
      ETIMEDOUT: '制限時間を超えたため終了させました',
      other: 'エラーで終了しました',
    },
  },
};

export const notify: typeof en.notify = {
  sent: '送信済み',
  failed: '失敗',
  off: 'オフ',
  channel: {
    desktop: 'デスクトップ',
    push: 'プッシュ',
    program: 'プログラム',
    page: 'ページ',
    inbox: 'inbox',
  },
  unheard: { page: '通知をオンにしたページは開いていません', inbox: '開いていません' },
  noDesktop: 'この環境にはデスクトップがありません',
  turnOn: 'オンにするには:',
  notTheHubs: '実行中のハブとは設定が異なるため、ここで指定された設定をテストしました。',
  noHub: 'ハブが動いていないため、実際の通知は届きません。起動するには:',
  badTopic: (name) =>
    `${name} には ntfy のトピックの URL を指定してください。トピック名は英数字、-、_ で 64 文字までです。`,
  badDelay: (name, value, most) =>
    `${name} には 0〜${most} の数を指定してください（指定値:「${value}」）。`,
};
