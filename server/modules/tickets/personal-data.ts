import { type DataPart, rowsOf } from '../privacy/data-part.ts';

export const ticketData: DataPart = {
  exported: rowsOf('prize_tickets', ['id', 'game', 'drawn_at', 'prize']),
};
