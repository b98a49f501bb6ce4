// Whether the text on a page can be read: whole, in a font that the site ships, and in the page's language.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { JSHandle, Page } from '@playwright/test';
import { packageRoot } from '../../cli/package-root.ts';

type Texts = JSHandle<Text[]>;

/** The text that shows in the topmost dialog, or else on the page. */
export function visibleTexts(page: Page): Promise<Texts> {
  return page.evaluateHandle(() => {
    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const isForScreenReaders = (element: Element | null): boolean =>
      element !== null &&
      (getComputedStyle(element).clipPath === 'inset(50%)' || isForScreenReaders(element.parentElement));
    const texts: Text[] = [];
    while (walker.nextNode()) {
      const text = walker.currentNode as Text;
      const shows = text.data.trim() && text.parentElement!.checkVisibility({ visibilityProperty: true });
      if (shows && !isForScreenReaders(text.parentElement)) texts.push(text);
    }
    return texts;
  });
}

/** Texts that leave their box, or that a box around them cuts. Those within `except` may be. */
export function cutTexts(texts: Texts, except: string) {
  return texts.evaluate((nodes, exempt) => {
    const pen = document.createElement('canvas').getContext('2d')!;
    function measure(text: string, element: Element) {
      const { fontWeight, fontSize, fontFamily } = getComputedStyle(element);
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      return pen.measureText(text);
    }

    function isCut(node: Text) {
      const range = document.createRange();
      range.selectNode(node);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      // A line's box is its font's, which tall marks may leave and most letters do not fill.
      const ink = measure(node.data, node.parentElement!);
      const inkTop = top + ink.fontBoundingBoxAscent - ink.actualBoundingBoxAscent;
      const inkBottom = bottom - ink.fontBoundingBoxDescent + ink.actualBoundingBoxDescent;
      let isLoose = false;
      for (let box = node.parentElement; box; box = box.parentElement) {
        const { display, overflowX, overflowY, position } = getComputedStyle(box);
        if (display === 'inline' || display === 'contents' || (isLoose && position === 'static')) continue;
        if (overflowX === 'auto' && box.scrollWidth > box.clientWidth) return false;
        const edge = box.getBoundingClientRect();
        const confines = overflowX !== 'visible' || box.matches('a, button, label, body');
        if (confines && (left < edge.left - 1 || right > edge.right + 1)) return true;
        if (overflowY === 'auto' || position === 'fixed' || box.dataset.part === 'badge') return false;
        if (overflowY !== 'visible' && (inkTop < edge.top - 1.5 || inkBottom > edge.bottom + 1.5))
          return true;
        isLoose = position === 'absolute';
      }
      return false;
    }

    const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const fields = [
      ...scope.querySelectorAll<HTMLInputElement | HTMLSelectElement>('input[placeholder], select'),
    ]
      .filter((field) => field.checkVisibility({ opacityProperty: true }) && !field.closest(exempt))
      .flatMap((field) => {
        const text = 'placeholder' in field ? field.placeholder : (field.selectedOptions[0]?.text ?? '');
        const { paddingLeft, paddingRight } = getComputedStyle(field);
        const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
        return measure(text, field).width > room + 1 ? [text] : [];
      });
    const cut = nodes.filter((node) => !node.parentElement!.closest(exempt) && isCut(node));
    return [...new Set([...cut.map(({ data }) => data), ...fields])];
  }, except);
}

/** Texts for which Chromium fell back on a font of this machine, and characters that it drew as an empty box. */
export async function unshippedTexts(page: Page, texts: Texts) {
  const { elements, boxes } = await texts.evaluate((nodes) => {
    const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true })!;
    pen.font = `20px ${getComputedStyle(document.body).fontFamily}`;
    function draw(character: string) {
      pen.clearRect(0, 0, 40, 40);
      pen.fillText(character, 10, 30);
      return pen.getImageData(0, 0, 40, 40).data.join();
    }
    const unassigned = draw('\u0378');
    const characters = new Set(nodes.flatMap(({ data }) => data.match(/[^\p{ASCII}\p{Z}\p{Cf}]/gu) ?? []));

    for (const old of document.querySelectorAll('[data-has-text]')) old.removeAttribute('data-has-text');
    for (const node of nodes) if (/\P{ASCII}/u.test(node.data)) node.parentElement!.dataset.hasText = '';
    return {
      boxes: [...characters].filter((character) => draw(character) === unassigned),
      elements: [...document.querySelectorAll('[data-has-text]')].map((element) => ({
        text: element.textContent,
        stack: getComputedStyle(element).fontFamily,
      })),
    };
  });
  const tools = await page.context().newCDPSession(page);
  await tools.send('DOM.enable');
  await tools.send('CSS.enable');
  const { root } = await tools.send('DOM.getDocument', { depth: 0 });
  const { nodeIds } = await tools.send('DOM.querySelectorAll', {
    nodeId: root.nodeId,
    selector: '[data-has-text]',
  });
  const fallbacks = await Promise.all(
    nodeIds.map(async (nodeId, index) => {
      const { text, stack } = elements[index];
      const { fonts } = await tools.send('CSS.getPlatformFontsForNode', { nodeId });
      // The East Asian stacks name the devices' own fonts first.
      const strays = fonts.filter(
        ({ isCustomFont, familyName }) => !isCustomFont && !stack.includes(familyName),
      );
      return strays.map(({ familyName }) => `${text} (${familyName})`);
    }),
  );
  await tools.detach();
  return [...new Set([...fallbacks.flat(), ...boxes])];
}

const leaves = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value as object).flatMap(leaves);

/** The runs of words between the placeholders of a language's texts. */
function phrasesOf(tag: string) {
  const folder = join(packageRoot, 'locales', tag);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json') && !file.startsWith('staff'))
    .flatMap((file) => leaves(JSON.parse(readFileSync(join(folder, file), 'utf8'))))
    .flatMap((text) => text.split(/\{\{.*?\}\}/).map((phrase) => phrase.trim()));
}

/** Gives the texts that are, or hold a phrase of, Livery's English, and that this language does not share. */
export function englishFinder(tag: string) {
  const own = new Set(phrasesOf(tag));
  const english = new Set(phrasesOf('en').filter((phrase) => /[a-z]{2}/.test(phrase) && !own.has(phrase)));
  const long = [...english].filter((phrase) => phrase.split(' ').length >= 3);
  return async (texts: Texts, except: string) => {
    const shown = await texts.evaluate(
      (nodes, exempt) =>
        nodes.filter((node) => !node.parentElement!.closest(exempt)).map(({ data }) => data.trim()),
      except,
    );
    return [...new Set(shown)].filter(
      (text) => english.has(text) || long.some((phrase) => text.includes(phrase)),
    );
  };
}
