intro = Juegos de mesa para este canal. Todos ven la mesa; solo tú ves tus cartas.
steps =
    1. { $create } abre una sala. Tus amigos pulsan **Unirse**, o añades una máquina. Luego pulsa **Empezar**.
    2. Juega con los botones de tu propio panel. Recibes un aviso si te toca mientras no estás.
tips = { $table } vuelve a traer la mesa. En **Más**, en tu panel, puedes ver solo texto, dejar la partida o terminarla.
records = **Tus registros**
