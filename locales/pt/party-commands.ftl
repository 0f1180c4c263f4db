## The command and its subcommands

party = party
    .description = Jogue Party, o jogo de tabuleiro com dados, estrelas, duelos e minijogos
roll = rolar
    .description = Role os dados e ande
panel = painel
    .description = Abra o seu painel, onde os minijogos acontecem
straight = reto
    .description = Em um cruzamento, siga pelo caminho principal
branch = desviar
    .description = Em um cruzamento, pegue o caminho lateral
buy = comprar
    .description = Compre a estrela que você alcançou
pass = passar
    .description = Siga sem comprar a estrela
ready = pronto
    .description = Comece o duelo ou minijogo que espera por você
steal = roubar
    .description = Escolha de quem roubar moedas, quando um evento permitir

## Options

from = de
    .description = O peão do rival
    .choice-0 = 🔴 círculo
    .choice-1 = 🟦 quadrado
    .choice-2 = 🔶 losango
    .choice-3 = 💜 coração
rounds = rodadas
    .description = Quantas rodadas, de 1 a 30 (padrão: 10)
junctions = cruzamentos
    .description = Como os cruzamentos funcionam (padrão: escolher)
    .choice-choose = escolher
    .choice-switches = desvios
