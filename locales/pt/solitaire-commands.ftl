## The command and its subcommands

solitaire = paciência
    .description = Jogue paciência Klondike, com jogos que têm solução
daily = diário
    .description = Jogue o desafio de hoje, igual para todos: uma tentativa valendo
ranking = classificação
    .description = Veja a classificação deste servidor no desafio de hoje
move = mover
    .description = Mova cartas, pelo número da pilha ou pelo nome
turn = comprar
    .description = Compre do monte, ou recicle o descarte se ele estiver vazio
undo = desfazer
    .description = Desfaça a sua última jogada
hint = dica
    .description = Veja a próxima jogada de uma vitória, ou se não há mais nenhuma
switch = trocar
    .description = Troque quantas cartas você compra nesta partida
restart = reiniciar
    .description = Recomece com as mesmas cartas; é derrota se você já jogou

## Options

from = de
    .description = Uma carta como 7e, ou uma pilha: 1 monte, 2 descarte, 3-6 fundações, 7-13 colunas
to = para
    .description = A carta sobre a qual vai, ou uma pilha de 1 a 13
count = quantidade
    .description = Quantas cartas (padrão: as que couberem)
draw = compra
    .description = Quantas cartas comprar de cada vez (padrão: 1)
    .choice-1 = 1
    .choice-3 = 3
new-draw = compra
    .description = Quantas cartas comprar de cada vez (padrão: o outro número)
    .choice-1 = 1
    .choice-3 = 3
deal = jogo
    .description = Quais jogos (padrão: com solução)
    .choice-winnable = com solução
    .choice-any = qualquer
auto = auto
    .description = Subir as cartas seguras para as fundações automaticamente (padrão: sim)
