/** Something to know a text by, though it may not be readable as a whole: its title, or a first line of words. */
export function titleIn(text: string): string {
  const start = text.slice(0, 2000);
  return (/"title"\s*:\s*"([^"\n]{0,60})/i.exec(start) ?? /^\s*(\p{L}{2}.{0,58})/u.exec(start))?.[1] ?? '';
}
