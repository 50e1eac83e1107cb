// Machine-made.
import messages from '../../packages/element/src/locales/pt.js';
import type { Texts } from './en.js';

const texts: Texts = {
  tagline: 'Deslize, junte e suba do amanhecer à meia-noite.',
  mode: 'Modo de jogo',
  classic: 'Clássico',
  daily: 'Do dia',
  dailyRules: '{date}: o mesmo jogo para todos. Sem desfazer nem dicas.',
  share: 'Compartilhar',
  settings: 'Configurações',
  size: 'Tamanho do tabuleiro',
  theme: 'Tema',
  language: 'Idioma',
  keys: 'Teclas',
  keysWasd: 'Setas e WASD',
  keysVim: 'Setas, WASD e HJKL',
  keysArrows: 'Só as setas',
  system: 'Sistema',
  light: 'Claro',
  dark: 'Escuro',
  statistics: 'Suas estatísticas',
  games: 'Jogos',
  wins: 'Vitórias',
  bestTile: 'Maior peça',
  recentScores: 'Últimas pontuações',
  wonWith: '{score}, vitória',
  replayScore: 'Jogo compartilhado: {score}',
  replayMove: 'Jogada {move} de {moves}',
  replayPosition: 'Posição no replay',
  replayPlay: 'Reproduzir o replay',
  replayPause: 'Pausar o replay',
  replayBack: 'Voltar uma jogada',
  replayForward: 'Avançar uma jogada',
  replayTry: 'Tente este jogo',
  linkCopied: 'Link copiado. Ele contém o jogo inteiro, com replay.',
  linkToCopy: 'Copie este link para compartilhar o jogo',
  linkDamaged:
    'Este link foi cortado ou alterado e o jogo dele não pode ser exibido. O seu continua intacto.',
  linkNewer: 'Este link precisa de uma versão mais recente do jogo. O seu jogo continua intacto.',
  linkTooLong: 'O jogo deste link é longo demais. O seu continua intacto.',
  loadFailed: 'Não foi possível carregar. Verifique a conexão e recarregue a página.',
  close: 'Fechar',
  machineMade: 'As traduções são automáticas.',
};

export default { texts, messages };
