player = Игрок { $number }
alt-place =
    { $place ->
        [1] Победитель: { $name }
       *[other] { $place }-е место: { $name }
    }
victory = Победа!
shared-victory = Общая победа!
no-winner = Без победителя
sign-points =
    { $count ->
        [one] очко
        [few] очка
       *[many] очков
    }

cubirds-sevenSpecies = Семь видов!
cubirds-twoTrios = Два трио!
cubirds-largest = Больше всех птиц!
cubirds-birds =
    { $count ->
        [one] { $count } птица
        [few] { $count } птицы
       *[many] { $count } птиц
    }
cubirds-species =
    { $count ->
        [one] { $count } вид
        [few] { $count } вида
       *[many] { $count } видов
    }
cubirds-caption = Птицы-победители прыгают от радости под конфетти.

party-won = Звезда вечеринки!
party-stars =
    { $count ->
        [one] { $count } звезда
        [few] { $count } звезды
       *[many] { $count } звёзд
    }
party-coins =
    { $count ->
        [one] { $count } монета
        [few] { $count } монеты
       *[many] { $count } монет
    }
party-caption = Фишки ликуют на пьедестале.

ntris-race = Победа в гонке!
ntris-level = Уровень { $level } за { $time }
sign-lines =
    { $count ->
        [one] линия
        [few] линии
       *[many] линий
    }
ntris-caption = Весёлые фигуры танцуют под конфетти.

solitaire-solved = Сошлось!
solitaire-helped = Сошлось с помощью!
solitaire-daily = Расклад дня { $day }
solitaire-practice = Тренировка: { $day }
sign-moves =
    { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
solitaire-caption = Четыре масти танцуют вокруг кубка.
