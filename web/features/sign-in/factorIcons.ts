import {
  IconDeviceMobile,
  IconFingerprint,
  IconLifebuoy,
  IconMail,
  IconMessage,
  type TablerIcon,
} from '@tabler/icons-react';
import type { Factor } from '../../../server/shared/credentials';

export const FACTOR_ICONS: Record<Factor, TablerIcon> = {
  TOTP: IconDeviceMobile,
  PASSKEY: IconFingerprint,
  SMS: IconMessage,
  EMAIL: IconMail,
  RECOVERY_CODE: IconLifebuoy,
};
