import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { forgetLinkToken, pendingLinkToken } from '../../lib/link-token.ts';

/** The token of the link that opened the page, or of one that was followed in this tab while it was open. */
export function useLinkToken(): string | undefined {
  const { pathname, search, hash, state } = useLocation();
  const navigate = useNavigate();
  const [token, setToken] = useState(pendingLinkToken);
  if (hash.length > 1 && hash.slice(1) !== token) setToken(hash.slice(1));
  useEffect(() => {
    forgetLinkToken();
    if (hash) void navigate(pathname + search, { replace: true, state });
  }, [pathname, search, hash, state, navigate]);
  return token;
}
