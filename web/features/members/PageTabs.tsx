import { Stack, Tabs } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import classes from './PageTabs.module.css';

interface PageTabsProps<Value extends string> {
  label: string;
  tabs: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
  variant?: 'default' | 'pills';
  /** The chosen tab's content. */
  children: ReactNode;
}

/** Tabs whose choice lives in the address. On a phone they scroll sideways, and one alone is not drawn. */
export function PageTabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  variant,
  children,
}: PageTabsProps<Value>): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // scrollIntoView would also move the page.
    const row = scroller.current;
    const tab = row?.querySelector<HTMLElement>('[data-active]');
    if (row && tab) row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
  }, [value]);
  const content = <Stack gap="var(--page-gap)">{children}</Stack>;
  if (tabs.length < 2) return content;
  return (
    <Tabs value={value} onChange={(chosen) => onChange(chosen as Value)} variant={variant} miw={0}>
      <div ref={scroller} className={classes.scroller}>
        <Tabs.List aria-label={label} miw="max-content" style={{ flexWrap: 'nowrap' }}>
          {tabs.map((tab) => (
            <Tabs.Tab key={tab.value} value={tab.value} className={classes.tab}>
              {tab.label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
      </div>
      <Tabs.Panel value={value}>{content}</Tabs.Panel>
    </Tabs>
  );
}
