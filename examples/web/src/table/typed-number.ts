/** A whole number as people type it, or `null`. Whether the game allows it is the library's to say. */
export function readTypedNumber(text: string): number | null {
  const typed = text.trim().replace('−', '-');
  return /^-?(\d+|\d{1,3}([, ]\d{3})+)$/.test(typed) ? Number(typed.replace(/[, ]/g, '')) : null;
}
