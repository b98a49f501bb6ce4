import { useQueryClient } from '@tanstack/react-query';
import { ArrowLeft } from 'lucide-react';
import { type ComponentType, type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Extension } from '../../../schemas/api/declare.ts';
import { unreadMessagesCall } from '../../../schemas/api/endpoints.generated.ts';
import { keysOf } from '../../../schemas/keys.ts';
import { memberPages } from '../../../schemas/member-pages.ts';
import { useApi } from '../../lib/api.ts';
import { useSession } from '../../lib/session.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { stack } from '../../ui/common.css.ts';
import { MemberLink } from '../../ui/member-link.tsx';
import { useChoice } from '../../ui/report/address.ts';
import { Authenticator } from './authenticator.tsx';
import { AvatarView } from './avatar-view.tsx';
import { ContactView } from './contact-view.tsx';
import { NicknameView } from './nickname-view.tsx';
import { Overview } from './overview.tsx';
import { Password } from './password.tsx';
import { PayoutView } from './payout-view.tsx';
import * as styles from './security.css.ts';
import { Sessions } from './sessions.tsx';
import { type View, type ViewProps, views } from './views.ts';
import { ForgottenWithdrawPasswordView, WithdrawPasswordView } from './withdraw-password-view.tsx';

const screens: Record<View, [ComponentType<ViewProps>, Extension?]> = {
  avatar: [AvatarView, 'profile'],
  nickname: [NicknameView, 'profile'],
  mobileNum: [(props) => <ContactView kind="mobileNum" {...props} />, 'profile'],
  email: [(props) => <ContactView kind="email" {...props} />, 'profile'],
  password: [Password],
  withdrawPassword: [WithdrawPasswordView, 'profile'],
  forgottenWithdrawPassword: [ForgottenWithdrawPasswordView, 'profile'],
  authenticator: [Authenticator, 'security'],
  sessions: [Sessions, 'security'],
  payoutAccounts: [PayoutView, 'withdrawals'],
};

/** An overview, or the one view that `?edit=` names. `?then=` names the member page to return to afterwards. */
export function SecurityPage(): ReactNode {
  const { t } = useTranslation();
  const api = useApi();
  const { member } = useSession();
  const { state } = useLocation();
  const navigate = useNavigate();
  const queryClient = useQueryClient();
  const offered = views.filter((name) => {
    const [, extension] = screens[name];
    return !extension || api.offers(extension);
  });
  const view = useChoice('edit', offered);
  const returnTo = useChoice('then', keysOf(memberPages)) ?? 'securityCenter';
  const goesBack = useChoice('then', ['back']) && state?.under;
  const [outcome, setOutcome] = useState<string>();
  const [shownView, setShownView] = useState(view);
  if (view !== shownView) {
    setShownView(view);
    if (view) setOutcome(undefined);
  }
  const page = useRef<HTMLDivElement>(null);
  const lastView = useRef(view);

  // The link that was followed has gone. The focus goes to the view's heading, or back to its row.
  useEffect(() => {
    const left = lastView.current;
    if (left === view) return;
    lastView.current = view;
    page.current?.parentElement?.scrollTo(0, 0);
    const target = page.current?.querySelector<HTMLElement>(view ? 'h3' : `[data-view="${left}"]`);
    (target ?? page.current?.querySelector('a'))?.focus({ preventScroll: true });
  }, [view]);
  if (!member) return null;

  function finish(text: string): void {
    setOutcome(text);
    void queryClient.invalidateQueries({ queryKey: [unreadMessagesCall.name] });
    void (goesBack ? navigate(-1) : navigate(`/member/${returnTo}`, { replace: true, state }));
  }

  const [Screen] = view ? screens[view] : [];
  return (
    <div ref={page} className={stack}>
      <output className={styles.done}>{!view && outcome}</output>
      {Screen ? (
        <div className={styles.view}>
          <MemberLink page={returnTo} className={styles.back}>
            <ArrowLeft className={styles.backIcon} />
            {t('security:back')}
          </MemberLink>
          <Screen member={member} onDone={finish} />
        </div>
      ) : (
        <Overview member={member} />
      )}
    </div>
  );
}
