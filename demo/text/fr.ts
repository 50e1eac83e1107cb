// Machine-made.
import messages from '../../packages/element/src/locales/fr.js';
import type { Texts } from './en.js';

const texts: Texts = {
  tagline: 'Glissez, fusionnez et grimpez de l’aube à minuit.',
  mode: 'Mode de jeu',
  classic: 'Classique',
  daily: 'Quotidien',
  dailyRules: '{date} : la même donne pour tous. Sans annulation ni indice.',
  share: 'Partager',
  settings: 'Réglages',
  size: 'Taille de la grille',
  theme: 'Thème',
  language: 'Langue',
  keys: 'Touches',
  keysWasd: 'Flèches et WASD (ZQSD)',
  keysVim: 'Flèches, WASD (ZQSD) et HJKL',
  keysArrows: 'Flèches seulement',
  system: 'Système',
  light: 'Clair',
  dark: 'Sombre',
  statistics: 'Vos statistiques',
  games: 'Parties',
  wins: 'Victoires',
  bestTile: 'Plus grande tuile',
  recentScores: 'Derniers scores',
  wonWith: '{score}, gagnée',
  replayScore: 'Partie partagée : {score}',
  replayMove: 'Coup {move} sur {moves}',
  replayPosition: 'Position dans la partie',
  replayPlay: 'Revoir la partie',
  replayPause: 'Mettre en pause',
  replayBack: 'Coup précédent',
  replayForward: 'Coup suivant',
  replayTry: 'Essayer cette donne',
  linkCopied: 'Lien copié. Il contient toute la partie, à revoir coup par coup.',
  linkToCopy: 'Copiez ce lien pour partager la partie',
  linkDamaged:
    'Ce lien est coupé ou modifié, sa partie ne peut pas s’afficher. La vôtre est intacte.',
  linkNewer: 'Ce lien demande une version plus récente du jeu. Votre partie est intacte.',
  linkTooLong: 'La partie de ce lien est trop longue. La vôtre est intacte.',
  loadFailed: 'Le chargement a échoué. Vérifiez la connexion et rechargez la page.',
  close: 'Fermer',
  machineMade: 'Les traductions sont automatiques.',
};

export default { texts, messages };
