## The command and its subcommands

ntris = ntris
    .description = Empilhe peças de 1 a 7 quadrados, sozinho ou em uma corrida
race = corrida
    .description = Abre uma corrida neste canal: as mesmas peças por 3 minutos
pause = pausar
    .description = Para o relógio da sua própria partida
end = encerrar
    .description = Desiste da sua partida ou pede para encerrar a corrida em que você está
ranking = ranking
    .description = Veja as melhores pontuações de um tamanho de peça e um ritmo

## Options

size = tamanho
    .description = Quantos quadrados tem uma peça (padrão: 4)
    .choice-1 = Monominós (1)
    .choice-2 = Dominós (2)
    .choice-3 = Triminós (3)
    .choice-4 = Tetraminós (4)
    .choice-5 = Pentaminós (5)
    .choice-6 = Hexaminós (6)
    .choice-7 = Heptaminós (7)
    .choice-mixed = Tamanhos misturados
tempo = ritmo
    .description = Como o relógio corre (padrão: chat)
    .choice-chat = chat: as peças caem devagar
    .choice-relaxed = tranquilo: sem relógio
    .choice-arcade = arcade: a toda velocidade, no seu navegador
