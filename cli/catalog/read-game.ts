import type { CatalogueGame } from '../../schemas/catalogue.ts';
import type { ResolvedMerchant } from '../../schemas/merchant.ts';
import { namedVendors } from '../../server/modules/catalogue/vendors.ts';
import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { quote } from '../diagnostics/wording.ts';
import { type Column, type Field, titleOf } from './columns.ts';
import { readAmount, readCount } from './numbers.ts';
import { type Cell, type Row, rowError } from './rows.ts';
import { Misfit, readCategory, readCode, readImage, readSlotClass, readText, readYesOrNo } from './values.ts';

export interface RowContext {
  merchant: ResolvedMerchant;
  columns: Map<string, Column>;
  /** For rows that name no vendor. */
  vendor: string | undefined;
}

const maxNameLength = 200;

/** What exports write for "none". A game may really be called "None", so its name and code are exempt. */
const nothing = /^(?:[-–—]|n\/?a|null|none|nan|\\N)$/i;

/** A configured vendor by its code or its name, in any letter case; else any code. */
function readVendor(cell: Cell, merchant: ResolvedMerchant): string | Misfit {
  const text = readCode(cell);
  if (text instanceof Misfit) return text;
  const upper = text.normalize('NFKC').toUpperCase();
  const vendors = namedVendors(merchant);
  const known =
    vendors.find(({ code }) => code.toUpperCase() === upper) ??
    vendors.find(({ name }) => name.toUpperCase() === upper);
  if (known) return known.code;
  if (/^[A-Z\d][\w-]{0,39}$/.test(upper) && !nothing.test(text)) return upper;
  return new Misfit(
    'is not a vendor’s code',
    'Write the code, such as ORBIT, or list a vendor of this name in vendors.',
  );
}

/** One row as a game, or else every reason why it is none. */
export function readGame(
  { line, cells }: Row,
  { merchant, columns, vendor }: RowContext,
): CatalogueGame | Diagnostic[] {
  const errors: Diagnostic[] = [];
  const filled = new Map<Column, Cell>();
  for (const cell of cells) {
    const column = columns.get(cell.header);
    if (!column || !cell.text || (column !== 'name' && column !== 'code' && nothing.test(cell.text)))
      continue;
    const other = filled.get(column);
    if (other && other.text !== cell.text) {
      const message =
        `${quote(other.header)} is ${quote(other.text)}, ` +
        `but ${quote(cell.header)} is ${quote(cell.text)}.`;
      errors.push(rowError('columns-disagree', line, message, 'They name the same column. Keep one.'));
    }
    filled.set(column, cell);
  }
  if (vendor && !filled.has('vendorCode')) filled.set('vendorCode', { header: '--vendor', text: vendor });

  function read<Value>(column: Column, reader: (cell: Cell) => Value | Misfit): Value | undefined {
    const cell = filled.get(column);
    const value = cell && reader(cell);
    if (!(value instanceof Misfit)) return value;
    const message = `${quote(cell?.text)} in ${quote(cell?.header)} ${value.reason}.`;
    errors.push(rowError('invalid-value', line, message, value.hint));
    return undefined;
  }
  function demand(field: Field, value: string | undefined): string {
    // A cell that could not be read has its error already.
    if (value === '' || (value === undefined && !filled.has(field))) {
      const start = quote(cells.find(({ text }) => text)?.text ?? '');
      errors.push(
        rowError(
          'missing-value',
          line,
          `The row that starts with ${start} has no ${titleOf(field)}.`,
          'Fill it in, or remove the row.',
        ),
      );
    }
    return value ?? '';
  }

  const readName = (cell: Cell): string | Misfit => readText(cell, maxNameLength);
  const names: Record<string, string> = {};
  for (const column of filled.keys()) {
    const translated = column.startsWith('names.') ? read(column, readName) : undefined;
    if (translated) names[column.slice('names.'.length)] = translated;
  }
  const kind = read('category', readCategory);
  const game: CatalogueGame = {
    code: demand('code', read('code', readCode)),
    name: demand('name', read('name', readName) ?? names[merchant.languages.default] ?? names.en),
    vendorCode: demand(
      'vendorCode',
      read('vendorCode', (cell) => readVendor(cell, merchant)),
    ),
    category: kind?.category,
    slotClass: read('slotClass', readSlotClass) ?? kind?.slotClass,
    image: read('image', readImage),
    minBet: read('minBet', (cell) => readAmount(cell, merchant.currency)),
    lines: read('lines', readCount),
    hot: read('hot', readYesOrNo) ?? false,
    names,
  };
  return errors.length > 0 ? errors : game;
}
