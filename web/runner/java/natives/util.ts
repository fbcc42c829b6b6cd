// java.util and java.text, without services, resource files or locale data.

import { textOf } from "../link/heap.ts";
import type { JavaObject } from "../link/types.ts";
import { type Environment, lacking, type Natives, no, nothing, yes } from "./table.ts";

const CHARACTERS = {
  zeroDigit: "0",
  groupingSeparator: ",",
  decimalSeparator: ".",
  perMill: "‰",
  percent: "%",
  digit: "#",
  patternSeparator: ";",
  minusSign: "-",
  monetarySeparator: ".",
  monetaryGroupingSeparator: ",",
  exponential: "E",
};
const TEXTS = {
  infinity: "∞",
  NaN: "NaN",
  exponentialSeparator: "E",
  perMillText: "‰",
  percentText: "%",
  minusSignText: "-",
  currencySymbol: "$",
  intlCurrencySymbol: "USD",
};
/** The languages that write numbers as above. The empty one is the root locale. */
const LANGUAGES = ["", "en", "ko", "ja", "zh"];

export function util({ machine, support }: Environment): Natives {
  const { heap } = machine;
  const symbols = (locale: JavaObject): JavaObject =>
    machine.construct("java/text/DecimalFormatSymbols", "(Ljava/util/Locale;)V", locale);

  function fillSymbols(target: JavaObject, locale: JavaObject): void {
    if (!LANGUAGES.includes(textOf(machine.send(locale, "getLanguage()Ljava/lang/String;"))))
      lacking("number formats of other locales")();
    for (const [name, char] of Object.entries(CHARACTERS)) target[`$${name}`] = char.charCodeAt(0);
    for (const [name, text] of Object.entries(TEXTS)) target[`$${name}`] = heap.intern(text);
    target.$locale = locale;
  }

  function numberFormat(locale: JavaObject, style: JavaObject | null, kind: number): JavaObject {
    if (style || kind !== 0) lacking("currency, per cent and compact number formats")();
    return machine.construct(
      "java/text/DecimalFormat",
      "(Ljava/lang/String;Ljava/text/DecimalFormatSymbols;)V",
      heap.intern("#,##0.###"),
      symbols(locale),
    );
  }

  /** A line that was read past the end of the input is null. The library's own check would not say so. */
  function tokenize(tokenizer: JavaObject, text: JavaObject | null, separators = heap.intern(" \t\n\r\f")): void {
    if (text === null) support.nullUsed('Cannot invoke "String.length()" because "str" is null');
    machine.call(
      "java/util/StringTokenizer",
      "<init>(Ljava/lang/String;Ljava/lang/String;Z)V",
      tokenizer,
      text,
      separators,
      0,
    );
  }

  return {
    "java/util/StringTokenizer": {
      "<init>(Ljava/lang/String;)V <init>(Ljava/lang/String;Ljava/lang/String;)V": tokenize,
    },
    "java/util/ServiceLoader": {
      "<clinit>": nothing,
      "load loadInstalled": () => heap.blank("java/util/ServiceLoader"),
      stream: () => machine.call("java/util/stream/Stream", "empty()Ljava/util/stream/Stream;"),
      iterator: () => machine.call("java/util/Collections", "emptyIterator()Ljava/util/Iterator;"),
    },
    // javac's messages are bundles that were compiled to classes.
    "java/util/ResourceBundle": {
      "<clinit>": nothing,
      getBundle: (name) => machine.construct(textOf(name).replaceAll(".", "/"), "()V"),
    },
    // A parallel stream may run on one thread.
    "java/util/stream/AbstractPipeline": { isParallel: no },
    "java/util/concurrent/atomic/AtomicLong": { VMSupportsCS8: yes },
    "java/util/concurrent/ThreadPoolExecutor": { "<init>": lacking("thread pools") },
    "java/util/concurrent/ForkJoinPool": { "<clinit>": lacking("thread pools") },
    "java/text/DecimalFormatSymbols": {
      "getInstance(Ljava/util/Locale;)Ljava/text/DecimalFormatSymbols;": symbols,
      initializeCurrency: nothing,
      initialize: fillSymbols,
    },
    "java/text/NumberFormat": {
      "getInstance(Ljava/util/Locale;Ljava/text/NumberFormat$Style;I)Ljava/text/NumberFormat;": numberFormat,
    },
  };
}
