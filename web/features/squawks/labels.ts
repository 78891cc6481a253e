import { defineMessages } from '../../../server/shared/messages';
import type { SquawkStatus } from '../../../server/shared/squawks';

export const squawkStatusLabels = defineMessages<SquawkStatus>({
  GROUNDED: { en: 'Grounded', zh: '已停飞' },
  OPEN: { en: 'Open', zh: '待处理' },
  DEFERRED: { en: 'Deferred', zh: '保留故障' },
  RESOLVED: { en: 'Resolved', zh: '已解决' },
});
