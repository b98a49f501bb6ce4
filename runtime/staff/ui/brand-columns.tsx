import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useTranslation } from '../../lib/translation.tsx';
import type { BrandOf, Column, ValueColumn } from '../../ui/report/columns.ts';
import { useChosenBrand, useMay, useMe } from '../lib/staff.tsx';
import { link } from './console.css.ts';

interface AcrossBrands<Row> {
  /** To spread among a table's columns: none while one brand is chosen. */
  brandColumn: Column<Row>[];
  /** For the `Report`, so that each row has its own currency and time zone. */
  brandOf: BrandOf<Row> | undefined;
}

export function useAcrossBrands<Row extends { brand: string }>(): AcrossBrands<Row> {
  const { t } = useTranslation();
  const { brands } = useMe();
  if (useChosenBrand()) return { brandColumn: [], brandOf: undefined };
  const find = (row: Row): (typeof brands)[number] | undefined => brands.find(({ id }) => id === row.brand);
  return {
    brandColumn: [
      { kind: 'text', header: t('staff:brand.label'), value: (row) => find(row)?.name ?? row.brand },
    ],
    brandOf: find,
  };
}

interface NamedPlayer {
  brand: string;
  id: number;
  account: string;
}

/** A player's account name, which leads to their page for those who may see it. */
export function PlayerLink({ brand, id, account }: NamedPlayer): ReactNode {
  const name = <bdi>{account}</bdi>;
  if (!useMay()('player', brand)) return name;
  return (
    <Link className={link} to={`/players/${brand}/${id}`}>
      {name}
    </Link>
  );
}

export function playerColumn<Row>(
  header: string,
  playerOf: (row: Row) => NamedPlayer,
): ValueColumn<Row, unknown> {
  return {
    kind: 'text',
    header,
    value: (row) => playerOf(row).account,
    cell: (row) => <PlayerLink {...playerOf(row)} />,
  };
}
