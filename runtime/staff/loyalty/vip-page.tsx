import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { type VipBadge as BadgeName, maxVipNameLength, vipBadges } from '../../../schemas/loyalty.ts';
import { vipMeasures } from '../../../schemas/rules/vip.ts';
import type { LevelRow } from '../../../schemas/staff/loyalty.ts';
import type { Wording } from '../../../schemas/staff/wording.ts';
import { useTranslation } from '../../lib/translation.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { SelectField } from '../../ui/field.tsx';
import { useReportFormat } from '../../ui/report/format.ts';
import { VipBadge } from '../../ui/reward/vip-badge.tsx';
import { useStaffAction, useStaffQuery } from '../lib/calls.ts';
import { type RewardDraft, rewardDraft, useTypedReward } from '../rewards/reward-draft.ts';
import { RewardField } from '../rewards/reward-field.tsx';
import { AmountField, useTypedAmount } from '../ui/amount-field.tsx';
import { fieldRow } from '../ui/editor.css.ts';
import { Page } from '../ui/layout.tsx';
import { ListEditor } from '../ui/list-editor.tsx';
import { WordingField, useWording } from '../ui/wording-field.tsx';
import { useLevelColumns } from './level-columns.tsx';
import * as styles from './loyalty.css.ts';

interface LevelValues {
  name: Wording;
  badge: BadgeName;
  validBet: string;
  deposits: string;
  hasGift: boolean;
  gift: RewardDraft;
}

function LevelFields(): ReactNode {
  const { t } = useTranslation();
  const { currency } = useReportFormat();
  const [badge, hasGift] = useWatch<LevelValues, ['badge', 'hasGift']>({ name: ['badge', 'hasGift'] });
  return (
    <>
      <WordingField name="name" label={t('staff:loyalty.name')} required maxLength={maxVipNameLength} />
      <div className={styles.badgeChoice}>
        <SelectField
          name="badge"
          label={t('staff:loyalty.badge')}
          options={vipBadges.map((value) => ({ value, label: t(`staff:loyalty.badges.${value}`) }))}
        />
        <VipBadge badge={badge} className={styles.preview} />
      </div>
      <div className={fieldRow}>
        {vipMeasures.map((name) => (
          <AmountField
            key={name}
            name={name}
            label={t(`staff:loyalty.least.${name}`, { currency })}
            allowsZero
          />
        ))}
      </div>
      <Checkbox name="hasGift">{t('staff:loyalty.hasGift')}</Checkbox>
      {hasGift && <RewardField name="gift" label={t('staff:loyalty.gift')} />}
    </>
  );
}

export function VipPage(): ReactNode {
  const { t } = useTranslation();
  const query = useStaffQuery('vipLevels', {});
  const save = useStaffAction('saveVipLevel');
  const remove = useStaffAction('deleteVipLevel');
  const [wording, typedAmount, typedReward] = [useWording(), useTypedAmount(), useTypedReward()];
  const nameOf = (row: LevelRow): string => wording(row.name);

  return (
    <Page title={t('staff:loyalty.vipTitle')} note={t('staff:loyalty.vipNote')}>
      <ListEditor<LevelRow, LevelValues>
        title={t('staff:loyalty.vipTitle')}
        newLabel={t('staff:loyalty.newLevel')}
        emptyText={t('staff:loyalty.noLevels')}
        query={query}
        columns={useLevelColumns(nameOf)}
        rowKey={(row) => row.key}
        nameOf={nameOf}
        valuesOf={(row) => ({
          name: row?.name ?? {},
          badge: row?.badge ?? vipBadges[query.data?.length ?? 0] ?? 'diamond',
          validBet: row?.validBet ?? '',
          deposits: row?.deposits ?? '0',
          hasGift: !row || Boolean(row.gift),
          gift: rewardDraft(row?.gift),
        })}
        fields={() => <LevelFields />}
        save={({ name, badge, validBet, deposits, hasGift, gift }, row) =>
          save({
            key: row?.key,
            revision: row?.revision,
            name,
            badge,
            validBet: typedAmount(validBet),
            deposits: typedAmount(deposits),
            gift: hasGift ? typedReward(gift) : undefined,
          })
        }
        remove={({ key }) => remove({ key })}
      />
    </Page>
  );
}
