import type { ReactNode } from 'react';
import { Link, Navigate, type To, useLocation } from 'react-router-dom';
import { overPageRoute } from '../lib/over-page.ts';
import { useAddressWith, usePageNumber } from '../lib/params.ts';
import { PageControls } from './page-controls.tsx';

/** Links to a list's pages, kept in the `page` parameter. An address beyond the end goes to the last page. */
export function Pager({ totalPages }: { totalPages: number }): ReactNode {
  const current = usePageNumber();
  const addressWith = useAddressWith();
  const addressOf = (page: number): To => addressWith({ page: page > 1 ? String(page) : undefined });
  const { pathname, state } = useLocation();
  // A dialog's pages share its one entry in the history, so that Back closes it.
  const history = overPageRoute(pathname) && { replace: true, state };

  if (current > Math.max(1, totalPages)) return <Navigate to={addressOf(totalPages)} {...history} replace />;
  return (
    <PageControls
      current={current}
      totalPages={totalPages}
      control={(page, props) => <Link to={addressOf(page)} {...history} {...props} />}
    />
  );
}
