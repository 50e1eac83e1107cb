// Machine-made.
import messages from 'tile-merge-game/locales/pt';
import type { Texts } from './en.js';

const texts: Texts = {
  tagline: 'Deslize, junte e suba do amanhecer à meia-noite.',
  mode: 'Modo de jogo',
  classic: 'Clássico',
  daily: 'Do dia',
  back: 'Voltar',
  myGame: 'Meu jogo',
  close: 'Fechar',
  loadFailed: 'Não foi possível carregar. Verifique a conexão e recarregue a página.',

  moveCount: 'Jogadas: {count}',
  wonIn: '{tile} em {time}',
  unranked: 'Jogo livre',
  tapForSound: 'Toque em qualquer lugar para ouvir o som.',

  replay: 'Rever',
  review: 'Revisão',
  analysis: 'Análise',
  analyse: 'Analisar',
  tryDeal: 'Tentar',
  dailyFirst: 'Termine primeiro este jogo diário. Depois você poderá revisá-lo.',

  yourGames: 'Seus jogos',
  statistics: 'Estatísticas',
  games: 'Jogos',
  wins: 'Vitórias',
  bestScore: 'Recorde',
  bestTile: 'Maior peça',
  fastestWin: 'Vitória mais rápida',
  finalScores: 'Pontuações finais',
  oneGame: 'Um jogo',
  averageOf: 'Média de {count} jogos',
  bestSoFar: 'Recorde: {score}',
  scoresGrown: 'Suas pontuações foram de {first} para {last}.',
  recentGames: 'Jogos recentes',
  noGames: 'Ainda não há jogos deste tamanho.',
  dailyOf: 'Jogo de {date}',
  won: 'Vitória',
  tileOf: 'Peça {tile}',
  unfinished: 'Não terminado',
  continue: 'Continuar',
  showMore: 'Mostrar mais',
  finished: 'Terminado',
  otherLines: 'Outros finais deste jogo',
  deleteAllGames: 'Apagar todos os jogos',
  deleteOne: 'Apagar este jogo, com {score} pontos?',
  deleteOthers: 'Os outros finais dele ({count}) também são apagados.',
  deleteDaily: 'O dia também sai da sua sequência.',
  deleteAll: 'Apagar todos os seus jogos ({count}), com a sequência e os recordes?',
  deleteExport:
    'Não é possível desfazer. Para guardar uma cópia e importá-la depois, exporte primeiro.',
  deleteFailed:
    'A exclusão ainda não foi salva porque o armazenamento deste navegador está bloqueado. Feche as outras abas deste site e deixe esta aberta por um momento.',
  cancel: 'Cancelar',
  delete: 'Apagar',
  recordDamaged: 'As jogadas salvas deste jogo estão danificadas e ele não pode ser aberto.',

  backup: 'Backup',
  backupAbout:
    'Seus jogos ficam só neste navegador. Exporte-os em um arquivo para guardá-los ou levá-los a outro aparelho. Importar só acrescenta: você não perde nada.',
  export: 'Exportar',
  import: 'Importar',
  imported: 'Importado. Os jogos do arquivo foram somados aos seus.',
  importForeign:
    'Este arquivo não foi exportado do Tile Merge, ou foi salvo de novo em UTF-16 em vez de UTF-8. Nada foi alterado.',
  importDamaged: 'Este arquivo está incompleto ou foi modificado. Nada foi alterado.',
  importNewer: 'Este arquivo precisa de uma versão mais recente do jogo. Nada foi alterado.',
  importTooLarge:
    'Este arquivo passa de {megabytes} MB, grande demais para um backup. Nada foi alterado.',
  importNoRoom:
    'O armazenamento do navegador está cheio ou bloqueado e a importação pode se perder. Guarde o arquivo.',
  notKept:
    'O armazenamento do navegador está cheio ou bloqueado. Exporte seus jogos para guardá-los.',
  exportToKeep:
    'Este navegador pode apagar seus jogos se você demorar a voltar. Exporte-os para ter uma cópia.',
  installToKeep:
    'Este navegador pode apagar seus jogos. Eles ficam mais seguros com o jogo instalado.',
  importIntoApp: 'Já jogava no Safari? Exporte seus jogos lá e importe-os aqui.',

  share: 'Compartilhar',
  resultFinal: '{score} pontos · Peça {tile}',
  resultSoFar: '{score} pontos até agora · Peça {tile}',
  shareResult: 'Compartilhar resultado',
  copyResult: 'Copiar resultado',
  replayNote: 'O link do replay mostra cada jogada deste jogo.',
  shareReplay: 'Compartilhar replay',
  copyReplay: 'Copiar link',
  dealNote: 'Ainda não há jogadas. Com este link, outra pessoa joga o mesmo jogo.',
  shareDeal: 'Compartilhar jogo',
  positionNote: 'Este link abre a análise desta posição.',
  copyLink: 'Copiar link',
  copied: 'Copiado.',
  copyByHand: 'Copie este texto para compartilhar:',
  linkLong:
    'Este link tem {length} caracteres. Ele abre no navegador, mas apps de conversa e e-mail podem cortá-lo, e aí não vai funcionar.',
  linkImpossible: 'Este jogo tem jogadas demais para um link de replay.',

  linkDamaged:
    'Este link foi cortado ou alterado e o jogo dele não pode ser exibido. O seu continua intacto.',
  linkNewer: 'Este link precisa de uma versão mais recente do jogo. O seu jogo continua intacto.',
  linkTooLong: 'O jogo deste link é longo demais. O seu continua intacto.',

  settings: 'Configurações',
  size: 'Tamanho do tabuleiro',
  theme: 'Tema',
  system: 'Sistema',
  light: 'Claro',
  dark: 'Escuro',
  picnic: 'Piquenique',
  phosphor: 'Fósforo',
  poster: 'Cartaz',
  animation: 'Animação',
  off: 'Sem',
  fast: 'Rápida',
  normal: 'Normal',
  slow: 'Lenta',
  undo: 'Permitir desfazer',
  moves: 'Contador de jogadas',
  clock: 'Cronômetro',
  sound: 'Som',
  vibration: 'Vibração',
  language: 'Idioma',
  keys: 'Teclas',
  keysWasd: 'Setas e WASD',
  keysVim: 'Setas, WASD e HJKL',
  keysArrows: 'Só as setas',
  install: 'Instalar o jogo',
  installFromSafari:
    'Escolha “Adicionar à Tela de Início” no menu Compartilhar do Safari. O app começa sem seus jogos: exporte-os agora e importe-os lá.',

  pitchHeading: 'Coloque este jogo na sua página',
  pitchText: 'É um único componente web. Duas linhas de HTML, com ou sem framework.',
  embed: 'Crie seu próprio jogo',
  examples: 'Exemplos',
  download: 'Baixar o jogo',
  smallPrint: 'Licença MIT. Sem rastreamento: seus jogos ficam neste navegador.',
  machineMade: 'As traduções são automáticas.',
};

export default { texts, messages };
