import type { VNode } from 'preact';
import type { ModelFacts } from '../../content/slots';
import { useDesk } from '../desk';
import { SheetPanel } from '../parts/panel';
import { read } from './text/read';

const PARAGRAPHS = ['game', 'sound', 'genre', 'translations', 'libraries', 'fonts'] as const;

/** A line for each source and licence in the manifest. */
function modelCredits(manifest: ModelFacts): string[] {
  const lines = Object.values(manifest).map(({ source: { kind, name, author }, licence }) =>
    read(`credits.${kind}`, { source: author ? `${name} (${author})` : name, licence }),
  );
  return [...new Set(lines)].map((line) =>
    read('credits.models', { number: lines.filter((other) => other === line).length, line }),
  );
}

export function Credits(): VNode {
  return (
    <SheetPanel name="credits">
      {PARAGRAPHS.map((name) => (
        <p key={name}>{read(`credits.${name}`)}</p>
      ))}
      {modelCredits(useDesk().manifest).map((line) => (
        <p key={line}>{line}</p>
      ))}
      <p>
        <a href="licences.txt" target="_blank" rel="noopener">
          {read('credits.licences')}
        </a>
      </p>
    </SheetPanel>
  );
}
