import { Api, type Transport } from '../../client/api.ts';

export const transport: Transport = (path, call) => fetch(path, call);

export const sayHello = () => new Api(transport).hello().catch(() => undefined);

/** The hub that served this page. */
export const hello = await sayHello();
