import { Star } from 'lucide-react';
import { useWords } from '../words/words.ts';
import './scores.css';

export function Stars({ count, size }: { count: number; size: number }) {
  const { scores } = useWords();
  return (
    <span className="stars" role="img" aria-label={scores.stars(count)}>
      {[1, 2, 3].map((star) => (
        <Star key={star} size={size} className={star <= count ? 'earned' : undefined} aria-hidden />
      ))}
    </span>
  );
}
