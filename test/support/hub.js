import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { Api, withKey } from '../../src/client/api.ts';
import { followBoard } from '../../src/client/follow.ts';
import { Home } from './home.js';
import { Stage } from './stage.js';

/** A home with the sessions that `arrange` stages. */
export function staged(arrange = () => {}) {
  const home = new Home();
  const stage = new Stage(home);
  return { ...arrange(stage, home), home, stage };
}

/** The same, with its hub. `start` starts another, once that one has ended. */
export async function withHub(arrange, flags = []) {
  const scene = staged(arrange);
  const start = () => scene.home.hub([...scene.stage.flags, ...flags]);
  return { ...scene, start, hub: await start() };
}

/** The list of all that the event stream has said. It grows until the test ends. */
export function newsFrom({ url, key }, alerts) {
  const news = [];
  const api = new Api(withKey((path, call) => fetch(url + path, call), key));
  const ending = new AbortController();
  // Whether a preview comes depends on how soon after the hub's start this connects.
  followBoard(api, (each) => each.type !== 'preview' && news.push(each), ending.signal, alerts);
  onTestFinished(() => ending.abort());
  return news;
}

/** A request with headers that `fetch` won't send, or over a socket. */
export function send(options) {
  return new Promise((resolve, reject) => {
    const answered = async (answer) => resolve([answer.statusCode, await text(answer)]);
    request({ host: '127.0.0.1', agent: false, ...options }, answered)
      .on('error', reject)
      .end();
  });
}
