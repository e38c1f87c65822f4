import { Api, type Transport } from '../../client/api.ts';

export const transport: Transport = (path, call) => fetch(path, call);

export const sayHello = () => new Api(transport).hello().catch(() => undefined);

/** The hub that served this page. */
export const hello = await sayHello();

export const onPhone = Boolean(hello?.phone);
/** Whether this page may see what was said: peek, and requests. */
export const mayRead = !onPhone || Boolean(hello?.answers);
