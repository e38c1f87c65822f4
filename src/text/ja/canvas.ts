import type { CanvasWords } from '../en/canvas.ts';

export const canvas: CanvasWords = {
  legend: '凡例',
  zoomIn: '拡大',
  zoomOut: '縮小',
  actualSize: (percent) => `${percent}、100% に戻す`,
  fitAll: '全体表示',
  rearrange: '並べ直す',
  rearranged: 'シートを並べ直しました。',
  sheetsPutBack: 'シートを元の配置に戻しました。',
  sheetPutBack: (project) => `${project} を元の位置に戻しました。`,
  goToFirstMatch: '最初の一致へ移動',
  matchesInList: (count) => `${count} 件をリストで表示`,
  moveSheet: (project) => `${project} を移動`,
  move: { Left: '左へ移動', Up: '上へ移動', Down: '下へ移動', Right: '右へ移動' },
  onlyArchive: '片付け済みだけのプロジェクト',
  parent: (title) => `↳ 親: ${title}`,
};
