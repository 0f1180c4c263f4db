intro = Jogos de mesa para este canal. Todos veem a mesa; só você vê as suas cartas.
steps =
    1. { $create } abre uma sala. Seus amigos tocam em **Entrar**, ou você adiciona um computador. Depois toque em **Começar**.
    2. Jogue pelos botões do seu próprio painel. Você recebe um aviso se a sua vez chegar enquanto estiver fora.
tips = { $table } traz a mesa de volta. Em **Mais**, no seu painel, dá para ver só texto, sair da partida ou encerrá-la.
records = **Seus registros**
