player = Người chơi { $number }
alt-place =
    { $place ->
        [1] Người thắng: { $name }
       *[other] Hạng { $place }: { $name }
    }
victory = Chiến thắng!
shared-victory = Cùng chiến thắng!
no-winner = Không ai thắng
sign-points = điểm
cubirds-sevenSpecies = Đủ bảy loài!
cubirds-twoTrios = Hai bộ ba!
cubirds-largest = Bộ sưu tập lớn nhất!
cubirds-birds = { $count } con
cubirds-species = { $count } loài
cubirds-caption = Những chú chim thắng cuộc nhảy cẫng lên dưới mưa hoa giấy.
party-won = Ngôi sao bữa tiệc!
party-stars = { $count } sao
party-coins = { $count } xu
party-caption = Các quân cờ reo hò trên bục.
ntris-race = Thắng cuộc đua!
ntris-level = Cấp { $level } trong { $time }
sign-lines = hàng
ntris-caption = Các khối tươi cười nhảy múa dưới mưa hoa giấy.
solitaire-solved = Hoàn thành!
solitaire-helped = Xong nhờ trợ giúp!
solitaire-daily = Ván bài ngày { $day }
solitaire-practice = Luyện tập: { $day }
sign-moves = nước
solitaire-caption = Bốn chất bài nhảy múa quanh chiếc cúp.
