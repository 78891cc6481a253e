import { Button, SegmentedControl, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { graphql } from 'react-relay';
import { tallyLabels } from '../../../server/shared/experience';
import { PROGRAMS, type Program } from '../../../server/shared/vocabulary';
import { useLiveQuery } from '../../app/relay/useLiveQuery';
import { Boundary } from '../../ui/Boundary';
import { Fact, Facts } from '../../ui/Facts';
import { useFormat } from '../../ui/format';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import { LogbookExport } from '../exports/LogbookExport';
import type { ExperiencePanelQuery } from './__generated__/ExperiencePanelQuery.graphql';
import type { ExperienceRequirement } from './__generated__/RequirementList_progress.graphql';
import { ConfirmModal } from './ConfirmModal';
import { CurrencyList } from './CurrencyList';
import { messages, programTabs } from './messages';
import { PriorTotalsModal } from './PriorTotalsModal';
import { RequirementList } from './RequirementList';

const query = graphql`
  query ExperiencePanelQuery($personId: ID!) {
    person(id: $personId) {
      program
      experience {
        viewerCanConfirm
        viewerCanRecord
        priorEntryCount
        totals {
          total
          dual
          solo
          pic
        }
        priorTotals {
          total
          ...PriorTotalsModal_totals
        }
        progress {
          program
          ...RequirementList_progress
        }
        ...CurrencyList_experience
      }
    }
  }
`;

function Panel({ personId }: { personId: string }): ReactNode {
  const t = useText();
  const format = useFormat();
  const [{ person }, refetch] = useLiveQuery<ExperiencePanelQuery>(query, { personId }, ['Flight', 'Person']);
  const [chosen, setChosen] = useState<Program | null>(null);
  const [confirming, setConfirming] = useState<ExperienceRequirement | null>(null);
  const [editingPrior, setEditingPrior] = useState(false);
  const experience = person?.experience;
  if (!experience) return null;

  const program = chosen ?? person.program ?? 'PPL';
  const progress = experience.progress.find((one) => one.program === program);
  const onConfirm = experience.viewerCanConfirm ? setConfirming : undefined;
  const close = (): void => {
    setConfirming(null);
    setEditingPrior(false);
    void refetch();
  };

  return (
    <Section
      title={t(messages.experience)}
      description={t(messages.sources, {
        hours: Number(experience.priorTotals.total),
        entries: experience.priorEntryCount,
      })}
      actions={
        <>
          <LogbookExport personId={personId} size="xs" />
          {experience.viewerCanRecord && (
            <Button variant="default" size="xs" onClick={() => setEditingPrior(true)}>
              {t(messages.priorExperience)}
            </Button>
          )}
        </>
      }
    >
      <Stack gap="md">
        <Facts>
          {(['total', 'dual', 'solo', 'pic'] as const).map((key) => (
            <Fact key={key} label={t(tallyLabels[key])} large>
              {format.hours(experience.totals[key])}
            </Fact>
          ))}
        </Facts>
        <SegmentedControl
          aria-label={t(messages.requirements)}
          value={program}
          onChange={(value) => setChosen(value as Program)}
          data={PROGRAMS.map((value) => ({ value, label: t(programTabs[value]) }))}
        />
        {progress && <RequirementList progress={progress} personId={personId} onConfirm={onConfirm} />}
        <CurrencyList experience={experience} onConfirmHolding={onConfirm && (() => onConfirm('INSTRUMENT_HOLDING'))} />
        <Text size="xs" c="dimmed">
          {t(messages.advice)}
        </Text>
      </Stack>
      {confirming && <ConfirmModal personId={personId} requirement={confirming} onClose={close} />}
      {editingPrior && <PriorTotalsModal personId={personId} totals={experience.priorTotals} onClose={close} />}
    </Section>
  );
}

/** Hours, progress toward each certificate, and currency. */
export function ExperiencePanel({ personId }: { personId: string }): ReactNode {
  return (
    <Boundary key={personId}>
      <Panel personId={personId} />
    </Boundary>
  );
}
