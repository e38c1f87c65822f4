// All that the page can say before it has loaded its words.
export const outage = {
  offline: 'ハブに接続できません',
  tryingAgain: '接続できしだい、自動で表示します。',
};
