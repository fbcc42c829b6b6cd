// Expressions for arithmetic, conversions and comparisons, with Java's overflow and rounding.

import type { NumberType, SmallType } from "../classfile/operations.ts";

function narrowed(type: NumberType, exact: string): string {
  switch (type) {
    case "int":
      return `${exact}|0`;
    case "long":
      return `BigInt.asIntN(64,${exact})`;
    case "float":
      return `Math.fround(${exact})`;
    case "double":
      return exact;
  }
}

export function arithmetic(type: NumberType, left: string, operator: string, right: string): string {
  // The exact product of two ints may not fit a double.
  if (type === "int" && operator === "*") return `Math.imul(${left},${right})`;
  return narrowed(type, left + operator + right);
}

export function canDivideByZero(type: NumberType, operator: string): boolean {
  return (type === "int" || type === "long") && (operator === "/" || operator === "%");
}

export function negation(type: NumberType, value: string): string {
  return narrowed(type, `-${value}`);
}

export function shift(type: NumberType, value: string, operator: string, distance: string): string {
  if (type === "int") return narrowed(type, value + operator + distance);
  const bits = `BigInt(${distance}&63)`;
  // A bigint has no unsigned shift.
  return narrowed(type, operator === ">>>" ? `BigInt.asUintN(64,${value})>>${bits}` : value + operator + bits);
}

export function comparison(left: string, right: string, unordered: number): string {
  return `${left}>${right}?1:${left}<${right}?-1:${left}===${right}?0:${unordered}`;
}

export function conversion(value: string, from: NumberType, to: NumberType | SmallType): string {
  switch (to) {
    case "byte":
      return `${value}<<24>>24`;
    case "char":
      return `${value}&65535`;
    case "short":
      return `${value}<<16>>16`;
    case "int":
      return from === "long" ? `Number(BigInt.asIntN(32,${value}))` : `R.toInt(${value})`;
    case "long":
      return from === "int" ? `BigInt(${value})` : `R.toLong(${value})`;
    case "float":
      return from === "long" ? `R.longToFloat(${value})` : `Math.fround(${value})`;
    case "double":
      return from === "long" ? `Number(${value})` : value;
  }
}
