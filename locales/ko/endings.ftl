player = 플레이어 { $number }
alt-place =
    { $place ->
        [1] 우승: { $name }
       *[other] { $place }위: { $name }
    }
victory = 승리!
shared-victory = 공동 승리!
no-winner = 승자 없음
sign-points = 점
cubirds-sevenSpecies = 7종 완성!
cubirds-twoTrios = 트리오 2개!
cubirds-largest = 최다 수집!
cubirds-birds = { $count }마리
cubirds-species = { $count }종
cubirds-caption = 이긴 새들이 흩날리는 색종이 속에서 기뻐 뛰어요.
party-won = 파티의 주인공!
party-stars = 별 { $count }개
party-coins = { $count }코인
party-caption = 말들이 시상대에서 환호해요.
ntris-race = 레이스 우승!
ntris-level = { $time } 만에 레벨 { $level }
sign-lines = 줄
ntris-caption = 블록들이 흩날리는 색종이 속에서 웃으며 춤춰요.
solitaire-solved = 클리어!
solitaire-helped = 도움 받아 클리어!
solitaire-daily = { $day } 오늘의 판
solitaire-practice = 연습: { $day }
sign-moves = 수
solitaire-caption = 네 가지 무늬가 트로피 주위에서 춤춰요.
