import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useTranslation } from '../../lib/translation.tsx';
import { BannerArt } from '../../ui/banner-art.tsx';
import { button } from '../../ui/button.css.ts';
import * as checkbox from '../../ui/checkbox.css.ts';
import { stack } from '../../ui/common.css.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { RewardCentreLink } from '../../ui/reward-centre-link.tsx';
import { RichText } from '../../ui/rich-text.tsx';
import * as styles from './popup-dialog.css.ts';
import type { PopupDialogProps } from './popup-queue.tsx';

export function PopupDialog({ popup, onClose }: PopupDialogProps): ReactNode {
  const { t } = useTranslation();
  const [forToday, setForToday] = useState(false);
  const close = (): void => onClose(forToday);
  const { title, content = '', promotionType, url, motif } = popup;

  // Following one of its links closes it too.
  const { key } = useLocation();
  const [openedAt] = useState(key);
  const leave = useEffectEvent(close);
  useEffect(() => {
    if (key !== openedAt) leave();
  }, [key, openedAt]);

  return (
    <Dialog variant="card" className={styles.dialog} title={title} onClose={close}>
      <div className={stack} data-part="popup">
        {(url || motif || !/<img\b/i.test(content)) && (
          <div className={styles.picture}>
            <BannerArt
              seed={String(popup.id)}
              image={url}
              motif={motif ?? (promotionType ? 'gift' : 'bell')}
            />
          </div>
        )}
        <RichText html={content} />
        <RewardCentreLink promotionType={promotionType} />
        <div className={styles.foot}>
          <label className={checkbox.row}>
            <input
              type="checkbox"
              className={checkbox.box}
              checked={forToday}
              onChange={({ target }) => setForToday(target.checked)}
            />
            {t('notices.notToday')}
          </label>
          <button type="button" className={button.secondary} onClick={close}>
            {t('notices.gotIt')}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
