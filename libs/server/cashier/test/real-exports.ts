// Invented statements in the columns of real exports. Mostly, A came in and stayed, and B and C did not.
export const [A, B, C] = ['630100000011', '630100000022', '630100000033'];
export const [TRX_A, TRX_B] = ['9AB7C2D1EF', '9AB7C2D1EG'];
export const [NAGAD_A, NAGAD_B] = ['73KQ8M2P', '73KQ8M2R'];
export const [HASH_A, HASH_B, HASH_C] = ['d4'.repeat(32), 'e5'.repeat(32), 'f6'.repeat(32)];
export const [TRON_A, TRON_B] = ['a7'.repeat(32), 'b8'.repeat(32)];
const TETHER = '0x55d398326f99059ff775485246999027b3197955';
const THEIRS = `0x${'bb'.padStart(40, '0')}`;

/** The name, the sums to propose, and the file, with `@bsc` and `@tron` for our addresses. */
export const REAL_EXPORTS: [string, number[], string][] = [
  [
    'HDFC',
    [500],
    `HDFC BANK Ltd.,,,Page No .: 1,,Statement of accounts,
MR EXAMPLE,,,,Account Status :Regular,,
,,,,OD Limit :0.00   Currency :INR,,
Date,Narration,Chq./Ref.No.,Value Dt,Withdrawal Amt.,Deposit Amt.,Closing Balance
********,**********,********,********,********,********,********
01/06/30,UPI-ASHA RAO-ASHA@OKSBI-SBIN0001234-${A}-PAYMENT FROM PHONE,0000${A},01/06/30,,500.00,10500.00
01/06/30,UPI-DEV-DEV@YBL-YESB0YBLUPI-${B}-UPI,0000${B},01/06/30,,1250.50,11750.50
02/06/30,UPIRET-20300601-${B},000000000000000,02/06/30,1250.50,,10500.00
02/06/30,UPI-SHOP-${C}-UPI,0000${C},02/06/30,300.00,,10200.00
STATEMENT SUMMARY  :-,,,,,,
Opening Balance,,,,Debits,Credits,Closing Bal
10000.00,,,,1550.50,1750.50,10200.00`,
  ],
  [
    'HDFC, delimited',
    [500],
    `
  Date     ,Narration                     ,Value Dat,Debit Amount       ,Credit Amount      ,Chq/Ref Number   ,Closing Balance
 01/06/30  ,UPI-ASHA-${A}-PAY      ,01/06/30 ,          0.00     ,        500.00     ,0000${A}       ,     10500.00
 02/06/30  ,UPI-SHOP-${C}-UPI      ,02/06/30 ,        300.00     ,          0.00     ,0000${C}       ,     10200.00`,
  ],
  [
    'ICICI',
    [500],
    `,DETAILED STATEMENT,,,,,,,
,Account Number,,000401234567(INR) - EXAMPLE,,,,,
,Transaction Date from,,01/06/2030,to,02/06/2030,,,
,Transaction Type,,All,,,,,
,S No.,Value Date,Transaction Date,Cheque Number,Transaction Remarks,Withdrawal Amount (INR ),Deposit Amount (INR ),Balance (INR )
,1,01/06/2030,01/06/2030,-,UPI/${A}/Payment from Ph/asha@ybl/State Bank Of I,0.0,500.0,10500.0
,2,02/06/2030,02/06/2030,-,MMT/IMPS/${C}/rent/DEV,300.0,0.0,10200.0
,Legends Used in Account Statement,,,,,,,
,1. RCHG - Recharge,,,,,,,`,
  ],
  [
    'ICICI, corporate',
    [500],
    `No.,Transaction ID,Value Date,Txn Posted Date,ChequeNo.,Description,Cr/Dr,Transaction Amount(INR),Available Balance(INR)
1,S1234567,01/06/2030,01/06/2030 10:00:00 AM,-,UPI/${A}/NA/asha,CR,500.00,"10,500.00"
2,S1234568,01/06/2030,01/06/2030 11:00:00 AM,-,UPI/${C}/NA/dev,DR,300.00,"10,200.00"`,
  ],
  [
    'SBI',
    [500],
    `Account Name       :\tEXAMPLE
Drawing Power      :\t0.00
Interest Rate(% p.a.):\t2.7
MOD Balance      :\t0.00
Balance on 1 Jun 2030 :\t10,000.00
Txn Date\tValue Date\tDescription\tRef No./Cheque No.\t        Debit\tCredit\tBalance\t
1 Jun 2030\t1 Jun 2030\t   BY TRANSFER-UPI/CR/${A}/ASHA/HDFC/asha@ok/UPI--\tTRANSFER FROM 4897736162097\t \t500.00\t10,500.00
1 Jun 2030\t1 Jun 2030\t   TO TRANSFER-UPI/DR/${C}/DEV/YESB/dev@ybl/Pay--\tTRANSFER TO 4897695162091\t300.00\t \t10,200.00
1 Jun 2030\t1 Jun 2030\t   BY TRANSFER-UPI/REV/${C}--\t\t \t300.00\t10,500.00
**This is a computer generated statement and does not require a signature`,
  ],
  [
    'Axis',
    [500],
    `Name :- EXAMPLE
Statement of Account No - 912010012345678 for the period (From : 01-06-2030 To : 02-06-2030)
Tran Date,CHQNO,PARTICULARS,DR,CR,BAL,SOL
01-06-2030,-,UPI/P2A/${A}/ASHA/HDFC BANK/UPI,            ,      500.00,    10500.00,1234
01-06-2030,-,UPI/P2M/${C}/SHOP/Paytm/UPI,      300.00,            ,    10200.00,1234
"Unless the constituent notifies the bank immediately of any discrepancy, it will be taken as correct."`,
  ],
  [
    'Axis, current account',
    [500],
    `Tran Date,Value Date,CHQNO,Transaction Particulars,Amount(INR),DR|CR,Balance(INR),Branch Name
01-06-2030,01-06-2030,-,IMPS/P2A/${A}/ASHA,500.00,CR,10500.00,PUNE [MH]
01-06-2030,01-06-2030,-,IMPS/P2A/${C}/DEV,300.00,DR,10200.00,PUNE [MH]`,
  ],
  [
    'Kotak',
    [500],
    `Sl. No.,Transaction Date,Value Date,Description,Chq / Ref No.,Amount,Dr / Cr,Balance,Dr / Cr
1,01-06-2030 10:00,01-06-2030,UPI/ASHA/${A}/UPI,UPI-015312345678,500.00,CR,"10,500.00",CR
2,01-06-2030 11:00,01-06-2030,UPI/DEV/${C}/UPI,UPI-015312345679,300.00,DR,"10,200.00",CR`,
  ],
  [
    'Kotak, one column',
    [500],
    `Date,Narration,Chq/Ref No,Withdrawal (Dr)/Deposit (Cr),Balance
01-06-2030,UPI/ASHA/${A}/UPI,UPI-015312345678,500.00(Cr),"10,500.00(Cr)"
01-06-2030,UPI/DEV/${C}/UPI,UPI-015312345679,300.00(Dr),"10,200.00(Cr)"`,
  ],
  [
    'Yes Bank',
    [500],
    `Transaction Date,Value Date,Cheque No/Reference No,Description,Withdrawals,Deposits,Running Balance
02 Jun 2030,02 Jun 2030,YBP1234,UPI/${C}/To:dev@ybl,INR 300.00,,"INR 10,200.00"
01 Jun 2030,01 Jun 2030,YBP1233,UPI/${A}/From:asha@oksbi,,INR 500.00,"INR 10,500.00"`,
  ],
  [
    'PNB',
    [500],
    `Txn No.,Txn Date,Description,Branch Name,Cheque No.,Dr Amount,Cr Amount,Balance
S123,02/06/2030,UPI/${C}/P2V/dev,-,,300.00,,"10,200.00 Cr."
S122,01/06/2030,UPI/${A}/P2A/asha,-,,,500.00,"10,500.00 Cr."`,
  ],
  [
    'IndusInd',
    [500],
    `Sr.No.,Date,Type,Description,Debit,Credit,Balance
1,01 Jun 2030,Transfer Credit,UPI/${A}/CR/ASHA,-,500.00,10500.00
2,01 Jun 2030,Transfer Debit,UPI/${C}/DR/DEV,300.00,-,10200.00`,
  ],
  [
    'Federal Bank',
    [500],
    `Date,Value Date,Particulars,Tran Type,Tran ID,Cheque Details,Withdrawals,Deposits,Balance,DR/CR
01-JUN-2030,01-JUN-2030,UPI IN/${A}/asha,TFR,S1001,,,500.00,10500.00,Cr
01-JUN-2030,01-JUN-2030,UPIOUT/${C}/dev,TFR,S1002,,300.00,,10200.00,Cr`,
  ],
  [
    'an overdraft',
    [500],
    `Date,Particulars,Withdrawals,Deposits,Balance
01-06-2030,Rent,100.00,,"10,000.00 Dr"
02-06-2030,UPI/${A}/asha,,500.00,"9,500.00 Dr"
03-06-2030,UPI/${C}/dev,300.00,,"9,800.00 Dr"`,
  ],
  [
    'Paytm for Business',
    [500],
    `Transaction_ID,Order_ID,Transaction_Date,Updated_Date,Transaction_Type,Status,MID,Amount,Commission,GST,Customer_VPA,Payout_ID,UTR_No.,Payout_Date,Settled_Amount,Payment_Mode,Bank_Transaction_ID,RRN,Response_code,Response_message
'20300601111','ORD001','2030-06-01 10:00:00','2030-06-01 10:00:05','ACQUIRING','SUCCESS','Ex123',500.00,0.00,0.00,'asha@ybl','ALL1','YESAP30153000001','2030-06-02',500.00,'UPI','${A}','${A}','01','Txn Success'
'20300601112','ORD002','2030-06-01 10:01:00','2030-06-01 10:01:05','ACQUIRING','FAILURE','Ex123',1250.50,0.00,0.00,'dev@ybl','','','',0.00,'UPI','${B}','${B}','227','Declined by bank'
'20300601113','ORD003','2030-06-01 10:02:00','2030-06-01 10:02:05','ACQUIRING','SUCCESS','Ex123',300.00,0.00,0.00,'raj@ybl','ALL1','YESAP30153000001','2030-06-02',300.00,'UPI','${C}','${C}','01','Txn Success'
'20300601114','ORD003','2030-06-01 12:02:00','2030-06-01 12:02:05','REFUND','SUCCESS','Ex123',100.00,0.00,0.00,'raj@ybl','ALL1','YESAP30153000001','2030-06-02',-100.00,'UPI','','','10','Refund Successful'`,
  ],
  [
    'Paytm, passbook',
    [500],
    `Date,Time,Transaction Details,Your Account,Amount,UPI Ref No.,Order ID,Remarks,Tags,Comment
01/06/2030,10:00:00,Received from Asha,HDFC Bank - 12,+500.00,${A},,,#Money Received,
01/06/2030,11:00:00,Paid to Dev,HDFC Bank - 12,-300.00,${C},,,#Money Transfer,`,
  ],
  [
    'Paytm, wallet',
    [500],
    `Date,Activity,Source/Destination,Wallet Txn ID,Comment,Debit,Credit,Transaction Breakup,Status
01/06/2030 10:00:00,Money received,Asha,${A},,,500,,SUCCESS
01/06/2030 10:00:00,Money received,Raj,${B},,,1250.5,,PENDING
01/06/2030 11:00:00,Paid for order,Dev,${C},,300,,,SUCCESS`,
  ],
  [
    'PhonePe',
    [500],
    `Transaction Statement for 9800000000
Duration,01 Jun 2030 - 02 Jun 2030

Date,Time,Transaction Details,Transaction ID,UTR,Transaction Type,Credit/debit instrument,Amount
"Jun 01, 2030",10:00 am,Received from Asha,T3006011000001,${A},CREDIT,Credited to XXXX12,500
"Jun 01, 2030",11:00 am,Paid to Dev,T3006011100002,${C},DEBIT,Paid by XXXX12,300
This is an automatically generated statement. Do not fall prey to fictitious offers of winning prizes.`,
  ],
  [
    'PhonePe, business',
    [],
    `Merchant Id,Transaction Type,Merchant Order Id,PhonePe Reference Id,Transaction UTR,Total Transaction Amount,Transaction Date,Transaction Status,UPI Amount,Wallet Amount,Credit card Amount,Debit card Amount
M1,PAYMENT,O2,T2,${B},1250.50,2030-06-01,ERRORED,1250.50,0,0,0
M1,REFUND,O3,T3,${C},300,2030-06-01,COMPLETED,0,0,300,0`,
  ],
  [
    'Razorpay, payments, which give no direction',
    [],
    `id,amount,currency,status,order_id,international,method,amount_refunded,refund_status,captured,description,vpa,fee,tax,error_code,error_description,created_at,card_type,rrn
pay_1,500.00,INR,captured,order_1,0,upi,0.00,,1,Deposit,asha@ybl,11.80,1.80,,,01/06/2030 10:00:00,,${A}
pay_2,1250.50,INR,authorized,order_2,0,upi,0.00,,0,Deposit,dev@ybl,0,0,,,01/06/2030 10:00:00,,${B}
pay_3,300.00,INR,captured,order_3,0,card,100.00,partial,1,Deposit,,7,1,,,01/06/2030 10:00:00,credit,${C}`,
  ],
  [
    'Razorpay, settlements',
    [500],
    `entity_id,type,debit,credit,amount,currency,fee,tax,on_hold,settled,created_at,settlement_id,payment_id,settlement_utr,order_id,method,card_type,dispute_id,rrn
pay_Aa11,payment,0,488.20,500,INR,11.80,1.80,0,1,01/06/2030,setl_1,,AXISCN0123456789,order_1,upi,,,${A}
pay_Cc33,payment,0,300,300,INR,0,0,0,1,01/06/2030,setl_1,,AXISCN0123456789,order_3,upi,,,${C}
rfnd_Dd44,refund,100,0,100,INR,0,0,0,1,02/06/2030,setl_1,pay_Cc33,AXISCN0123456789,order_3,upi,,,`,
  ],
  [
    'RazorpayX, payouts',
    [],
    `Payout ID,Contact Name,Amount,Currency,Status,Mode,UTR,Purpose,Fees,Created At
pout_1,Asha,500,INR,processed,IMPS,${A},payout,5,01/06/2030
pout_2,Dev,300,INR,reversed,IMPS,${C},payout,5,01/06/2030`,
  ],
  [
    'a bulk payment report',
    [],
    `Debit Account No,Beneficiary Name,Credit Account No,Credit Amount,Payment Date,UTR,Status
000401234567,Asha,50100123456789,500.00,01/06/2030,${A},Paid
000401234567,Dev,50100123456780,300.00,01/06/2030,${C},Paid`,
  ],
  [
    'bKash',
    [700],
    `Date & Time,Transaction Type,Transaction Details,Out,In,Charge/Fee,Balance
01-Jun-30 10:00:00 AM,Received Money,01711000000 / TRX ID: ${TRX_A},,700.00,,"1,700.00"
01-Jun-30 11:00:00 AM,Send Money,01711000001 / TRX ID: ${TRX_B},800.00,,-5.00,895.00`,
  ],
  [
    'bKash, agent',
    [700],
    `Date & Time,Transaction Type,Transaction Details,Out,In,Charge/Fee,Balance
01-Jun-30 10:00:00 AM,Cash Out,01711000000 / TRX ID: ${TRX_A},,700.00,,"1,700.00"
01-Jun-30 11:00:00 AM,Cash In,01711000001 / TRX ID: ${TRX_B},800.00,,,900.00`,
  ],
  [
    'Nagad',
    [900],
    `Sl.,Txn Date & Time,Txn ID,Txn Type,Txn With,Dr./Cr.,Txn Amt,Balance
1,01/06/2030 10:00,${NAGAD_A},P2P,01711000000,CREDIT,900.00,1900.00
2,01/06/2030 11:00,${NAGAD_B},P2P,01711000001,DEBIT,950.00,950.00`,
  ],
  [
    'Wise, statement',
    [500],
    `"TransferWise ID",Date,Amount,Currency,Description,"Payment Reference","Running Balance","Exchange From","Exchange To","Exchange Rate","Payer Name","Payee Name","Payee Account Number",Merchant,"Total fees","Exchange To Amount","Transaction Type"
TRANSFER-3,03-06-2030,-300.00,INR,"Sent money to Dev",${C},1200.00,,,,,Dev,123,,0.00,,DEBIT
TRANSFER-2,02-06-2030,1250.50,EUR,"Received money from Raj",${B},1250.50,,,,Raj,,,,0.00,,CREDIT
TRANSFER-1,01-06-2030,500.00,INR,"Received money from Asha",${A},1500.00,,,,Asha,,,,0.00,,CREDIT`,
  ],
  [
    'Wise, transfers',
    [500],
    `ID,Status,Direction,"Created on","Finished on","Source fee amount","Source fee currency","Target fee amount","Target fee currency","Source name","Source amount (after fees)","Source currency","Target name","Target amount (after fees)","Target currency","Exchange rate",Reference,Batch
TRANSFER-1,COMPLETED,IN,2030-06-01 10:00:00,2030-06-01 10:00:00,0,INR,,,Asha,500,INR,Us,500,INR,1,${A},
TRANSFER-2,CANCELLED,IN,2030-06-01 10:00:00,,0,INR,,,Raj,1250.5,INR,Us,1250.5,INR,1,${B},
TRANSFER-3,COMPLETED,NEUTRAL,2030-06-01 10:00:00,2030-06-01 10:00:00,0,EUR,,,Us,3.3,EUR,Us,300,INR,90,${C},`,
  ],
  [
    'Revolut',
    [500],
    `Type,Product,Started Date,Completed Date,Description,Amount,Fee,Currency,State,Balance
TOPUP,Current,2030-06-01 10:00:00,2030-06-01 10:00:01,Payment from Asha ${A},500.00,0.00,INR,COMPLETED,500.00
TOPUP,Current,2030-06-01 11:00:00,,Payment from Raj ${B},1250.50,0.00,INR,PENDING,
CARD_REFUND,Current,2030-06-01 12:00:00,2030-06-01 12:00:01,Shop ${C},300.00,0.00,INR,COMPLETED,800.00`,
  ],
  [
    'Revolut Business',
    [500],
    `Date started (UTC),Date completed (UTC),ID,Type,State,Description,Reference,Payer,Card number,Orig currency,Orig amount,Payment currency,Amount,Total amount,Exchange rate,Fee,Fee currency,Balance,Account,Beneficiary account number
2030-06-03,2030-06-03,u3,TRANSFER,COMPLETED,To Dev,${C},Me,,INR,300.00,INR,-300.00,-300.00,,0.00,INR,1200.00,INR Main,123
2030-06-02,2030-06-02,u2,TOPUP,COMPLETED,Money added from Raj,${B},,,INR,1250.50,EUR,13.80,13.80,90.6,0.00,EUR,13.80,EUR Main,
2030-06-01,2030-06-01,u1,TOPUP,COMPLETED,Money added from Asha,${A},,,EUR,5.50,INR,500.00,500.00,90.9,0.00,INR,1500.00,INR Main,`,
  ],
  [
    'N26',
    [],
    `"Booking Date","Value Date","Partner Name","Partner Iban",Type,"Payment Reference","Account Name","Amount (EUR)","Original Amount","Original Currency","Exchange Rate"
2030-06-01,2030-06-01,Asha,DE00100,"Credit Transfer",${A},"Main Account",500,500,INR,1
2030-06-01,2030-06-01,Dev,DE00101,"Debit Transfer",${C},"Main Account",-300,,,`,
  ],
  [
    'PayPal',
    [500],
    `"Date","Time","TimeZone","Name","Type","Status","Currency","Gross","Fee","Net","From Email Address","To Email Address","Transaction ID","Address Status","Reference Txn ID","Balance","Note","Balance Impact"
"01/06/2030","10:00:00","IST","Asha","General Payment","Completed","INR","500.00","-20.00","480.00","a@example.com","us@example.com","1AB23456CD789012E","Non-Confirmed","","480.00","${A}","Credit"
"01/06/2030","11:00:00","IST","Raj","General Payment","Completed","INR","1,250.50","-50.00","1,200.50","r@example.com","us@example.com","2AB23456CD789012E","Confirmed","","1,680.50","${B}","Credit"
"02/06/2030","11:00:00","IST","Raj","Hold on Balance for Dispute Investigation","Completed","INR","-1,200.50","0.00","-1,200.50","","","3AB23456CD789012E","","2AB23456CD789012E","480.00","","Debit"
"02/06/2030","12:00:00","IST","Dev","General Authorization","Completed","INR","300.00","0.00","300.00","d@example.com","us@example.com","4AB23456CD789012E","","","480.00","${C}","Memo"`,
  ],
  [
    'Sparkasse',
    [500],
    `Auftragskonto;Buchungstag;Valutadatum;Buchungstext;Verwendungszweck;Beguenstigter/Zahlungspflichtiger;Betrag;Waehrung;Info
DE001;01.06.30;01.06.30;GUTSCHR. UEBERWEISUNG;${A};Asha;500,00;INR;Umsatz gebucht
DE001;01.06.30;01.06.30;GUTSCHR. UEBERWEISUNG;${B};Raj;1250,50;INR;Umsatz vorgemerkt
DE001;01.06.30;01.06.30;FOLGELASTSCHRIFT;${C};Dev;-300,00;INR;Umsatz gebucht`,
  ],
  [
    'Binance, deposits',
    [100],
    `Date(UTC),Coin,Network,Amount,TransactionFee,Address,TXID,SourceAddress,PaymentID,Status
2030-06-01 10:00:00,USDT,BSC,100,0,@bsc,0x${HASH_A},${THEIRS},,Completed
2030-06-01 10:00:00,USDC,BSC,50,0,@bsc,0x${HASH_B},${THEIRS},,Completed
2030-06-01 10:00:00,USDT,BSC,75,0,@bsc,0x${HASH_C},${THEIRS},,Confirming`,
  ],
  [
    'Binance, withdrawals',
    [],
    `Date(UTC),Coin,Network,Amount,TransactionFee,Address,TXID,SourceAddress,PaymentID,Status
2030-06-01 10:00:00,USDT,BSC,100,0.3,${THEIRS},0x${HASH_A},@bsc,,Completed`,
  ],
  [
    'Bybit',
    [40],
    `UID: 1234,Company Name: ,Country: 
Uid,Date,Type,Asset,Chain,Amount,Tx ID,Status,Received Address
1234,2030-06-01 10:00:00,Deposit,USDT,TRC20,40,${TRON_A},Completed,@tron
1234,2030-06-01 10:00:00,Withdraw,USDT,TRC20,60,${TRON_B},Completed,TSomebodyElse`,
  ],
  [
    'Tronscan',
    [40],
    `Txn Hash,Block,Time(UTC),From,To,Token,Token Symbol,Amount/TokenID,Result,Status
${TRON_A},1,2030-06-02 10:00:00,TSender,@tron,Tether USD,USDT,40,SUCCESS,CONFIRMED
${TRON_B},2,2030-06-02 10:00:00,TSender,@tron,Tether USD,USDT,60,OUT_OF_ENERGY,CONFIRMED`,
  ],
  [
    'BscScan, a token',
    [],
    `"Transaction Hash","Blockno","UnixTimestamp","DateTime (UTC)","From","To","Quantity","Method"
"0x${HASH_A}","1","1906624800","2030-06-02 10:00:00","${THEIRS}","@bsc","100","Transfer"`,
  ],
  [
    'BscScan, transactions',
    [],
    `"Transaction Hash","Blockno","UnixTimestamp","DateTime (UTC)","From","To","ContractAddress","Value_IN(BNB)","Value_OUT(BNB)","CurrentValue @ $600/BNB","TxnFee(BNB)","TxnFee(USD)","Historical $Price/BNB","Status","ErrCode","Method"
"0x${HASH_A}","1","1906624800","2030-06-02 10:00:00","${THEIRS}","@bsc","","100","0","60000","0.0001","0.06","600","","","Transfer"`,
  ],
  [
    'BscScan, transfers',
    [100],
    `"Transaction Hash","Blockno","UnixTimestamp","DateTime (UTC)","From","To","TokenValue","USDValueDayOfTx","ContractAddress","TokenName","TokenSymbol"
"0x${HASH_A}","1","1906624800","2030-06-02 10:00:00","${THEIRS}","@bsc","100","$100.00","${TETHER}","Binance-Peg BSC-USD","BSC-USD"
"0x${HASH_B}","1","1906624800","2030-06-02 10:00:00","${THEIRS}","@bsc","50","N/A","${THEIRS}","Binance-Peg BSC-USD","BSC-USD"
"0x${HASH_C}","1","1906624800","2030-06-02 10:00:00","@bsc","${THEIRS}","75","$75.00","${TETHER}","Binance-Peg BSC-USD","BSC-USD"`,
  ],
  [
    'an unknown word beside a known one',
    [500],
    `Date,Narration,Credit,Stage
01/06/2030,UPI/${A},500.00,Done
01/06/2030,UPI/${C},300.00,Kept back`,
  ],
  [
    'unknown words under an unknown heading',
    [],
    `Date,Narration,Credit,Durum
01/06/2030,UPI/${A},500.00,Tamam
01/06/2030,UPI/111,20.00,Tamam
01/06/2030,UPI/${C},300.00,Iptal`,
  ],
  [
    'one unknown word under an unknown heading',
    [500],
    `Date,Narration,Credit,Exception
01/06/2030,UPI/${A},500.00,
01/06/2030,UPI/${C},300.00,Kept back`,
  ],
  [
    'ordinary words in names and notes',
    [500, 1250.5, 300],
    `Date,Narration,Debit,Credit,Balance
01/06/2030,UPI/${A}/DR ASHA RAO/Sent using Paytm,,500.00,1500.00
01/06/2030,UPI/${B}/MR THOMAS/Paid via CRED,,1250.50,2750.50
01/06/2030,UPI/${C}/TOTAL SPORTS/balance payment,,300.00,3050.50`,
  ],
  [
    'a failed try of the same order',
    [500],
    `Order ID,Type,Amount,Status,UTR
ORD001,Credit,500.00,Failed,
ORD001,Credit,500.00,Success,${A}`,
  ],
  [
    'names and rails under unknown headings',
    [500, 300],
    `Date,Narration,Credit,Via,Payer
01/06/2030,${A},500.00,UPI,Asha
01/06/2030,${C},300.00,IMPS,Dev`,
  ],
  [
    'an unrelated debit of the same sum',
    [500],
    `Date,Narration,Debit,Credit,Balance
01/06/2030,IMPS/${A}/ASHA,,500.00,1500.00
01/06/2030,ATM WDL,500.00,,1000.00`,
  ],
  [
    'a filtered statement',
    [500, 300],
    `Date,Narration,Debit,Credit,Balance
01/06/2030,IMPS/${A}/ASHA,,500.00,1500.00
02/06/2030,IMPS/111/RAJ,,20.00,1520.00
03/06/2030,IMPS/${C}/DEV,,300.00,900.00`,
  ],
  [
    'a card statement',
    [],
    `Date,Description,Amount
01/06/2030,UPI/${A}/SHOP,500.00
01/06/2030,UPI/${C}/CAFE,300.00
02/06/2030,PAYMENT RECEIVED - THANK YOU,-800.00`,
  ],
  [
    'a negative credit',
    [500],
    `Date,Narration,Debit,Credit
01/06/2030,UPI/${A},,500.00
01/06/2030,UPI/${C},,300.00
02/06/2030,Correction,,-300.00`,
  ],
  [
    'a Type of Dr and Cr beside a Type of rail',
    [500],
    `Date,Type,Particulars,Amount,Flow
01/06/2030,IMPS,${A},500.00,C
01/06/2030,IMPS,${C},300.00,D`,
  ],
  [
    'Cashfree',
    [500],
    `Order Id,Reference Id,Transaction Time,Transaction Type,Amount,Currency,Transaction Status,Bank Reference No.
order_1001,5114910001,2030-06-01 10:00,CREDIT,500,INR,SUCCESS,${A}
order_1002,5114910002,2030-06-01 10:00,CREDIT,1250.5,INR,USER_DROPPED,${B}
order_1003,5114910003,2030-06-01 10:00,CREDIT,300,INR,FLAGGED,${C}`,
  ],
  [
    'Google Pay for Business',
    [],
    `Payer/Receiver,Paid via,Type,Creation time,Transaction ID,Amount,Processing fee,Net amount,Status,Update time,Notes
Dev,UPI,UPI,01/06/2030 10:00,${C},300,0,300,Scheduled to settle,01/06/2030 10:00,`,
  ],
  [
    'Bank of Baroda',
    [500],
    `TRAN DATE,,VALUE DATE,NARRATION,,CHQ.NO.,WITHDRAWAL(DR),,DEPOSIT(CR),BALANCE(INR)
02/06/2030,,02/06/2030,UPI/${C}/10:00:00/UPI/dev@ybl,,,300.00,,,"10,200.00Cr"
01/06/2030,,01/06/2030,UPI/${A}/10:00:00/UPI/asha@ybl,,,,,500.00,"10,500.00Cr"`,
  ],
  [
    'Canara',
    [500],
    `Txn Date,Value Date,Cheque No.,Description,Branch Code,Debit,Credit,Balance,
="01-06-2030 10:00:00",="01 Jun 2030",="${A}","UPI/CR/${A}/ASHA/SBIN/**asha@ybl/Payment",="33",,"500.00","10,500.00",
="01-06-2030 11:00:00",="01 Jun 2030",="${C}","UPI/DR/${C}/DEV/SBIN/**dev@ybl/Payment",="33","300.00",,"10,200.00",`,
  ],
  [
    'Monzo',
    [500],
    `Transaction ID,Date,Time,Type,Name,Emoji,Category,Amount,Currency,Local amount,Local currency,Notes and #tags,Address,Receipt,Description,Category split,Money Out,Money In
tx_0001,01/06/2030,10:00:00,Faster payment,Asha,,Income,500.00,INR,500.00,INR,${A},,,${A},,,500.00
tx_0002,01/06/2030,10:00:00,Faster payment,Dev,,General,-300.00,INR,-300.00,INR,${C},,,${C},,-300.00,`,
  ],
  [
    'Chase',
    [500],
    `Details,Posting Date,Description,Amount,Type,Balance,Check or Slip #
DEBIT,06/02/2030,"PAYMENT ${C}",-300.00,ACH_DEBIT,1200.00,,
CREDIT,06/01/2030,"PAYMENT ${A}",500.00,ACH_CREDIT,1500.00,,`,
  ],
  [
    'a reversal joined to its rail',
    [500],
    `Date,Narration,Debit,Credit
01/06/2030,UPI/${A}/ASHA,,500.00
01/06/2030,UPI/${C}/DEV,,300.00
02/06/2030,UPIREVERSAL01062030,300.00,`,
  ],
  [
    'a wrong credit taken back',
    [500],
    `Date,Narration,Debit,Credit
01/06/2030,UPI/${A}/ASHA,,500.00
01/06/2030,UPI/${C}/DEV,,300.00
02/06/2030,WRONG CREDIT RECOVERY,300.00,`,
  ],
  [
    'a payout to a player who also paid in',
    [500],
    `Date,Narration,Customer ID,Debit,Credit
01/06/2030,UPI/${A}/ASHA,CUST1001,,500.00
02/06/2030,IMPS/${C}/ASHA,CUST1001,300.00,`,
  ],
  [
    'a list of payments out under its title',
    [],
    `Outward IMPS report
Date,Narration,Credit Amount,Status
01/06/2030,${A},500.00,Success`,
  ],
  [
    'two accounts in one file',
    [500],
    `Account Currency,INR
Date,Narration,Debit,Credit
01/06/2030,UPI/${A},,500.00
Account Currency,USD
Date,Narration,Debit,Credit
01/06/2030,Wire ${C},,300.00`,
  ],
];
