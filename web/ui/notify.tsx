import { notifications } from '@mantine/notifications';
import { IconAlertCircle, IconCheck } from '@tabler/icons-react';
import type { Message } from '../../server/shared/messages';
import { common } from './messages';
import { translate } from './text';

const SUCCESS_MS = 3000;
const ERROR_MS = 6000;

type Notice = string | Message;

const textOf = (notice: Notice): string => (typeof notice === 'string' ? notice : translate(notice));

export const describeError = (error: unknown): string =>
  error instanceof Error && error.message ? error.message : translate(common.unexpected);

export const notify = {
  success(notice: Notice): void {
    const message = textOf(notice);
    notifications.show({
      message,
      role: 'status',
      color: 'green',
      icon: <IconCheck size={16} />,
      autoClose: SUCCESS_MS,
    });
  },
  error(notice: Notice): void {
    const message = textOf(notice);
    // The id keeps one fault from stacking up the same notice.
    notifications.show({
      id: message,
      message,
      color: 'red',
      icon: <IconAlertCircle size={16} />,
      autoClose: ERROR_MS,
    });
  },
  /** For whatever a `catch` caught. */
  failure(error: unknown): void {
    notify.error(describeError(error));
  },
};
