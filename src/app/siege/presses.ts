import type { Press } from '../../input/presses';
import type { Seat } from '../../sim/state';
import { moveFocus } from '../../ui/focus';
import type { Flow } from '../flow';
import type { Hands } from '../hands';
import type { Kit } from '../kit';
import type { Cursors } from './cursors';
import type { Post } from './post';
import type { Treasury } from './treasury';

interface Worked {
  flow: Flow;
  treasury: Treasury;
  post: Post;
  cursors: Cursors;
  hands: Hands;
}

/** Siege's use of a key or a gamepad's button. False leaves it to the tank or the menu in focus. */
export function takePress(worked: Worked, press: Press, seat: Seat | null): boolean {
  const { flow, treasury, post } = worked;
  if (press === 'back' && treasury.dialog.value) {
    treasury.dialog.value = null;
    return true;
  }
  if (flow.sheet.value === 'offer') return overOffer(worked, press, seat);
  if (press === 'back' && seat === null && flow.sheet.value === 'menu') {
    // Escape paused the game, so it must lead out again. A gamepad has Start for that, and its B only steps back.
    resumeFromMenu(flow);
    return true;
  }
  return !flow.sheet.value && !!post.manned.value && overField(worked, press, seat);
}

/** What the shortcuts do instead while one of Siege's sheets is open. */
export function shortcutsOver(flow: Flow): Kit['shortcuts'] {
  if (flow.sheet.value === 'menu') return { pause: () => resumeFromMenu(flow) };
  // Three cards in a row invite the keys 1 and 2, which mustn't change the models unseen.
  return flow.sheet.value === 'offer' ? { detailed() {}, code() {} } : undefined;
}

function resumeFromMenu(flow: Flow): void {
  flow.sheet.value = null;
  flow.resume();
}

/** A hand can stay on its driving keys. */
function overOffer({ flow, post }: Worked, press: Press, seat: Seat | null): boolean {
  if (press === 'confirm' || (press === 'back' && seat !== null)) return post.takeStrayShot(seat ?? 0);
  if (press === 'cards') flow.sheet.value = null;
  else if (press === 'up' || press === 'right' || press === 'down' || press === 'left') moveFocus(press);
  else return false;
  return true;
}

function overField({ flow, post, cursors, hands }: Worked, press: Press, seat: Seat | null): boolean {
  if (press === 'cards') post.showOffer();
  else if (press === 'call') post.call();
  else if (press === 'speed') post.hasten();
  else if (press === 'back') {
    if ((seat === null ? hands.typists() : [seat]).filter((each) => cursors.back(each)).length > 0) return true;
    if (flow.screen.value !== 'paused') return false;
    post.showMenu();
  } else if (seat === null) return false;
  else if (press === 'build') cursors.toggle(seat);
  else return press === 'confirm' ? cursors.confirm(seat) : cursors.move(seat, press);
  return true;
}
