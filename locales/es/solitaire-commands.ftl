## The command and its subcommands

solitaire = solitario
    .description = Juega al solitario Klondike, con repartos que tienen solución
daily = diario
    .description = Juega el reto de hoy, igual para todos: un intento clasificatorio
ranking = clasificación
    .description = Mira la clasificación de este servidor en el reto de hoy
move = mover
    .description = Mueve cartas, por número de pila o por nombre
turn = robar
    .description = Roba del mazo, o recicla el descarte si está vacío
undo = deshacer
    .description = Deshaz tu última jugada
hint = pista
    .description = Mira la siguiente jugada de una victoria, o si ya no la hay
switch = cambiar
    .description = Cambia cuántas cartas robas en esta partida
restart = reiniciar
    .description = Empieza de nuevo el mismo reparto; es una derrota si ya jugaste

## Options

from = desde
    .description = Una carta como 7p, o una pila: 1 mazo, 2 descarte, 3-6 bases, 7-13 columnas
to = hacia
    .description = La carta sobre la que va, o una pila de 1 a 13
count = cantidad
    .description = Cuántas cartas (por defecto: las que encajen)
draw = robo
    .description = Cuántas cartas se roban cada vez (por defecto: 1)
    .choice-1 = 1
    .choice-3 = 3
new-draw = robo
    .description = Cuántas cartas se roban cada vez (por defecto: el otro número)
    .choice-1 = 1
    .choice-3 = 3
deal = reparto
    .description = Qué repartos (por defecto: con solución)
    .choice-winnable = con solución
    .choice-any = cualquiera
auto = auto
    .description = Subir las cartas seguras a las bases automáticamente (por defecto: sí)
