import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const vipData: DataPart = { exported: rowsOf('vip_totals', [], ['valid_bet']) };
