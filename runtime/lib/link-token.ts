let taken: { token: string; pathname: string } | undefined;

/** Takes a one-use link's token out of the address before the router or an operator's script can see it. */
export function takeLinkTokenFromAddress(): void {
  const { pathname, search, hash } = location;
  if (hash.length < 2 || !/\/(resetPassword|activate)\/?$/i.test(pathname)) return;
  taken = { token: hash.slice(1), pathname };
  history.replaceState(history.state, '', pathname + search);
}

export function pendingLinkToken(): string | undefined {
  return taken?.pathname === location.pathname ? taken.token : undefined;
}

export function forgetLinkToken(): void {
  taken = undefined;
}
