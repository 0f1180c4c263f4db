## Buttons

button-join = Unirse
button-leave = Salir
button-start = Empezar
button-rules = Reglas
button-play = Jugar
button-hint = Pista
button-play-hint = Jugar esto
button-more = Más
button-back = Volver
button-text-only = Solo texto
button-pictures = Ver imágenes
button-hints-on = Permitir pistas
button-hints-off = Quitar pistas
button-leave-game = Dejar la partida
button-end-game = Terminar la partida
button-agree-to-end = Votar por terminar
button-keep-playing = Seguir jugando
button-rematch = Revancha
button-replay = Repetición
button-share = Compartir
button-give-up = Rendirse
button-resume = Continuar
button-play-again = Jugar otra vez
button-show-table = Traer la mesa aquí
button-first = Inicio
button-previous = Anterior
button-next = Siguiente
button-last = Final

## Computer players

level-easy = fácil
level-normal = normal
level-expert = experto
computer = Máquina { $number } ({ $level })

## The lobby

lobby-players = **Jugadores** ({ $count }/{ $most })
lobby-host = organiza
lobby-needs =
    { $computer ->
        [true]
            { $count ->
                [one] Falta { $count } jugador: únete, o quien organiza añade una máquina.
               *[other] Faltan { $count } jugadores: únete, o quien organiza añade una máquina.
            }
       *[false]
            { $count ->
                [one] Falta { $count } jugador.
               *[other] Faltan { $count } jugadores.
            }
    }
lobby-ready = Todo listo para cuando { $host } pulse **Empezar**.
lobby-pace-live = 3 minutos por turno
lobby-pace-relaxed = un día por turno
lobby-pace-none = sin límite de tiempo
lobby-hints =
    { $on ->
        [true] con pistas
       *[false] sin pistas
    }
lobby-starts = empieza { $name }
lobby-random-start = empieza alguien al azar
lobby-closes = Si nadie hace nada, se cierra { $when }.
lobby-computers-menu = Añadir una máquina…
lobby-add = Añadir una máquina: { $level }
lobby-remove = Quitar a { $name }
lobby-first-menu = Elegir quién empieza…
lobby-random = Al azar

## The lines under a running game

status-turn = **Turno: { $names }**
status-your-turn = **Tu turno**
status-time-up = el tiempo se acaba { $when }
status-thinking = juega la máquina…
status-missed = ⏰ Se acabó el tiempo de { $names } y la máquina jugó ese turno.
status-away = 💤 Ausentes: { $names }. La máquina juega en su lugar hasta que vuelvan a pulsar algo.
status-left =
    { $computer ->
        [true] 🚪 Se fueron: { $names }. La máquina juega en su lugar.
       *[false] 🚪 Se fueron: { $names }.
    }
status-paused = ⏸️ **En pausa: no queda nadie.** Sigue en cuanto un jugador pulse algo. Si no, se cierra { $when }.
status-votes = 🏳️ Votos para terminar la partida: { $cast } de { $needed } necesarios.

## Why a game ended early

ending-cancelled = La sala se cerró.
ending-agreed = Los jugadores acordaron terminar la partida.
ending-admin = Un administrador terminó la partida.
ending-deserted = Todos se fueron, así que la partida terminó.
ending-idle = Se cerró porque nadie jugó en mucho tiempo.
ending-channelGone = La partida terminó al borrarse su canal.

## Pings

ping-turn = { $who }, te toca en { $game }.
ping-started = { $who }, la partida de { $game } está en marcha.
ping-reminder = ⏰ { $who }, la máquina jugará tu turno de { $game } { $when }.

## What stops the bot from posting

permission-ViewChannel = Ver canal
permission-SendMessages = Enviar mensajes
permission-SendMessagesInThreads = Enviar mensajes en hilos
permission-AttachFiles = Adjuntar archivos
obstacle-missing = ⚠️ Pide a un administrador que me dé { $permissions } en este canal.
obstacle-locked = ⚠️ Este hilo está bloqueado. Pide a un moderador que lo desbloquee.
obstacle-refused = ⚠️ Discord rechazó mi último mensaje aquí. Pide a un administrador que compruebe que tengo { $permissions } en este canal.
obstacle-clocks-stopped = Mientras tanto puedes jugar desde aquí y a nadie se le acaba el tiempo.
obstacle-no-pictures = Mientras tanto la partida se muestra como texto.
obstacle-cannot-open = Sin eso no puedo llevar una partida aquí.

## Why nothing happened

refusal-over = Esa partida ya terminó. { $create } abre una nueva.
refusal-notStarted = La partida aún no ha empezado. Quien organiza la empieza desde la sala.
refusal-started = La partida ya empezó. Puedes mirar y unirte a la siguiente.
refusal-startedWithYou = La partida ya empezó.
refusal-full = La mesa está llena: caben { $most }.
refusal-tooFew =
    { $computer ->
        [true] Hacen falta al menos { $least } jugadores. Espera a que se una alguien o añade una máquina.
       *[false] Hacen falta al menos { $least } jugadores. Espera a que se una alguien.
    }
refusal-seated = Ya estás en esta partida.
refusal-notSeated = No juegas en esta partida, pero puedes mirar.
refusal-notInLobby = No te has unido a esta partida. Pulsa **Unirse** para sentarte.
refusal-left = Dejaste esta partida. { $join } te devuelve tu asiento.
refusal-hostOnly = Eso solo puede hacerlo quien organiza: { $host }.
refusal-stale = Ese botón era de un momento anterior, así que nada cambió. Así está la partida ahora.
refusal-staleTable = Ese botón era de un momento anterior, así que nada cambió.
refusal-repeated = Eso ya lo hice.
refusal-voted = Ya votaste por terminar la partida.
refusal-unknownMove = Eso no es una jugada de este juego, así que nada cambió.
refusal-noHints = Quien organiza quitó las pistas.
refusal-nothingToDecide = Ahora mismo no tienes nada que decidir.

## Private answers

notice-no-game = No hay ninguna partida en este canal. { $create } abre una.
notice-gone = Esa partida ya no está aquí. { $create } abre una nueva.
notice-busy =
    { $linked ->
        [true] Este canal ya tiene una partida de { $game }: { $link }
            Para otra partida, usa otro canal o un hilo.
       *[false] Este canal ya tiene una partida de { $game }
            Para otra partida, usa otro canal o un hilo.
    }
notice-joined = ¡Ya estás dentro! Tu panel aparecerá aquí cuando empiece la partida.
notice-left-lobby = Saliste de la sala.
notice-left-game =
    { $computer ->
        [true] Dejaste la partida y la máquina juega en tu lugar. { $join } te devuelve tu asiento.
       *[false] Dejaste la partida. { $join } te devuelve tu asiento.
    }
notice-ended = La partida ha terminado.
notice-voted = Tu voto para terminar la partida cuenta: { $cast } de { $needed } necesarios.
notice-vote-withdrawn = Ya no votas por terminar la partida.
notice-hints =
    { $on ->
        [true] Se permiten las pistas.
       *[false] Ya no hay pistas.
    }
notice-more =
    { $computer ->
        [true] {"**"}Opciones**
            -# Si te vas, la máquina juega en tu lugar. Para terminar la partida hace falta la mayoría de los jugadores o un administrador.
       *[false] {"**"}Opciones**
            -# Para terminar la partida hace falta la mayoría de los jugadores o un administrador.
    }
notice-no-replay = La repetición se abre cuando una partida se ha jugado y ha terminado.

## Games for one

solo-no-game = No tienes ninguna partida así en curso. { $create } empieza una.
solo-busy = Ya tienes una partida de { $game } en curso. Continúala, o ríndete para empezar otra.
solo-not-yours = Esa partida es de otra persona.
solo-gave-up = Esta partida se abandonó.
solo-more =
    {"**"}Opciones**
    -# Rendirse cuenta como derrota si ya hiciste alguna jugada.
solo-invitation = { $create } empieza tu propia partida.

## Replays

replay-title = **Repetición** · turno { $turn } de { $turns }
replay-deal = **Repetición** · el inicio
replay-jump = Ir a…
replay-turn = Turno { $turn }
