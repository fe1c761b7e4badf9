import manifest from '../../assets/models/manifest.json';
import { Downloader } from '../assets/downloader';
import type { Manifest, SlotName } from '../content/slots';
import type { DetailedModel } from '../view/models/detailed';
import { readModel } from '../view/models/read-model';

/** The build puts each file's hash in its name. */
const URLS = import.meta.glob<string>('../../assets/models/*.glb', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

const downloader = new Downloader();

/** This file is fetched for the first model. It brings the downloader, and the parts of three that only a GLB needs. */
export async function fetchModel(slot: SlotName, progress: (bytesSoFar: number) => void): Promise<DetailedModel> {
  const record = (manifest as Manifest)[slot];
  const glb = await downloader.fetch({ ...record, url: URLS[`../../assets/models/${slot}.glb`] ?? '' }, progress);
  return readModel(glb, record.muzzle);
}
