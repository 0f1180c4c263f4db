### /help. $create and $table are commands, and the words in bold are buttons from tables.ftl.

intro = Tabletop games for this channel. Everyone sees the table; only you see your cards.
steps =
    1. { $create } opens a lobby. Friends press **Join**, or you add a computer. Then press **Start**.
    2. Play by tapping the buttons in your own panel. You get a ping if your turn comes while you are away.
tips = { $table } brings the table back down. **More**, in your panel, has a text-only display, and lets you leave or end a game.
records = **Your records**
