import type { HistoryFault } from '../../core/history/review.ts';
import { isLocked, type Unusable } from '../../store/database.ts';

export const faultOf = (error: Unusable): HistoryFault =>
  isLocked(error) ? 'history-locked' : `history-${error.why}`;
