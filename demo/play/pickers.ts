import type { Setting } from './setting.js';

/** Lets a group's buttons choose their `value`. Unlike radio buttons, they leave the arrows to the game. */
export function bindButtons<Value extends string>(group: Element, setting: Setting<Value>): void {
  for (const button of group.querySelectorAll('button')) {
    button.addEventListener('click', () => setting.choose(button.value));
    setting.subscribe(() =>
      button.setAttribute('aria-pressed', `${button.value === setting.value}`),
    );
  }
}

export function bindSelect<Value extends string>(
  menu: HTMLSelectElement,
  setting: Setting<Value>,
): void {
  menu.addEventListener('change', () => setting.choose(menu.value));
  setting.subscribe(() => (menu.value = setting.value));
}
