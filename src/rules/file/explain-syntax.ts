import { printParseErrorCode, type ParseErrorCode } from './jsonc.js';
import { show } from '../../base/values.js';

type Fault = ReturnType<typeof printParseErrorCode>;

const CAUSES: Partial<Record<Fault, string>> = {
  PropertyNameExpected: 'Expected an option’s name in double quotes',
  ValueExpected: 'Expected a value',
  ColonExpected: 'Expected a colon after the option’s name',
  CommaExpected: 'Expected a comma before this',
  CloseBraceExpected: 'Expected a closing }',
  CloseBracketExpected: 'Expected a closing ]',
  EndOfFileExpected: 'Expected nothing more: the rules must be one { … }',
  UnexpectedEndOfComment: 'This comment is never closed with */',
  UnexpectedEndOfString: 'This text is not closed with a double quote on its line',
  UnexpectedEndOfNumber: 'This number is cut short',
  InvalidUnicode: 'In this text, \\u must be followed by four hexadecimal digits',
  InvalidEscapeCharacter: 'In this text, a backslash must be written as \\\\',
  InvalidCharacter: 'This text holds a tab or another control character',
};

function explainSymbol(symbol: string): string {
  if (symbol.startsWith('```')) return 'Remove the ``` lines that stand around the rules';
  if (symbol === 'NaN' || symbol === 'Infinity') return `${symbol} is not a number in JSON`;
  if (/^['‘’“”„«»`]/.test(symbol)) return `Use straight double quotes (") in ${show(symbol)}`;
  if (symbol.startsWith('#')) return 'A comment must begin with //, not #';
  if (/^\p{L}/u.test(symbol)) return `Put ${show(symbol)} in double quotes`;
  const code = symbol.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return `Unexpected character ${show(symbol.slice(0, 1))}, U+${code}`;
}

/** Names the habit behind a syntax error, where the parser knows only which token it missed. */
export function explainSyntax(
  code: ParseErrorCode,
  text: string,
  offset: number,
  length: number,
): string {
  const fault = printParseErrorCode(code);
  const before = text.slice(Math.max(0, offset - 2), offset);
  const token = text.slice(offset, offset + length);
  if (text.trim() === '') return 'There are no rules here: the text is empty';
  if (/\d[,\s]$/.test(before) && /^\d/.test(token)) {
    return 'Write a number without separators, like 10000, or in double quotes';
  }
  if (fault === 'InvalidSymbol') return explainSymbol(token);
  const cause = CAUSES[fault] ?? 'This is not JSON';
  return offset < text.length ? cause : `${cause}, but the text ends`;
}
