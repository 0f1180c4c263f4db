import type { Words } from "../../discord/command.ts";

export const WORDS = {
  profile: {
    en: ["profile", "See and edit your profile, or export or erase your data"],
    es: ["perfil", "Mira y edita tu perfil, o exporta o borra tus datos"],
    pt: ["perfil", "Veja e edite seu perfil, ou exporte ou apague seus dados"],
  },
  stats: {
    en: ["stats", "Your statistics and recent games, and this server's"],
    es: ["estadísticas", "Tus estadísticas y últimas partidas, y las de este servidor"],
    pt: ["estatísticas", "Suas estatísticas e últimas partidas, e as deste servidor"],
  },
  ranking: {
    en: ["ranking", "Who leads in this server, and where you stand"],
    es: ["clasificación", "Quién va en cabeza en este servidor, y en qué puesto estás"],
    pt: ["ranking", "Quem lidera neste servidor, e qual é a sua posição"],
  },
  achievements: {
    en: ["achievements", "Your badges, and how close you are to the rest"],
    es: ["logros", "Tus insignias, y cuánto te falta para las demás"],
    pt: ["conquistas", "Suas medalhas, e quanto falta para as outras"],
  },
  settings: {
    en: ["settings", "Language, text-only display and turn pings; for admins, the server's settings"],
    es: ["ajustes", "Idioma, solo texto y avisos de turno; para administradores, los del servidor"],
    pt: ["ajustes", "Idioma, só texto e avisos de vez; para administradores, os do servidor"],
  },
  admin: {
    en: ["admin", "Manage this server's players, games and achievements"],
    es: ["admin", "Gestiona los jugadores, partidas y logros de este servidor"],
    pt: ["admin", "Gerencie os jogadores, partidas e conquistas deste servidor"],
  },
  game: {
    en: ["game", "One game, instead of all together"],
    es: ["juego", "Un juego, en lugar de todos juntos"],
    pt: ["jogo", "Um jogo, em vez de todos juntos"],
  },
  show: { en: ["show", "What to show"], es: ["ver", "Qué mostrar"], pt: ["ver", "O que mostrar"] },
  by: { en: ["by", "What to rank by"], es: ["por", "Por qué clasificar"], pt: ["por", "Pelo que classificar"] },
  player: {
    en: ["player", "For admins: one player's profile"],
    es: ["jugador", "Para administradores: el perfil de un jugador"],
    pt: ["jogador", "Para administradores: o perfil de um jogador"],
  },
} satisfies Record<string, Words>;

export const ADMIN_WORDS = {
  players: {
    en: ["players", "List the registered players, and edit or delete one"],
    es: ["jugadores", "Lista los jugadores registrados, y edita o elimina uno"],
    pt: ["jogadores", "Liste os jogadores registrados, e edite ou exclua um"],
  },
  games: {
    en: ["games", "List the games in progress, and end one"],
    es: ["partidas", "Lista las partidas en curso, y termina una"],
    pt: ["partidas", "Liste as partidas em andamento, e encerre uma"],
  },
  finished: {
    en: ["finished", "List the finished games, with their players and results"],
    es: ["terminadas", "Lista las partidas terminadas, con sus jugadores y resultados"],
    pt: ["terminadas", "Liste as partidas terminadas, com jogadores e resultados"],
  },
  achievements: {
    en: ["achievements", "Change an achievement's threshold and text"],
    es: ["logros", "Cambia el umbral y el texto de un logro"],
    pt: ["conquistas", "Altere a meta e o texto de uma conquista"],
  },
} satisfies Record<string, Words>;
