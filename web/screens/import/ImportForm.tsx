import { Alert, Button, Progress, Radio, Stack, Switch, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { EXPORT_FORMATS } from '../../../server/shared/exports';
import {
  importKindLabels,
  type ImportKind,
  type ImportOptions,
  type ImportQuestion,
} from '../../../server/shared/imports';
import { download } from '../../app/download';
import { DownloadMenu } from '../../features/exports/DownloadMenu';
import { PersonSelect } from '../../features/people/PersonSelect';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import { ColumnMatches } from './ColumnMatches';
import { FileDrop } from './FileDrop';
import { answers, kindHints, messages, questions } from './messages';
import { Problems } from './Problems';
import { Summary } from './Summary';
import { useImport } from './useImport';

export function ImportForm({ kind }: { kind: ImportKind }): ReactNode {
  const t = useText();
  const [file, setFile] = useState<File | null>(null);
  const [options, setOptions] = useState<ImportOptions>({});
  const [answered, setAnswered] = useState<ImportQuestion[]>([]);
  const [{ busy, progress, report, saved = false, failure }, send] = useImport(kind);

  const preview = (chosen: File | null, changed: ImportOptions): void => {
    setFile(chosen);
    setOptions(changed);
    void send(chosen, { ...changed, dryRun: true });
  };
  const change = (changes: ImportOptions): void => preview(saved ? null : file, { ...options, ...changes });
  const choose = (chosen: File): void => {
    // What was said of one file's columns and dates holds for its corrected copy, and for no other.
    const corrected = !saved && chosen.name === file?.name;
    if (!corrected) setAnswered([]);
    preview(chosen, corrected ? options : { bill: options.bill, personId: options.personId });
  };
  const open = report?.question && !options[report.question.option] ? [report.question] : [];
  const template = (
    <DownloadMenu formats={EXPORT_FORMATS} onChoose={(format) => download(`/data/template/${kind}?format=${format}`)}>
      {t(messages.template)}
    </DownloadMenu>
  );

  return (
    <>
      <Section title={t(importKindLabels[kind])} description={t(kindHints[kind])} actions={template}>
        <Stack>
          {kind === 'logbook' && (
            <PersonSelect
              kind="pilot"
              label={t(messages.whose)}
              maw={360}
              value={options.personId ?? null}
              onChange={(id) => change({ personId: id ?? undefined })}
            />
          )}
          {kind === 'flights' && (
            <Switch
              label={t(messages.bill)}
              description={t(messages.billHint)}
              checked={options.bill ?? false}
              onChange={(event) => change({ bill: event.currentTarget.checked })}
            />
          )}
          <FileDrop file={file} disabled={busy} onChange={choose} />
          {(saved ? [] : [...answered, ...open]).map((question) => (
            <Radio.Group
              key={question.option}
              label={t(questions[question.option])}
              value={options[question.option] ?? null}
              onChange={(answer) => {
                setAnswered([...answered, ...open.filter((each) => each === question)]);
                change({ [question.option]: answer });
              }}
            >
              {question.choices.map((choice) => {
                const wording = question.option === 'sheet' ? undefined : answers[choice];
                return <Radio key={choice} value={choice} label={wording ? t(wording) : choice} mt="xs" />;
              })}
            </Radio.Group>
          ))}
          {busy && (
            <div>
              <Text size="sm" mb={4}>
                {progress ? t(messages[progress.stage], { ...progress }) : t(messages.reading)}
              </Text>
              <Progress
                aria-label={t(messages.title)}
                animated
                value={progress ? (100 * progress.done) / progress.total : 0}
              />
            </div>
          )}
          {failure && (
            <Alert color="red" title={failure}>
              <Button variant="default" size="xs" onClick={() => change({})}>
                {t(messages.checkAgain)}
              </Button>
            </Alert>
          )}
        </Stack>
      </Section>
      {report && <Summary report={report} saved={saved} busy={busy} onImport={() => void send(file, options)} />}
      {report && report.errors.length > 0 && <Problems errors={report.errors} />}
      {report && !saved && report.columns.length > 0 && (
        <ColumnMatches report={report} mapping={options.mapping ?? {}} onChange={(mapping) => change({ mapping })} />
      )}
    </>
  );
}
