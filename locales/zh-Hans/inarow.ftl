### Simplified Chinese, model-translated.

## Common

common-app-name = 连子棋
common-games = 棋种
common-play = 对弈
common-puzzles = 题目
common-settings = 设置
common-notices = 通知
common-close = 关闭
common-dismiss = 知道了
common-retry = 重试
common-loading = 正在加载…
common-page-failed = 页面没能加载，请检查网络。
common-not-found = 没有这个页面
common-not-found-help = 地址可能有误或不完整。你的对局都还在。
common-not-saved = 未能保存：浏览器存储已满或被禁用。你仍可继续下棋。
common-set-aside = 有一份存档已损坏或来自更新的版本，已另行保留，没有删除。
common-update-ready = 新版本已就绪。
common-update = 更新
common-link = 链接
common-copy-link = 复制链接
common-send-link = 发送…
common-copied = 链接已复制。
common-copy-by-hand = 无法自动复制，请选中链接后复制。
common-library = 棋谱
common-waiting = ，{ $count } 局等你落子
common-two-sentences = { $first }{ $second }
common-done = 完成
common-cancel = 取消

## Before the app starts, or if it cannot

start-waiting = 井字棋与五子棋，可与朋友或电脑对弈。正在摆好棋盘，请稍候…
start-stopped = 连子棋无法运行
start-no-wasm = 运行需要 WebAssembly，但此浏览器已将其禁用。若 iPhone 处于锁定模式，请在 Safari 的网站设置中排除本站。
start-old-browser = 浏览器版本过旧，需要 Safari 16.4、Chrome 108、Firefox 121 或更新的版本。
start-download = 下载失败，请检查网络。
start-crash = 应用内部出了错。已保存的对局不受影响。

## Board

board-board = 棋盘，{ $size } 路
board-cell = { $point }，{ $content }
board-last-cell = { $point }，{ $content }，最后一手
board-cell-with-note = { $cell }，{ $note }
board-empty = 空
board-forbidden = 禁手
board-tap-again = 再点一次 { $point } 落子。
board-place = 落子 { $point }
board-played = { $colour }下在 { $point }。
board-passed = { $colour }停了一手。
board-to-move = 轮到{ $colour }
board-goal = 连成{ $count }子获胜。
board-wins = { $name }获胜
board-draw = 和棋
board-ended = 对局结束
board-in-a-row-after = { $count }子连珠 · 共 { $moves } 手
board-across = 横向连成{ $count }子
board-down = 纵向连成{ $count }子
board-diagonal = 斜向连成{ $count }子
board-full = 棋盘已满
board-resigned = { $colour }认输
board-timed-out = { $colour }超时
board-agreed = 双方同意和棋
board-no-result = 不计胜负
board-square-taken = 这一格已经有棋子了。
board-pass = 停一手
board-moves = { $count } 手
board-move-list = 着法
board-as-recorded = 按棋谱记录
board-fouled = 黑棋下了禁手 { $point }
board-goal-standard = 标准规则：恰好连成五子获胜。
board-goal-renju = 有禁手：黑棋不能下三三、四四和长连。
board-goal-caro = Caro：五连获胜，两端被堵不算。
board-goal-omok = 韩式：恰好五子获胜，双方禁三三。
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
board-two-passes = 双方连续停一手

## Ultimate tic-tac-toe

ultimate-name = 终极
ultimate-help = 九个小棋盘。你下在哪一格，对方就得去对应的小棋盘下。
ultimate-goal = 赢下连成一线的三个小棋盘即获胜。
ultimate-board = { $place ->
    [top-left] 左上的棋盘
    [top] 上方的棋盘
    [top-right] 右上的棋盘
    [left] 左边的棋盘
    [right] 右边的棋盘
    [bottom-left] 左下的棋盘
    [bottom] 下方的棋盘
    [bottom-right] 右下的棋盘
   *[centre] 中间的棋盘
}
ultimate-next-in = 下一手须下在{ $board }。
ultimate-next-anywhere = 下一手可下在任何未结束的小棋盘。
ultimate-aim = { $colour }将去{ $board }。再点一次落子。
ultimate-aim-anywhere = { $colour }将可任选棋盘。再点一次落子。
ultimate-took = { $colour }赢下了{ $board }。
ultimate-drew = { $board }下成了和棋。
ultimate-three-boards = 三个小棋盘连成一线
ultimate-all-closed = 所有小棋盘都已结束
ultimate-wrong-board = { $point } 不在上一手指定的小棋盘里。
ultimate-closed-board = { $point } 所在的小棋盘已经结束。
ultimate-play-in = 请下在{ $board }。
ultimate-is-closed = 这个小棋盘已经结束。
ultimate-beware = { $colour }能在{ $board }获胜，别把对方送过去！
ultimate-hint-takes = 这一手赢下小棋盘。
ultimate-hint-saves = 这一手挡住对方在此盘连线。
ultimate-hint-denies = 这一手让对方赢不到小棋盘。
ultimate-sent-to-take = 这一手把{ $colour }送到{ $board }，对方正好能赢下它。
ultimate-sent = 这一手把{ $colour }送到{ $board }。
ultimate-freed = 这一手让{ $colour }可以任选棋盘。
ultimate-cell-sends = 把对方送到{ $board }
ultimate-cell-frees = 对方可任选棋盘
ultimate-cell-won = 此盘已归{ $colour }
ultimate-cell-drawn = 此盘已和
ultimate-cell-out-of-play = 现在不能下

## Vanishing tic-tac-toe

vanishing-name = 消失
vanishing-help = 每方只留三个棋子。下第四个时，最早的那个会消失。
vanishing-goal = 三子连线获胜。每方只留三个棋子。
vanishing-fading = 变淡的棋子会在该方下一手时消失。
vanishing-vanished = { $point } 的棋子消失了。
vanishing-cell-fading = 即将消失
vanishing-repetition = 同一局面出现了三次
vanishing-trap = 穿过将消失棋子的连线
vanishing-can-trap = { $colour }可下 { $point }，再在 { $fading } 获胜：那里的棋子即将消失，挡不住。
vanishing-trapped = 等变淡的棋子消失，就能在 { $point } 获胜。

## Rules

rules-taken = { $point } 已有棋子。
rules-off-board = { $point } 在棋盘之外。
rules-forbidden = { $point } 是禁手：下在这里会形成{ $foul }。
rules-not-a-point = “{ $text }”不是棋盘坐标。
rules-bad-move = 链接的第 { $number } 手有误。{ $reason }
rules-bad-value = 无法打开链接：此处 { $key } 不能是“{ $value }”。
rules-bad-setup = 链接中的摆子有误。{ $reason }
rules-two-winners = 双方都有获胜的连线，其中一条经过 { $point }。
rules-too-late = 对局已结束，不能再下 { $point }。
rules-choice-due = 要先做出选择，才能下 { $point }。
rules-tic-tac-toe = 井字棋
rules-gomoku = 五子棋
rules-black = 黑棋
rules-white = 白棋
rules-x = X方
rules-o = O方
rules-red = 红方
rules-blue = 蓝方
rules-first = 先手
rules-second = 后手
rules-freestyle = 无禁手
rules-standard = 标准
rules-renju = 有禁手
rules-caro = Caro
rules-caro-overline = Caro（长连胜）
rules-omok = 韩式
rules-classic = 经典
rules-variant-of = { $variant }井字棋
rules-run-of = { $game }（连 { $length } 子）
rules-freestyle-help = 连成五子或更多即获胜，没有禁手。
rules-standard-help = 恰好连成五子才获胜；长连可以下，但不算赢。
rules-renju-help = 即连珠规则：黑棋须恰好连成五子，且不能下三三、四四和长连；白棋没有限制。
rules-caro-help = 恰好连成五子获胜，但两端都被对方棋子堵住时不算。
rules-caro-overline-help = Caro：长连获胜；五连两端被堵不算。
rules-omok-help = 韩国民间规则：恰好连成五子获胜，双方都不能下三三。
rules-classic-help = 轮流落子，先连成一线者获胜。
rules-needs-moves = 这种玩法只能从空棋盘开始。
rules-overline = 长连
rules-double-four = 四四
rules-double-three = 三三
rules-no-pass = 此时不能停一手。
rules-not-now = 现在不能这样做。
rules-not-centre = 不能下在 { $point }：这一子必须下在天元。
rules-not-within = 不能下在 { $point }：这一子必须在中央 { $square } 范围内。
rules-not-outside = 不能下在 { $point }：这一子必须在中央 { $square } 范围外。
rules-symmetrical = { $point } 与已打的 { $other } 对称，算同一个点。
rules-not-offered = { $point } 不是打点，请从标有字母的棋子中选一个。

## Play

play-you = 你
play-holds-black = 执黑
play-holds-white = 执白
play-computer = 电脑
play-player-one = 玩家一
play-player-two = 玩家二
play-your-move = 轮到你了
play-turn-of = 轮到{ $name }
play-thinking = { $name }思考中…
play-stopped = 电脑停止了思考
play-you-won = 你赢了！
play-seeking-hint = 正在找一步好棋…
play-hint-point = 试试 { $point }。
play-hint-choice = 建议选“{ $choice }”。
play-engine-down = 电脑对手未能启动或已停止运行，双人对弈不受影响。
play-no-network = 电脑的神经网络还没能下载完成，棋力暂时略有下降。
play-caught-up = 这局棋已在另一个标签页中继续。
play-back-to-my-game = 回到我的对局
play-undo = 悔棋
play-redo = 还原
play-hint = 提示
play-more = 更多
play-new-game = 新对局
play-play-again = 再来一局
play-review = 复盘
play-share = 分享
play-reset-score = 比分清零
play-end-game = 结束，不计胜负
play-opponent = 对手
play-two-players = 双人对弈
play-level = 难度
play-think-time = 每步思考
play-seconds = { $count } 秒
play-rule = 规则
play-board-size = 棋盘
play-run-length = 连几子获胜
play-start = 开始
play-leaves-game = 将结束当前对局
play-continue-game = 继续本局
play-at-this-level = 改用此难度
play-online = 联机对弈
play-online-help = 你会得到一个链接，发给朋友即可对弈，双方都无需账号。
play-invite = 邀请朋友
play-choose-opponent = 选择对手
play-tap-to-start = 点棋盘即可开局
play-you-lost = 你输了
play-game-waits = 你自己的对局还没下完。
play-go-back = 回去接着下
play-looking-back = 第 { $number } 手
play-tap-to-return = 点棋盘即可回到当前局面。
play-hint-square = 试试标出的那一格。
play-again = 再来
play-challenge = 挑战{ $name }
play-resign-as = { $colour }认输
play-versus = { $one } 对 { $two }
play-draws = { $count } 和
play-stars = 已得 { $count } 颗星，共 3 颗
play-star-unaided = 下一颗星：不用提示，不悔棋
play-star-second = 下一颗星：换成后手，再做到一次
play-star-win = 下一颗星：赢一局。先手有必胜法。
play-variant = 玩法
play-how-to = 几步学会
play-laying-stones = 正在寻找均衡的局面…
play-coach-for = 为{ $name }开启教练
play-head-start = 让子
play-extra-stones = 让{ $name } { $count } 子
play-face-to-face = 面对面
play-face-to-face-help = 适合把平板平放在两人中间。
play-options = 规则、开局和用时
play-who-starts = 先后手
play-start-from = 起始局面
play-empty-board = 空棋盘
play-balanced = 随机均衡局面
play-timed = 计时
play-you-start = 你先手
play-you-follow = 你后手
play-starts = { $name }先手
play-marked = 标记在 { $point }。

## Threats

threats-four = { $colour }从 { $from } 到 { $to } 已有四子，再下一子就连五了。
threats-one-short = { $colour }再下 { $point } 就赢了。
threats-open-three = { $colour }在 { $from } 到 { $to } 有活三。
threats-can-make = { $colour }可以在 { $point } 下出{ $tactic }。
threats-trap = { $colour }可以在 { $point } 冲四，而挡点 { $forbidden } 是禁手。
threats-five = 五连
threats-full-line = 连线
threats-open-four = 活四
threats-double-four = 双四
threats-four-three = 四三
threats-double-three = 双活三
threats-fork = 双杀
threats-forbidden-trap = 抓禁手的杀棋
threats-open-four-means = 下一手就是活四，两头堵不过来。
threats-double-four-means = 同时有两个冲四，只能挡住一个。
threats-four-three-means = 冲四必须挡，活三就顾不上了。
threats-double-three-means = 两个活三同时出现，挡不过来。
threats-fork-means = 两处都能连成，只能挡住一处。
threats-by-fours = { $colour }有必胜：从 { $point } 起连续冲四，最后形成{ $tactic }。
threats-by-threats = { $colour }有必胜：从 { $point } 起连续进攻，最后形成{ $tactic }。
threats-by-quiet-move = { $colour }必胜：先在 { $point } 做棋，为进攻做准备，最终形成{ $tactic }。
threats-by-plan = { $colour }下 { $point } 后必胜，最后形成{ $tactic }。
threats-does-not-stop = { $threat }{ $play } 没有挡住。
threats-wins-now = { $play } 直接获胜。
threats-wins-with = { $play } 形成{ $tactic }，必胜。
threats-wins-in = 下 { $play } 必胜，{ $moves } 步取胜。
threats-holds = { $play } 守住了：没有算到对方有杀。
threats-escapes = { $play } 错过了胜机：{ $colour }可以应在 { $answer }。
threats-draws = { $play } 只能下成和棋。
threats-may-win = { $play } 也许也能赢，但没能算清。
threats-may-lose = { $play } 未必输定，但机会已很渺茫。

## Settings

settings-language = 语言
settings-theme = 外观
settings-automatic = 自动
settings-light = 浅色
settings-dark = 深色
settings-pieces = 井字棋棋子
settings-marks = X 和 O
settings-discs = 红蓝圆片
settings-paper = Caro 用方格纸
settings-paper-help = 在格子里画 X 和 O，代替棋子。
settings-coach = 教练提醒
settings-coach-off = 关
settings-coach-both = 双方
settings-coach-help = 为所选一方指出胜机和对手的威胁。与电脑对弈时，只提醒你。
settings-aim-first = 两次点按落子
settings-aim-first-help = 棋盘格子较小时，点一下选位置，再点一下落子。
settings-move-numbers = 棋子上显示手数
settings-sound = 音效
settings-vibration = 振动
settings-privacy = 无需账号，也不会追踪你。对局保存在此浏览器中，可在“棋谱”里备份。
settings-version = 连子棋 { $number } · MIT 许可证
settings-language-failed = 语言文件没能下载，请检查网络。
settings-coach-is-off = 打开后，教练会提醒你注意威胁。

## Level

level-beginner = 新手
level-casual = 棋友
level-keen = 棋迷
level-club = 好手
level-expert = 高手
level-master = 大师
level-forgets = 常常忘了挡
level-blocks = 会挡，但防不住双杀
level-perfect = 3×3 棋盘上从不输棋
level-careless = 常常送出机会
level-careful = 会稍微往后想
level-flawless = 从不犯错
level-stops-threes = 会防活三
level-plans = 能往后算几步
level-sets-traps = 会算连续冲四
level-rarely-slips = 很少失误
level-full-strength = 全力以赴

## Opening

opening-rule = 开局规则
opening-plain = 自由开局
opening-swap2 = Swap2
opening-swap1 = 一手交换
opening-pro = Pro
opening-long-pro = Long Pro
opening-rif = 五手两打
opening-yamaguchi = 山口规则
opening-soosyrv = 索索夫-8
opening-taraguchi = 塔拉山口-10
opening-plain-help = 黑棋先行占优。开局规则能让先后手更公平。
opening-swap2-help = 一方先摆三子，另一方选择执黑、执白，或再加摆两子。
opening-swap1-help = 第一子落下后，由另一方选择执黑或执白。
opening-pro-help = 黑棋第一子下在天元，第二子必须在中央 { $square } 范围外。
opening-rif-help = 三手可交换。黑棋第五手打两个点，由白棋留下一个。
opening-yamaguchi-help = 开局方摆三子并声明第五手的打点数，另一方可以交换。
opening-soosyrv-help = 第三、四手后均可交换。白棋声明第五手的打点数（最多八个），黑棋打点后由白棋留下一个。
opening-taraguchi-help = 前五手每手之后都可交换；黑棋也可在第四手后不交换，第五手打十个点。
opening-named = { $name ->
    *[other] { $characters }（{ $code }）
    }
opening-black-stone = 一颗黑子
opening-white-stone = 一颗白子
opening-place = 请摆{ $stone }。
opening-place-centre = 请在天元摆{ $stone }。
opening-place-within = 请在阴影范围内摆{ $stone }。
opening-place-outside = 请在阴影范围外摆{ $stone }。
opening-keep-even = 要摆得均衡，对方可以交换。
opening-choose = 请选你认为占优的一方。
opening-choose-or-add = 选你认为占优的一方，或加摆两子、把选择权交还对方。
opening-choose-or-offer = 选你认为占优的一方，或继续执黑并打十个点。
opening-name-count = 黑棋第五手要打几个点？打点越多，对黑棋越不利。
opening-offer = 第五手还要打 { $count } 个点，白棋会留下最弱的一个。
opening-keep = 点选对黑棋最不利的打点，其余的会被拿走。
opening-take-black = 执黑
opening-take-white = 执白
opening-add-two = 加两子
opening-offer-ten = 十打
opening-you-move = 你接着下
opening-they-move = 对方接着下
opening-they-choose = 由对方选
opening-took = { $name }选了{ $colour }。

## Clock

clock-clock = 用时
clock-none = 不计时
clock-custom = 自定义
clock-control = { $minutes } 分钟 + { $increment } 秒
clock-minutes = 每方分钟数
clock-increment = 每手加秒
clock-time-left = 剩余时间
clock-days = { $count } 天

## Picture

picture-of = 对局图片：{ $caption }
picture-save = 保存图片
picture-share = 分享图片和链接

## Coach

coach-win-now = { $colour }下在标出的位置就赢了。
coach-one-short = { $colour }再下一步就赢了，快挡住！
coach-fork = { $colour }可以做出双杀：两处都能连成。

## Hint

hint-wins = 这一手直接获胜。
hint-makes = 这一手形成{ $tactic }。
hint-blocks-four = 这一手挡住冲四。
hint-blocks-line = 这一手挡住对方连线。
hint-blocks-three = 这一手挡住活三。
hint-prevents = 这一手防住{ $tactic }。
hint-makes-four = 这一手冲四，对方必须挡。
hint-makes-three = 这一手形成活三。
hint-threatens = 这一手是为{ $tactic }做准备。
hint-keeps-chances = 这一手机会最大。
hint-builds = 这一手能留下更多连线的机会。

## Puzzles

puzzles-rated = 解题分
puzzles-mistakes = 我的错题
puzzles-lessons = 入门课
puzzles-puzzle-title = { $rule }题
puzzles-daily-title = 每日一题
puzzles-rating = 解题分 { $rating }
puzzles-lesson-of = 第 { $number } 课，共 { $count } 课
puzzles-to-learn = { $count } 题待掌握
puzzles-lesson-offer = 刚学五子棋？试试八节入门小课。
puzzles-start-lessons = 开始
puzzles-to-win = { $side ->
    [black] 黑先胜
    [white] 白先胜
    [x] X 先胜
    [o] O 先胜
    [red] 红先胜
   *[blue] 蓝先胜
}
puzzles-to-defend = { $colour }防守
puzzles-keep-attacking = 继续进攻。
puzzles-find-defence = { $colour }有杀棋，请找出守得住的一手。
puzzles-you-missed = 你曾在这里错过胜机。
puzzles-you-lost = 你曾在这里下出败着，请找出守得住的一手。
puzzles-good-move = 好棋
puzzles-answered = { $colour }应在 { $play }。
puzzles-still-threatened = 这一手只是拖延，{ $colour }已经挡住。现在请防守。
puzzles-look-for = 思路：{ $idea }。
puzzles-threatens = { $colour }正准备以{ $idea }取胜。
puzzles-look-within = 在 { $low } 到 { $high } 的方框里找。
puzzles-play-at = 下在 { $point }。
puzzles-checking = 正在验算 { $play }…
puzzles-loses = { $play } 会输
puzzles-not-this = 这样不行
puzzles-spoken-line = 之后的变化是 { $moves }。
puzzles-undecided = 尚无定论
puzzles-undecided-help = { $play } 是否可行还没算清，不算你错。另有更稳妥的一手。
puzzles-no-engine = 电脑没能验算 { $play }，不算你错。
puzzles-solved = 已解出
puzzles-solved-with-help = 在帮助下解出
puzzles-well-done = 真棒！
puzzles-won-by = 你以{ $idea }取胜。
puzzles-stopped = 你防住了{ $idea }。
puzzles-difficulty = 本题难度 { $rating }。
puzzles-comes-back = { $days ->
    [1] 这道题明天会再出现。
   *[other] 这道题 { $days } 天后会再出现。
}
puzzles-learnt = 这道题已经掌握，不会再出现。
puzzles-restart = 重来
puzzles-skip = 跳过
puzzles-next = 下一题
puzzles-carry-on = 继续
puzzles-try-again = 再试一次
puzzles-take-back = 收回
puzzles-look-deeper = 再算算
puzzles-analyse = 分析
puzzles-load-failed = 题目没能加载
puzzles-load-failed-help = 请检查网络。入门课不受影响。
puzzles-no-such = 没有这道题
puzzles-no-such-help = 链接可能有误、不完整，或来自更新的版本。
puzzles-none-due = 今天没有要复习的错题
puzzles-next-due = { $days ->
    [1] 下一道错题明天会再出现。
   *[other] 下一道错题 { $days } 天后会再出现。
}
puzzles-mistakes-help = 复盘之后，你错过的胜机和败着会成为这里的题目，并反复出现，直到掌握为止。
puzzles-rule = 规则
puzzles-practise = 专项练习
puzzles-all-themes = 全部题型
puzzles-solved-of = 共 { $count } 题，你已解出 { $solved } 题。
puzzles-done = ✓ 已完成
puzzles-stage = { $stage ->
    [five] 连成五子
    [open-fours] 活四
    [double-fours] 双四
    [threes] 双活三
    [four-three] 四三
    [defence] 挡住进攻
    [fours] 连续冲四
    [threats] 连续进攻
    [traps] 抓禁手
    [long-fours] 多步冲四
   *[long-threats] 深度算杀
}
puzzles-topic = { $topic ->
    [five] 五连
    [open-four] 活四
    [double-four] 双四
    [four-three] 四三
    [double-three] 双活三
    [continuous-fours] 连续冲四
    [continuous-threats] 连续进攻
    [forbidden-trap] 抓禁手
    [quiet-move] 做棋
   *[defend] 防守
}
puzzles-idea = { $theme ->
    [five] { threats-five }
    [open-four] { threats-open-four }
    [double-four] { threats-double-four }
    [four-three] { threats-four-three }
    [double-three] { threats-double-three }
    [continuous-fours] 连续冲四
    [continuous-threats] 连续进攻
    [quiet-move] 先做棋再进攻
   *[forbidden-trap] { threats-forbidden-trap }
}
puzzles-today = 每日一题
puzzles-stages = 闯关
puzzles-this-week = 本周
puzzles-solve = 解题
puzzles-again = 再做
puzzles-all = 全部题目
puzzles-themes = 题型
puzzles-due = { $count ->
    [0] 暂无
   *[other] { $count } 题
}
puzzles-lessons-done = { $done }/{ $count }
puzzles-streak = { $count ->
    [0] 从今天开始打卡
   *[other] 已连续 { $count } 天
}
puzzles-wins-in = { $colour } { $moves } 步胜
puzzles-in-stage = 第 { $number } 关 · 已解出 { $solved }/{ $count }
puzzles-rating-change = 解题分 { $rating }（{ $change }）
puzzles-moves-left = { $moves ->
    [1] 一步获胜。
   *[other] { $moves } 步之内可以获胜。
}

## Lessons

lessons-wrong-colour = 再看看：两颗子在中央互相配合，另一颗却离得很远。
lessons-title = { $lesson ->
    [fork] 双杀
    [five] 连成五子
    [fours] 冲四与活四
    [open-threes] 活三
    [double-threats] 双活三与四三
    [continuous-fours] 连续冲四
    [renju] 禁手
    [ultimate] 终极井字棋
    [vanishing] 消失井字棋
   *[swap2] 公平开局
}
lessons-prompt = { $step ->
    [fork] 一处威胁很容易挡住。找一手棋，让你同时有两处能连成三子。
    [five] 棋子下在交叉点上，横、竖、斜连成五子即获胜。请帮黑棋连成五子。
    [block-four] 已有四子、只有一个点能连五，叫冲四，中间可以有空。白棋冲四了，请挡住。
    [open-four] 现在把活三连成两头都空着的活四，再连成五子。
    [three] 三子相连、两头都空着，叫活三。不挡的话，白棋下一手就是活四。
    [split-three] 活三中间也可以有空，叫跳三。找到白棋的跳三，挡住它。
    [double-three] 一个活三会被挡住。找出能同时形成两个活三的点。
    [four-three] 再找一手棋，同时形成冲四和活三。
    [chain] 白棋虽有活三，却必须应你的每一手冲四。一路冲四，直到获胜。
    [foul] 有禁手规则下，黑棋不能下三三、四四和长连。点一下打叉的点，看看原因。
    [trap] 白棋可以利用禁手：冲四，让挡点正好是黑棋的禁手。
    [choose] Swap2 开局由一方先摆三子，另一方选择执黑或执白。这个局面哪一方占优？
    [send] 上一手下在左上格，所以你要在左上的棋盘下。请下在它的右下格。
    [take-board] 在小棋盘里连成三子，就赢下它。把中间的棋盘赢下来。
    [three-boards] 三个小棋盘连成一线就赢得整局。拿下第三个。
    [fourth-mark] 每方只留三个棋子。你一落子，变淡的那个就会消失，所以要不靠它获胜。
    [fading-trap] 对方变淡的棋子就要消失了。做一条穿过它的线。
   *[lay-out] 轮到你开局：摆两黑一白，摆成你执哪一方都愿意的局面。
}
lessons-moral = { $step ->
    [fork] 这就是双杀：两处威胁只能挡住一处。五子棋也是这样赢的。
    [five] 连成五子，对局结束。斜线最容易看漏，要多看一眼。
    [block-four] 对方冲四必须马上挡，所以冲四的一方掌握着先手。
    [open-four] 这叫活四：两头都能连五，挡不住。
    [three] 挡活三要紧贴着挡，晚一手就来不及了。
    [split-three] 挡中间或任意一头都可以。既能挡住、又能连上自己棋子的点最好。
    [double-three] 这叫双活三：白棋挡住一个，另一个就成了活四。
    [four-three] 这叫四三：冲四必须挡，活三就顾不上了。
    [chain] 每一手冲四都为下一手添了一子。这叫连续冲四胜，简称 VCF。
    [foul] 下在这里会形成双活三，这就是三三禁手。黑棋要靠四三取胜，白棋则没有限制。
    [trap] 黑棋想挡也不能挡，这叫抓禁手。执白时要留意经过禁手点的线。
    [choose] 黑棋大优，当然选择执黑。难分优劣时，可以加摆两子，让对方来选。
    [send] 这样对方就得去右下的棋盘。每一手都会指定下一个棋盘，落子前先看看会把对方送到哪里。
    [take-board] 这个棋盘归你，也就此结束。被送到已结束的棋盘时，可以任选未结束的棋盘。
    [three-boards] 整局获胜。争取能连成线的棋盘，并把对方送到赢不到东西的地方。
    [fourth-mark] 只有最新的三个棋子能连线。棋盘永远填不满，所以可以一直下。
    [fading-trap] 格子还被占着就不能下，所以对方没法挡。也要留意自己变淡的棋子。
   *[lay-out] 接下来由对方选择执黑或执白，所以摆得越均衡越好。入门课到此结束，去做题吧！
}

## Review

review-title = 复盘
review-no-game = 这个链接里没有可复盘的对局。下完一局后点“复盘”即可。
review-play-a-game = 去下一局
review-you-beat = 你赢了{ $level }
review-you-lost-to = 你输给了{ $level }
review-unfinished = 未下完
review-summary = 总结
review-reviewing = 正在复盘…
review-reviewing-help = 正在寻找关键的几手。
review-engine-down = 复盘无法继续，但仍可逐手查看对局。
review-graph = 每一手的胜率
review-move-of = 第 { $number } 手，共 { $total } 手
review-start = 起始局面
review-numbered-move = 第 { $number } 手：{ $colour } { $play }
review-even = 双方机会相当。
review-drawn = 双方走对就是和棋。
review-ahead = { $colour }占优，胜率约 { $percent }%。
review-winning = { $colour }已是胜势。
review-sentence = { $words }。
review-decided-at = 第 { $number } 手决定了胜负。
review-lost-from-the-start = 起始局面就几乎没有机会了。
review-recorded-win = 棋谱记为{ $colour }胜。
review-lost-by-foul = { $refusal }黑棋下在那里，因此判负。
review-too-early = 认输认得太早了。
review-no-mistakes = 没有发现大的失误。
review-lost-the-game = 是败着
review-probably-lost = 多半是败着
review-missed-a-win = 错过胜机
review-allowed-a-win = 给了对方胜机
review-overlooked = 漏看了威胁
review-slipped = 是失误
review-chance-fell = { $colour }的胜率从约 { $before }% 降到了 { $after }%。
review-chance-vanished = { $colour }的胜率从约 { $before }% 降到几乎为零。
review-went-on-to = { $colour }后来在 { $point } 下出了{ $tactic }。
review-could-win-at-once = { $colour }本来一步就能赢。
review-could-win-with = { $colour }本来可以用{ $tactic }取胜。
review-could-win-by-fours = { $colour }本来可以连续冲四，{ $moves } 步取胜。
review-could-win-in = { $colour }本来可以 { $moves } 步取胜，最后形成{ $tactic }。
review-find-the-win = 你能找到胜法吗？
review-find-the-win-instead = 你能下得更好吗？其实这里还有胜法。
review-find-the-defence = 你能找到防守的办法吗？
review-stop-it = 你能挡住吗？
review-find-a-better-move = 你能找到更好的一手吗？
review-well-done = 好棋！
review-look-further = 再找找看
review-stops-it = { $play } 挡住了这个威胁，不过形势仍然很不利。
review-only-delays = { $play } 只是拖延：对方挡住之后，威胁还在。
review-same-move = { $play } 就是实战下的那一手。
review-only-so-much = { $play } 的胜率约 { $percent }%，另有一手能保持 { $best }%。
review-why-it-loses = 为什么会输
review-the-win = 胜法
review-a-better-move = 更好的一手
review-line-step = { $title } · { $number }/{ $total }
review-that-makes = 形成{ $tactic }。
review-that-wins = 获胜。
review-block-forbidden = 这是冲四，而挡点 { $point } 是禁手。
review-previous-move = 上一手
review-next-move = 下一手
review-next-moment = 下一处失误
review-show = 演示
review-back = 返回
review-place = 落子
review-play-from-here = 接着下
review-you-won = 你赢了
review-you-lost = 你输了
review-stopped = 电脑停止了计算
review-chance-of-winning = 胜率
review-to-next-moment = { $place }：下一处失误
review-to-summary = { $place }：总结
review-game-went = 实战下的是 { $play }。
review-mistake = 第 { $number } 手 { $play } { $charge }
review-opening-stone = 这一手属于开局规则的摆子。
review-lost-in-the-opening = 开局结束时就几乎没有机会了。
review-lost-to-the-first-move = 黑棋先行的优势让白棋几乎没有机会。用开局规则会更公平。
review-good-move = 第 { $number } 手 { $play } 是好棋：{ $merit }。
review-it-made = 形成了{ $tactic }
review-it-blocked = 挡住了对方的制胜点
review-it-stopped = 防住了{ $tactic }
review-it-was-sound = 没有给对方机会

## The library

library-games = { $count } 局
library-shown-of = { $shown } / { $all } 局
library-finished = 已结束
library-empty = 还没有棋谱
library-empty-help = 你下过的每一局都会保存在这里。也可以导入棋谱，或在分析棋盘上摆棋。
library-no-match = 没有符合条件的棋谱
library-analysis-board = 分析棋盘
library-search = 搜索标题、棋手、赛事或日期
library-filter = 筛选排序
library-filtered = 已筛选
library-all = 全部
library-show-all = 显示全部
library-show-games = 显示 { $count } 局
library-order = 排序
library-last-added = 最近加入
library-latest-played = 日期从新到旧
library-earliest-played = 日期从旧到新
library-by-name = 名称
library-longest = 手数最多
library-variant = 棋种与规则
library-category = 来源
library-level = 电脑对手
library-result = 结果
library-against-computer = 人机对局
library-two-people = 双人对局
library-online = 联机对局
library-imported = 导入的棋谱
library-won = 胜
library-lost = 负
library-drawn = 和
library-no-result = 无结果
library-friend = 朋友
library-today = 今天
library-added-on = { $day }加入
library-versus = { $first } 对 { $second }
library-options = 更多操作：{ $game }
library-this-game = 这一局
library-damaged = 这份棋谱已损坏
library-review = 复盘
library-analyse = 分析
library-continue = 继续下
library-edit = 编辑信息
library-title = 标题
library-event = 赛事
library-date = 日期
library-save = 保存
library-delete = 删除
library-undo = 撤销
library-deleted = 棋谱已删除。
library-down = 暂时无法读取以前的棋谱，新的对局仍会保留。
library-unreadable = 有 { $count } 局已损坏或来自更新的版本，仍保留，但不显示。
library-not-changed = 未作任何更改：浏览器存储已满或被禁用。

## Backups

backup-title = 备份
backup-help = 备份包含棋谱、进度、设置和你在联机对局中的座位，请勿转给他人。恢复时只补上缺少的，不会重复。
backup-is-persistent = 浏览器已同意长期保存你的棋谱，除非你手动清除数据。
backup-not-persistent = 浏览器未同意长期保存你的棋谱，设备空间不足时可能会清除。
backup-safari-clears = Safari 未同意长期保存你的棋谱，一周不访问就可能清除。
backup-at-risk = 有 { $count } 局尚未备份，可能被浏览器清除。
backup-at-risk-in-safari = 一周不访问，Safari 就可能清除 { $count } 局棋谱。请备份，或转到主屏幕应用。
backup-reminder = 一周不访问，Safari 就可能清除你的棋谱。可在“棋谱”页备份。
backup-back-up = 去备份
backup-moving-to-home-screen = 要添加到主屏幕？主屏幕应用起初是空的。先在这里点“复制”，再到应用的“棋谱”页点“粘贴”。
backup-new-home-screen-app = 以前在 Safari 里下过？打开“棋谱”页即可把数据转过来。
backup-from-safari = 以前在 Safari 里下过？在那里打开“棋谱”，点“备份”和“复制”，再回到这里点“粘贴”。
backup-paste = 粘贴
backup-restore-from-file = 从文件恢复…
backup-restore = 恢复
backup-holds = 这是一份备份，含 { $count } 局。其中的设置将替换当前设置。
backup-partial = 有些棋谱无法读取，这份备份并不完整。
backup-alone = 恢复备份时请不要同时选择其他文件。
backup-newer = 这份备份来自更新的版本，请先更新应用。
backup-damaged = 这份备份已损坏或不完整。
backup-saves-not-restored = 部分设置或进度未能恢复。

## Import

import-title = 导入
import-paste-here = 粘贴着法、局面、链接、棋谱或备份
import-choose-files = 选择文件…
import-file-kinds = SGF、.psq、.lib、.pos、.sav、RIF、文本或备份
import-more-notes = 另有 { $count } 条类似提示。
import-add = 加入我的棋谱
import-added = 已添加 { $count } 局。
import-already-here = 另有 { $count } 局已存在。
import-nothing-new = 没有新的棋谱：这些都已存在。
import-cut-short = 只添加了 { $count } 局：浏览器存储已满或被禁用。
import-reader-down = 读取棋谱的组件未能运行，请检查网络后重试。
import-pick-encoding = 这个文件不是有效的 { $label } 文本。请选择能正确显示人名和注释的编码。
import-encoding = 编码
import-lines = 这几行是
import-one-game = 同一局
import-game-each = 每行一局
encoding-with-users = { $users }（{ $label }）
encoding-simplified-chinese = 简体中文
encoding-traditional-chinese = 繁体中文
encoding-japanese = 日文
encoding-korean = 韩文
encoding-russian = 俄文
encoding-central-european = 中欧
encoding-western-european = 西欧
encoding-vietnamese = 越南文

## What is wrong with a file, and what was assumed

records-in-file = { $name }：{ $reason }
records-in-game = 第 { $number } 局：{ $note }
records-on-line = 第 { $line } 行，{ $reason }
records-at-move = 第 { $number } 手：{ $reason }
records-unreadable = 无法打开这个文件。
records-too-many-bytes = 超出了一次可读取的 { $megabytes } MB。
records-too-large = 内容过大。上限为 { $megabytes } MB、{ $moves } 手、{ $games } 局。
records-no-game = 没有找到棋谱。
records-unknown-format = 无法识别这种格式。可以用“h8 i9”这样的着法、局面、链接、SGF、PlayOK 或 C5 文本，或 .psq、.lib、.pos、.sav、RIF 文件。
records-link-without-game = 这个网址里没有着法。请先在该网页保存棋谱，再导入文件。
records-cut-short = 棋谱不完整，中途断掉了。
records-unexpected = 这里不应出现“{ $text }”。
records-out-of-step = 棋谱中标为“{ $text }”，可能漏了或多了一手。
records-bad-size = 不支持大小为“{ $size }”的棋盘。棋盘须为正方形，3 至 7 路或 9 至 20 路。
records-late-setup = 第 { $number } 手之后有摆子，而摆子只能用于起始局面。
records-not-in-encoding = 无法按 { $label } 编码读取。
records-unclear-lines = 这 { $count } 行可能是同一局，也可能每行一局，请选择。
records-assumed-size = 棋谱未注明棋盘大小，按 { $size }×{ $size } 读取。
records-assumed-rule = 棋谱未注明规则，按“{ $rule }”读取。
records-assumed-turn = 局面未注明轮到谁，按{ $colour }先走读取。
records-joined-lines = 这 { $count } 行按同一局读取。
records-split-lines = 这 { $count } 行按每行一局读取。
records-skipped-lines = 有 { $count } 行被当作文字，未读作着法，从第 { $line } 行起。
records-skipped-bytes = 棋谱之后多出的 { $count } 个字节已跳过。
records-ignored = 以下标记未导入：{ $names }。
records-cut-variations = 有 { $count } 条变化因着法不成立而截断，第一条在第 { $number } 手。
records-added-pass = 同一方连下两手，已在第 { $number } 手补上停一手。
records-against-rules = 第 { $number } 手不合规则，但已保留。{ $reason }
records-unclear-result = 结果“{ $text }”没有说明哪一方获胜，未予采用。
records-overruled = 棋谱所写结果与盘面不符，以盘面为准。
records-other-note = 棋谱中有部分内容为推断所得或未导入。

## Export

export-title = 导出
export-format = 格式
export-picture = 图片
export-moves = 着法
export-about-picture = 当前盘面，带手数。
export-about-link = 打开链接，即可在分析棋盘上查看到这一手为止的着法。
export-about-moves = 主线着法的文本，不含规则。
export-about-sgf = 完整棋谱：变化、注释、对局者和规则。
export-about-psq = 供 Piskvork 使用的主线，不含规则。
export-about-cut-line = 只导出到首次违规的前一手。
export-losses = 以下内容只有 SGF 能保存：{ $parts }。
export-list = { $list }、{ $next }
export-loses-variations = 变化
export-loses-comments = 注释
export-loses-set-up = 摆好的起始局面
export-loses-opening = 开局规则
export-loses-seating = 先后手
export-loses-result = 结果
export-loses-names = 对局者和日期
export-psq-pass = 第 { $number } 手是停一手，.psq 无法记录，请用 SGF。
export-psq-set-up = .psq 无法记录摆好的局面，请用 SGF。
export-copy = 复制
export-share = 分享
export-save = 保存文件
export-copied = 已复制。
export-copy-by-hand = 浏览器未能复制，请选中上面的文字手动复制。

## The analysis board

analysis-title = 分析
analysis-back = 后退
analysis-forward = 前进
analysis-start = 起始
analysis-move-number = 第 { $number } 手
analysis-move-in-variation = 第 { $number } 手 · 变化
analysis-begin-help = 点棋盘即可试下。
analysis-has-variations = ，有变化
analysis-has-comment = ，有注释
analysis-variations = 变化
analysis-against-rule = 不合规则
analysis-best-moves = 推荐着法
analysis-chances = { $colour }胜率 · 深度 { $depth }
analysis-evaluation = { $colour }胜率
analysis-thinking = 正在思考…
analysis-go-deeper = 继续深算
analysis-lines = 候选数
analysis-even-moves = 平衡点
analysis-wins-in = { $moves } 步胜
analysis-loses-in = { $moves } 步负
analysis-draws = 和棋
analysis-engine-down = 电脑暂时无法分析。
analysis-find-win = 算杀
analysis-stop = 停止
analysis-seeking-win = 正在算杀…
analysis-forced-win = { $colour }必胜
analysis-no-win = 没有找到{ $colour }的必胜着法。
analysis-no-attack = 没有找到{ $colour }的进攻胜法，但也许另有慢胜。
analysis-unsettled = 限时内没有算到杀，也许还有更长的胜法。
analysis-add-line = 加入变化
analysis-games-from-here = 我的棋谱中的下一手
analysis-no-games-from-here = 你的棋谱中没有从这个局面继续的对局。
analysis-results = { $first }胜 { $first_wins } 局，和 { $draws } 局，{ $second }胜 { $second_wins } 局
analysis-games-with = 下在 { $point } 的对局
analysis-more-games = 显示更多
analysis-tools = 工具
analysis-save = 保存
analysis-comment = 注释
analysis-promote = 设为主线
analysis-delete = 删除此手
analysis-deleted = 着法已删除。
analysis-pass = 停一手
analysis-rotate = 旋转
analysis-mirror = 镜像
analysis-set-up = 摆局面
analysis-empty-board = 新棋盘
analysis-play-on = 接着下
analysis-saved = 已存入“棋谱”。
analysis-earlier-kept = 之前的分析已存入“棋谱”。
analysis-earlier-not-kept = 之前的分析未能保存。
analysis-too-large-to-keep = 这些更改未能保存，请导出为 SGF 以免丢失。
analysis-not-found = 在这台设备上找不到那局棋。
analysis-setting-up = 摆局面
analysis-set-up-help = 点一下摆子，再点一下拿走。
analysis-brush = 摆放
analysis-to-move = 轮到
analysis-rules = 规则
analysis-clear = 清空

## Room

room-invite = 邀请朋友
room-title = 与朋友对弈
room-by-link = 链接对弈
room-qr-code = 链接的二维码
room-friend = 朋友
room-host = 房主
room-guest = 客人
room-away = 已离线
room-not-here = 尚未加入
room-game-number = 第 { $number } 局
room-watchers = { $count } 人观战
room-connecting = 正在连接…
room-reconnecting = 正在重新连接…
room-unreachable = 暂时连不上服务器，正在自动重试。
room-game-is-safe = 连接已断开，对局不会丢失。
room-move-is-kept = 你的这一手已保留，连上后会自动发出。
room-cannot-open = 无法打开房间
room-no-server = 本站没有房间服务器。你仍可以通过互发链接与朋友对弈。
room-send-invitation = 把链接发给朋友，或让对方扫码。
room-invitation-help = 朋友打开链接即可对弈。对方落子之后，再打开链接的人只能观战。
room-waiting = 轮到朋友
room-watching = 你正在观战。若你是对局者，请回到原来的设备或浏览器，选“更多 › 换设备继续”。
room-seat-is-open = 有人在你之后打开了链接，你已转为观战。
room-you-lost = 你输了
room-wait = 现在轮到朋友。
room-joined = 朋友已加入。
room-seat-taken = 链接已在别处打开，座位转到了那里。
room-sides-swapped = 新的一局，双方已交换先后手。
room-rearranged = 朋友更改了对局设置。
room-declined = 朋友拒绝了。
room-overtaken = 对局刚有变动，你的这一手未能落下。
room-too-late = 对局刚有变动，请重试。
room-draw = 提和
room-accept = 同意
room-decline = 拒绝
room-withdraw = 撤回
room-rematch = 再来一局
room-review = 复盘
room-take-seat = 入座对弈
room-options = 对局设置
room-show-link = 链接与二维码
room-leave = 离开房间
room-resign-question = 你（{ $colour }）确定认输吗？
room-play-on = 继续下
room-your-name = 你的名字
room-name-help = 朋友和观战者都能看到。
room-save = 保存
room-restarts = 将清空棋盘
room-move-then-send = 落子后会生成一个链接，发给朋友即可。
room-send-link = 请发送链接
room-send-link-help = 朋友打开链接、落子，再把新链接发回给你。
room-send-result = 把链接发给朋友，告知结果。
room-you = 你
room-you-won = 你赢了！
room-your-move = 轮到你了
room-you-are = 你是{ $colour }。
room-friend-opens = 开局阶段，正在等朋友摆子或选择。
room-is-away = 朋友暂时离线，回来后即可继续。
room-more = 更多
room-undo = 悔棋
room-pass = 停一手
room-resign = 认输
room-resign-help = 这一局将判朋友获胜。
room-you-play = 先后手
room-asked-undo = 已请求悔棋，等待对方回应。
room-asked-draw = 已提议和棋，等待对方回应。
room-asked-rematch = 已邀请再来一局，等待对方回应。
room-offered-undo = 朋友请求悔棋。
room-offered-draw = 朋友提议和棋。
room-offered-rematch = 朋友想再来一局。
room-no-such-room = 房间已过期，或链接有误、不完整。
room-too-many-rooms = 当前网络下创建的房间太多，请稍后再试。
room-too-many-connections = 当前网络下打开的房间太多，请关闭一些标签页。
room-too-fast = 操作太快，请稍候。
room-other-version = 页面与服务器版本不一致，请更新应用。
room-unplayable = 链接中的对局已经结束，或手数过多。
room-unavailable = 服务器正在重启或繁忙，对局不会丢失。
room-refused = 服务器拒绝了请求。
room-you-are-black = 你执黑。
room-you-are-white = 你执白。
room-days-a-move = 每手 { $count } 天
room-seconds = { $count } 秒
room-minutes = { $count } 分钟
room-hours = { $count } 小时
room-days = { $count } 天
room-ask-name = 告诉朋友你是谁。
room-add-name = 填写名字
room-gone = 房间已关闭，但对局还在
room-gone-help = 本设备保存了每一手。可以从这里继续，再把新链接发给朋友。
room-carry-on = 继续对局
room-react = 发送表情
room-mute = 屏蔽表情
room-move-seat = 换设备继续
room-move-seat-help = 在你的另一台设备或浏览器上打开这个私密链接。请勿外传：拿到它的人可以替你落子。
room-leave-note = 将从“正在对弈”中移除
room-leave-game = 离开对局
room-hello = 😀 你好！
room-good-luck = 😉 请多指教
room-nice-move = 😎 好棋
room-wow = 😮 厉害
room-oops = 😅 失误了
room-good-game = 😊 多谢指教
room-their-move = 等待对方
room-invited = 已邀请
room-by-link-short = 链接对弈
room-not-heard = 尚未收到服务器的消息
room-expired = 房间已过期
room-time-is-up = 时间已到
room-time-left = 剩余 { $time }
room-time-ago = { $time }前
room-just-now = 刚刚
room-playing-now = 正在对弈
room-next-game = 切换对局
room-abandon = 结束，不计胜负
room-said = { $name }：{ $words }
