player = Pemain { $number }
alt-place =
    { $place ->
        [1] Pemenang: { $name }
       *[other] Posisi { $place }: { $name }
    }
victory = Menang!
shared-victory = Menang bersama!
no-winner = Tanpa pemenang
sign-points = poin
cubirds-sevenSpecies = Tujuh jenis!
cubirds-twoTrios = Dua trio!
cubirds-largest = Koleksi terbanyak!
cubirds-birds = { $count } burung
cubirds-species = { $count } jenis
cubirds-caption = Burung-burung pemenang melompat girang di bawah konfeti.
party-won = Bintang pesta!
party-stars = { $count } bintang
party-coins = { $count } koin
party-caption = Para pion bersorak di podium.
ntris-race = Juara balapan!
ntris-level = Level { $level } dalam { $time }
sign-lines = baris
ntris-caption = Balok-balok tersenyum dan menari di bawah konfeti.
solitaire-solved = Tuntas!
solitaire-helped = Tuntas dengan bantuan!
solitaire-daily = Kocokan harian { $day }
solitaire-practice = Latihan: { $day }
sign-moves = langkah
solitaire-caption = Keempat simbol kartu menari mengelilingi piala.
