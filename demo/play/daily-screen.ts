import { html, nothing, type TemplateResult } from 'lit';
import 'tile-merge-game/daily';
import { gameTemplate, reviewLink, winTime } from './game-screens.js';
import { enterDialog, go, leaveDialog } from './navigation.js';
import { state, update } from './state.js';

export function dailyScreen(): TemplateResult {
  const { screen, settings, theme } = state;
  const daily = document.querySelector('tm-daily');
  const record = daily?.attemptOver ? daily.attempt?.record : undefined;
  return html`<div class="stage card">
    <tm-daily
      class="themed ${settings.theme}"
      data-takes-focus
      date=${('date' in screen && screen.date) || nothing}
      .faces=${theme.faces}
      @date-change=${({ detail }: CustomEvent<{ date?: string }>) => go({ name: 'daily', date: detail.date })}
      @daily-dialog=${({ detail }: CustomEvent<{ open: boolean }>) => (detail.open ? enterDialog() : leaveDialog())}
      @daily-change=${() => update()}
      >${gameTemplate({})}${record ? [winTime(), reviewLink(record)] : nothing}</tm-daily
    >
  </div>`;
}
