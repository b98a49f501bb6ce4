import { expect, test } from 'vitest';
import { withParagraphs } from './html.ts';

test.each([
  ['One\r\ntwo\n\n<b>Three</b>', '<p>One<br>\ntwo</p>\n\n<p><b>Three</b></p>'],
  ['<h2>Rules</h2>\nOne\n<hr>\nTwo', '<h2>Rules</h2>\n<p>One</p>\n<hr>\n<p>Two</p>'],
])('typed lines become paragraphs, once: %j', (typed, html) => {
  expect(withParagraphs(typed)).toBe(html);
  expect(withParagraphs(html)).toBe(html);
});

test.each([
  'One line',
  '<p>\nWrapped\n\nsource\n</p>',
  '<ul>\n<li>\nOne\n</li>\n</ul>',
  '<img\nsrc="/a.png"\nalt="">',
])('HTML is left as it is: %j', (html) => {
  expect(withParagraphs(html)).toBe(html);
});
