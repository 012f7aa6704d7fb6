import { Notice } from '../app/Notice.tsx';
import { useWords } from '../words/workshop.ts';

export default function AboutScreen() {
  const { guide } = useWords();
  return (
    <Notice title={guide.about}>
      {guide.aboutText.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </Notice>
  );
}
