import { Api, type Transport } from '../../client/api.ts';
import { SECOND } from '../../core/thresholds.ts';
import type { Hello } from '../../protocol/protocol.ts';
import { showOutage } from './outage.ts';
import { untilAnswered } from './retry.ts';

const PATIENCE = 5 * SECOND;

export const transport: Transport = (path, call) => fetch(path, call);

const impatient = new Api((path) => fetch(path, { signal: AbortSignal.timeout(PATIENCE) }));

export const sayHello = () => impatient.hello().catch(() => undefined);

/** Asks until the hub answers. */
export const awaitHello = (onFailure?: () => void) => untilAnswered<Hello>(sayHello, onFailure);

/** The hub that served this page. Nothing is drawn before it is known, since all controls depend on it. */
export const hello = await awaitHello(showOutage);
document.body.replaceChildren();

export const onPhone = Boolean(hello.phone);
/** Whether this page may see what was said: peek, and requests. */
export const mayRead = !onPhone || Boolean(hello.answers);
