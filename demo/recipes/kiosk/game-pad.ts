// Game pads fire no events for their buttons, so they are read once a frame.

export type Press = 'up' | 'down' | 'left' | 'right' | 'confirm';

/** By index in the standard mapping: A, Start and the D-pad. */
const BUTTONS: Record<number, Press> = {
  0: 'confirm',
  9: 'confirm',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
};
// A stick must come most of the way back before it counts again, so a wobble is one move.
const STICK_PUSHED = 0.6;
const STICK_RELEASED = 0.3;

function stickOf({ axes: [x = 0, y = 0] }: Gamepad, held: Press | undefined): Press | undefined {
  const distance = Math.max(Math.abs(x), Math.abs(y));
  if (held) return distance > STICK_RELEASED ? held : undefined;
  if (distance < STICK_PUSHED) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? 'right' : 'left';
  return y > 0 ? 'down' : 'up';
}

/** None where the browser has no such API, or where a `Permissions-Policy` forbids it. */
function listPads(): (Gamepad | null)[] | undefined {
  try {
    return navigator.getGamepads();
  } catch {
    return undefined;
  }
}

/** Reports each press once, however long it is held. */
export function watchGamePads(onPress: (press: Press) => void): void {
  const sticks: (Press | undefined)[] = [];
  let held = new Set<Press | undefined>();

  function read(): void {
    const pads = listPads();
    if (!pads) return;
    requestAnimationFrame(read);
    const before = held;
    held = new Set();
    for (const pad of pads) {
      if (!pad) continue;
      sticks[pad.index] = stickOf(pad, sticks[pad.index]);
      held.add(sticks[pad.index]);
      for (const [index, { pressed }] of pad.buttons.entries()) {
        if (pressed) held.add(BUTTONS[index]);
      }
    }
    for (const press of held) if (press && !before.has(press)) onPress(press);
  }
  read();
}
