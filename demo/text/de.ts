// Machine-made.
import messages from '../../packages/element/src/locales/de.js';
import type { Texts } from './en.js';

const texts: Texts = {
  tagline: 'Schieben, verbinden, aufsteigen: vom Morgenrot bis Mitternacht.',
  mode: 'Spielmodus',
  classic: 'Klassisch',
  daily: 'Tagesspiel',
  dailyRules: '{date}: dieselbe Partie für alle. Ohne Zurücknehmen und ohne Tipps.',
  share: 'Teilen',
  settings: 'Einstellungen',
  size: 'Spielfeldgröße',
  theme: 'Design',
  language: 'Sprache',
  keys: 'Tasten',
  keysWasd: 'Pfeiltasten und WASD',
  keysVim: 'Pfeiltasten, WASD und HJKL',
  keysArrows: 'Nur Pfeiltasten',
  system: 'System',
  light: 'Hell',
  dark: 'Dunkel',
  statistics: 'Deine Statistik',
  games: 'Spiele',
  wins: 'Siege',
  bestTile: 'Höchste Kachel',
  recentScores: 'Letzte Ergebnisse',
  wonWith: '{score}, gewonnen',
  replayScore: 'Geteiltes Spiel: {score}',
  replayMove: 'Zug {move} von {moves}',
  replayPosition: 'Stelle in der Wiederholung',
  replayPlay: 'Wiederholung abspielen',
  replayPause: 'Wiederholung anhalten',
  replayBack: 'Einen Zug zurück',
  replayForward: 'Einen Zug vor',
  replayTry: 'Selbst versuchen',
  linkCopied: 'Link kopiert. Er enthält das ganze Spiel samt Wiederholung.',
  linkToCopy: 'Kopiere diesen Link, um das Spiel zu teilen',
  linkDamaged:
    'Dieser Link ist abgeschnitten oder verändert, sein Spiel lässt sich nicht zeigen. Dein eigenes Spiel bleibt unberührt.',
  linkNewer:
    'Dieser Link braucht eine neuere Version des Spiels. Dein eigenes Spiel bleibt unberührt.',
  linkTooLong: 'Das Spiel in diesem Link ist zu lang. Dein eigenes Spiel bleibt unberührt.',
  loadFailed: 'Das Laden ist fehlgeschlagen. Prüfe die Verbindung und lade die Seite neu.',
  close: 'Schließen',
  machineMade: 'Die Übersetzungen sind maschinell erstellt.',
};

export default { texts, messages };
