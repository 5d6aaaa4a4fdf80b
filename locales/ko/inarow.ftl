### Korean, model-translated.

## Common

common-app-name = Inarow
common-games = 게임
common-play = 대국
common-puzzles = 묘수풀이
common-settings = 설정
common-notices = 알림
common-close = 닫기
common-dismiss = 닫기
common-retry = 다시 시도
common-loading = 불러오는 중…
common-page-failed = 페이지를 불러오지 못했어요. 인터넷 연결을 확인해 주세요.
common-not-found = 없는 페이지예요
common-not-found-help = 주소가 틀렸거나 잘렸을 수 있어요. 기보는 그대로 있어요.
common-not-saved = 브라우저 저장 공간이 막혔거나 가득 차서 저장하지 못했어요. 대국은 계속할 수 있어요.
common-set-aside = 손상되었거나 더 새로운 버전에서 만든 저장 데이터가 있어요. 지우지 않고 따로 보관했어요.
common-update-ready = 새 버전이 나왔어요.
common-update = 업데이트
common-link = 링크
common-copy-link = 링크 복사
common-send-link = 보내기…
common-copied = 링크를 복사했어요.
common-copy-by-hand = 복사하지 못했어요. 링크를 선택해서 직접 복사해 주세요.
common-library = 기보
common-waiting = , 내 차례인 대국 { $count }판
common-two-sentences = { $first } { $second }
common-done = 완료
common-cancel = 취소

## Before the app starts, or if it cannot. These are plain text, with no placeholders.

start-waiting = 친구나 컴퓨터와 즐기는 틱택토와 오목. 판을 준비하고 있어요…
start-stopped = Inarow가 멈췄어요
start-no-wasm = WebAssembly가 필요한데 이 브라우저에서는 꺼져 있어요. iPhone에서 차단 모드를 쓰고 있다면 Safari의 웹사이트 설정에서 이 사이트를 제외해 주세요.
start-old-browser = 브라우저가 너무 오래되었어요. Safari 16.4, Chrome 108, Firefox 121 이상이 필요해요.
start-download = 내려받지 못했어요. 인터넷 연결을 확인해 주세요.
start-crash = 앱에 문제가 생겼어요. 저장된 기보는 안전해요.

## Board

board-board = 판, 가로 { $size }줄 세로 { $size }줄
board-cell = { $point }, { $content }
board-last-cell = { $point }, { $content }, 마지막 수
board-cell-with-note = { $cell }, { $note }
board-empty = 빈자리
board-forbidden = 금수
board-tap-again = 한 번 더 누르면 { $point }에 둬요.
board-place = { $point }에 두기
board-played = { $colour }, { $point }에 뒀어요.{" "}
board-passed = { $colour }, 패스했어요.{" "}
board-to-move = { $colour } 차례
board-goal = { $count }을 만들면 이겨요.
board-wins = { $name } 승리
board-draw = 무승부
board-ended = 대국 종료
board-in-a-row-after = { $count } 완성 · { $moves }수
board-across = 가로 { $count }
board-down = 세로 { $count }
board-diagonal = 대각선 { $count }
board-full = 판이 가득 찼어요
board-resigned = { $colour } 기권
board-timed-out = { $colour } 시간패
board-agreed = 서로 합의했어요
board-no-result = 결과 없음
board-square-taken = 이미 둔 칸이에요.
board-pass = 패스
board-moves = { $count }수
board-move-list = 수순
board-as-recorded = 기보에 적힌 결과
board-fouled = 흑이 금수 자리 { $point }에 뒀어요
board-goal-standard = 표준룰: 정확히 5목이어야 이겨요.
board-goal-renju = 렌주룰: 흑에게 금수가 있어요.
board-goal-caro = 카로룰: 양끝이 다 막힌 5목으로는 못 이겨요.
board-goal-omok = 일반룰: 정확히 5목이어야 이기고, 쌍삼은 금수예요.
board-run-length = { $length }목
board-two-passes = 양쪽 모두 패스했어요

## Ultimate tic-tac-toe. A $board is an ultimate-board, and a $colour is X, O, Red or Blue.

ultimate-name = 얼티밋
ultimate-help = 작은 판이 아홉 개예요. 내가 둔 칸이 다음 수를 둘 판을 정해요.
ultimate-goal = 판 세 개를 한 줄로 따내면 이겨요.
ultimate-board = { $place ->
    [top-left] 왼쪽 위 판
    [top] 위쪽 판
    [top-right] 오른쪽 위 판
    [left] 왼쪽 판
    [right] 오른쪽 판
    [bottom-left] 왼쪽 아래 판
    [bottom] 아래쪽 판
    [bottom-right] 오른쪽 아래 판
   *[centre] 가운데 판
}
ultimate-next-in = 다음 수는 { $board }에 둬요.
ultimate-next-anywhere = 다음 수는 열린 판 어디에나 둘 수 있어요.
ultimate-aim = { $colour } 쪽을 { $board }으로 보내요. 두려면 한 번 더 누르세요.
ultimate-aim-anywhere = { $colour } 쪽이 어디에나 둘 수 있게 돼요. 두려면 한 번 더 누르세요.
ultimate-took = { $colour } 쪽이 { $board }을 따냈어요.{" "}
ultimate-drew = { $board }은 비겼어요.{" "}
ultimate-three-boards = 판 세 개로 한 줄 완성
ultimate-all-closed = 모든 판이 닫혔어요
ultimate-wrong-board = { $point } 칸은 직전 수가 정한 판에 있지 않아요.
ultimate-closed-board = { $point } 칸은 닫힌 판에 있어요.
ultimate-play-in = { $board }에 두세요.
ultimate-is-closed = 그 판은 닫혔어요.
ultimate-beware = { $board }으로 보내면 { $colour } 쪽이 이길 수 있어요. 조심하세요!
ultimate-hint-takes = 이 판을 따내는 수예요.
ultimate-hint-saves = 이 판에서 상대의 줄을 막는 수예요.
ultimate-hint-denies = 상대에게 따낼 판을 주지 않는 수예요.
ultimate-sent-to-take = { $colour } 쪽을 { $board }으로 보내서 그 판을 따낼 기회를 줬어요.
ultimate-sent = { $colour } 쪽을 { $board }으로 보냈어요.
ultimate-freed = { $colour } 쪽이 어디에나 둘 수 있게 됐어요.
ultimate-cell-sends = { $board }으로 보냄
ultimate-cell-frees = 상대가 어디에나 둘 수 있게 됨
ultimate-cell-won = { $colour } 쪽이 따낸 판
ultimate-cell-drawn = 비긴 판
ultimate-cell-out-of-play = 둘 수 없음

## Vanishing tic-tac-toe

vanishing-name = 소멸
vanishing-help = 말은 세 개씩이에요. 네 번째 말을 두면 가장 먼저 둔 말이 사라져요.
vanishing-goal = 3목을 만들면 이겨요. 말은 세 개씩만 남아요.
vanishing-fading = 흐린 말은 주인이 다음 수를 두면 사라져요.
vanishing-vanished = { $point }의 말이 사라졌어요.{" "}
vanishing-cell-fading = 다음에 사라짐
vanishing-repetition = 같은 국면이 세 번 나왔어요
vanishing-trap = 흐린 말 공략
vanishing-can-trap = { $colour } 쪽이 { $point }에 두면 다음에 { $fading }에서 이겨요. 흐린 말로는 못 막아요.
vanishing-trapped = 흐린 말이 사라지면 { $point }에 둬서 이길 수 있어요.

## Rules

rules-taken = { $point } 자리는 이미 차 있어요.
rules-off-board = { $point } 자리는 판 밖이에요.
rules-forbidden = { $point } 자리는 { $foul } 금수예요.
rules-not-a-point = “{ $text }” 부분은 좌표가 아니에요.
rules-bad-move = 이 링크는 { $number }번째 수에 문제가 있어요. { $reason }
rules-bad-value = 링크를 열 수 없어요. 여기서는 { $key }에 “{ $value }” 값을 쓸 수 없어요.
rules-bad-setup = 이 링크는 돌 배치가 잘못되었어요. { $reason }
rules-two-winners = 양쪽 모두 이기는 줄이 있고, 그중 하나가 { $point } 자리를 지나요.
rules-too-late = 대국이 끝나서 이 수({ $point })는 둘 수 없어요.
rules-choice-due = 이 수({ $point })를 두기 전에 먼저 선택해야 해요.
rules-tic-tac-toe = 틱택토
rules-gomoku = 오목
rules-black = 흑
rules-white = 백
rules-x = X
rules-o = O
rules-red = 빨강
rules-blue = 파랑
rules-first = 선공
rules-second = 후공
rules-freestyle = 자유룰
rules-standard = 표준룰
rules-renju = 렌주룰
rules-caro = 카로룰
rules-caro-overline = 카로룰(장목 인정)
rules-omok = 일반룰
rules-classic = 기본
rules-variant-of = { $variant } 틱택토
rules-run-of = { $game }, { $length }목
rules-freestyle-help = 5목 이상이면 이겨요. 금수는 없어요.
rules-standard-help = 정확히 5목이어야 이겨요. 장목(6목 이상)은 둘 수 있지만 승리가 아니에요.
rules-renju-help = 흑은 정확히 5목이어야 이기고 쌍삼(3-3), 사사(4-4), 장목(6목 이상)이 금수예요. 백은 제한이 없어요.
rules-caro-help = 정확히 5목이어야 이겨요. 단, 양끝이 모두 상대 돌로 막히면 승리가 아니에요.
rules-caro-overline-help = 카로룰: 장목도 이겨요. 양끝이 다 막힌 5목은 안 돼요.
rules-omok-help = 한국에서 흔히 두는 규칙이에요. 정확히 5목이어야 이기고, 흑백 모두 쌍삼(3-3)이 금수예요.
rules-classic-help = 번갈아 두어 먼저 한 줄을 만들면 이겨요.
rules-needs-moves = 이 게임은 빈 판에서만 시작할 수 있어요.
rules-overline = 장목(6목 이상)
rules-double-four = 사사
rules-double-three = 쌍삼
rules-no-pass = 여기서는 패스할 수 없어요.
rules-not-now = 지금은 할 수 없어요.
rules-not-centre = { $point }에는 둘 수 없어요. 이 돌은 정중앙에 둬야 해요.
rules-not-within = { $point }에는 둘 수 없어요. 이 돌은 중앙 { $square } 범위 안에 둬야 해요.
rules-not-outside = { $point }에는 둘 수 없어요. 이 돌은 중앙 { $square } 범위 밖에 둬야 해요.
rules-symmetrical = { $point } 자리는 이미 제시한 { $other } 자리와 대칭이라 같은 수예요.
rules-not-offered = { $point } 자리는 후보가 아니에요. 글자가 적힌 돌 중에서 고르세요.

## Play

play-you = 나
play-holds-black = 흑
play-holds-white = 백
play-computer = 컴퓨터
play-player-one = 대국자 1
play-player-two = 대국자 2
play-your-move = 내 차례
play-turn-of = { $name } 차례
play-thinking = { $name } 생각 중…
play-stopped = 컴퓨터가 멈췄어요
play-you-won = 이겼어요!
play-seeking-hint = 좋은 수를 찾는 중…
play-hint-point = { $point }에 둬 보세요.
play-hint-choice = “{ $choice }” 버튼을 누르세요.
play-engine-down = 컴퓨터가 시작되지 않았거나 멈췄어요. 둘이서는 계속 둘 수 있어요.
play-no-network = 컴퓨터가 아직 신경망을 내려받지 못해서 지금은 조금 약해요.
play-caught-up = 다른 탭에서 이 대국이 더 진행됐어요.
play-back-to-my-game = 내 대국으로 돌아가기
play-undo = 무르기
play-redo = 되살리기
play-hint = 힌트
play-more = 더 보기
play-new-game = 새 대국
play-play-again = 한 판 더
play-review = 복기
play-share = 공유
play-reset-score = 전적 초기화
play-end-game = 결과 없이 끝내기
play-opponent = 상대
play-two-players = 둘이서
play-level = 난이도
play-think-time = 생각 시간
play-seconds = { $count }초
play-rule = 규칙
play-board-size = 판 크기
play-run-length = 이기는 줄의 길이
play-start = 시작
play-leaves-game = 두던 대국은 끝나요
play-continue-game = 이어 두기
play-at-this-level = 이 난이도로
play-online = 온라인
play-online-help = 친구에게 보낼 링크가 만들어져요. 둘 다 계정이 없어도 돼요.
play-invite = 친구 초대
play-choose-opponent = 상대 고르기
play-tap-to-start = 판을 눌러 시작하세요
play-you-lost = 졌어요
play-game-waits = 두던 대국은 그대로 있어요.
play-go-back = 돌아가기
play-looking-back = { $number }번째 수
play-tap-to-return = 판을 누르면 대국으로 돌아가요.
play-hint-square = 표시된 칸에 둬 보세요.
play-again = 한 판 더
play-challenge = { $name }에게 도전
play-resign-as = { $colour } 기권하기
play-versus = { $one } 대 { $two }
play-draws = 무승부 { $count }판
play-stars = 별 3개 중 { $count }개
play-star-unaided = 다음 별: 힌트와 무르기 없이
play-star-second = 다음 별: 후공으로 해내기
play-star-win = 다음 별: 이기기. X에게 필승법이 있어요.
play-variant = 게임 방식
play-how-to = 몇 수 두면서 배우기
play-laying-stones = 대등한 국면을 찾는 중…
play-coach-for = 코치 켜기: { $name }
play-head-start = 접어 주기
play-extra-stones = { $name }: 돌 { $count }개 받기
play-face-to-face = 마주 보고 두기
play-face-to-face-help = 태블릿을 사이에 놓고 둘 때 좋아요.
play-options = 규칙, 오프닝, 시간
play-who-starts = 먼저 둘 사람
play-start-from = 미리 놓을 돌
play-empty-board = 없음
play-balanced = 대등한 무작위 국면
play-timed = 시간제한
play-you-start = 내가 선공
play-you-follow = 내가 후공
play-starts = { $name } 선공
play-marked = { $point }에 표시했어요.{" "}

## Threats

threats-four = { $from }부터 { $to }까지 { $colour }의 4가 있어요.
threats-one-short = { $colour } 쪽이 { $point }에 두기만 하면 이겨요.
threats-open-three = { $from }부터 { $to }까지 { $colour }의 열린 3이 있어요.
threats-can-make = { $point }에 { $colour }의 { $tactic } 자리가 있어요.
threats-trap = { $colour } 쪽이 { $point }에 4를 만들면 못 막아요. { $forbidden } 자리가 금수예요.
threats-five = 5목
threats-full-line = 한 줄 완성
threats-open-four = 열린 4
threats-double-four = 사사
threats-four-three = 사삼
threats-double-three = 쌍삼
threats-fork = 이중 공격
threats-forbidden-trap = 금수 유도
threats-open-four-means = 다음 수로 열린 4가 돼요. 어느 쪽 끝에 둬도 이겨요.
threats-double-four-means = 4가 한꺼번에 두 개 생기는데, 하나밖에 못 막아요.
threats-four-three-means = 4를 막고 나면 열린 3이 그대로 남아요.
threats-double-three-means = 열린 3이 한꺼번에 두 개 생겨서 다 막을 수 없어요.
threats-fork-means = 이기는 길이 둘인데, 하나밖에 못 막아요.
threats-by-fours = 연속 4로 { $colour } 필승이에요. { $point }에 두면 { $tactic }까지 이어져요.
threats-by-threats = 연속 위협으로 { $colour } 필승이에요. { $point }에 두면 { $tactic }까지 이어져요.
threats-by-quiet-move = { $colour } 필승이에요. { $point }에 조용한 수를 둬서 준비하면 { $tactic }까지 이어져요.
threats-by-plan = { $colour } 필승이에요. { $point }에 두면 { $tactic }까지 이어져요.
threats-does-not-stop = { $threat } 이 수({ $play })로는 막을 수 없어요.
threats-wins-now = { $play }, 바로 이기는 수예요.
threats-wins-with = { $play }, { $tactic } 자리라서 필승이에요.
threats-wins-in = { $play }, { $moves }수 만에 반드시 이기는 수예요.
threats-holds = { $play }, 막아 내는 수예요. 상대의 필승 수순은 찾지 못했어요.
threats-escapes = { $play }, 승리를 놓치는 수예요. { $colour }에게 { $answer } 응수가 있어요.
threats-draws = { $play }, 비기는 데 그치는 수예요.
threats-may-win = 이 수({ $play })로도 이길지 모르지만, 증명하지는 못했어요.
threats-may-lose = 이 수({ $play })로 진다고 증명되지는 않았지만, 가망이 거의 없어요.

## Settings

settings-language = 언어
settings-theme = 테마
settings-automatic = 자동
settings-light = 밝게
settings-dark = 어둡게
settings-pieces = 틱택토 말
settings-marks = X와 O
settings-discs = 빨강과 파랑
settings-paper = 카로룰은 모눈종이에
settings-paper-help = 돌 대신 칸 안에 X와 O를 그려요.
settings-coach = 코치
settings-coach-off = 끄기
settings-coach-both = 둘 다
settings-coach-help = 고른 사람이 이길 기회와 상대의 위협을 알려 줘요. 컴퓨터와 둘 때는 나를 도와줘요.
settings-aim-first = 두 번 눌러 두기
settings-aim-first-help = 판이 촘촘할 때는 한 번 눌러 자리를 고르고, 한 번 더 눌러 둬요.
settings-move-numbers = 돌에 수순 표시
settings-sound = 소리
settings-vibration = 진동
settings-privacy = 계정도 추적도 없어요. 기보는 이 브라우저에 저장되니 ‘기보’ 탭에서 백업해 두세요.
settings-version = Inarow { $number } · MIT 라이선스
settings-language-failed = 언어를 내려받지 못했어요. 인터넷 연결을 확인해 주세요.
settings-coach-is-off = 켜면 상대의 위협을 알려 줘요.

## Level

level-beginner = 새내기
level-casual = 취미파
level-keen = 열정파
level-club = 동호인
level-expert = 고수
level-master = 명인
level-forgets = 막는 걸 깜빡해요
level-blocks = 잘 막지만 이중 공격에 약해요
level-perfect = 3×3에서는 지지 않아요
level-careless = 기회를 자주 내줘요
level-careful = 조금은 내다봐요
level-flawless = 실수하지 않아요
level-stops-threes = 열린 3을 막아요
level-plans = 몇 수 앞을 읽어요
level-sets-traps = 연속 4를 찾아내요
level-rarely-slips = 좀처럼 실수하지 않아요
level-full-strength = 온 힘을 다해요

## Opening

opening-rule = 오프닝룰
opening-plain = 없음
opening-swap2 = 스왑2
opening-swap1 = 첫 수 후 스왑
opening-pro = 프로
opening-long-pro = 롱 프로
opening-rif = RIF
opening-yamaguchi = 야마구치
opening-soosyrv = 소시로프-8
opening-taraguchi = 타라구치-10
opening-plain-help = 흑이 유리해요. 오프닝룰을 쓰면 공평하게 시작할 수 있어요.
opening-swap2-help = 한 사람이 돌 세 개를 놓으면, 상대가 색을 고르거나 두 개를 더 놓아요.
opening-swap1-help = 첫 수를 두면 상대가 색을 골라요.
opening-pro-help = 흑은 첫 수를 정중앙에 두고, 두 번째 돌은 중앙 { $square } 범위 밖에 둬요.
opening-rif-help = 주형(첫 3수)을 놓으면 상대가 스왑(흑백 교체)할 수 있어요. 그 뒤 흑이 5수 후보를 두 개 제시하고, 백이 하나를 남겨요.
opening-yamaguchi-help = 선공이 주형을 놓고, 흑이 제시할 5수 후보의 개수를 정해요. 상대는 스왑할 수 있어요.
opening-soosyrv-help = 3수와 4수 뒤에 스왑할 수 있어요. 백이 5수 후보를 여덟 개까지 요구하고, 하나를 남겨요.
opening-taraguchi-help = 5수까지 한 수마다 스왑할 수 있어요. 5수 후보를 열 개 제시할 수도 있어요.
opening-named = { $code ->
    [D1] D1 한성
    [D2] D2 계월
    [D3] D3 소성
    [D4] D4 화월
    [D5] D5 잔월
    [D6] D6 우월
    [D7] D7 금성
    [D8] D8 송월
    [D9] D9 구월
    [D10] D10 신월
    [D11] D11 서성
    [D12] D12 산월
    [D13] D13 유성(遊星)
    [I1] I1 장성
    [I2] I2 협월
    [I3] I3 항성
    [I4] I4 수월
    [I5] I5 유성(流星)
    [I6] I6 운월
    [I7] I7 포월
    [I8] I8 람월
    [I9] I9 은월
    [I10] I10 명성
    [I11] I11 사월
    [I12] I12 명월
    [I13] I13 혜성
   *[other] { $code } { $name } { $characters }
}
opening-black-stone = 흑돌
opening-white-stone = 백돌
opening-place = { $stone }을 놓으세요.
opening-place-centre = 정중앙에 { $stone }을 놓으세요.
opening-place-within = 색칠된 범위 안에 { $stone }을 놓으세요.
opening-place-outside = 색칠된 범위 밖에 { $stone }을 놓으세요.
opening-keep-even = 상대가 스왑할 수 있으니 대등하게 놓으세요.
opening-choose = 더 유리한 색을 고르세요.
opening-choose-or-add = 더 유리한 색을 고르거나, 돌 두 개를 더 놓고 선택을 넘기세요.
opening-choose-or-offer = 더 유리한 색을 고르거나, 그대로 흑을 잡고 5수 후보를 열 개 제시하세요.
opening-name-count = 흑이 5수 후보를 몇 개 제시하게 할까요? 많을수록 흑이 불리해요.
opening-offer = 5수 후보를 { $count ->
    [1] 하나 더
   *[other] { $count }개
    } 제시하세요. 백은 가장 약한 수를 남길 거예요.
opening-keep = 글자가 적힌 돌 중 흑에게 가장 나쁜 돌을 누르세요. 그 돌만 남아요.
opening-take-black = 흑
opening-take-white = 백
opening-add-two = 2개 추가
opening-offer-ten = 10개 제시
opening-you-move = 내 차례
opening-they-move = 상대 차례
opening-they-choose = 상대가 선택
opening-took = { $name }: { $colour } 선택.

## Clock

clock-clock = 제한 시간
clock-none = 무제한
clock-custom = 직접 설정
clock-control = { $minutes }분 + { $increment }초
clock-minutes = 각자 시간(분)
clock-increment = 한 수마다 추가 시간(초)
clock-time-left = 남은 시간
clock-days = { $count }일

## Picture

picture-of = 대국 그림: { $caption }
picture-save = 그림 저장
picture-share = 그림과 링크 공유

## Coach

coach-win-now = 표시된 자리에 두면 { $colour }의 승리예요.
coach-one-short = { $colour } 쪽이 한 수만 더 두면 이겨요. 막으세요!
coach-fork = { $colour } 쪽이 이중 공격을 할 수 있어요. 이기는 길이 둘 생겨요.

## Hint

hint-wins = 바로 이기는 수예요.
hint-makes = { $tactic } 자리예요.
hint-blocks-four = 4를 막는 수예요.
hint-blocks-line = 상대의 줄을 막는 수예요.
hint-blocks-three = 열린 3을 막는 수예요.
hint-prevents = 상대의 { $tactic } 자리를 없애는 수예요.
hint-makes-four = 4를 만드는 수예요. 상대는 꼭 막아야 해요.
hint-makes-three = 열린 3을 만드는 수예요.
hint-threatens = { $tactic } 자리를 노리는 수예요.
hint-keeps-chances = 이길 가능성이 가장 높은 수예요.
hint-builds = 줄을 만들 방법이 가장 많이 남는 수예요.

## Puzzles

puzzles-rated = 레이팅 도전
puzzles-mistakes = 오답 노트
puzzles-lessons = 강좌
puzzles-puzzle-title = { $rule } 문제
puzzles-daily-title = 오늘의 문제
puzzles-rating = 내 레이팅 { $rating }
puzzles-lesson-of = 강좌 { $number }/{ $count }
puzzles-to-learn = 익힐 문제 { $count }개
puzzles-lesson-offer = 오목이 처음인가요? 짧은 강좌 여덟 개로 배워 보세요.
puzzles-start-lessons = 시작
puzzles-to-win = { $side ->
    [black] 흑으로 이겨 보세요
    [white] 백으로 이겨 보세요
    [x] X로 이겨 보세요
    [o] O로 이겨 보세요
    [red] 빨강으로 이겨 보세요
   *[blue] 파랑으로 이겨 보세요
}
puzzles-to-defend = { $colour }의 수비 차례
puzzles-keep-attacking = 계속 공격하세요.
puzzles-find-defence = { $colour } 쪽이 이기려고 해요. 막아 낼 수를 찾으세요.
puzzles-you-missed = 여기서 이기는 수를 놓쳤어요.
puzzles-you-lost = 여기서 둔 수가 패착이었어요. 막아 낼 수를 찾으세요.
puzzles-good-move = 좋은 수예요
puzzles-answered = { $colour }의 응수: { $play }.
puzzles-still-threatened = 시간만 버는 수였어요. { $colour } 쪽이 막았으니 이제 수비하세요.
puzzles-look-for = { $idea } 공격을 찾아보세요.
puzzles-threatens = { $colour } 쪽이 { $idea } 공격으로 이기려고 해요.
puzzles-look-within = { $low }부터 { $high }까지의 네모 안을 살펴보세요.
puzzles-play-at = { $point }에 두세요.
puzzles-checking = { $play } 확인 중…
puzzles-loses = { $play }, 지는 수예요
puzzles-not-this = 이 수가 아니에요
puzzles-spoken-line = 이어지는 수순: { $moves }.{" "}
puzzles-undecided = 판정 보류
puzzles-undecided-help = 이 수({ $play })가 통할지는 알 수 없어요. 오답은 아니지만 더 확실한 수가 있어요.
puzzles-no-engine = 컴퓨터가 이 수({ $play })를 확인하지 못했어요. 오답으로 치지 않아요.
puzzles-solved = 풀었어요
puzzles-solved-with-help = 도움을 받아 풀었어요
puzzles-well-done = 잘했어요
puzzles-won-by = { $idea } 공격으로 이겼어요.
puzzles-stopped = { $idea } 공격을 막았어요.
puzzles-difficulty = 이 문제의 레이팅은 { $rating }점이에요.
puzzles-comes-back = { $days ->
    [1] 이 문제는 내일 다시 나와요.
   *[other] 이 문제는 { $days }일 뒤에 다시 나와요.
}
puzzles-learnt = 다 익혔어요. 이 문제는 이제 나오지 않아요.
puzzles-restart = 처음부터
puzzles-skip = 건너뛰기
puzzles-next = 다음
puzzles-carry-on = 계속
puzzles-try-again = 다시 풀기
puzzles-take-back = 무르기
puzzles-look-deeper = 더 깊이
puzzles-analyse = 분석
puzzles-load-failed = 문제를 불러오지 못했어요
puzzles-load-failed-help = 인터넷 연결을 확인해 주세요. 강좌는 지금도 볼 수 있어요.
puzzles-no-such = 없는 문제예요
puzzles-no-such-help = 링크가 틀렸거나 잘렸거나, 더 새로운 버전에서 만든 것일 수 있어요.
puzzles-none-due = 오늘은 복습할 문제가 없어요
puzzles-next-due = { $days ->
    [1] 다음 문제는 내일 나와요.
   *[other] 다음 문제는 { $days }일 뒤에 나와요.
}
puzzles-mistakes-help = 대국을 복기하면 놓친 승리와 패착이 이곳에 문제로 모여요. 다 익힐 때까지 되풀이해서 나와요.
puzzles-rule = 규칙
puzzles-practise = 주제별 연습
puzzles-all-themes = 모든 주제
puzzles-solved-of = { $count }문제 중 { $solved }문제를 풀었어요.
puzzles-done = ✓ 완료
puzzles-stage = { $stage ->
    [five] 5목 만들기
    [open-fours] 열린 4
    [double-fours] 사사
    [threes] 쌍삼
    [four-three] 사삼
    [defence] 공격 막기
    [fours] 연속 4
    [threats] 연속 위협
    [traps] 금수 유도
    [long-fours] 긴 연속 4
   *[long-threats] 깊은 수읽기
}
puzzles-topic = { $topic ->
    [five] 5목
    [open-four] 열린 4
    [double-four] 사사
    [four-three] 사삼
    [double-three] 쌍삼
    [continuous-fours] 연속 4(VCF)
    [continuous-threats] 연속 위협(VCT)
    [forbidden-trap] 금수 유도
    [quiet-move] 조용한 수
   *[defend] 수비
}
puzzles-idea = { $theme ->
    [five] { threats-five }
    [open-four] { threats-open-four }
    [double-four] { threats-double-four }
    [four-three] { threats-four-three }
    [double-three] { threats-double-three }
    [continuous-fours] 연속 4
    [continuous-threats] 연속 위협
    [quiet-move] 조용한 수로 준비하는
   *[forbidden-trap] { threats-forbidden-trap }
}
puzzles-today = 오늘
puzzles-stages = 단계
puzzles-this-week = 이번 주
puzzles-solve = 풀기
puzzles-again = 다시 풀기
puzzles-all = 모든 문제
puzzles-themes = 주제
puzzles-due = { $count ->
    [0] 복습 없음
   *[other] 복습 { $count }개
}
puzzles-lessons-done = { $count }개 중 { $done }개
puzzles-streak = { $count ->
    [0] 연속 기록에 도전하세요
   *[other] { $count }일 연속
}
puzzles-wins-in = { $moves }수 만에 { $colour } 승리
puzzles-in-stage = { $number }단계 · { $count }문제 중 { $solved }문제 해결
puzzles-rating-change = 내 레이팅 { $rating } ({ $change })
puzzles-moves-left = { $moves ->
    [1] 한 수면 이길 수 있어요.
   *[other] { $moves }수 만에 이길 수 있어요.
}

## Lessons

lessons-wrong-colour = 다시 보세요. 돌 두 개는 중앙에서 힘을 합치고 있고, 나머지 하나는 멀리 떨어져 있어요.
lessons-title = { $lesson ->
    [fork] 이중 공격
    [five] 5목
    [fours] 4 막고 만들기
    [open-threes] 열린 3
    [double-threats] 쌍삼과 사삼
    [continuous-fours] 연속 4
    [renju] 금수
    [ultimate] 얼티밋 틱택토
    [vanishing] 소멸 틱택토
   *[swap2] 공평한 시작
}
lessons-prompt = { $step ->
    [fork] 위협이 하나면 쉽게 막혀요. 3목 자리가 두 군데 생기는 수를 찾아보세요.
    [five] 돌은 선이 만나는 곳에 둬요. 가로, 세로, 대각선으로 다섯 개를 이으면 이겨요. 흑의 5목을 완성하세요.
    [block-four] 5목에서 돌 하나가 모자란 모양을 4라고 해요. 사이가 비어 있기도 해요. 백의 4를 막으세요.
    [open-four] 이번에는 양끝이 열린 4를 만들고, 5목까지 완성해 보세요.
    [three] 양끝이 비어 있는 3을 열린 3이라고 해요. 막지 않으면 백이 열린 4를 만들어요.
    [split-three] 한 칸 띈 열린 3도 있어요. 백의 열린 3을 찾아서 막으세요.
    [double-three] 열린 3이 하나면 막히고 말아요. 한꺼번에 둘을 만드는 자리를 찾아보세요.
    [four-three] 이번에는 4와 열린 3을 한꺼번에 만드는 수를 찾아보세요.
    [chain] 백에게 열린 3이 있지만, 내가 4를 두면 백은 막을 수밖에 없어요. 이길 때까지 4를 연달아 두세요.
    [foul] 렌주룰에서 흑은 쌍삼, 사사(4-4), 장목(6목 이상)을 둘 수 없어요. 이것이 금수예요. × 표시된 자리를 눌러 이유를 알아보세요.
    [trap] 백은 금수를 이용할 수 있어요. 흑이 금수 자리에서만 막을 수 있는 4를 만드세요.
    [choose] 스왑2에서는 한 사람이 돌 세 개를 놓고 상대가 색을 골라요. 여기서는 어느 쪽이 유리할까요?
    [send] 직전 수가 왼쪽 위 칸이었으니 왼쪽 위 판에 둬야 해요. 그 판의 오른쪽 아래 칸에 두세요.
    [take-board] 3목을 만들면 작은 판을 따내요. 가운데 판을 따내 보세요.
    [three-boards] 판 세 개를 한 줄로 따내면 이겨요. 세 번째 판을 따내세요.
    [fourth-mark] 말은 세 개씩만 남아요. 내 흐린 말은 다음 수를 두는 순간 사라지니, 그 말 없이 이겨 보세요.
    [fading-trap] 상대의 흐린 말이 곧 사라져요. 그 칸을 지나는 줄을 노리세요.
   *[lay-out] 이번에는 직접 놓아 볼까요? 어느 색을 잡아도 좋도록 흑돌 두 개와 백돌 한 개를 놓으세요.
}
lessons-moral = { $step ->
    [fork] 이것이 이중 공격이에요. 위협은 둘인데 하나밖에 못 막죠. 오목도 이렇게 이겨요.
    [five] 5목이 되면 대국이 끝나요. 대각선은 놓치기 쉬우니 한 번 더 살펴보세요.
    [block-four] 4는 바로 막아야 해요. 그래서 4를 만든 쪽이 상대의 다음 수를 정하게 돼요.
    [open-four] 이것이 열린 4예요. 어느 쪽 끝에 둬도 이기니 막을 수 없어요.
    [three] 열린 3은 돌 바로 옆에 붙여서 막으세요. 한 수만 늦어도 소용없어요.
    [split-three] 사이의 빈자리나 양끝 중 한 곳을 막으면 돼요. 막으면서 내 줄도 키우면 가장 좋아요.
    [double-three] 이것이 쌍삼(3-3)이에요. 백이 하나를 막아도 다른 하나가 열린 4가 돼요.
    [four-three] 이것이 사삼(4-3)이에요. 4를 막느라 3을 막을 틈이 없어요.
    [chain] 4를 둘 때마다 다음 4에 필요한 돌이 생겼죠. 이렇게 연속 4로 이기는 것을 VCF라고 해요.
    [foul] 그곳에 두면 열린 3이 둘 생겨요. 그래서 흑은 사삼으로 이겨야 해요. 백은 제한이 없어요.
    [trap] 흑은 금수라서 막지 못했어요. 백을 잡으면 금수 자리를 지나는 줄을 눈여겨보세요.
    [choose] 흑이 훨씬 유리하니 흑을 잡아요. 판단하기 어려우면 돌 두 개를 더 놓고 상대가 고르게 하세요.
    [send] 이제 상대는 오른쪽 아래 판으로 가요. 두는 수마다 다음 판이 정해지니 보내기 전에 살펴보세요.
    [take-board] 따낸 판은 닫혀요. 닫힌 판으로 가게 된 사람은 열린 판 어디에나 둘 수 있어요.
    [three-boards] 이겼어요. 한 줄이 되는 판을 따내고, 상대는 따낼 것이 없는 판으로 보내세요.
    [fourth-mark] 가장 최근에 둔 말 세 개로만 줄을 만들 수 있어요. 판이 가득 차지 않으니 대국은 계속돼요.
    [fading-trap] 말이 남아 있는 칸에는 아무도 둘 수 없어서 막을 길이 없었어요. 내 흐린 말도 조심하세요.
   *[lay-out] 이제 상대가 색을 고를 테니 대등하게 놓는 것이 최선이에요. 강좌는 여기까지예요. 묘수풀이에 도전해 보세요!
}

## Review

review-title = 복기
review-no-game = 이 링크에는 복기할 대국이 없어요. 대국을 마친 뒤 ‘복기’를 누르세요.
review-play-a-game = 대국하기
review-you-beat = { $level }에게 이겼어요
review-you-lost-to = { $level }에게 졌어요
review-unfinished = 끝나지 않은 대국
review-summary = 총평
review-reviewing = 복기 중…
review-reviewing-help = 승부를 가른 수를 찾고 있어요.
review-engine-down = 복기를 계속하지 못했어요. 수순은 넘겨 볼 수 있어요.
review-graph = 수순에 따른 승률
review-move-of = { $total }수 중 { $number }번째
review-start = 시작 국면
review-numbered-move = { $number }수: { $colour } { $play }
review-even = 형세가 비슷해요.
review-drawn = 서로 최선을 다하면 무승부예요.
review-ahead = { $colour } 우세, 승률은 약 { $percent }%예요.
review-winning = 여기서부터는 { $colour }의 승리가 유력해요.
review-sentence = { $words }.
review-decided-at = { $number }수에서 승부가 갈렸어요.
review-lost-from-the-start = 시작 국면부터 가망이 거의 없었어요.
review-recorded-win = 기보에는 { $colour }의 승리로 적혀 있어요.
review-lost-by-foul = { $refusal } 흑이 그곳에 둬서 졌어요.
review-too-early = 포기하기에는 일렀어요.
review-no-mistakes = 큰 실수는 찾지 못했어요.
review-lost-the-game = 패착
review-probably-lost = 패착으로 보이는 수
review-missed-a-win = 승리를 놓친 수
review-allowed-a-win = 이길 기회를 내준 수
review-overlooked = 위협을 못 본 수
review-slipped = 실수
review-chance-fell = { $colour }의 승률이 약 { $before }%에서 { $after }%로 떨어졌어요.
review-chance-vanished = { $colour }의 승률이 약 { $before }%에서 거의 0%로 떨어졌어요.
review-went-on-to = 그 뒤 { $point }에서 { $colour }에게 { $tactic } 자리를 내줬어요.
review-could-win-at-once = { $colour } 쪽이 한 수로 이길 수 있었어요.
review-could-win-with = { $colour }에게 필승의 { $tactic } 자리가 있었어요.
review-could-win-by-fours = { $colour } 쪽이 연속 4로 { $moves }수 만에 이길 수 있었어요.
review-could-win-in = { $colour }에게 { $tactic }까지 이어지는 { $moves }수짜리 필승 수순이 있었어요.
review-find-the-win = 이기는 수를 찾아볼까요?
review-find-the-win-instead = 더 좋은 수를 찾아볼까요? 필승 수순도 있어요.
review-find-the-defence = 막는 수를 찾아볼까요?
review-stop-it = 막을 수 있을까요?
review-find-a-better-move = 더 좋은 수를 찾아볼까요?
review-well-done = 잘했어요!
review-look-further = 더 찾아보세요
review-stops-it = 이 수({ $play })로 그 위협은 막지만, 형세는 여전히 아주 어려워요.
review-only-delays = { $play }, 시간만 버는 수예요. 상대가 막고 나면 위협은 그대로예요.
review-same-move = { $play }, 실전에서 둔 바로 그 수예요.
review-only-so-much = 이 수({ $play })의 승률은 약 { $percent }%예요. { $best }%를 지키는 수가 있어요.
review-why-it-loses = 지는 이유
review-the-win = 이기는 수순
review-a-better-move = 더 좋은 수
review-line-step = { $title } · { $number }/{ $total }
review-that-makes = 여기가 { $tactic } 자리예요.
review-that-wins = 이 수로 이겨요.
review-block-forbidden = 4가 되는데, 막아야 할 { $point } 자리가 금수예요.
review-previous-move = 이전
review-next-move = 다음
review-next-moment = 다음 실수
review-show = 정답 보기
review-back = 돌아가기
review-place = 두기
review-play-from-here = 이어 두기
review-you-won = 이겼어요
review-you-lost = 졌어요
review-stopped = 컴퓨터가 멈췄어요
review-chance-of-winning = 승률
review-to-next-moment = { $place }: 다음 실수
review-to-summary = { $place }: 총평
review-game-went = 실전의 수: { $play }.
review-mistake = { $number }수 { $play }, { $charge }
review-opening-stone = 오프닝에서 놓은 돌이에요.
review-lost-in-the-opening = 오프닝에서 이미 가망이 거의 없었어요.
review-lost-to-the-first-move = 흑의 선수 이점 때문에 가망이 거의 없었어요. 오프닝룰을 쓰면 공평해요.
review-good-move = { $number }수 { $play }, 좋은 수였어요. { $merit }.
review-it-made = { $tactic } 자리를 차지했어요
review-it-blocked = 상대의 승리를 막았어요
review-it-stopped = 상대의 { $tactic } 자리를 없앴어요
review-it-was-sound = 빈틈을 주지 않았어요

## The library

library-games = 기보 { $count }개
library-shown-of = { $all }개 중 { $shown }개
library-finished = 끝난 대국
library-empty = 아직 기보가 없어요
library-empty-help = 둔 대국은 모두 여기에 남아요. 기보를 가져오거나 분석판에서 돌을 놓아 볼 수도 있어요.
library-no-match = 조건에 맞는 기보가 없어요
library-analysis-board = 분석판
library-search = 제목, 대국자, 대회, 날짜
library-filter = 필터
library-filtered = 필터 적용
library-all = 전체
library-show-all = 모두 보기
library-show-games = 기보 { $count }개 보기
library-order = 정렬
library-last-added = 최근 추가순
library-latest-played = 최신 대국순
library-earliest-played = 오래된 대국순
library-by-name = 이름순
library-longest = 긴 대국순
library-variant = 게임
library-category = 대국 방식
library-level = 난이도
library-result = 결과
library-against-computer = 컴퓨터 대국
library-two-people = 둘이서
library-online = 온라인
library-imported = 가져온 기보
library-won = 승리
library-lost = 패배
library-drawn = 무승부
library-no-result = 결과 없음
library-friend = 친구
library-today = 오늘
library-added-on = 추가한 날: { $day }
library-versus = { $first } – { $second }
library-options = 메뉴: { $game }
library-this-game = 이 기보
library-damaged = 손상된 기보예요
library-review = 복기
library-analyse = 분석
library-continue = 이어 두기
library-edit = 정보 수정
library-title = 제목
library-event = 대회
library-date = 날짜
library-save = 저장
library-delete = 삭제
library-undo = 되돌리기
library-deleted = 기보를 삭제했어요.
library-down = 지금은 예전 기보를 읽을 수 없어요. 새 기보는 계속 저장돼요.
library-unreadable = 기보 { $count }개가 손상되었거나 더 새로운 버전에서 만들어졌어요. 보관은 하지만 목록에는 나오지 않아요.
library-not-changed = 브라우저 저장 공간이 막혔거나 가득 차서 아무것도 바꾸지 못했어요.

## Backups

backup-title = 백업
backup-help = 백업에는 기보, 진도, 설정과 온라인 대국의 내 자리가 담기니 남에게 주지 마세요. 복원하면 없는 것만 중복 없이 추가돼요.
backup-is-persistent = 데이터를 직접 지우기 전까지 이 브라우저가 기보를 보관해요.
backup-not-persistent = 이 브라우저는 기보 보관을 보장하지 않아요. 기기의 공간이 모자라면 지워질 수 있어요.
backup-safari-clears = Safari는 기보 보관을 보장하지 않아요. 일주일 동안 방문하지 않으면 지워질 수 있어요.
backup-at-risk = 백업하지 않은 기보가 { $count }개 있어요. 브라우저가 지울 수도 있어요.
backup-at-risk-in-safari = 일주일 동안 방문하지 않으면 Safari가 기보 { $count }개를 지울 수 있어요. 백업하거나 홈 화면 앱으로 옮기세요.
backup-reminder = 일주일 동안 방문하지 않으면 Safari가 기보를 지울 수 있어요. ‘기보’에서 백업할 수 있어요.
backup-back-up = 백업하기
backup-moving-to-home-screen = Inarow를 홈 화면에 추가하나요? 그 앱은 빈 상태로 시작해요. 여기서 ‘복사’를 누른 뒤, 앱에서 ‘기보’를 열고 ‘붙여넣기’를 누르세요.
backup-new-home-screen-app = Safari에서 둔 적이 있나요? ‘기보’를 열어 모두 옮겨 오세요.
backup-from-safari = Safari에서 둔 적이 있나요? Safari에서 ‘기보’, ‘백업’을 차례로 열고 ‘복사’를 누르세요. 그런 다음 돌아와서 ‘붙여넣기’를 누르세요.
backup-paste = 붙여넣기
backup-restore-from-file = 파일에서 복원…
backup-restore = 복원
backup-holds = 기보 { $count }개가 담긴 백업이에요. 지금 설정은 백업의 설정으로 바뀌어요.
backup-partial = 읽지 못한 기보가 있어서 이 백업은 완전하지 않아요.
backup-alone = 백업은 다른 파일 없이 따로 복원해 주세요.
backup-newer = 더 새로운 버전에서 만든 백업이에요. 앱을 먼저 업데이트해 주세요.
backup-damaged = 백업이 손상되었거나 중간에 잘렸어요.
backup-saves-not-restored = 설정이나 진도 일부를 복원하지 못했어요.

## Import

import-title = 가져오기
import-paste-here = 수순, 국면, 링크, 기보, 백업을 붙여 넣으세요
import-choose-files = 파일 선택…
import-file-kinds = SGF, .psq, .lib, .pos, .sav, RIF, 텍스트, 백업
import-more-notes = 비슷한 내용이 { $count }건 더 있어요.
import-add = 내 기보에 추가
import-added = 기보 { $count }개를 추가했어요.
import-already-here = { $count }개는 이미 있었어요.
import-nothing-new = 모두 이미 가지고 있는 기보예요.
import-cut-short = 브라우저 저장 공간이 막혔거나 가득 차서 기보를 { $count }개만 추가했어요.
import-reader-down = 파일을 읽는 기능이 멈췄어요. 인터넷 연결을 확인하고 다시 시도해 주세요.
import-pick-encoding = 올바른 { $label } 파일이 아니에요. 이름과 해설이 제대로 보이는 인코딩을 고르세요.
import-encoding = 인코딩
import-lines = 여러 줄 읽는 법
import-one-game = 모두 한 판
import-game-each = 줄마다 한 판
encoding-with-users = { $users } ({ $label })
encoding-simplified-chinese = 중국어 간체
encoding-traditional-chinese = 중국어 번체
encoding-japanese = 일본어
encoding-korean = 한국어
encoding-russian = 러시아어
encoding-central-european = 중부 유럽어
encoding-western-european = 서유럽어
encoding-vietnamese = 베트남어

## What is wrong with a file, and what was assumed

records-in-file = { $name }: { $reason }
records-in-game = { $number }번째 기보: { $note }
records-on-line = { $line }번째 줄. { $reason }
records-at-move = { $number }번째 수: { $reason }
records-unreadable = 파일을 열지 못했어요.
records-too-many-bytes = 한 번에 읽을 수 있는 크기({ $megabytes }MB)를 넘었어요.
records-too-large = 너무 커요. { $megabytes }MB, { $moves }수, 기보 { $games }개까지 읽을 수 있어요.
records-no-game = 기보를 찾지 못했어요.
records-unknown-format = 알 수 없는 형식이에요. “h8 i9” 같은 수순, 국면, 링크, SGF·PlayOK·C5 텍스트나 .psq, .lib, .pos, .sav, RIF 파일을 써 보세요.
records-link-without-game = 이 주소에는 수순이 없어요. 그 페이지에서 기보를 저장한 뒤 파일을 가져오세요.
records-cut-short = 기보가 중간에 끊겼어요.
records-unexpected = “{ $text }” 부분은 여기에 올 수 없어요.
records-out-of-step = “{ $text }” 표시가 붙어 있어요. 빠지거나 겹친 수가 있어요.
records-bad-size = “{ $size }” 크기의 판은 없어요. 판은 정사각형이고 3~7줄이나 9~20줄이에요.
records-late-setup = { $number }번째 수 뒤에 돌 배치가 있어요. 돌은 시작 국면에만 배치할 수 있어요.
records-not-in-encoding = { $label } 인코딩으로 읽을 수 없는 텍스트예요.
records-unclear-lines = 이 { $count }줄은 모두 한 판일 수도, 줄마다 한 판일 수도 있어요. 어느 쪽인가요?
records-assumed-size = 판 크기가 적혀 있지 않아 { $size }×{ $size } 판으로 읽었어요.
records-assumed-rule = 규칙이 적혀 있지 않아 { $rule } 기준으로 읽었어요.
records-assumed-turn = 누구 차례인지 적혀 있지 않아 { $colour } 차례로 읽었어요.
records-joined-lines = { $count }줄을 모두 한 판으로 읽었어요.
records-split-lines = { $count }줄을 줄마다 한 판으로 읽었어요.
records-skipped-lines =
    { $count ->
        [1] { $line }번째 줄은 수순이 아닌 글로 보았어요.
       *[other] { $line }번째 줄을 비롯한 { $count }줄은 수순이 아닌 글로 보았어요.
    }
records-skipped-bytes = 기보 뒤의 { $count }바이트는 건너뛰었어요.
records-ignored = 다음 표시는 뺐어요: { $names }.
records-cut-variations =
    { $count ->
        [1] { $number }번째 수는 둘 수 없는 수라서 변화도를 거기서 끊었어요.
       *[other] 변화도 { $count }개를 둘 수 없는 수에서 끊었어요. 처음 끊은 곳은 { $number }번째 수예요.
    }
records-added-pass = 한쪽이 두 번 연달아 둬서 { $number }번째 수로 패스를 넣었어요.
records-against-rules = { $number }번째 수는 규칙에 어긋나지만 남겨 뒀어요. { $reason }
records-unclear-result = 적힌 결과(“{ $text }”)로는 어느 색이 이겼는지 알 수 없어 쓰지 않았어요.
records-overruled = 적힌 결과가 판 위의 결과와 달라서 판 위의 결과를 따랐어요.
records-other-note = 기보의 일부는 추정하거나 뺐어요.

## Export

export-title = 내보내기
export-format = 형식
export-picture = 그림
export-moves = 수순
export-about-picture = 지금 보이는 판에 수순 번호를 붙인 그림이에요.
export-about-link = 지금까지의 수순을 분석판에서 열어요.
export-about-moves = 본 수순만 텍스트로 담아요. 규칙은 빠져요.
export-about-sgf = 변화도, 해설, 대국자, 규칙까지 모두 담아요.
export-about-psq = Piskvork용으로 본 수순만 담아요. 규칙은 빠져요.
export-about-cut-line = 규칙에 어긋나는 수가 나오기 전까지만 담아요.
export-losses = SGF에만 담기는 것: { $parts }.
export-list = { $list }, { $next }
export-loses-variations = 변화도
export-loses-comments = 해설
export-loses-set-up = 배치한 국면
export-loses-opening = 오프닝룰
export-loses-seating = 누가 어느 쪽인지
export-loses-result = 결과
export-loses-names = 이름과 날짜
export-psq-pass = { $number }번째 수가 패스라서 .psq에는 담을 수 없어요. SGF를 쓰세요.
export-psq-set-up = 배치한 국면은 .psq에 담을 수 없어요. SGF를 쓰세요.
export-copy = 복사
export-share = 공유
export-save = 파일 저장
export-copied = 복사했어요.
export-copy-by-hand = 브라우저가 복사를 막았어요. 위의 텍스트를 선택해서 직접 복사해 주세요.

## The analysis board

analysis-title = 분석
analysis-back = 이전
analysis-forward = 다음
analysis-start = 처음
analysis-move-number = { $number }번째 수
analysis-move-in-variation = { $number }번째 수 · 변화도
analysis-begin-help = 판을 눌러 한 수 둬 보세요.
analysis-has-variations = , 변화도 있음
analysis-has-comment = , 해설 있음
analysis-variations = 변화도
analysis-against-rule = 규칙 위반
analysis-best-moves = 추천 수
analysis-chances = { $colour } 승률 · 깊이 { $depth }
analysis-evaluation = { $colour } 승률
analysis-thinking = 생각 중…
analysis-go-deeper = 더 깊이
analysis-lines = 후보 개수
analysis-even-moves = 가장 대등한 수
analysis-wins-in = { $moves }수 만에 승
analysis-loses-in = { $moves }수 만에 패
analysis-draws = 무승부
analysis-engine-down = 컴퓨터가 멈췄어요.
analysis-find-win = 필승 찾기
analysis-stop = 중지
analysis-seeking-win = 필승 수순을 찾는 중…
analysis-forced-win = { $colour } 필승
analysis-no-win = { $colour }의 필승 수순을 찾지 못했어요.
analysis-no-attack = { $colour }의 공격으로 이기는 수순은 찾지 못했어요. 천천히 이기는 길은 있을 수 있어요.
analysis-unsettled = 시간 안에 필승 수순을 찾지 못했어요. 더 긴 수순은 있을 수 있어요.
analysis-add-line = 수순 추가
analysis-games-from-here = 이 국면이 나온 내 기보
analysis-no-games-from-here = 이 국면에서 이어지는 기보가 없어요.
analysis-results = { $first } { $first_wins }승, { $draws }무, { $second } { $second_wins }승
analysis-games-with = { $point }에 둔 기보
analysis-more-games = 더 보기
analysis-tools = 도구
analysis-save = 저장
analysis-comment = 해설
analysis-promote = 본 수순으로
analysis-delete = 삭제
analysis-deleted = 수순을 삭제했어요.
analysis-pass = 패스
analysis-rotate = 회전
analysis-mirror = 뒤집기
analysis-set-up = 돌 배치
analysis-empty-board = 새 판
analysis-play-on = 이어 두기
analysis-saved = ‘기보’에 저장했어요.
analysis-earlier-kept = 이전 분석은 ‘기보’에 있어요.
analysis-earlier-not-kept = 이전 분석을 저장하지 못했어요.
analysis-too-large-to-keep = 바뀐 내용을 저장하지 못했어요. 남겨 두려면 SGF로 내보내세요.
analysis-not-found = 이 기기에서 그 기보를 찾지 못했어요.
analysis-setting-up = 돌 배치
analysis-set-up-help = 누르면 돌이 놓이고, 다시 누르면 없어져요.
analysis-brush = 놓을 돌
analysis-to-move = 둘 차례
analysis-rules = 규칙
analysis-clear = 비우기

## Room

room-invite = 친구 초대
room-title = 친구와 대국
room-by-link = 링크로 대국
room-qr-code = 링크의 QR 코드
room-friend = 친구
room-host = 방장
room-guest = 손님
room-away = 자리 비움
room-not-here = 입장 전
room-game-number = 제{ $number }국
room-watchers = { $count }명 관전 중
room-connecting = 연결 중…
room-reconnecting = 다시 연결 중…
room-unreachable = 서버에 연결할 수 없어요. 계속 시도하고 있어요.
room-game-is-safe = 연결이 끊겼어요. 대국은 그대로 있어요.
room-move-is-kept = 둔 수는 보관했다가 자동으로 보낼게요.
room-cannot-open = 이 방을 열 수 없어요
room-no-server = 이 사이트에는 대국 서버가 없어요. 링크를 주고받으며 친구와 둘 수는 있어요.
room-send-invitation = 친구에게 링크를 보내거나 코드를 스캔하게 하세요.
room-invitation-help = 친구가 이 링크를 열면 함께 둘 수 있어요. 친구가 첫 수를 둔 뒤에 들어오는 사람은 관전하게 돼요.
room-waiting = 친구 차례
room-watching = 관전 중이에요. 내 대국이라면 두던 곳에서 ‘더 보기 › 내 자리 옮기기’를 누르세요.
room-seat-is-open = 다른 사람이 나중에 링크를 열어서 지금은 관전 중이에요.
room-you-lost = 졌어요
room-wait = 친구 차례예요.
room-joined = 친구가 들어왔어요.
room-seat-taken = 다른 곳에서 링크를 열어서 내 자리가 그쪽으로 옮겨 갔어요.
room-sides-swapped = 새 대국이에요. 선공과 후공을 바꿨어요.
room-rearranged = 친구가 대국 설정을 바꿨어요.
room-declined = 친구가 거절했어요.
room-overtaken = 그사이 대국 상황이 바뀌어서 수를 두지 못했어요.
room-too-late = 그사이 대국 상황이 바뀌었어요. 다시 시도해 주세요.
room-draw = 무승부
room-accept = 수락
room-decline = 거절
room-withdraw = 취소
room-rematch = 재대국
room-review = 복기
room-take-seat = 여기서 두기
room-options = 대국 설정
room-show-link = 링크와 QR 코드
room-leave = 방 나가기
room-resign-question = { $colour ->
   *[other] 기권할까요?
}
room-play-on = 계속 두기
room-your-name = 내 이름
room-name-help = 친구와 관전자에게 보여요.
room-save = 저장
room-restarts = 판을 비워요
room-move-then-send = 수를 두면 보낼 링크가 만들어져요.
room-send-link = 링크 보내기
room-send-link-help = 친구가 링크를 열어 수를 두고, 새 링크를 보내 줘요.
room-send-result = 링크를 보내 친구에게 결과를 보여 주세요.
room-you = 나
room-you-won = 이겼어요!
room-your-move = 내 차례
room-you-are = 내가 { $colour } 쪽이에요.
room-friend-opens = 친구가 오프닝을 진행하고 있어요.
room-is-away = 친구가 자리를 비웠어요. 둔 수는 친구가 돌아와서 보게 돼요.
room-more = 더 보기
room-undo = 무르기
room-pass = 패스
room-resign = 기권
room-resign-help = 이 대국은 친구의 승리로 끝나요.
room-you-play = 내 순서
room-asked-undo = 무르기를 요청했어요.
room-asked-draw = 무승부를 제안했어요.
room-asked-rematch = 재대국을 신청했어요.
room-offered-undo = 친구가 무르기를 요청했어요.
room-offered-draw = 친구가 무승부를 제안했어요.
room-offered-rematch = 친구가 재대국을 신청했어요.
room-no-such-room = 방이 만료되었거나, 링크가 틀렸거나 잘렸어요.
room-too-many-rooms = 이 네트워크에서 방을 너무 많이 만들었어요. 나중에 다시 시도해 주세요.
room-too-many-connections = 이 네트워크에 열려 있는 방이 너무 많아요. 탭을 몇 개 닫아 주세요.
room-too-fast = 서버에 요청을 한꺼번에 너무 많이 보냈어요.
room-other-version = 이 페이지와 서버의 버전이 달라요. 앱을 업데이트해 주세요.
room-unplayable = 링크의 대국이 이미 끝났거나 너무 길어요.
room-unavailable = 서버가 재시작 중이거나 혼잡해요. 대국은 그대로 있어요.
room-refused = 서버가 요청을 거절했어요.
room-you-are-black = 내가 흑이에요.
room-you-are-white = 내가 백이에요.
room-days-a-move = 한 수에 { $count }일
room-seconds = { $count }초
room-minutes = { $count }분
room-hours = { $count }시간
room-days = { $count }일
room-ask-name = 친구에게 내가 누구인지 알려 주세요.
room-add-name = 이름 입력
room-gone = 방은 닫혔지만 대국은 남아 있어요
room-gone-help = 이 기기에 수순이 모두 남아 있어요. 여기서부터 이어 두고, 친구에게 새 링크를 보내세요.
room-carry-on = 이어 두기
room-react = 반응 보내기
room-mute = 반응 끄기
room-move-seat = 내 자리 옮기기
room-move-seat-help = 이 비밀 링크를 내 다른 기기나 브라우저에서 여세요. 링크만 있으면 누구나 나 대신 둘 수 있으니 남에게 주지 마세요.
room-leave-note = ‘진행 중인 대국’에서 빠져요
room-leave-game = 대국 나가기
room-hello = 😀 안녕하세요!
room-good-luck = 😉 잘 부탁해요
room-nice-move = 😎 좋은 수네요
room-wow = 😮 우와
room-oops = 😅 아차
room-good-game = 😊 즐거웠어요
room-their-move = 친구 차례
room-invited = 초대 중
room-by-link-short = 링크 대국
room-not-heard = 아직 서버 응답 없음
room-expired = 방 만료됨
room-time-is-up = 시간 초과
room-time-left = { $time } 남음
room-time-ago = { $time } 전
room-just-now = 방금
room-playing-now = 진행 중인 대국
room-next-game = 다음 대국
room-abandon = 결과 없이 끝내기
room-said = { $name }: { $words }
