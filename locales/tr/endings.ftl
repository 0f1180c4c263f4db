player = Oyuncu { $number }
alt-place =
    { $place ->
        [1] Kazanan: { $name }
       *[other] Sıra { $place }: { $name }
    }
victory = Zafer!
shared-victory = Ortak zafer!
no-winner = Kazanan yok
sign-points = puan
cubirds-sevenSpecies = Yedi tür!
cubirds-twoTrios = İki üçlü!
cubirds-largest = En büyük koleksiyon!
cubirds-birds = { $count } kuş
cubirds-species = { $count } tür
cubirds-caption = Kazanan kuşlar konfeti altında sevinçle zıplıyor.
party-won = Partinin yıldızı!
party-stars = { $count } yıldız
party-coins = { $count } altın
party-caption = Piyonlar kürsüde kutlama yapıyor.
ntris-race = Yarış kazanıldı!
ntris-level = Seviye { $level }, süre { $time }
sign-lines = satır
ntris-caption = Gülümseyen parçalar konfeti altında dans ediyor.
solitaire-solved = Çözüldü!
solitaire-helped = Yardımla çözüldü!
solitaire-daily = Günün eli: { $day }
solitaire-practice = Alıştırma: { $day }
sign-moves = hamle
solitaire-caption = Dört kart simgesi bir kupanın çevresinde dans ediyor.
