import type { Transaction } from '../../../platform/database/client';
import { messages as general } from '../../../platform/messages';
import { refuse } from '../../../platform/refusal';
import { paymentMethodLabels, TRANSACTION_AMOUNTS, transactionAmountLabels } from '../../../shared/billing';
import { draftTransaction, openMonthsCheck, saveTransactions } from '../../ledger/batch';
import { choice, column, date, decimal, text } from '../columns';
import { Directory } from '../directory';
import { defineImporter } from '../importer';
import { messages } from '../messages';
import { exportedId, Presence, signatureOf } from '../presence';

const method = choice(paymentMethodLabels, {
  CARD: 'Credit Card|Debit Card|Visa|Mastercard|Amex|CC',
  CHECK: 'Cheque',
  TRANSFER: 'ACH|Wire|Bank Transfer|Zelle',
});

export const transactionColumns = {
  date: column(date, 'Date', '日期', 'Transaction Date|Payment Date'),
  person: column(text, 'Person', '姓名', 'Name|Student|学员|Student Name|Client|Customer|User|Member'),
  personId: column(text, 'Person ID', '人员编号', 'Email|Student Email|Student ID'),
  payment: column(decimal, 'Payment', '付款', 'Paid|Amount Paid'),
  fee: column(decimal, 'Other Charge', '其他费用', 'Charge'),
  credit: column(decimal, 'Credit', '减免'),
  refund: column(decimal, 'Refund', '退款'),
  adjustment: column(decimal, 'Adjustment', '调整'),
  amount: column(decimal, 'Amount', '金额'),
  type: column(
    choice(transactionAmountLabels, { fee: 'Charge|Invoice|收费' }),
    'Type',
    '类型',
    'Transaction Type|Kind',
  ),
  method: column(method, 'Method', '支付方式', 'Payment Method'),
  reference: column(text, 'Reference', '凭证号', 'Ref|Check Number|Check No'),
  description: column(text, 'Description', '备注', 'Memo|Notes|Note|Reason'),
  voidReason: column(text, 'Void Reason', '作废原因'),
  id: column(text, 'ID', '编号'),
};

const signatureFor = (transaction: Transaction): string =>
  signatureOf([
    transaction.personId,
    transaction.date,
    transaction.reference,
    ...TRANSACTION_AMOUNTS.map((name) => transaction[name]),
  ]);

export const transactions = defineImporter({
  columns: transactionColumns,
  required: [['date'], ['person', 'personId'], [...TRANSACTION_AMOUNTS, 'amount']],
  columnsFor: {
    person: ['person', 'personId'],
    ...Object.fromEntries(TRANSACTION_AMOUNTS.map((name) => [name, [name, 'amount' as const]])),
  },
  example: {
    date: '2026-03-16',
    person: 'Sample Student',
    payment: '500.00',
    fee: '',
    credit: '',
    refund: '',
    adjustment: '',
    method: 'check',
    reference: '1042',
    description: '',
  },

  async run({ w, eachRow, batchFor }) {
    const directory = await Directory.of(w);
    const existing = await w.tx.transaction.findMany({ where: { schoolId: w.actor.schoolId } });
    const presence = await Presence.of(
      w,
      'Transaction',
      existing.map((each) => ({ id: each.id, signature: signatureFor(each) })),
    );
    const assertOpen = await openMonthsCheck(w);
    const accepted = batchFor<{ id: string; transaction: Transaction; signature: string; sourceId?: string }>(
      async (rows) => {
        await saveTransactions(
          w,
          rows.map(({ transaction }) => transaction),
        );
        await presence.remember(rows);
      },
    );

    await eachRow(({ values }) => {
      const person =
        directory.person('person', values.person, values.personId) ?? refuse('REQUIRED', 'person', general.required);
      const { amount, type } = values;
      if (amount !== undefined && !type) refuse('REQUIRED', 'amount', messages.whichAmount);
      const transaction = draftTransaction(w, person, { ...(type && { [type]: amount }), ...values });
      const [signature, sourceId] = [signatureFor(transaction), exportedId('Transaction', values.id)];
      if (presence.claim(signature, sourceId)) return 'skipped';
      assertOpen(transaction.date);
      accepted.push({ id: transaction.id, transaction, signature, sourceId });
      return 'added';
    });
  },
});
