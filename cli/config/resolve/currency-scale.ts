/** The currencies of which a euro buys about 10, 100, 1,000 and 10,000. Only defaults rest on it. */
const byMagnitude = [
  'BOB BWP CNY CZK DKK EGP ERN GHS GTQ HKD HNL LSL MAD MDL MOP MVR MXN ' +
    'NAD NOK SBD SCR SEK SLE STN SVC SZL THB TJS TTD TWD ZAR ZMW ZWG',
  'AFN ALL BDT BTN CUP CVE DJF DOP DZD ETB GMD GYD HTG INR ISK JMD JPY KES KGS LKR ' +
    'LRD MKD MRU MUR MZN NIO NPR PHP PKR RSD RUB SRD TRY UAH UYU VES VUV XPF YER',
  'AMD AOA ARS BIF CDF CLP COP CRC HUF IQD KHR KMF KPW KRW KZT MGA MMK MNT MWK NGN RWF SDG SOS SSP TZS UGX XAF XOF',
  'GNF IDR IRR LAK LBP PYG SYP UZS VND',
];

/** A round amount of the currency that is worth very roughly this many euros. */
export function worthOf(euros: number, currency: string): string {
  const zeros = byMagnitude.findIndex((codes) => codes.split(' ').includes(currency)) + 1;
  return `${euros}${'0'.repeat(zeros)}`;
}
