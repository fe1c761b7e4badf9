import type { VNode } from 'preact';
import { pickFile } from '../../files';
import { Button } from '../../parts/buttons';
import { useBench } from '../bench';
import { word } from '../text/word';

export function FileButton(): VNode {
  const { workshop } = useBench();
  const pick = async (): Promise<void> => {
    const file = await pickFile('.txt,text/plain');
    if (file) await workshop.importFile(file);
  };
  return <Button onClick={pick}>{word('new.pick')}</Button>;
}
