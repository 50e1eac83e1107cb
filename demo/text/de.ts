// Machine-made.
import messages from 'tile-merge-game/locales/de';
import type { Texts } from './en.js';

const texts: Texts = {
  tagline: 'Schieben, verbinden, aufsteigen: vom Morgenrot bis Mitternacht.',
  mode: 'Spielmodus',
  classic: 'Klassisch',
  daily: 'Tagesspiel',
  back: 'Zurück',
  myGame: 'Mein Spiel',
  close: 'Schließen',
  loadFailed: 'Das Laden ist fehlgeschlagen. Prüfe die Verbindung und lade die Seite neu.',

  moveCount: 'Züge: {count}',
  wonIn: '{tile} in {time}',
  unranked: 'Freies Spiel',
  tapForSound: 'Tippe irgendwohin, um den Ton zu hören.',

  replay: 'Ansehen',
  review: 'Auswertung',
  analysis: 'Analyse',
  analyse: 'Analysieren',
  tryDeal: 'Selbst spielen',
  dailyFirst: 'Spiele dieses Tagesspiel erst selbst zu Ende. Danach kannst du es auswerten.',

  yourGames: 'Deine Spiele',
  statistics: 'Statistik',
  games: 'Spiele',
  wins: 'Siege',
  bestScore: 'Rekord',
  bestTile: 'Höchste Kachel',
  fastestWin: 'Schnellster Sieg',
  finalScores: 'Endstände',
  oneGame: 'Ein Spiel',
  averageOf: 'Schnitt aus {count} Spielen',
  bestSoFar: 'Rekord: {score}',
  scoresGrown: 'Deine Punkte gingen von {first} auf {last}.',
  recentGames: 'Letzte Spiele',
  noGames: 'Noch keine Spiele in dieser Größe.',
  dailyOf: 'Tagesspiel vom {date}',
  won: 'Gewonnen',
  tileOf: 'Kachel {tile}',
  unfinished: 'Nicht beendet',
  continue: 'Fortsetzen',
  showMore: 'Mehr zeigen',
  finished: 'Beendet',
  otherLines: 'Andere Verläufe dieser Partie',
  deleteAllGames: 'Alle Spiele löschen',
  deleteOne: 'Dieses Spiel mit {score} Punkten löschen?',
  deleteOthers: 'Seine anderen Verläufe ({count}) werden mitgelöscht.',
  deleteDaily: 'Der Tag fehlt dann auch in deiner Serie.',
  deleteAll: 'Alle deine Spiele ({count}) samt Serie und Bestwerten löschen?',
  deleteExport:
    'Das lässt sich nicht rückgängig machen. Exportiere zuerst, um eine Kopie zu behalten, die du später importieren kannst.',
  deleteFailed:
    'Das Löschen ist noch nicht gespeichert, weil der Speicher dieses Browsers blockiert ist. Schließe die anderen Tabs dieser Seite und lass diesen noch kurz offen.',
  cancel: 'Abbrechen',
  delete: 'Löschen',
  recordDamaged:
    'Die gespeicherten Züge dieses Spiels sind beschädigt. Es lässt sich nicht öffnen.',

  backup: 'Sicherung',
  backupAbout:
    'Deine Spiele liegen nur in diesem Browser. Exportiere sie als Datei, um sie zu sichern oder auf ein anderes Gerät mitzunehmen. Ein Import ergänzt nur, es geht nichts verloren.',
  export: 'Exportieren',
  import: 'Importieren',
  imported: 'Importiert. Die Spiele aus der Datei sind jetzt dabei.',
  importForeign:
    'Diese Datei ist kein Export von Tile Merge, oder sie wurde als UTF-16 statt UTF-8 neu gespeichert. Nichts wurde geändert.',
  importDamaged: 'Diese Datei ist unvollständig oder verändert. Nichts wurde geändert.',
  importNewer: 'Diese Datei braucht eine neuere Version des Spiels. Nichts wurde geändert.',
  importTooLarge:
    'Diese Datei ist mit über {megabytes} MB zu groß für einen Export. Nichts wurde geändert.',
  importNoRoom:
    'Der Speicher dieses Browsers ist voll oder gesperrt. Der Import bleibt vielleicht nicht erhalten, also behalte die Datei.',
  notKept:
    'Der Speicher dieses Browsers ist voll oder gesperrt. Exportiere deine Spiele, um sie zu behalten.',
  mayBeDeleted: 'Der Browser könnte deine Spiele löschen.',
  importIntoApp: 'Schon in Safari gespielt? Exportiere deine Spiele dort und importiere sie hier.',

  share: 'Teilen',
  resultFinal: '{score} Punkte · Kachel {tile}',
  resultSoFar: 'Bisher {score} Punkte · Kachel {tile}',
  shareResult: 'Ergebnis teilen',
  copyResult: 'Ergebnis kopieren',
  replayNote: 'Ein Link zur Wiederholung zeigt jeden Zug dieses Spiels.',
  shareReplay: 'Wiederholung teilen',
  copyReplay: 'Link kopieren',
  dealNote: 'Noch kein Zug gemacht. Mit diesem Link bekommen andere dasselbe Spiel.',
  shareDeal: 'Spiel teilen',
  positionNote: 'Dieser Link öffnet die Analyse dieser Stellung.',
  copyLink: 'Link kopieren',
  copied: 'Kopiert.',
  copyByHand: 'Kopiere diesen Text, um ihn zu teilen:',
  linkLong:
    'Dieser Link hat {length} Zeichen. Im Browser öffnet er sich, aber Chat- und Mail-Apps kürzen ihn womöglich. Dann funktioniert er nicht.',
  linkImpossible: 'Dieses Spiel hat zu viele Züge für einen Link zur Wiederholung.',

  linkDamaged:
    'Dieser Link ist abgeschnitten oder verändert, sein Spiel lässt sich nicht zeigen. Dein eigenes Spiel bleibt unberührt.',
  linkNewer:
    'Dieser Link braucht eine neuere Version des Spiels. Dein eigenes Spiel bleibt unberührt.',
  linkTooLong: 'Das Spiel in diesem Link ist zu lang. Dein eigenes Spiel bleibt unberührt.',

  settings: 'Einstellungen',
  size: 'Spielfeldgröße',
  theme: 'Design',
  system: 'System',
  light: 'Hell',
  dark: 'Dunkel',
  picnic: 'Picknick',
  phosphor: 'Phosphor',
  poster: 'Plakat',
  animation: 'Animation',
  off: 'Aus',
  fast: 'Schnell',
  normal: 'Normal',
  slow: 'Langsam',
  undo: 'Zurücknehmen erlauben',
  moves: 'Zugzähler',
  clock: 'Uhr',
  sound: 'Ton',
  vibration: 'Vibration',
  language: 'Sprache',
  keys: 'Tasten',
  keysWasd: 'Pfeiltasten und WASD',
  keysVim: 'Pfeiltasten, WASD und HJKL',
  keysArrows: 'Nur Pfeiltasten',
  install: 'Spiel installieren',
  installFromSafari:
    'Wähle im Teilen-Menü von Safari „Zum Home-Bildschirm“. Die App startet ohne deine Spiele: Exportiere sie jetzt und importiere sie dort.',

  pitchHeading: 'Hol dir das Spiel auf deine Seite',
  pitchText: 'Eine einzige Webkomponente. Zwei Zeilen HTML, mit oder ohne Framework.',
  embed: 'Eigenes Spiel gestalten',
  examples: 'Beispiele',
  download: 'Spiel herunterladen',
  smallPrint: 'MIT-Lizenz. Keine Nachverfolgung: Deine Spiele bleiben in diesem Browser.',
  machineMade: 'Die Übersetzungen sind maschinell erstellt.',
};

export default { texts, messages };
