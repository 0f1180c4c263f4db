nim = nim
    .description = Take the last match
title = Nim
pitch = Take one, two or three matches. Whoever takes the last one wins.
panel-label = My moves
left =
    { $count ->
        [one] { $count } match is left.
       *[other] { $count } matches are left.
    }
take = Take { $count }
wins = 🏆 { $name } wins!
refused = You cannot take those now.
