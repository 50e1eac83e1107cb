// An unattended screen with five inputs: four directions, and one button that confirms.
import type { TileMergeGame } from 'tile-merge-game';
import { directionOf } from 'tile-merge-game/page';
import { find } from '../page.js';
import { watchGamePads, type Press } from './game-pad.js';

/** With no input, the game pauses after the first of these and is cleared after the second. */
const PAUSE_AFTER_MS = 40_000;
const RESET_AFTER_MS = 60_000;

const menu = find<HTMLDialogElement>('dialog');
const choices = [...menu.querySelectorAll('button')];
let game: TileMergeGame;
let lastInputAt = Date.now();

/** A new element starts on the title, and has nothing of the last visitor's but the best score. */
function welcomeNextVisitor(best = game.best): void {
  menu.close();
  find('main').replaceChildren(
    document.importNode(find<HTMLTemplateElement>('template').content, true),
  );
  game = find('tile-merge-game');
  game.restore(game.record, { best });
  game.addEventListener('phase-change', () => (find('#next').hidden = game.phase !== 'over'));
  find('#next').addEventListener('click', () => welcomeNextVisitor());
  game.focus();
}

function pause(): void {
  if (game.phase === 'title' || game.phase === 'over' || menu.open) return;
  game.paused = true;
  menu.showModal();
  choices[0].focus();
  checkIdleness();
}

function checkIdleness(): void {
  const idleMs = Date.now() - lastInputAt;
  find('#countdown').textContent = `${Math.ceil((RESET_AFTER_MS - idleMs) / 1000)}`;
  if (idleMs >= RESET_AFTER_MS && game.phase !== 'title') welcomeNextVisitor();
  else if (idleMs >= PAUSE_AFTER_MS) pause();
}

function onPress(press: Press): void {
  lastInputAt = Date.now();
  if (menu.open) {
    const chosen = document.activeElement === choices[1] ? 1 : 0;
    if (press === 'confirm') choices[chosen].click();
    else choices[1 - chosen].focus();
  } else if (press !== 'confirm') game.move(press);
  else if (game.phase === 'playing') pause();
  else if (game.phase === 'over') welcomeNextVisitor();
  else game.play();
}

/** A browser allows this only in answer to a key or a tap. Its own kiosk mode needs neither. */
function fillScreen(): void {
  if (document.fullscreenElement) return;
  document.documentElement.requestFullscreen?.().catch(() => {});
}

// Keys share the pad's handler. The element leaves alone a key that the page has cancelled.
addEventListener(
  'keydown',
  (event) => {
    const press = /^(Enter|a|A)$/.test(event.key) ? 'confirm' : directionOf(event, 'arrows');
    if (!press || event.altKey || event.target instanceof HTMLAnchorElement) return;
    event.preventDefault();
    if (game.phase === 'title') fillScreen();
    if (!event.repeat) onPress(press);
  },
  { capture: true },
);
addEventListener('pointerdown', () => (lastInputAt = Date.now()), { capture: true });
addEventListener('keyup', () => (lastInputAt = Date.now()), { capture: true });
find('main').addEventListener('click', fillScreen);
watchGamePads(onPress);

choices[1].addEventListener('click', () => welcomeNextVisitor());
menu.addEventListener('close', () => (game.paused = menu.open));
document.addEventListener('visibilitychange', () => (document.hidden ? pause() : checkIdleness()));
setInterval(checkIdleness, 250);
welcomeNextVisitor(0);
