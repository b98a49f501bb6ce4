import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { migrations } from '../db/migrations/list.ts';
import { type ServerError, codeOf, messageOf, refusal } from '../problem.ts';
import { type Batch, type End, type Head, formatName, formatVersion } from './format.ts';

export function damaged(file: string, reason: string): ServerError {
  return refusal(
    'backup-damaged',
    `${file} is not a whole backup of Livery: ${reason}.`,
    'Give a file that "livery db backup" wrote, still compressed. Nothing was changed.',
  );
}

async function* linesOf(file: string): AsyncGenerator<string> {
  // A failure of either stream reaches the loop.
  const text = pipeline(createReadStream(file), createGunzip({ chunkSize: 1 << 20 }), () => {}).setEncoding(
    'utf8',
  );
  let rest = '';
  for await (const chunk of text) {
    const [first, ...others] = String(chunk).split('\n');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    yield* lines;
  }
}

/** The file's entries. They are trusted to have their types' shapes: the database checks each row. */
export async function* entriesOf(file: string): AsyncGenerator<Head | Batch | End, undefined> {
  try {
    for await (const line of linesOf(file)) yield Object(JSON.parse(line));
  } catch (error) {
    if (codeOf(error) === 'ENOENT')
      throw refusal('file-not-found', `There is no file ${file}.`, 'Check its path.');
    throw damaged(file, error instanceof SyntaxError ? 'it holds other text' : messageOf(error));
  }
}

export function checkHead(file: string, entry: Head | Batch | End | undefined): Head {
  if (!entry || !('format' in entry) || entry.format !== formatName)
    throw damaged(file, 'it holds other text');
  if (
    entry.formatVersion > formatVersion ||
    entry.migrations.some((name, at) => name !== migrations[at]?.name)
  ) {
    throw refusal(
      'backup-too-new',
      `${file} was written by a newer release of Livery.`,
      'Restore it with that release or a later one. Nothing was changed.',
    );
  }
  return entry;
}
