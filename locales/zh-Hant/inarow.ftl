### Traditional Chinese, model-translated.

## Common

common-app-name = 連子棋
common-games = 棋種
common-play = 下棋
common-puzzles = 題目
common-settings = 設定
common-notices = 通知
common-close = 關閉
common-dismiss = 知道了
common-retry = 重試
common-loading = 載入中…
common-page-failed = 無法載入這個頁面，請檢查網路連線。
common-not-found = 找不到這個頁面
common-not-found-help = 網址可能打錯了或不完整。你的對局都還在。
common-not-saved = 無法儲存：瀏覽器的儲存空間已滿或遭到封鎖。你還是可以下棋。
common-set-aside = 有一份存檔已損毀或來自較新的版本，已另外保留，沒有刪除。
common-update-ready = 有新版本了。
common-update = 更新
common-link = 連結
common-copy-link = 複製連結
common-send-link = 傳送…
common-copied = 已複製連結。
common-copy-by-hand = 無法複製，請選取連結後自行複製。
common-library = 棋譜
common-waiting = ，有 { $count } 局輪到你
common-two-sentences = { $first }{ $second }
common-done = 完成
common-cancel = 取消

## Before the app starts, or if it cannot

start-waiting = 井字遊戲（圈圈叉叉）和五子棋，找朋友或電腦來下一局。正在準備棋盤…
start-stopped = 連子棋已停止運作
start-no-wasm = 連子棋需要 WebAssembly，但這個瀏覽器已將它關閉。如果 iPhone 開啟了封閉模式，請在 Safari 的網站設定中排除本網站。
start-old-browser = 這個瀏覽器太舊了。連子棋需要 Safari 16.4、Chrome 108、Firefox 121 或以上版本。
start-download = 無法下載，請檢查網路連線。
start-crash = App 發生錯誤。已儲存的對局不受影響。

## Board

board-board = 棋盤，{ $size } 乘 { $size }
board-cell = { $point }，{ $content }
board-last-cell = { $point }，{ $content }，最後一手
board-cell-with-note = { $cell }，{ $note }
board-empty = 空位
board-forbidden = 禁手
board-tap-again = 再點一下 { $point } 即可落子。
board-place = 下在 { $point }
board-played = { $colour }下在 { $point }。
board-passed = { $colour }虛手。
board-to-move = 輪到{ $colour }
board-goal = { $count }子連成一線就獲勝。
board-wins = { $name }獲勝
board-draw = 和局
board-ended = 對局結束
board-in-a-row-after = { $count }子連線 · 共 { $moves } 手
board-across = { $count }子連成橫線
board-down = { $count }子連成直線
board-diagonal = { $count }子連成斜線
board-full = 棋盤下滿了
board-resigned = { $colour }認輸
board-timed-out = { $colour }超時
board-agreed = 雙方同意
board-no-result = 不計勝負
board-square-taken = 這一格已經有棋子了。
board-pass = 虛手
board-moves = { $count } 手
board-move-list = 手順
board-as-recorded = 依棋譜記載
board-fouled = 黑方下在禁手點 { $point }
board-goal-standard = 標準規則：剛好五子連線才獲勝。
board-goal-renju = 連珠規則：黑方有禁手。
board-goal-caro = Caro：連五獲勝，兩端都被擋則不算。
board-goal-omok = 韓式規則：剛好五子獲勝，禁下雙活三。
board-run-length = { $length ->
    [3] 三
    [4] 四
    [5] 五
    [6] 六
    [7] 七
    [8] 八
    [9] 九
    *[other] { $length }
    }
board-two-passes = 雙方接連虛手

## Ultimate tic-tac-toe

ultimate-name = 終極
ultimate-help = 共有九個小棋盤。你下哪一格，對手就要下在對應位置的小棋盤。
ultimate-goal = 拿下三個小棋盤，連成一線就獲勝。
ultimate-board = { $place ->
    [top-left] 左上棋盤
    [top] 上方棋盤
    [top-right] 右上棋盤
    [left] 左側棋盤
    [right] 右側棋盤
    [bottom-left] 左下棋盤
    [bottom] 下方棋盤
    [bottom-right] 右下棋盤
   *[centre] 中央棋盤
}
ultimate-next-in = 下一手要下在{ $board }。
ultimate-next-anywhere = 下一手可任選還沒結束的小棋盤。
ultimate-aim = 會把{ $colour }送到{ $board }。再點一下即可落子。
ultimate-aim-anywhere = 會讓{ $colour }任選棋盤。再點一下即可落子。
ultimate-took = { $colour }拿下了{ $board }。
ultimate-drew = { $board }下成了和局。
ultimate-three-boards = 三個小棋盤連成一線
ultimate-all-closed = 所有小棋盤都結束了
ultimate-wrong-board = { $point } 不在上一手指定的小棋盤裡。
ultimate-closed-board = { $point } 所在的小棋盤已經結束了。
ultimate-play-in = 請下在{ $board }。
ultimate-is-closed = 這個小棋盤已經結束了。
ultimate-beware = { $colour }能在{ $board }獲勝，別把對手送過去！
ultimate-hint-takes = 這手能拿下小棋盤。
ultimate-hint-saves = 這手能擋住這個小棋盤裡的連線。
ultimate-hint-denies = 這手讓對手拿不到任何小棋盤。
ultimate-sent-to-take = 這手把{ $colour }送到{ $board }，正好讓對手有機會拿下。
ultimate-sent = 這手把{ $colour }送到{ $board }。
ultimate-freed = 這手讓{ $colour }可以任選棋盤。
ultimate-cell-sends = 會把對手送到{ $board }
ultimate-cell-frees = 會讓對手任選棋盤
ultimate-cell-won = { $colour }已拿下這個小棋盤
ultimate-cell-drawn = 這個小棋盤是和局
ultimate-cell-out-of-play = 目前不能下

## Vanishing tic-tac-toe

vanishing-name = 消失
vanishing-help = 每人只有三顆棋子。下第四顆時，最早的那顆就會消失。
vanishing-goal = 三子連成一線就獲勝。每人只留三顆棋子。
vanishing-fading = 同一方再下一手，變淡的棋子就會消失。
vanishing-vanished = { $point } 的棋子消失了。
vanishing-cell-fading = 即將消失
vanishing-repetition = 相同盤面出現了三次
vanishing-trap = 穿過變淡棋子的連線
vanishing-can-trap = { $colour }可以先下 { $point }，再下 { $fading } 獲勝：那裡的棋子快消失了，擋不住。
vanishing-trapped = 等變淡的棋子消失，就能下在 { $point } 獲勝。

## Rules

rules-taken = { $point } 已經有棋子了。
rules-off-board = { $point } 超出棋盤範圍。
rules-forbidden = { $point } 是禁手：會形成{ $foul }。
rules-not-a-point = 「{ $text }」不是棋盤上的座標。
rules-bad-move = 這個連結的第 { $number } 手有誤。{ $reason }
rules-bad-value = 無法開啟這個連結：這裡的 { $key } 不能是「{ $value }」。
rules-bad-setup = 這個連結預先擺放的棋子有誤。{ $reason }
rules-two-winners = 雙方都有獲勝的連線，其中一條經過 { $point }。
rules-too-late = 對局已經結束，不能再下 { $point }。
rules-choice-due = 要先做出選擇，才能下 { $point }。
rules-tic-tac-toe = 井字遊戲
rules-gomoku = 五子棋
rules-black = 黑方
rules-white = 白方
rules-x = 叉叉
rules-o = 圈圈
rules-red = 紅方
rules-blue = 藍方
rules-first = 先手
rules-second = 後手
rules-freestyle = 無禁手
rules-standard = 標準
rules-renju = 連珠
rules-caro = Caro
rules-caro-overline = Caro（長連算贏）
rules-omok = 韓式
rules-classic = 經典
rules-variant-of = { $variant }井字遊戲
rules-run-of = { $game }（{ $length } 子連線）
rules-freestyle-help = 連成五子或五子以上就獲勝，沒有禁手。
rules-standard-help = 剛好連成五子才獲勝。六子以上可以下，但不算贏。
rules-renju-help = 黑方必須剛好連成五子，而且不能下雙活三、雙四或長連。白方沒有限制。
rules-caro-help = 剛好連成五子就獲勝，但兩端都被對手擋住則不算。
rules-caro-overline-help = Caro：連六獲勝；連五也算，除非兩端都被擋。
rules-omok-help = 韓國常見的下法：剛好連成五子才獲勝，雙方都不能下雙活三。
rules-classic-help = 輪流下，先連成一線的人獲勝。
rules-needs-moves = 這種玩法只能從空棋盤開始。
rules-overline = 長連（六子以上）
rules-double-four = 雙四
rules-double-three = 雙活三
rules-no-pass = 這裡不能虛手。
rules-not-now = 現在不能這麼做。
rules-not-centre = 不能下在 { $point }：這一子要下在正中央的天元。
rules-not-within = 不能下在 { $point }：這一子要下在中央 { $square } 的範圍內。
rules-not-outside = 不能下在 { $point }：這一子要下在中央 { $square } 的範圍外。
rules-symmetrical = { $point } 和你的打點 { $other } 對稱，算是同一手。
rules-not-offered = { $point } 不是打點，請選一顆標有字母的棋子。

## Play

play-you = 你
play-holds-black = 執黑
play-holds-white = 執白
play-computer = 電腦
play-player-one = 玩家一
play-player-two = 玩家二
play-your-move = 輪到你了
play-turn-of = 輪到{ $name }
play-thinking = { $name }思考中…
play-stopped = 電腦停止運作了
play-you-won = 你贏了！
play-seeking-hint = 正在找一手好棋…
play-hint-point = 試試看 { $point }。
play-hint-choice = 建議選「{ $choice }」。
play-engine-down = 電腦對手無法啟動或已停止運作，但還是可以雙人對戰。
play-no-network = 類神經網路還沒下載成功，電腦的棋力暫時會弱一點。
play-caught-up = 這一局在另一個分頁有了新進度。
play-back-to-my-game = 回到我的對局
play-undo = 悔棋
play-redo = 取消悔棋
play-hint = 提示
play-more = 更多
play-new-game = 新對局
play-play-again = 再來一局
play-review = 覆盤
play-share = 分享
play-reset-score = 比數歸零
play-end-game = 結束，不計勝負
play-opponent = 對手
play-two-players = 雙人對戰
play-level = 難度
play-think-time = 思考時間
play-seconds = { $count } 秒
play-rule = 規則
play-board-size = 棋盤
play-run-length = 連幾子獲勝
play-start = 開始
play-leaves-game = 會結束目前的對局
play-continue-game = 繼續這局
play-at-this-level = 改用這個難度
play-online = 線上對戰
play-online-help = 你會拿到一個連結，傳給朋友就能下，雙方都不需要帳號。
play-invite = 邀請朋友
play-choose-opponent = 選擇對手
play-tap-to-start = 點一下棋盤就開始
play-you-lost = 你輸了
play-game-waits = 你自己的那一局還在等你。
play-go-back = 返回
play-looking-back = 第 { $number } 手
play-tap-to-return = 點一下棋盤即可回到對局。
play-hint-square = 試試看有標記的那一格。
play-again = 再一局
play-challenge = 挑戰{ $name }
play-resign-as = { $colour }認輸
play-versus = { $one } 對 { $two }
play-draws = { $count } 和
play-stars = 已得 { $count } 顆星，共 3 顆
play-star-unaided = 下一顆星：不看提示也不悔棋
play-star-second = 下一顆星：改用後手達成
play-star-win = 下一顆星：贏一局。先手有必勝法。
play-variant = 玩法
play-how-to = 下幾手就學會
play-laying-stones = 正在找平衡的盤面…
play-coach-for = 為{ $name }開啟教練
play-head-start = 讓子
play-extra-stones = { $name }：先擺 { $count } 子
play-face-to-face = 面對面
play-face-to-face-help = 適合把平板放在兩人中間。
play-options = 規則、開局與計時
play-who-starts = 誰先下
play-start-from = 起始盤面
play-empty-board = 空棋盤
play-balanced = 隨機的平衡盤面
play-timed = 計時
play-you-start = 你先下
play-you-follow = 你後下
play-starts = { $name }先下
play-marked = 標記在 { $point }。

## Threats

threats-four = { $colour }在 { $from } 到 { $to } 已有四子，差一子就連五。
threats-one-short = { $colour }再下 { $point } 就贏了。
threats-open-three = { $colour }在 { $from } 到 { $to } 有活三。
threats-can-make = { $colour }可以在 { $point } 下出{ $tactic }。
threats-trap = { $colour }可以在 { $point } 衝四，而防點 { $forbidden } 是禁手。
threats-five = 連五
threats-full-line = 連線
threats-open-four = 活四
threats-double-four = 雙四
threats-four-three = 四三
threats-double-three = 雙活三
threats-fork = 雙殺
threats-forbidden-trap = 逼禁手的衝四
threats-open-four-means = 接下來就是活四，兩端都能連五。
threats-double-four-means = 同時有兩條線差一子就連五，只擋得住一條。
threats-four-three-means = 衝四非擋不可，活三就來不及擋了。
threats-double-three-means = 同時有兩個活三，擋不完。
threats-fork-means = 有兩個地方能贏，只擋得住一個。
threats-by-fours = { $colour }必勝：從 { $point } 開始連續衝四，最後形成{ $tactic }。
threats-by-threats = { $colour }必勝：從 { $point } 開始連續進攻，最後形成{ $tactic }。
threats-by-quiet-move = { $colour }必勝：先在 { $point } 做棋再進攻，最後形成{ $tactic }。
threats-by-plan = { $colour }必勝：從 { $point } 開始，最後形成{ $tactic }。
threats-does-not-stop = { $threat }下 { $play } 擋不住。
threats-wins-now = { $play } 直接獲勝。
threats-wins-with = { $play } 形成{ $tactic }，必勝。
threats-wins-in = { $play } 必勝，{ $moves } 步就能贏。
threats-holds = { $play } 守得住：沒有找到對手的必勝法。
threats-escapes = { $play } 錯失勝機：{ $colour }可以應在 { $answer }。
threats-draws = { $play } 只能下成和局。
threats-may-win = { $play } 或許也能贏，但還無法證實。
threats-may-lose = { $play } 不一定會輸，但機會很渺茫。

## Settings

settings-language = 語言
settings-theme = 外觀
settings-automatic = 自動
settings-light = 淺色
settings-dark = 深色
settings-pieces = 井字遊戲的棋子
settings-marks = 圈圈叉叉
settings-discs = 紅藍棋子
settings-paper = 用方格紙下 Caro
settings-paper-help = 在格子裡畫圈圈叉叉，取代黑白棋子。
settings-coach = 教練
settings-coach-off = 關閉
settings-coach-both = 雙方
settings-coach-help = 為選定的一方指出勝機和對手的威脅。和電腦下棋時，教練會幫你。
settings-aim-first = 點兩次才落子
settings-aim-first-help = 格子較小時，點第一次選位置，點第二次才落子。
settings-move-numbers = 在棋子上顯示手數
settings-sound = 音效
settings-vibration = 震動
settings-privacy = 不需帳號，也不會追蹤你。對局儲存在這個瀏覽器裡，可以到「棋譜」備份。
settings-version = 連子棋 { $number } · MIT 授權條款
settings-language-failed = 無法下載這個語言，請檢查網路連線。
settings-coach-is-off = 開啟後，有威脅時會提醒你。

## Level

level-beginner = 新手
level-casual = 棋友
level-keen = 棋迷
level-club = 好手
level-expert = 高手
level-master = 大師
level-forgets = 常常忘記擋
level-blocks = 會擋，但防不了雙殺
level-perfect = 在 3×3 棋盤上從沒輸過
level-careless = 常把機會送給你
level-careful = 會稍微多想一下
level-flawless = 從不失誤
level-stops-threes = 會擋活三
level-plans = 能先算好幾步
level-sets-traps = 會算連續衝四
level-rarely-slips = 很少失誤
level-full-strength = 火力全開

## Opening

opening-rule = 開局規則
opening-plain = 自由開局
opening-swap2 = Swap2
opening-swap1 = 一手交換
opening-pro = Pro
opening-long-pro = Long Pro
opening-rif = RIF 規則
opening-yamaguchi = 山口規則
opening-soosyrv = 索索夫-8
opening-taraguchi = 塔拉山口-10
opening-plain-help = 黑方先下比較有利，開局規則能讓雙方更公平。
opening-swap2-help = 一方先擺三子，另一方選擇執黑、執白，或再加兩子。
opening-swap1-help = 下完第一子後，由另一方選擇執黑或執白。
opening-pro-help = 黑方第一子下在天元，第二子要下在中央 { $square } 的範圍外。
opening-rif-help = 三手後另一方可以交換。黑方第五手提出兩個打點，由白方留下一個。
opening-yamaguchi-help = 開局方擺三子，並指定黑方第五手的打點數。另一方可以交換。
opening-soosyrv-help = 第三手和第四手後都可以交換。白方指定第五手的打點數（最多八個），再從中留下一個。
opening-taraguchi-help = 前五手每下一手都可以交換，或改為第五手提出十個打點。
opening-named = { $name ->
   *[other] { $code ->
        [D1] 寒星
        [D2] 溪月
        [D3] 疏星
        [D4] 花月
        [D5] 殘月
        [D6] 雨月
        [D7] 金星
        [D8] 松月
        [D9] 丘月
        [D10] 新月
        [D11] 瑞星
        [D12] 山月
        [D13] 遊星
        [I1] 長星
        [I2] 峽月
        [I3] 恆星
        [I4] 水月
        [I5] 流星
        [I6] 雲月
        [I7] 浦月
        [I8] 嵐月
        [I9] 銀月
        [I10] 明星
        [I11] 斜月
        [I12] 名月
        [I13] 彗星
       *[other] { $characters }
    }（{ $code }）
}
opening-black-stone = 一顆黑子
opening-white-stone = 一顆白子
opening-place = 請擺{ $stone }。
opening-place-centre = 請在正中央的天元擺{ $stone }。
opening-place-within = 請在陰影範圍內擺{ $stone }。
opening-place-outside = 請在陰影範圍外擺{ $stone }。
opening-keep-even = 盡量擺得平衡，因為對手可以交換。
opening-choose = 請選比較有利的一方。
opening-choose-or-add = 選比較有利的一方，或再加兩子，換對手來選。
opening-choose-or-offer = 選比較有利的一方，或繼續執黑，第五手提出十個打點。
opening-name-count = 黑方第五手要提出幾個打點？越多對黑方越不利。
opening-offer = 第五手還要提出 { $count } 個打點，白方會留下最弱的一個。
opening-keep = 從標有字母的棋子中，點選對黑方最不利的一顆。只有它會留下。
opening-take-black = 執黑
opening-take-white = 執白
opening-add-two = 加兩子
opening-offer-ten = 十打
opening-you-move = 換你下
opening-they-move = 換對手下
opening-they-choose = 換對手選
opening-took = { $name }選了{ $colour }。

## Clock

clock-clock = 計時
clock-none = 不計時
clock-custom = 自訂
clock-control = { $minutes } 分 + { $increment } 秒
clock-minutes = 每方時間（分鐘）
clock-increment = 每手加秒
clock-time-left = 剩餘時間
clock-days = { $count } 天

## Picture

picture-of = 對局圖片：{ $caption }
picture-save = 儲存圖片
picture-share = 分享圖片和連結

## Coach

coach-win-now = { $colour }下在標記的位置就贏了。
coach-one-short = { $colour }再一子就贏了，快擋住！
coach-fork = { $colour }可以下出雙殺：有兩個地方能贏。

## Hint

hint-wins = 下這手就贏了。
hint-makes = 這手能形成{ $tactic }。
hint-blocks-four = 這手能擋住衝四。
hint-blocks-line = 這手能擋住連線。
hint-blocks-three = 這手能擋住活三。
hint-prevents = 這手能防住{ $tactic }。
hint-makes-four = 這手是衝四，對手非擋不可。
hint-makes-three = 這手能形成活三。
hint-threatens = 下了這手，接著就能形成{ $tactic }。
hint-keeps-chances = 這手的勝算最大。
hint-builds = 這手能留下最多連線的機會。

## Puzzles

puzzles-rated = 積分挑戰
puzzles-mistakes = 我的失誤
puzzles-lessons = 入門課程
puzzles-puzzle-title = { $rule }題目
puzzles-daily-title = 每日一題
puzzles-rating = 你的積分 { $rating }
puzzles-lesson-of = 第 { $number } 課，共 { $count } 課
puzzles-to-learn = 還有 { $count } 題要學
puzzles-lesson-offer = 剛接觸五子棋嗎？試試八堂簡短的入門課程。
puzzles-start-lessons = 開始
puzzles-to-win = { $side ->
    [black] 黑先勝
    [white] 白先勝
    [x] 叉叉先下，找出勝法
    [o] 圈圈先下，找出勝法
    [red] 紅先勝
   *[blue] 藍先勝
}
puzzles-to-defend = 輪到{ $colour }防守
puzzles-keep-attacking = 繼續進攻。
puzzles-find-defence = { $colour }快要贏了，請找出守得住的一手。
puzzles-you-missed = 你當時在這裡錯失了勝機。
puzzles-you-lost = 你當時在這裡下了敗著，請找出守得住的一手。
puzzles-good-move = 好棋
puzzles-answered = { $colour }應在 { $play }。
puzzles-still-threatened = 這手只能拖延時間：{ $colour }已經擋住，現在換你防守。
puzzles-look-for = 想想看：{ $idea }。
puzzles-threatens = { $colour }正準備靠{ $idea }取勝。
puzzles-look-within = 在 { $low } 到 { $high } 的方框裡找找看。
puzzles-play-at = 請下在 { $point }。
puzzles-checking = 正在驗算 { $play }…
puzzles-loses = 下 { $play } 會輸
puzzles-not-this = 不是這一手
puzzles-spoken-line = 接下來的手順是 { $moves }。
puzzles-undecided = 無法判定
puzzles-undecided-help = 還不確定 { $play } 行不行，不算你答錯。另外有更穩的一手。
puzzles-no-engine = 電腦無法驗算 { $play }，不算你答錯。
puzzles-solved = 解出來了
puzzles-solved-with-help = 在協助下解出來了
puzzles-well-done = 太棒了
puzzles-won-by = 你靠{ $idea }獲勝。
puzzles-stopped = 你化解了對手的攻勢：{ $idea }。
puzzles-difficulty = 這題的難度是 { $rating }。
puzzles-comes-back = { $days ->
    [1] 這題明天會再出現。
   *[other] 這題 { $days } 天後會再出現。
}
puzzles-learnt = 這題你已經學會了，不會再出現。
puzzles-restart = 重來
puzzles-skip = 跳過
puzzles-next = 下一題
puzzles-carry-on = 繼續
puzzles-try-again = 再試一次
puzzles-take-back = 收回
puzzles-look-deeper = 深入計算
puzzles-analyse = 分析
puzzles-load-failed = 無法載入題目
puzzles-load-failed-help = 請檢查網路連線。入門課程不受影響。
puzzles-no-such = 找不到這一題
puzzles-no-such-help = 連結可能打錯了、不完整，或來自較新的版本。
puzzles-none-due = 今天沒有要複習的題目
puzzles-next-due = { $days ->
    [1] 下一題會在明天出現。
   *[other] 下一題會在 { $days } 天後出現。
}
puzzles-mistakes-help = 覆盤之後，你錯失的勝機和下出的敗著會變成這裡的題目，反覆出現，直到你學會為止。
puzzles-rule = 規則
puzzles-practise = 依題型練習
puzzles-all-themes = 所有題型
puzzles-solved-of = 共 { $count } 題，你已解出 { $solved } 題。
puzzles-done = ✓ 已完成
puzzles-stage = { $stage ->
    [five] 連成五子
    [open-fours] 活四
    [double-fours] 雙四
    [threes] 雙活三
    [four-three] 四三
    [defence] 擋下攻勢
    [fours] 連續衝四
    [threats] 連續進攻
    [traps] 逼禁手
    [long-fours] 長手數連續衝四
   *[long-threats] 長手數進攻
}
puzzles-topic = { $topic ->
    [five] 連五
    [open-four] 活四
    [double-four] 雙四
    [four-three] 四三
    [double-three] 雙活三
    [continuous-fours] 連續衝四
    [continuous-threats] 連續進攻
    [forbidden-trap] 逼禁手
    [quiet-move] 做棋
   *[defend] 防守
}
puzzles-idea = { $theme ->
    [five] { threats-five }
    [open-four] { threats-open-four }
    [double-four] { threats-double-four }
    [four-three] { threats-four-three }
    [double-three] { threats-double-three }
    [continuous-fours] 連續衝四
    [continuous-threats] 連續進攻
    [quiet-move] 先做棋再進攻
   *[forbidden-trap] { threats-forbidden-trap }
}
puzzles-today = 今天
puzzles-stages = 闖關
puzzles-this-week = 本週
puzzles-solve = 解題
puzzles-again = 再解一次
puzzles-all = 所有題目
puzzles-themes = 題型
puzzles-due = { $count ->
    [0] 不用複習
   *[other] { $count } 題待複習
}
puzzles-lessons-done = { $done }/{ $count }
puzzles-streak = { $count ->
    [0] 開始天天解題吧
   *[other] 已連續 { $count } 天
}
puzzles-wins-in = { $colour } { $moves } 步勝
puzzles-in-stage = 第 { $number } 關 · 已解出 { $solved }/{ $count }
puzzles-rating-change = 你的積分 { $rating }（{ $change }）
puzzles-moves-left = { $moves ->
    [1] 一步就能獲勝。
   *[other] { $moves } 步就能獲勝。
}

## Lessons

lessons-wrong-colour = 再看一次：有兩顆棋子在中央互相呼應，另一顆卻離得很遠。
lessons-title = { $lesson ->
    [fork] 雙殺
    [five] 連成五子
    [fours] 衝四與活四
    [open-threes] 活三
    [double-threats] 雙活三與四三
    [continuous-fours] 連續衝四
    [renju] 禁手
    [ultimate] 終極井字遊戲
    [vanishing] 消失井字遊戲
   *[swap2] 公平的開局
}
lessons-prompt = { $step ->
    [fork] 只有一個威脅很容易被擋住。找出一手棋，讓你同時有兩個地方能連成三子。
    [five] 棋子要下在交叉點上。不論直、橫、斜，五子連成一線就贏了。請幫黑方連成五子。
    [block-four] 只差一子就連五，叫做衝四（也叫死四），中間可以有空位。白方衝四了，快擋住。
    [open-four] 現在先連成四子，兩端都要空著，接著再連成五子。
    [three] 三子相連、兩端都沒被擋，叫做活三。你不擋的話，白方就會把它變成活四。
    [split-three] 活三中間也可以有空位，叫做跳三。找出白方的跳三，把它擋住。
    [double-three] 一個活三會被擋住。找出能同時形成兩個活三的點。
    [four-three] 現在找出一手棋，同時形成衝四和活三。
    [chain] 白方雖然有活三，但你每次衝四，白方都非擋不可。一路衝四，直到獲勝。
    [foul] 在連珠規則中，黑方不能下雙活三、雙四或長連（六子以上）。點一下打叉的位置，看看為什麼。
    [trap] 白方可以利用這一點。下一手衝四，讓黑方只能擋在禁手點上。
    [choose] Swap2 開局由一方先擺三子，另一方選擇執黑或執白。這個盤面哪一方比較有利？
    [send] 上一手下在左上角的格子，所以你要下在左上棋盤。請下在它右下角的格子。
    [take-board] 三子連成一線，就能拿下小棋盤。請拿下中央棋盤。
    [three-boards] 三個小棋盤連成一線，就贏得整局。請拿下第三個。
    [fourth-mark] 每人只留三顆棋子。你一落子，變淡的那顆就會消失，所以不能靠它獲勝。
    [fading-trap] 對手變淡的棋子快消失了。瞄準一條穿過它的線吧。
   *[lay-out] 換你開局了。請擺兩顆黑子和一顆白子，擺成不論執黑或執白你都樂意的盤面。
}
lessons-moral = { $step ->
    [fork] 這就是雙殺：兩個威脅，只擋得住一個。五子棋也是這樣贏的。
    [five] 連成五子，對局就結束了。斜線最容易漏看，記得多看一眼。
    [block-four] 遇到衝四一定要馬上擋，所以誰衝四，誰就能決定下一手。
    [open-four] 這就是活四。兩端都能連五，怎麼擋都擋不住。
    [three] 擋活三要緊貼著棋子擋，晚一手就來不及了。
    [split-three] 擋中間或任何一端都可以。如果能邊擋邊發展自己的連線，那就最好了。
    [double-three] 這就是雙活三。白方擋住一個，另一個就會變成活四。
    [four-three] 這就是四三。衝四非擋不可，活三就來不及擋了。
    [chain] 每次衝四，都補上了下一次衝四需要的棋子。靠連續衝四獲勝，棋友稱為「追四勝」或 VCF。
    [foul] 下在那裡會形成兩個活三。黑方要改用四三取勝，白方則沒有限制。
    [trap] 黑方想擋也不能擋。執白的時候，多留意經過禁手點的線。
    [choose] 黑方大幅領先，所以要選執黑。如果難分高下，就再加兩子，讓對手來選。
    [send] 這樣就把對手送到右下棋盤了。每一手都會指定下一個棋盤，落子前要先看清楚。
    [take-board] 這個小棋盤是你的了，不能再下。如果被送到已經結束的小棋盤，就可以任選還沒結束的來下。
    [three-boards] 你贏得整局了。要拿下能連成一線的小棋盤，並把對手送到沒東西可拿的地方。
    [fourth-mark] 只有最新的三顆棋子能連線。棋盤永遠下不滿，所以能一直玩下去。
    [fading-trap] 還有棋子的格子誰都不能下，所以對手沒辦法擋。也要小心自己變淡的棋子喔。
   *[lay-out] 接下來換對手選，所以擺得越平衡越好。這是最後一課，去解題吧！
}

## Review

review-title = 覆盤
review-no-game = 這個連結裡沒有可以覆盤的對局。下完一局後，再點「覆盤」。
review-play-a-game = 去下一局
review-you-beat = 你打敗了{ $level }
review-you-lost-to = 你輸給了{ $level }
review-unfinished = 還沒下完
review-summary = 總評
review-reviewing = 覆盤中…
review-reviewing-help = 正在找出關鍵的幾手。
review-engine-down = 覆盤無法繼續，但你還是可以一手一手查看對局。
review-graph = 每一手的勝率
review-move-of = 第 { $number } 手，共 { $total } 手
review-start = 起始盤面
review-numbered-move = 第 { $number } 手：{ $colour } { $play }
review-even = 雙方勢均力敵。
review-drawn = 雙方下對就是和局。
review-ahead = { $colour }占優勢，勝率約 { $percent }%。
review-winning = { $colour }已經勝券在握。
review-sentence = { $words }。
review-decided-at = 第 { $number } 手決定了勝負。
review-lost-from-the-start = 起始盤面就幾乎沒有機會了。
review-recorded-win = 棋譜記載由{ $colour }獲勝。
review-lost-by-foul = { $refusal }黑方下在那裡，所以輸了。
review-too-early = 這時認輸還太早。
review-no-mistakes = 沒有發現重大失誤。
review-lost-the-game = 是敗著
review-probably-lost = 很可能是敗著
review-missed-a-win = 錯失了勝機
review-allowed-a-win = 給了對手勝機
review-overlooked = 漏看了威脅
review-slipped = 是失誤
review-chance-fell = { $colour }的勝率從約 { $before }% 掉到 { $after }%。
review-chance-vanished = { $colour }的勝率從約 { $before }% 掉到幾乎是零。
review-went-on-to = { $colour }後來在 { $point } 下出了{ $tactic }。
review-could-win-at-once = { $colour }原本一步就能贏。
review-could-win-with = { $colour }原本有必勝法，可以靠{ $tactic }取勝。
review-could-win-by-fours = { $colour }原本可以連續衝四，{ $moves } 步取勝。
review-could-win-in = { $colour }原本有 { $moves } 步的必勝法，最後形成{ $tactic }。
review-find-the-win = 你看得出怎麼贏嗎？
review-find-the-win-instead = 你能下得更好嗎？這裡其實還有必勝法。
review-find-the-defence = 你看得出怎麼防守嗎？
review-stop-it = 你擋得住嗎？
review-find-a-better-move = 你找得到更好的一手嗎？
review-well-done = 太棒了！
review-look-further = 再找找看
review-stops-it = { $play } 擋住了這個威脅，不過局勢還是很艱難。
review-only-delays = { $play } 只能拖延時間。對手擋住之後，威脅還是在。
review-same-move = { $play } 就是實戰下的那一手。
review-only-so-much = { $play } 的勝率約 { $percent }%，另外有一手能保有 { $best }%。
review-why-it-loses = 為什麼會輸
review-the-win = 勝法
review-a-better-move = 更好的一手
review-line-step = { $title } · { $number }/{ $total }
review-that-makes = 這樣就形成{ $tactic }。
review-that-wins = 這樣就贏了。
review-block-forbidden = 這手是衝四，而防點 { $point } 是禁手。
review-previous-move = 上一手
review-next-move = 下一手
review-next-moment = 下個失誤
review-show = 示範
review-back = 返回
review-place = 落子
review-play-from-here = 接著下
review-you-won = 你贏了
review-you-lost = 你輸了
review-stopped = 電腦停止運作了
review-chance-of-winning = 勝率
review-to-next-moment = { $place }：下個失誤
review-to-summary = { $place }：總評
review-game-went = 實戰下的是 { $play }。
review-mistake = 第 { $number } 手 { $play } { $charge }
review-opening-stone = 這一子是開局時擺的。
review-lost-in-the-opening = 開局結束時就幾乎沒有機會了。
review-lost-to-the-first-move = 黑方先下的優勢讓白方幾乎沒有機會。用開局規則會更公平。
review-good-move = 第 { $number } 手 { $play } 是好棋：{ $merit }。
review-it-made = 形成了{ $tactic }
review-it-blocked = 擋住了對手致勝的一手
review-it-stopped = 防住了{ $tactic }
review-it-was-sound = 沒有給對手任何機會

## The library

library-games = { $count } 局
library-shown-of = { $shown } / { $all } 局
library-finished = 已結束
library-empty = 還沒有棋譜
library-empty-help = 你下的每一局都會存在這裡。你也可以匯入棋譜，或到分析棋盤試下。
library-no-match = 沒有符合的棋譜
library-analysis-board = 分析棋盤
library-search = 標題、棋手、賽事或日期
library-filter = 篩選
library-filtered = 已篩選
library-all = 全部
library-show-all = 顯示全部
library-show-games = 顯示 { $count } 局
library-order = 排序方式
library-last-added = 最近加入
library-latest-played = 日期由新到舊
library-earliest-played = 日期由舊到新
library-by-name = 名稱
library-longest = 手數最多
library-variant = 棋種
library-category = 對局類型
library-level = 難度
library-result = 結果
library-against-computer = 與電腦對戰
library-two-people = 雙人對戰
library-online = 線上對戰
library-imported = 匯入的棋譜
library-won = 勝
library-lost = 敗
library-drawn = 和
library-no-result = 不計勝負
library-friend = 朋友
library-today = 今天
library-added-on = 加入日期：{ $day }
library-versus = { $first } 對 { $second }
library-options = 選項：{ $game }
library-this-game = 這一局
library-damaged = 這份棋譜已損毀
library-review = 覆盤
library-analyse = 分析
library-continue = 繼續下
library-edit = 編輯資訊
library-title = 標題
library-event = 賽事
library-date = 日期
library-save = 儲存
library-delete = 刪除
library-undo = 復原
library-deleted = 已刪除棋譜。
library-down = 暫時無法讀取先前的棋譜，新的對局還是會儲存。
library-unreadable = 有 { $count } 局已損毀或來自較新的版本，會保留但不顯示。
library-not-changed = 沒有任何變更：瀏覽器的儲存空間已滿或遭到封鎖。

## Backups

backup-title = 備份
backup-help = 備份裡有你的棋譜、進度、設定，以及線上對戰的座位，請不要交給別人。還原時只會補上缺少的部分，不會重複。
backup-is-persistent = 這個瀏覽器已同意保留你的棋譜，直到你清除它的資料為止。
backup-not-persistent = 這個瀏覽器尚未同意保留你的棋譜，裝置空間不足時可能會清除。
backup-safari-clears = Safari 尚未同意保留你的棋譜，一週沒有造訪就可能清除。
backup-at-risk = 有 { $count } 局還沒備份，可能會被瀏覽器清除。
backup-at-risk-in-safari = 一週沒有造訪，Safari 就可能清除 { $count } 局棋譜。請備份，或移到主畫面 App。
backup-reminder = 一週沒有造訪，Safari 就可能清除你的棋譜。你可以到「棋譜」備份。
backup-back-up = 備份
backup-moving-to-home-screen = 要把連子棋加入主畫面嗎？主畫面 App 一開始沒有資料。請先在這裡點「複製」，再到 App 的「棋譜」點「貼上」。
backup-new-home-screen-app = 之前在 Safari 下過棋嗎？開啟「棋譜」就能把資料都移過來。
backup-from-safari = 之前在 Safari 下過棋嗎？請在 Safari 依序點「棋譜」、「備份」、「複製」，再回來點「貼上」。
backup-paste = 貼上
backup-restore-from-file = 從檔案還原…
backup-restore = 還原
backup-holds = 這份備份有 { $count } 局，其中的設定會取代目前的設定。
backup-partial = 有些棋譜無法讀取，所以這份備份並不完整。
backup-alone = 備份要單獨還原，請不要同時選擇其他檔案。
backup-newer = 這份備份來自較新的版本，請先更新 App。
backup-damaged = 這份備份已損毀或不完整。
backup-saves-not-restored = 部分設定或進度無法還原。

## Import

import-title = 匯入
import-paste-here = 貼上手順、盤面、連結、棋譜或備份
import-choose-files = 選擇檔案…
import-file-kinds = SGF、.psq、.lib、.pos、.sav、RIF、文字檔或備份
import-more-notes = 還有 { $count } 則類似的訊息。
import-add = 加入我的棋譜
import-added = 已加入 { $count } 局。
import-already-here = 有 { $count } 局原本就有了。
import-nothing-new = 沒有新的棋譜：這些你都有了。
import-cut-short = 只加入了 { $count } 局：瀏覽器的儲存空間已滿或遭到封鎖。
import-reader-down = 讀取檔案的功能已停止運作，請檢查網路連線後再試一次。
import-pick-encoding = 這個檔案不是有效的 { $label } 編碼。請選擇能正確顯示名字和註解的編碼。
import-encoding = 編碼
import-lines = 這幾行是
import-one-game = 同一局
import-game-each = 每行一局
encoding-with-users = { $users }（{ $label }）
encoding-simplified-chinese = 簡體中文
encoding-traditional-chinese = 繁體中文
encoding-japanese = 日文
encoding-korean = 韓文
encoding-russian = 俄文
encoding-central-european = 中歐語系
encoding-western-european = 西歐語系
encoding-vietnamese = 越南文

## What is wrong with a file, and what was assumed

records-in-file = { $name }：{ $reason }
records-in-game = 第 { $number } 局：{ $note }
records-on-line = 第 { $line } 行，{ $reason }
records-at-move = 第 { $number } 手：{ $reason }
records-unreadable = 無法開啟這個檔案。
records-too-many-bytes = 超過了一次可讀取的上限 { $megabytes } MB。
records-too-large = 內容太大了。上限是 { $megabytes } MB、{ $moves } 手、{ $games } 局。
records-no-game = 找不到任何棋譜。
records-unknown-format = 無法辨識這種格式。請改用「h8 i9」這樣的手順、盤面、連結、SGF、PlayOK 或 C5 文字，或是 .psq、.lib、.pos、.sav、RIF 檔案。
records-link-without-game = 這個網址裡沒有手順。請先從該網頁儲存棋譜，再匯入檔案。
records-cut-short = 棋譜到一半就中斷了。
records-unexpected = 這裡不該出現「{ $text }」。
records-out-of-step = 棋譜標示為「{ $text }」，表示有一手遺漏或重複。
records-bad-size = 沒有大小為「{ $size }」的棋盤。棋盤必須是正方形，3 到 7 路或 9 到 20 路。
records-late-setup = 第 { $number } 手之後還有擺子，但只有起始盤面可以擺子。
records-not-in-encoding = 無法以 { $label } 編碼讀取這段文字。
records-unclear-lines = 這 { $count } 行可能是同一局，也可能是每行一局。請問是哪一種？
records-assumed-size = 沒有註明棋盤大小，視為 { $size }×{ $size }。
records-assumed-rule = 沒有註明規則，視為「{ $rule }」。
records-assumed-turn = 沒有註明輪到誰，視為輪到{ $colour }。
records-joined-lines = 這 { $count } 行已視為同一局。
records-split-lines = 這 { $count } 行已視為每行一局。
records-skipped-lines = { $count ->
    [1] 第 { $line } 行已視為一般文字，而非手順。
   *[other] 有 { $count } 行已視為一般文字，而非手順，最早出現在第 { $line } 行。
}
records-skipped-bytes = 已略過棋譜後面的 { $count } 個位元組。
records-ignored = 已略過這些標記：{ $names }。
records-cut-variations = { $count ->
    [1] 有一個變化的第 { $number } 手不成立，已從該處截斷。
   *[other] 有 { $count } 個變化因下法不成立而截斷，第一處在第 { $number } 手。
}
records-added-pass = 同一方連下了兩手，因此在第 { $number } 手補上虛手。
records-against-rules = 第 { $number } 手違反規則，但仍予以保留。{ $reason }
records-unclear-result = 結果「{ $text }」看不出是哪一方獲勝，因此不採用。
records-overruled = 記載的結果和盤面不符，以盤面為準。
records-other-note = 棋譜有部分內容是推測的，或已略過。

## Export

export-title = 匯出
export-format = 格式
export-picture = 圖片
export-moves = 手順
export-about-picture = 目前的盤面，並標上手數。
export-about-link = 在分析棋盤開啟到目前為止的手順。
export-about-moves = 主線手順的純文字，不含規則。
export-about-sgf = 完整內容：變化、註解、棋手和規則。
export-about-psq = 給 Piskvork 使用的主線，不含規則。
export-about-cut-line = 只會匯出到第一次違反規則的前一手。
export-losses = 只有 SGF 能保留這些內容：{ $parts }。
export-list = { $list }、{ $next }
export-loses-variations = 變化
export-loses-comments = 註解
export-loses-set-up = 擺好的起始盤面
export-loses-opening = 開局規則
export-loses-seating = 雙方的座位
export-loses-result = 結果
export-loses-names = 名字和日期
export-psq-pass = 第 { $number } 手是虛手，.psq 無法記錄，請改用 SGF。
export-psq-set-up = .psq 無法記錄擺好的盤面，請改用 SGF。
export-copy = 複製
export-share = 分享
export-save = 儲存檔案
export-copied = 已複製。
export-copy-by-hand = 瀏覽器無法複製，請選取上方的文字後自行複製。

## The analysis board

analysis-title = 分析
analysis-back = 上一手
analysis-forward = 下一手
analysis-start = 起始
analysis-move-number = 第 { $number } 手
analysis-move-in-variation = 第 { $number } 手 · 變化
analysis-begin-help = 點一下棋盤就能試下。
analysis-has-variations = ，有變化
analysis-has-comment = ，有註解
analysis-variations = 變化
analysis-against-rule = 違反規則
analysis-best-moves = 最佳選點
analysis-chances = { $colour }勝率 · 深度 { $depth }
analysis-evaluation = { $colour }勝率
analysis-thinking = 思考中…
analysis-go-deeper = 深入計算
analysis-lines = 選點數
analysis-even-moves = 最平衡的選點
analysis-wins-in = { $moves } 步勝
analysis-loses-in = { $moves } 步敗
analysis-draws = 和局
analysis-engine-down = 電腦停止運作了。
analysis-find-win = 找必勝
analysis-stop = 停止
analysis-seeking-win = 正在找必勝法…
analysis-forced-win = { $colour }必勝
analysis-no-win = 沒有找到{ $colour }的必勝法。
analysis-no-attack = 沒有找到{ $colour }靠進攻取勝的下法，但也許有比較慢的勝法。
analysis-unsettled = 時間內沒有找到必勝法，但也許有手數較長的勝法。
analysis-add-line = 加入變化
analysis-games-from-here = 我下到這個盤面的對局
analysis-no-games-from-here = 你的棋譜中，沒有從這個盤面繼續下的對局。
analysis-results = { $first }勝 { $first_wins } 局，和 { $draws } 局，{ $second }勝 { $second_wins } 局
analysis-games-with = 下在 { $point } 的對局
analysis-more-games = 顯示更多
analysis-tools = 工具
analysis-save = 儲存
analysis-comment = 註解
analysis-promote = 設為主線
analysis-delete = 刪除
analysis-deleted = 已刪除手順。
analysis-pass = 虛手
analysis-rotate = 旋轉
analysis-mirror = 翻轉
analysis-set-up = 擺子
analysis-empty-board = 新棋盤
analysis-play-on = 接著下
analysis-saved = 已儲存到「棋譜」。
analysis-earlier-kept = 先前的分析已存到「棋譜」。
analysis-earlier-not-kept = 無法儲存先前的分析。
analysis-too-large-to-keep = 無法儲存這些變更。如要保留，請匯出成 SGF。
analysis-not-found = 在這部裝置上找不到那一局。
analysis-setting-up = 擺子
analysis-set-up-help = 點一下放上棋子，再點一下就拿掉。
analysis-brush = 擺放
analysis-to-move = 輪到
analysis-rules = 規則
analysis-clear = 清除

## Room

room-invite = 邀請朋友
room-title = 與朋友對戰
room-by-link = 傳連結對戰
room-qr-code = 連結的 QR Code
room-friend = 朋友
room-host = 房主
room-guest = 訪客
room-away = 暫時離開
room-not-here = 還沒加入
room-game-number = 第 { $number } 局
room-watchers = { $count } 人觀戰
room-connecting = 連線中…
room-reconnecting = 重新連線中…
room-unreachable = 連不上伺服器，會自動繼續嘗試。
room-game-is-safe = 連線中斷了，但對局不會遺失。
room-move-is-kept = 你的這一手已保留，之後會自動送出。
room-cannot-open = 無法開啟這個房間
room-no-server = 這個網站沒有房間伺服器，但你還是可以和朋友互傳連結來下棋。
room-send-invitation = 把連結傳給朋友，或請朋友掃描 QR Code。
room-invitation-help = 朋友開啟這個連結就能下棋。等朋友落子後，其他開啟連結的人只能觀戰。
room-waiting = 輪到朋友
room-watching = 你正在觀戰。如果你是棋手，請回到原本下棋的地方，點「更多 › 轉移座位」。
room-seat-is-open = 有人在你之後開啟了連結，所以你現在是觀戰者。
room-you-lost = 你輸了
room-wait = 現在輪到朋友。
room-joined = 朋友加入了。
room-seat-taken = 連結已在別的地方開啟，你的座位轉移過去了。
room-sides-swapped = 新的一局：雙方已交換先後手。
room-rearranged = 朋友變更了對局設定。
room-declined = 朋友婉拒了。
room-overtaken = 對局剛好有變動，所以你這一手沒有下成。
room-too-late = 對局剛好有變動，請再試一次。
room-draw = 提和
room-accept = 同意
room-decline = 拒絕
room-withdraw = 取消
room-rematch = 再來一局
room-review = 覆盤
room-take-seat = 在這裡下
room-options = 對局設定
room-show-link = 連結與 QR Code
room-leave = 離開房間
room-resign-question = 你是{ $colour }，確定要認輸嗎？
room-play-on = 繼續下
room-your-name = 你的名字
room-name-help = 朋友和觀戰的人都看得到。
room-save = 儲存
room-restarts = 會清空棋盤
room-move-then-send = 落子之後，就會產生可以傳給朋友的連結。
room-send-link = 請傳送連結
room-send-link-help = 朋友開啟連結並落子後，會再傳一個新連結給你。
room-send-result = 把連結傳給朋友，讓朋友看看結果。
room-you = 你
room-you-won = 你贏了！
room-your-move = 輪到你了
room-you-are = 你是{ $colour }。
room-friend-opens = 開局階段，正在等朋友擺子或選擇。
room-is-away = 朋友暫時離開了，回來就會看到這一局。
room-more = 更多
room-undo = 悔棋
room-pass = 虛手
room-resign = 認輸
room-resign-help = 這一局算你輸，由朋友獲勝。
room-you-play = 你要當
room-asked-undo = 你已要求悔棋。
room-asked-draw = 你已提議和局。
room-asked-rematch = 你已邀請朋友再來一局。
room-offered-undo = 朋友想要悔棋。
room-offered-draw = 朋友提議和局。
room-offered-rematch = 朋友想再來一局。
room-no-such-room = 房間已過期，或是連結打錯了、不完整。
room-too-many-rooms = 你所在的網路建立了太多房間，請稍後再試。
room-too-many-connections = 你所在的網路同時開著太多房間，請關閉幾個分頁。
room-too-fast = 一下子傳給伺服器的資料太多了。
room-other-version = 這個頁面和伺服器的版本不同，請更新 App。
room-unplayable = 連結裡的對局已經結束，或手數太多。
room-unavailable = 伺服器正在重新啟動或忙碌中，對局不會遺失。
room-refused = 伺服器拒絕了這項要求。
room-you-are-black = 你執黑。
room-you-are-white = 你執白。
room-days-a-move = 每手 { $count } 天
room-seconds = { $count } 秒
room-minutes = { $count } 分鐘
room-hours = { $count } 小時
room-days = { $count } 天
room-ask-name = 讓朋友知道你是誰。
room-add-name = 輸入名字
room-gone = 房間已關閉，但對局還在
room-gone-help = 這部裝置保留了每一手。你可以從這裡繼續，再把新連結傳給朋友。
room-carry-on = 繼續對局
room-react = 傳送表情
room-mute = 隱藏表情
room-move-seat = 轉移座位
room-move-seat-help = 請在你的另一部裝置或瀏覽器開啟這個私人連結。不要外流：拿到連結的人都能用你的身分下棋。
room-leave-note = 會從「進行中」移除
room-leave-game = 離開對局
room-hello = 😀 哈囉！
room-good-luck = 😉 請多指教
room-nice-move = 😎 好棋
room-wow = 😮 哇
room-oops = 😅 糟糕
room-good-game = 😊 謝謝指教
room-their-move = 等待對手
room-invited = 已邀請
room-by-link-short = 傳連結
room-not-heard = 還沒收到伺服器的消息
room-expired = 房間已過期
room-time-is-up = 時間到
room-time-left = 還剩 { $time }
room-time-ago = { $time }前
room-just-now = 剛剛
room-playing-now = 進行中
room-next-game = 切換對局
room-abandon = 結束，不計勝負
room-said = { $name }：{ $words }
