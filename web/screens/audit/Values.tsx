import { IconArrowRight } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { NO_VALUE } from '../../ui/format';
import { common } from '../../ui/messages';
import { useText, type Translate } from '../../ui/text';
import { fieldLabels, labelFrom, valueLabels } from './labels';
import { messages } from './messages';
import classes from './Values.module.css';

const MOST_SHOWN_AT_ONCE = 5;

const fieldsOf = (values: unknown): Map<string, unknown> => new Map(Object.entries(values ?? {}));

function show(value: unknown, t: Translate): string {
  if (value == null || value === '') return NO_VALUE;
  if (typeof value === 'boolean') return t(value ? common.yes : common.no);
  if (Array.isArray(value)) return value.map((item) => show(item, t)).join(', ');
  if (typeof value !== 'object') return labelFrom(valueLabels, String(value), t);
  return [...fieldsOf(value)].map(([name, item]) => `${labelFrom(fieldLabels, name, t)} ${show(item, t)}`).join(', ');
}

/** What an edit changed, field by field; for a record made or removed, what it held. */
export function Values(props: { before: unknown; after: unknown }): ReactNode {
  const t = useText();
  const [before, after] = [fieldsOf(props.before), fieldsOf(props.after)];
  const isEdit = props.before != null && props.after != null;
  const changes = [...new Set([...before.keys(), ...after.keys()])]
    .map((name) => ({ name, old: show(before.get(name), t), now: show(after.get(name), t) }))
    .filter(({ old, now }) => old !== now)
    .map(({ name, old, now }) => (
      <div key={name} className={classes.change}>
        <span className={classes.name}>{labelFrom(fieldLabels, name, t)}</span>{' '}
        {props.before != null && <del>{old}</del>}
        {isEdit && <IconArrowRight size={12} role="img" aria-label={t(messages.becomes)} />}
        {props.after != null && <ins>{now}</ins>}
      </div>
    ));
  if (changes.length <= MOST_SHOWN_AT_ONCE) return changes;
  return (
    <details className={classes.more}>
      <summary>{t(messages.showValues, { count: changes.length })}</summary>
      {changes}
    </details>
  );
}
