import { expect, test } from 'vitest';
import { withImagePaths } from '../../agents/claude/control/mentions.ts';
import { addressOfTyped } from './pull-requests.ts';
import { withoutDroppedImages } from './start.ts';

test('an image whose token was deleted is left out, and the rest move up', () => {
  expect(withoutDroppedImages('[Image #3] and [Image #1]', ['a', 'b', 'c'])).toEqual({
    prompt: '[Image #2] and [Image #1]',
    images: ['a', 'c'],
  });
});

test.each([
  ['See [Image #1] now', 'See @"/my dir/$&.png" now'],
  ['これ[Image #1]です', 'これ @"/my dir/$&.png" です'],
  ['No [Image #2] here', 'No [Image #2] here @"/my dir/$&.png"'],
  ['Why is @" open', 'Why is @" open @"/my dir/$&.png" @"/my dir/$&.png"'],
])('“%s” names its image', (prompt, sent) => {
  expect(withImagePaths(prompt, ['/my dir/$&.png'])).toBe(sent);
});

test.each([
  ['https://github.com/a/b/pull/7/files#diff', 'https://github.com/a/b/pull/7'],
  ['github.com/a/b/pull/7', 'https://github.com/a/b/pull/7'],
  ['#7', 'https://github.com/c/d/pull/7'],
  ['https://github.com/a/b/issues/7', undefined],
  ['javascript:alert(1)//pull/7', undefined],
])('the pull request typed as %s is %s', (typed, url) => {
  expect(addressOfTyped(typed, [{ url: 'https://github.com/c/d/pull/1' }])).toBe(url);
});
