import { useWords } from '../words/workshop.ts';

export function SearchBox({ query, onChange }: { query: string; onChange: (query: string) => void }) {
  const { search } = useWords().library;
  return (
    <input
      type="search"
      aria-label={search}
      placeholder={search}
      value={query}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
