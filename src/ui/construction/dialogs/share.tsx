import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { writeCustomStage } from '../../../sim/stages/notation';
import { copyText, saveFile } from '../../files';
import { Button } from '../../parts/buttons';
import { Warnings } from '../advice';
import { useBench } from '../bench';
import { BenchDialog, TYPED } from '../parts';
import { word } from '../text/word';

/** A name with nothing in it that a file system could take for more than a name. */
const fileName = (name: string): string =>
  `beaconhold-${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')}`.replace(/-?$/, '.txt');

export function Share(): VNode {
  const { bench, workshop } = useBench();
  const stage = bench.stage.value;
  const text = `${writeCustomStage(stage)}\n`;
  const [link, setLink] = useState('');
  const [copied, setCopied] = useState<{ what: 'link' | 'text'; done: boolean } | null>(null);
  const fields = { link: useRef<HTMLInputElement>(null), text: useRef<HTMLTextAreaElement>(null) };
  useLayoutEffect(() => void workshop.linkTo(stage).then(setLink), [stage, workshop]);

  const copy = (what: 'link' | 'text'): Promise<void> =>
    copyText(what === 'link' ? link : text).then(
      () => setCopied({ what, done: true }),
      () => {
        fields[what].current?.select();
        setCopied({ what, done: false });
      },
    );
  const note = (what: 'link' | 'text'): VNode => (
    <p class="small" role="status">
      {copied?.what === what && <b>{word(copied.done ? 'share.copied' : 'share.uncopied')} </b>}
      {word(`share.about.${what}`)}
    </p>
  );
  return (
    <BenchDialog name="share">
      {bench.warnings.value.length > 0 && <Warnings />}
      <h2>{word('share.link')}</h2>
      <div class="row">
        <input
          type="text"
          readOnly
          aria-label={word('share.link')}
          value={link}
          ref={fields.link}
          onClick={(event) => event.currentTarget.select()}
        />
        <button type="button" class="copy-link" disabled={!link} onClick={() => copy('link')}>
          {word('share.copyLink')}
        </button>
      </div>
      {note('link')}
      <h2>{word('share.text')}</h2>
      <textarea readOnly aria-label={word('share.text')} wrap="off" value={text} ref={fields.text} {...TYPED} />
      <div class="row">
        <Button onClick={() => copy('text')}>{word('share.copyText')}</Button>
        <Button onClick={() => saveFile(fileName(stage.name), text, 'text/plain')}>{word('share.saveFile')}</Button>
      </div>
      {note('text')}
    </BenchDialog>
  );
}
