import type { DemoWords } from '../en/demo.ts';

export const demo: DemoWords = {
  titles: {
    migration: '請求書に通貨を追加',
    sessions: 'セッションを Cookie から移行',
    translate: 'オンコール手順書の翻訳',
    images: 'ベースイメージの軽量化',
    ranking: '検索ランキングの見直し',
    dependencies: '依存パッケージの更新',
    flaky: '不安定な決済テストの修正',
    audit: 'ドキュメントのリンク点検',
    offline: '再接続時のフォーム同期',
    bench: 'リリースノートの下書き',
    server: '開発サーバーの起動',
    webhooks: '失敗した Webhook の再送',
    alerts: 'ディスク警告の整理',
    onboarding: '初回登録の短縮',
    rankingTests: 'ランキングのベンチマーク',
    darkMode: 'カートのダークモード対応',
    digest: '朝のダイジェスト',
    refunds: '一部返金の調査',
    prototype: '地図表示の試作',
    tax: '明細ごとの税の端数処理',
  },
  lines: {
    migrate: '開発用 DB にマイグレーションを適用',
    question: 'セッションの保存先は Redis と Postgres のどちらにしますか？',
    buildImage: 'ワーカーのイメージをビルド',
    rankingDone:
      '新しさを加味するようにしました。例外ケース 2 件はプルリクエストに記載しています。',
    dependenciesDone: '14 件を更新しました。テストはすべて通っています。',
    runTests: '決済のテストを実行',
    step: 'カートの競合状態を解消',
    looking: 'まず現在の実装を確認します。',
    done: '完了しました。テストも通っています。',
  },
  prompt: (title) => `「${title}」をお願いします。変更は最小限で。`,
};
