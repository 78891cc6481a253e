import { Document, Page, StyleSheet, Text, View } from '@react-pdf/renderer';
import type { ReactElement } from 'react';
import { FONT_FAMILIES } from './fonts';
import type { PrintedColumn, PrintedDocument, PrintedFigure, PrintedRow, PrintedTable } from './printed';

const NAVY = '#0f2747';
const GREY = '#566477';
const RULE = '#d9dfe8';
const TINT = '#f1f5fa';

const styles = StyleSheet.create({
  page: { fontFamily: FONT_FAMILIES, fontSize: 8.5, color: '#16202e', padding: 40, paddingBottom: 56 },
  masthead: { flexDirection: 'row', justifyContent: 'space-between', alignItems: 'flex-end', gap: 24, marginTop: 10 },
  heading: { flex: 1 },
  school: { fontSize: 10, fontWeight: 600 },
  title: { fontSize: 20, fontWeight: 600, color: NAVY },
  subject: { fontSize: 12, marginTop: 2 },
  period: { fontSize: 11, color: NAVY },
  figures: { flexDirection: 'row', gap: 5, marginTop: 14, paddingTop: 12, borderTop: `1.5 solid ${NAVY}` },
  figure: { flexGrow: 1, padding: 7, borderRadius: 4, backgroundColor: TINT },
  highlighted: { backgroundColor: NAVY, color: '#ffffff' },
  figureLabel: { fontSize: 7.5 },
  figureValue: { fontSize: 11, fontWeight: 600 },
  table: { marginTop: 16 },
  tableTitle: { fontSize: 11, fontWeight: 600, color: NAVY, marginBottom: 2 },
  row: { flexDirection: 'row', paddingVertical: 4, borderBottom: `0.5 solid ${RULE}` },
  head: { color: GREY, fontSize: 7.5, borderBottom: `1 solid ${NAVY}`, alignItems: 'flex-end' },
  totals: { fontWeight: 600, backgroundColor: TINT },
  cell: { paddingHorizontal: 3 },
  detail: { fontSize: 7.5, color: GREY },
  aside: { color: GREY, marginTop: 8 },
  footer: { position: 'absolute', bottom: 28, left: 40, right: 90, fontSize: 7.5, color: GREY },
  pageNumber: { position: 'absolute', bottom: 28, right: 40, width: 50, fontSize: 7.5, textAlign: 'right' },
});

function Cells({ columns, row }: { columns: PrintedColumn[]; row: PrintedRow }): ReactElement[] {
  return columns.map(({ width, numeric }, index) => (
    <View key={index} style={[styles.cell, width ? { width } : { flex: 1 }]}>
      <Text style={{ textAlign: numeric ? 'right' : 'left' }}>{row.cells[index]}</Text>
      {!width &&
        row.details?.map((detail, line) => (
          <Text key={line} style={styles.detail}>
            {detail}
          </Text>
        ))}
    </View>
  ));
}

function Table({ table, whenEmpty }: { table: PrintedTable; whenEmpty: string }): ReactElement {
  const { title, columns, rows, totals } = table;
  const line = (row: PrintedRow, index: number): ReactElement => (
    <View key={index} style={styles.row} wrap={false}>
      <Cells columns={columns} row={row} />
    </View>
  );
  return (
    <>
      {/* Starts a new page unless the heading has room for a few rows beneath it. Only an unsplit view is asked. */}
      <View style={styles.table} minPresenceAhead={90} wrap={false}>
        {title && <Text style={styles.tableTitle}>{title}</Text>}
      </View>
      <View>
        <View style={[styles.row, styles.head]} fixed>
          <Cells columns={columns} row={{ cells: columns.map(({ label }) => label) }} />
        </View>
        {rows.length === 0 && <Text style={styles.aside}>{whenEmpty}</Text>}
        {rows.slice(0, -1).map(line)}
        {/* The totals never stand alone on a page. */}
        <View wrap={false}>
          {rows.slice(-1).map(line)}
          {rows.length > 0 && (
            <View style={[styles.row, styles.totals]}>
              <Cells columns={columns} row={{ cells: totals }} />
            </View>
          )}
        </View>
      </View>
    </>
  );
}

function Figure({ figure }: { figure: PrintedFigure }): ReactElement {
  return (
    <View style={[styles.figure, figure.highlighted ? styles.highlighted : {}]}>
      <Text style={styles.figureLabel}>{figure.label}</Text>
      <Text style={styles.figureValue}>{figure.value}</Text>
      {figure.caption && <Text style={styles.figureLabel}>{figure.caption}</Text>}
    </View>
  );
}

export function layOut(printed: PrintedDocument): ReactElement<{ title: string }> {
  const name = [printed.title, printed.subject, printed.period].filter(Boolean).join(' · ');
  return (
    <Document title={name} author={printed.school} language={printed.language}>
      <Page size="LETTER" style={styles.page}>
        <Text style={styles.school}>{printed.school}</Text>
        <Text style={styles.detail}>{printed.contact}</Text>
        <View style={styles.masthead}>
          <View style={styles.heading}>
            <Text style={styles.title}>{printed.title}</Text>
            {printed.subject && <Text style={styles.subject}>{printed.subject}</Text>}
          </View>
          <Text style={styles.period}>{printed.period}</Text>
        </View>
        <View style={styles.figures}>
          {printed.figures.map((figure) => (
            <Figure key={figure.label} figure={figure} />
          ))}
        </View>
        {printed.tables.map((table, index) => (
          <Table key={index} table={table} whenEmpty={printed.whenEmpty} />
        ))}
        {printed.note && <Text style={styles.aside}>{printed.note}</Text>}
        <Text style={styles.footer} fixed>{`${name} · ${printed.footer}`}</Text>
        <Text style={styles.pageNumber} fixed render={({ pageNumber, totalPages }) => `${pageNumber}/${totalPages}`} />
      </Page>
    </Document>
  );
}
