import { API_CAUSES, type ApiCause, type Failure } from '../../../core/session/session.ts';
import { DAY, MINUTE } from '../../../core/thresholds.ts';

const LIMIT =
  /hit your .{0,20}limit|limit reached|usage limit|rate.?limit|out of extra usage|\b429\b/i;
const EPOCH = /limit reached\|(\d{10})\b/i;
const CLOCK_TIME =
  /resets? (?:at )?(?:(\w{3})\w* (\d\d?)(?:,| at) )?(\d\d?)(?::(\d\d))? ?([ap]m)(?: \(([\w/+-]+)\))?/i;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** Each calls for something different from the user. The first that fits is taken. */
const CAUSES: Record<ApiCause, RegExp> = {
  login: /run \/login|not logged in|API Error: 401\b/i,
  billing: /credit balance|API Error: 402\b/i,
  'too-long': /prompt is too long|request too large|context limit/i,
  model: /issue with the selected model/i,
  overloaded: /API Error: 529\b|overloaded/i,
  server: /API Error: 5\d\d\b/i,
  network: /unable to connect|connection error|request timed out/i,
};

/** A usage limit is told only in words, and so is the time it resets. */
export function failureFromText(text: string, at: number, isLimit = false): Failure {
  const head = text.slice(0, 500);
  if (!isLimit && (!LIMIT.test(head) || /context limit/i.test(head))) {
    const cause = API_CAUSES.find((each) => CAUSES[each].test(head));
    return cause ? { kind: 'api', cause } : { kind: 'api' };
  }
  const epoch = EPOCH.exec(head)?.[1];
  const resetsAt = epoch ? Number(epoch) * 1000 : nextClockTime(head, at);
  return resetsAt ? { kind: 'limit', resetsAt } : { kind: 'limit' };
}

/** The first moment after `at` that reads as "1:30am (Asia/Tokyo)" or "Oct 9, 10am". */
function nextClockTime(text: string, at: number): number | undefined {
  const [, month, day, hour, minute = 0, half, zone] = CLOCK_TIME.exec(text) ?? [];
  // The record's date may be so late that a year further on there is none.
  if (!hour || Number.isNaN(new Date(at + 400 * DAY).getTime())) return undefined;
  const offset = zoneOffset(zone);
  if (!offset) return undefined;

  const wall = new Date(at + offset(at));
  const now = wall.getTime();
  wall.setUTCHours((Number(hour) % 12) + (half?.toLowerCase() === 'pm' ? 12 : 0), +minute, 0, 0);
  if (month) {
    wall.setUTCMonth(MONTHS.indexOf(month.toLowerCase()), Number(day));
    if (wall.getTime() < now - DAY) wall.setUTCFullYear(wall.getUTCFullYear() + 1);
  } else if (wall.getTime() < now - MINUTE) wall.setUTCDate(wall.getUTCDate() + 1);
  // Asked twice, in case the clocks change in between.
  return wall.getTime() - offset(wall.getTime() - offset(at));
}

function zoneOffset(timeZone: string | undefined): ((at: number) => number) | undefined {
  try {
    const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
    return (at) => {
      const [, sign, hours = 0, minutes = 0] =
        /GMT([+-])(\d\d):(\d\d)/.exec(format.format(at)) ?? [];
      return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
    };
  } catch {
    return undefined;
  }
}
