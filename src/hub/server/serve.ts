// Puts handlers on the routes of the table in src/protocol/routes.ts.
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { BODIES } from '../../protocol/bodies.ts';
import {
  type ParsedBody,
  type ReplyTo,
  ROUTES,
  type Route,
  type RouteName,
  type RouteWith,
} from '../../protocol/routes.ts';
import { bodyOf, limitedTo } from './rejection.ts';

export interface Incoming<Name extends RouteName> {
  /** The path's `:id`. */
  id: string;
  /** Reads and checks the body, so a handler can refuse a call without reading it. */
  body(): Promise<ParsedBody<Name>>;
  context: Context;
}

type Outcome<Name extends RouteName> =
  Name extends RouteWith<{ reply: 'Done' }> ? unknown : ReplyTo<Name> | Response;
export type Handlers = {
  [Name in RouteName]: (call: Incoming<Name>) => Outcome<Name> | Promise<Outcome<Name>>;
};

export function incoming<Name extends RouteName>(name: Name, context: Context): Incoming<Name> {
  const { body: schema }: Route = ROUTES[name];
  const body = async () => (typeof schema === 'string' ? bodyOf(context, BODIES[schema]) : {});
  return { id: context.req.param('id') ?? '', body: body as Incoming<Name>['body'], context };
}

export function mount(app: Hono, name: RouteName, handler: MiddlewareHandler): void {
  const { method, path, body, maxBody }: Route = ROUTES[name];
  if (body) app.on(method, path, limitedTo(maxBody));
  app.on(method, path, handler);
}

/** A handler returns its route's reply or a whole `Response`. For `Done`, its result is ignored. */
export function serve(handlers: Partial<Handlers>): Hono {
  const app = new Hono();
  const add = <Name extends RouteName>(name: Name) =>
    mount(app, name, async (context) => {
      const reply: unknown = await handlers[name]?.(incoming(name, context));
      if (reply instanceof Response) return reply;
      return context.json(ROUTES[name].reply === 'Done' ? {} : (reply as object));
    });
  for (const name of Object.keys(handlers)) add(name as RouteName);
  return app;
}
