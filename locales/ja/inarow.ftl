### Japanese, model-translated.

## Common

common-app-name = Inarow
common-games = ゲーム
common-play = 対局
common-puzzles = 問題
common-settings = 設定
common-notices = お知らせ
common-close = 閉じる
common-dismiss = 閉じる
common-retry = 再試行
common-loading = 読み込み中…
common-page-failed = ページを読み込めませんでした。接続を確認してください。
common-not-found = ページが見つかりません
common-not-found-help = アドレスがまちがっているか、途中で切れているようです。棋譜はそのまま残っています。
common-not-saved = ブラウザの保存領域が使えないか満杯のため、保存できません。対局は続けられます。
common-set-aside = こわれているか、新しいバージョンで作られた保存データがあります。削除せず、別に保管しました。
common-update-ready = 新しいバージョンがあります。
common-update = 更新
common-link = リンク
common-copy-link = リンクをコピー
common-send-link = 送る…
common-copied = リンクをコピーしました。
common-copy-by-hand = コピーできませんでした。リンクを選択してコピーしてください。
common-library = 棋譜
common-waiting = 、あなたの番の対局が{ $count }局
common-two-sentences = { $first }{ $second }
common-done = 完了
common-cancel = キャンセル

## Before the app starts, or if it cannot. These are plain text, with no placeholders.

start-waiting = まるばつ（三目並べ）と五目並べを、友だちやコンピューターと。盤を準備しています…
start-stopped = Inarowが停止しました
start-no-wasm = WebAssemblyが必要ですが、このブラウザでは無効になっています。ロックダウンモードのiPhoneでは、SafariのWebサイトの設定でこのサイトを除外してください。
start-old-browser = ブラウザが古いため動きません。InarowにはSafari 16.4、Chrome 108、Firefox 121以降が必要です。
start-download = ダウンロードできませんでした。接続を確認してください。
start-crash = アプリの中で問題が起きました。保存した棋譜は無事です。

## Board

board-board = 盤、たて{ $size }、よこ{ $size }
board-cell = { $point }、{ $content }
board-last-cell = { $point }、{ $content }、最後の手
board-cell-with-note = { $cell }、{ $note }
board-empty = 空き
board-forbidden = 禁手
board-tap-again = もう一度{ $point }をタップすると打てます。
board-place = { $point }に打つ
board-played = { $colour }が{ $point }に打ちました。
board-passed = { $colour }がパスしました。
board-to-move = { $colour }の番
board-goal = { $count }並べたら勝ちです。
board-wins = { $name }の勝ち
board-draw = 引き分け
board-ended = 対局終了
board-in-a-row-after = { $count }並びました · { $moves }手
board-across = よこに{ $count }並びました
board-down = たてに{ $count }並びました
board-diagonal = ななめに{ $count }並びました
board-full = 盤がいっぱいになりました
board-resigned = { $colour }が投了しました
board-timed-out = { $colour }の時間切れです
board-agreed = 2人で相談して決めました
board-no-result = 勝敗なし
board-square-taken = そのマスはうまっています。
board-pass = パス
board-moves = { $count }手
board-move-list = 手順
board-as-recorded = 棋譜の記録による結果です
board-fouled = 黒が禁手の{ $point }に打ちました
board-goal-standard = 標準：ちょうど5つ並べたら勝ちです。
board-goal-renju = 連珠：黒には禁手（打てない手）があります。
board-goal-caro = カロ：両はしをふさがれずに5つ並べたら勝ちです。
board-goal-omok = オモク：ちょうど5つで勝ち。三三は打てません。
board-run-length = { $length ->
    [3] 3つ
    [4] 4つ
    [5] 5つ
    [6] 6つ
    [7] 7つ
    [8] 8つ
    [9] 9つ
   *[other] { $length }個
}
board-two-passes = 2人ともパスしました

## Ultimate tic-tac-toe. A $board is an ultimate-board, and a $colour is X, O, Red or Blue.

ultimate-name = スーパー
ultimate-help = 小さな盤が9つ。打ったマスの位置で、次に打つ盤が決まります。
ultimate-goal = 盤を3つ取って1列に並べたら勝ちです。
ultimate-board = { $place ->
    [top-left] 左上の盤
    [top] 上の盤
    [top-right] 右上の盤
    [left] 左の盤
    [right] 右の盤
    [bottom-left] 左下の盤
    [bottom] 下の盤
    [bottom-right] 右下の盤
   *[centre] まん中の盤
}
ultimate-next-in = 次は{ $board }に打ちます。
ultimate-next-anywhere = 次は、終わっていない盤ならどこでも打てます。
ultimate-aim = { $colour }を{ $board }へ送ります。もう一度タップで決定。
ultimate-aim-anywhere = { $colour }はどの盤にも打てます。もう一度タップで決定。
ultimate-took = { $colour }が{ $board }を取りました。
ultimate-drew = { $board }は引き分けになりました。
ultimate-three-boards = 盤が3つ並びました
ultimate-all-closed = すべての盤が終わりました
ultimate-wrong-board = { $point }は、前の手で決まった盤の外です。
ultimate-closed-board = { $point }の盤はもう終わっています。
ultimate-play-in = { $board }に打ちましょう。
ultimate-is-closed = その盤はもう終わっています。
ultimate-beware = { $board }へ送ると{ $colour }が勝ちます。気をつけて！
ultimate-hint-takes = この盤を取れます。
ultimate-hint-saves = この盤で相手の列を止められます。
ultimate-hint-denies = 相手は次にどの盤も取れません。
ultimate-sent-to-take = { $colour }を{ $board }へ送ってしまいました。すぐに取られる盤です。
ultimate-sent = { $colour }を{ $board }へ送りました。
ultimate-freed = { $colour }がどの盤にも打てるようになりました。
ultimate-cell-sends = { $board }へ送る
ultimate-cell-frees = 相手はどの盤にも打てる
ultimate-cell-won = { $colour }が取った盤
ultimate-cell-drawn = 引き分けの盤
ultimate-cell-out-of-play = 今は打てない

## Vanishing tic-tac-toe

vanishing-name = 消える
vanishing-help = マークは3つまで。4つ目を打つと、いちばん古いマークが消えます。
vanishing-goal = 3つ並べたら勝ち。残るマークは1人3つまでです。
vanishing-fading = うすいマークは、その人が次に打つと消えます。
vanishing-vanished = { $point }のマークが消えました。
vanishing-cell-fading = 次に消える
vanishing-repetition = 同じ形が3回くり返されました
vanishing-trap = 消えるマークを通る列
vanishing-can-trap = { $colour }は{ $point }に打てば、マークが消えたあとの{ $fading }で勝てます。
vanishing-trapped = これで、うすいマークが消えたら{ $point }で勝てます。

## Rules

rules-taken = { $point }はうまっています。
rules-off-board = { $point }は盤の外です。
rules-forbidden = { $point }は禁手です。{ $foul }になるので打てません。
rules-not-a-point = 「{ $text }」は座標ではありません。
rules-bad-move = このリンクは{ $number }手目に誤りがあります。{ $reason }
rules-bad-value = このリンクは開けません。ここでは{ $key }に「{ $value }」は使えません。
rules-bad-setup = このリンクは初期配置に誤りがあります。{ $reason }
rules-two-winners = 両方に勝ちの列があり、その1つは{ $point }を通っています。
rules-too-late = 対局が終わっているので、{ $point }には打てません。
rules-choice-due = { $point }に打つ前に、選択が必要です。
rules-tic-tac-toe = まるばつ
rules-gomoku = 五目並べ
rules-black = 黒
rules-white = 白
rules-x = バツ
rules-o = マル
rules-red = 赤
rules-blue = 青
rules-first = 先手
rules-second = 後手
rules-freestyle = フリー
rules-standard = 標準
rules-renju = 連珠
rules-caro = カロ
rules-caro-overline = カロ（長連あり）
rules-omok = オモク
rules-classic = ふつう
rules-variant-of = { $variant }まるばつ
rules-run-of = { $game }（{ $length }目並べ）
rules-freestyle-help = 5つ以上並べたら勝ち。打てない手はありません。
rules-standard-help = ちょうど5つ並べたら勝ち。6つ以上も打てますが、勝ちにはなりません。
rules-renju-help = 黒はちょうど5つで勝ち。三三・四四・長連（6つ以上）は打てません。白に制限はありません。
rules-caro-help = ちょうど5つ並べたら勝ち。ただし両はしを相手の石でふさがれていると勝ちになりません。
rules-caro-overline-help = カロ：6つ並べるか、両はしをふさがれずに5つ並べたら勝ちです。
rules-omok-help = 韓国でおなじみのルール。ちょうど5つ並べたら勝ちで、黒も白も三三は打てません。
rules-classic-help = かわりばんこに打って、先に1列そろえたら勝ちです。
rules-needs-moves = このゲームは、何もない盤からしか始められません。
rules-overline = 長連（6つ以上）
rules-double-four = 四四（四が2つ）
rules-double-three = 三三（活三が2つ）
rules-no-pass = ここではパスできません。
rules-not-now = 今はできません。
rules-not-centre = { $point }には打てません。この石は天元（盤の中心）に打ちます。
rules-not-within = { $point }には打てません。この石は中央{ $square }の内側に打ちます。
rules-not-outside = { $point }には打てません。この石は中央{ $square }の外側に打ちます。
rules-symmetrical = { $point }は候補の{ $other }と対称なので、同じ手になります。
rules-not-offered = { $point }は候補にありません。文字のついた石から選んでください。

## Play

play-you = あなた
play-holds-black = 黒番
play-holds-white = 白番
play-computer = CPU
play-player-one = 1P
play-player-two = 2P
play-your-move = あなたの番
play-turn-of = { $name }の番
play-thinking = { $name }が考え中…
play-stopped = CPUが止まりました
play-you-won = あなたの勝ち！
play-seeking-hint = いい手をさがしています…
play-hint-point = { $point }に打ってみましょう。
play-hint-choice = 「{ $choice }」を選びましょう。
play-engine-down = CPUが起動できないか、止まっています。2人での対局はできます。
play-no-network = ニューラルネットワークをまだダウンロードできていないため、今はCPUが少し弱くなっています。
play-caught-up = この対局は別のタブで進みました。
play-back-to-my-game = 自分の対局にもどる
play-undo = 待った
play-redo = 進む
play-hint = ヒント
play-more = その他
play-new-game = 新しい対局
play-play-again = もう一局
play-review = ふり返り
play-share = 共有
play-reset-score = 成績をリセット
play-end-game = 勝敗なしで終わる
play-opponent = 相手
play-two-players = 2人で
play-level = 強さ
play-think-time = 考える時間
play-seconds = { $count }秒
play-rule = ルール
play-board-size = 盤の大きさ
play-run-length = 並べる数
play-start = はじめる
play-leaves-game = 今の対局は終わります
play-continue-game = 続ける
play-at-this-level = この強さで
play-online = オンライン
play-online-help = 友だちに送るリンクを作ります。アカウントはいりません。
play-invite = 友だちをさそう
play-choose-opponent = 相手を選ぶ
play-tap-to-start = 盤をタップしてスタート
play-you-lost = あなたの負け
play-game-waits = あなたの対局は途中のまま残っています。
play-go-back = もどる
play-looking-back = { $number }手目
play-tap-to-return = 盤をタップすると対局にもどります。
play-hint-square = しるしのマスに打ってみましょう。
play-again = もう一局
play-challenge = { $name }に挑戦
play-resign-as = { $colour }が投了（降参）する
play-versus = { $one } 対 { $two }
play-draws = 引き分け{ $count }回
play-stars = 星3個のうち{ $count }個
play-star-unaided = 次の星：ヒントも待ったも使わない
play-star-second = 次の星：後手でもクリアする
play-star-win = 次の星：勝つ（バツなら必ず勝てます）
play-variant = あそび方
play-how-to = 打ちながら覚える
play-laying-stones = 互角の局面をさがし中…
play-coach-for = { $name }にコーチをつける
play-head-start = ハンデ
play-extra-stones = { $name }：置き石{ $count }個
play-face-to-face = 向かい合わせ
play-face-to-face-help = タブレットを2人の間に置くときに。
play-options = ルール・開局規定・持ち時間
play-who-starts = 先に打つ人
play-start-from = 最初の石
play-empty-board = なし
play-balanced = ランダムな互角の局面
play-timed = 持ち時間あり
play-you-start = あなたが先手
play-you-follow = あなたが後手
play-starts = { $name }が先手
play-marked = しるしは{ $point }にあります。

## Threats

threats-four = { $from }から{ $to }に{ $colour }の四があります。
threats-one-short = { $colour }は{ $point }に打てば勝ちです。
threats-open-three = { $from }から{ $to }に{ $colour }の活三（両はしの空いた三）があります。
threats-can-make = { $colour }は{ $point }で{ $tactic }を作れます。
threats-trap = { $colour }は{ $point }で四を作れます。止める場所の{ $forbidden }は禁手です。
threats-five = 五連
threats-full-line = 勝ちの列
threats-open-four = 棒四
threats-double-four = 四四
threats-four-three = 四三
threats-double-three = 三三
threats-fork = ダブルリーチ
threats-forbidden-trap = 止めると禁手になる四
threats-open-four-means = 次は棒四（両はしの空いた四）になり、止められません。
threats-double-four-means = 四が同時に2つでき、片方しか止められません。
threats-four-three-means = 四と活三が同時にでき、四を止めても活三が残ります。
threats-double-three-means = 活三が同時に2つでき、止めきれません。
threats-fork-means = 勝てる場所が2つでき、片方しか止められません。
threats-by-fours = { $colour }の四追い勝ちです。{ $point }から{ $tactic }につながります。
threats-by-threats = { $colour }は攻め続ければ勝てます（追い勝ち）。{ $point }から{ $tactic }につながります。
threats-by-quiet-move = { $colour }の必勝です。{ $point }で攻めを準備し（呼手）、{ $tactic }につなげます。
threats-by-plan = { $colour }の必勝です。{ $point }から{ $tactic }につながります。
threats-does-not-stop = { $threat }{ $play }では止まりません。
threats-wins-now = { $play }で勝ちです。
threats-wins-with = { $play }で{ $tactic }ができて、必勝です。
threats-wins-in = { $play }なら、{ $moves }手で必ず勝てます。
threats-holds = { $play }で防げます。相手の必勝手順は見つかりませんでした。
threats-escapes = { $play }では勝ちを逃します。{ $colour }に{ $answer }と受けられます。
threats-draws = { $play }では引き分けどまりです。
threats-may-win = { $play }でも勝てるかもしれませんが、読み切れませんでした。
threats-may-lose = { $play }は負けとは言い切れませんが、望みはわずかです。

## Settings

settings-language = 言語
settings-theme = テーマ
settings-automatic = 自動
settings-light = ライト
settings-dark = ダーク
settings-pieces = まるばつのマーク
settings-marks = マルとバツ
settings-discs = 赤と青
settings-paper = カロを方眼紙で
settings-paper-help = 石の代わりに、マスにマルとバツを書きます。
settings-coach = コーチ
settings-coach-off = オフ
settings-coach-both = 両方
settings-coach-help = その人が勝てる手と、相手のねらいを教えます。CPU戦では、あなたを手助けします。
settings-aim-first = 2回タップで打つ
settings-aim-first-help = 目の細かい盤では、1回目のタップでねらい、2回目で打ちます。
settings-move-numbers = 石に手順の番号を表示
settings-sound = 効果音
settings-vibration = 振動
settings-privacy = アカウントも追跡もありません。棋譜はこのブラウザに保存され、「棋譜」からバックアップできます。
settings-version = Inarow { $number } · MITライセンス
settings-language-failed = その言語をダウンロードできませんでした。接続を確認してください。
settings-coach-is-off = オンにすると、相手のねらいを教えてくれます。

## Level

level-beginner = 初心者
level-casual = 初級者
level-keen = 中級者
level-club = 上級者
level-expert = 達人
level-master = 名人
level-forgets = 止めるのをわすれがち
level-blocks = 止めるが、ダブルリーチに弱い
level-perfect = 3×3では負け知らず
level-careless = よくチャンスをくれる
level-careful = 少し先を読む
level-flawless = 決してミスをしない
level-stops-threes = 三を作ると止めてくる
level-plans = 数手先を読む
level-sets-traps = 四追い（四の連続）が得意
level-rarely-slips = めったにミスしない
level-full-strength = 手かげんなし

## Opening

opening-rule = 開局規定
opening-plain = なし
opening-swap2 = スワップ2
opening-swap1 = 初手交替
opening-pro = プロ
opening-long-pro = ロングプロ
opening-rif = 二題打ち
opening-yamaguchi = 題数指定打ち
opening-soosyrv = 四珠交替打ち
opening-taraguchi = 五珠交替打ち
opening-plain-help = そのままでは黒が有利です。開局規定を使うと公平に始められます。
opening-swap2-help = 1人が石を3つ置き、もう1人は色を選ぶか、さらに2つ置きます。
opening-swap1-help = 1人が最初の石を置き、もう1人が色を選びます。
opening-pro-help = 黒は天元から始め、2つ目の黒石は中央{ $square }の外側に打ちます。
opening-rif-help = RIFルール。珠型（最初の3手）を見て仮後は交替できます。黒は5手目を2題示し、白が1つ残します。
opening-yamaguchi-help = 山口ルール。仮先が珠型（最初の3手）と題数（5手目の候補の数）を示します。仮後は交替できます。
opening-soosyrv-help = Soosyrv-8。3手目と4手目のあとに交替できます。白が5手目の題数を8題までで指定し、1つ残します。
opening-taraguchi-help = Taraguchi-10。5手目まで1手ごとに交替できます。5手目を10題示す方法も選べます。
opening-named = { $name ->
   *[other] { $code ->
        [D1] 寒星
        [D2] 渓月
        [D3] 疎星
        [D4] 花月
        [D5] 残月
        [D6] 雨月
        [D7] 金星
        [D8] 松月
        [D9] 丘月
        [D10] 新月
        [D11] 瑞星
        [D12] 山月
        [D13] 遊星
        [I1] 長星
        [I2] 峡月
        [I3] 恒星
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
opening-black-stone = 黒石
opening-white-stone = 白石
opening-place = { $stone }を置いてください。
opening-place-centre = 天元（盤の中心）に{ $stone }を置いてください。
opening-place-within = 色のついた四角の中に{ $stone }を置いてください。
opening-place-outside = 色のついた四角の外に{ $stone }を置いてください。
opening-keep-even = 相手は色を交替できるので、互角をめざしましょう。
opening-choose = 有利だと思う色を選びましょう。
opening-choose-or-add = 有利な色を選ぶか、石を2つ足して相手に選ばせましょう。
opening-choose-or-offer = 有利な色を選ぶか、黒のまま5手目を10題示しましょう。
opening-name-count = 題数（黒の5手目の候補の数）は？多いほど黒が苦しくなります。
opening-offer = 5手目の候補をあと{ $count }か所示してください。白がいちばん弱い手を残します。
opening-keep = 文字のついた石から、黒にいちばん不利な石をタップ。その石だけ残ります。
opening-take-black = 黒
opening-take-white = 白
opening-add-two = 2つ足す
opening-offer-ten = 10題示す
opening-you-move = 次は自分
opening-they-move = 次は相手
opening-they-choose = 相手が選ぶ
opening-took = { $name }が{ $colour }を選びました。

## Clock

clock-clock = 持ち時間
clock-none = 時間制限なし
clock-custom = カスタム
clock-control = { $minutes }分＋{ $increment }秒
clock-minutes = 1人の持ち時間（分）
clock-increment = 1手ごとの加算（秒）
clock-time-left = 残り時間
clock-days = { $count }日

## Picture

picture-of = 対局の画像：{ $caption }
picture-save = 画像を保存
picture-share = 画像とリンクを共有

## Coach

coach-win-now = { $colour }は、しるしの場所に打てば勝ちです。
coach-one-short = { $colour }があと1つで勝ちです。止めましょう！
coach-fork = { $colour }がダブルリーチ（勝てる場所が2つ）を作れます。

## Hint

hint-wins = これで勝ちです。
hint-makes = { $tactic }ができます。
hint-blocks-four = 四を止める手です。
hint-blocks-line = 相手の列を止める手です。
hint-blocks-three = 活三（両はしの空いた三）を止める手です。
hint-prevents = { $tactic }を防ぐ手です。
hint-makes-four = 四ができて、相手は止めるしかありません。
hint-makes-three = 活三（両はしの空いた三）ができます。
hint-threatens = 次に{ $tactic }をねらう手です。
hint-keeps-chances = いちばん見こみのある手です。
hint-builds = 列を作るチャンスがいちばん多い手です。

## Puzzles

puzzles-rated = 実力テスト
puzzles-mistakes = ミスの復習
puzzles-lessons = レッスン
puzzles-puzzle-title = { $rule }の問題
puzzles-daily-title = 今日の問題
puzzles-rating = あなたのレート { $rating }
puzzles-lesson-of = レッスン { $number }/{ $count }
puzzles-to-learn = 残り{ $count }問
puzzles-lesson-offer = 五目並べは初めて？8つの短いレッスンをどうぞ。
puzzles-start-lessons = はじめる
puzzles-to-win = { $side ->
    [black] 黒から打って勝とう
    [white] 白から打って勝とう
    [x] バツから打って勝とう
    [o] マルから打って勝とう
    [red] 赤から打って勝とう
   *[blue] 青から打って勝とう
}
puzzles-to-defend = { $colour }から打って防ごう
puzzles-keep-attacking = 攻め続けましょう。
puzzles-find-defence = { $colour }が勝ちをねらっています。防ぐ手を見つけましょう。
puzzles-you-missed = ここで勝ちを見逃しました。
puzzles-you-lost = ここで打った手が負けにつながりました。防ぐ手を見つけましょう。
puzzles-good-move = いい手です
puzzles-answered = { $colour }は{ $play }と応じました。
puzzles-still-threatened = { $colour }に止められ、時間かせぎにしかなりません。今度は防ぎましょう。
puzzles-look-for = { $idea }をさがしましょう。
puzzles-threatens = { $colour }は{ $idea }をねらっています。
puzzles-look-within = { $low }から{ $high }までの四角の中をさがしましょう。
puzzles-play-at = { $point }に打ちましょう。
puzzles-checking = { $play }を確認中…
puzzles-loses = { $play }では負けです
puzzles-not-this = この手ではありません
puzzles-spoken-line = 手順は{ $moves }です。
puzzles-undecided = 読み切れません
puzzles-undecided-help = { $play }でうまくいくかはわかりません。まちがいには数えませんが、もっと確実な手があります。
puzzles-no-engine = CPUが{ $play }を確認できませんでした。まちがいには数えません。
puzzles-solved = 正解
puzzles-solved-with-help = 正解（手助けあり）
puzzles-well-done = おみごと
puzzles-won-by = 決め手は{ $idea }でした。
puzzles-stopped = { $idea }を防ぎました。
puzzles-difficulty = この問題のレートは{ $rating }です。
puzzles-comes-back = { $days ->
    [1] この局面は明日また出題されます。
   *[other] この局面は{ $days }日後にまた出題されます。
}
puzzles-learnt = この局面は身につきました。もう出題されません。
puzzles-restart = 最初から
puzzles-skip = とばす
puzzles-next = 次へ
puzzles-carry-on = 続ける
puzzles-try-again = もう一度
puzzles-take-back = 1手もどす
puzzles-look-deeper = 深く読む
puzzles-analyse = 検討
puzzles-load-failed = 問題を読み込めません
puzzles-load-failed-help = 接続を確認してください。レッスンはこのまま使えます。
puzzles-no-such = 問題が見つかりません
puzzles-no-such-help = リンクがまちがっているか、途中で切れているか、新しいバージョンのものです。
puzzles-none-due = 今日の復習はありません
puzzles-next-due = { $days ->
    [1] 次の復習は明日です。
   *[other] 次の復習は{ $days }日後です。
}
puzzles-mistakes-help = 対局をふり返ると、見逃した勝ちや敗着がここで問題になります。身につくまで、くり返し出題されます。
puzzles-rule = ルール
puzzles-practise = テーマ別に練習
puzzles-all-themes = すべてのテーマ
puzzles-solved-of = { $count }問中{ $solved }問を解きました。
puzzles-done = ✓ クリア
puzzles-stage = { $stage ->
    [five] 五連を作る
    [open-fours] 棒四
    [double-fours] 四四
    [threes] 三三
    [four-three] 四三
    [defence] 攻めを止める
    [fours] 四追い
    [threats] 追い勝ち
    [traps] 禁手ねらい
    [long-fours] 長い四追い
   *[long-threats] 長い追い勝ち
}
puzzles-topic = { $topic ->
    [five] 五連
    [open-four] 棒四
    [double-four] 四四
    [four-three] 四三
    [double-three] 三三
    [continuous-fours] 四追い
    [continuous-threats] 追い勝ち
    [forbidden-trap] 禁手ねらい
    [quiet-move] 呼手
   *[defend] 防ぎ
}
puzzles-idea = { $theme ->
    [five] { threats-five }
    [open-four] { threats-open-four }
    [double-four] { threats-double-four }
    [four-three] { threats-four-three }
    [double-three] { threats-double-three }
    [continuous-fours] 四追い
    [continuous-threats] 追い勝ちの手順
    [quiet-move] 攻めを準備する呼手
   *[forbidden-trap] { threats-forbidden-trap }
}
puzzles-today = 今日
puzzles-stages = ステージ
puzzles-this-week = 今週
puzzles-solve = 解く
puzzles-again = もう一度
puzzles-all = すべての問題
puzzles-themes = テーマ
puzzles-due = { $count ->
    [0] 復習なし
   *[other] 復習{ $count }問
}
puzzles-lessons-done = { $done }/{ $count }
puzzles-streak = { $count ->
    [0] 連続記録を始めよう
   *[other] { $count }日連続
}
puzzles-wins-in = { $colour }が{ $moves }手で勝ち
puzzles-in-stage = ステージ{ $number } · { $solved }/{ $count }問正解
puzzles-rating-change = あなたのレート { $rating }（{ $change }）
puzzles-moves-left = { $moves ->
    [1] あと1手で勝ちましょう。
   *[other] あと{ $moves }手で勝てます。
}

## Lessons

lessons-wrong-colour = よく見てみましょう。中央の2つの石は助け合っていますが、もう1つは遠くはなれています。
lessons-title = { $lesson ->
    [fork] ダブルリーチ
    [five] 五連
    [fours] 四
    [open-threes] 活三
    [double-threats] 三三と四三
    [continuous-fours] 四追い
    [renju] 禁手
    [ultimate] スーパーまるばつ
    [vanishing] 消えるまるばつ
   *[swap2] 公平な始め方
}
lessons-prompt = { $step ->
    [fork] あと1つで並ぶ形が「リーチ」。1つだけでは止められます。3つ並ぶ場所が2つできる手を見つけましょう。
    [five] 石は線の交わる点に打ちます。たて・よこ・ななめに5つ並べたら勝ち。黒を5つ並べましょう。
    [block-four] あと1つで五連になる形が「四」。間が空いていても四です。白の四を止めましょう。
    [open-four] 今度は両はしの空いた四を作り、そのあと5つ並べましょう。
    [three] 両はしの空いた三が「活三（かつさん）」。止めないと、白は両はしの空いた四にしてきます。
    [split-three] 間の空いた活三（飛び三）もあります。白の飛び三を見つけて止めましょう。
    [double-three] 活三が1つでは止められます。同時に2つできる点を見つけましょう。
    [four-three] 今度は、四と活三が同時にできる手を見つけましょう。
    [chain] 白には活三がありますが、四を打たれたら止めるしかありません。勝つまで四を打ち続けましょう。
    [foul] 連珠では、黒は三三・四四・長連（6つ以上）を打てません。×の点をタップして理由を見ましょう。
    [trap] 白はこれを利用できます。黒が禁手の点でしか止められない四を作りましょう。
    [choose] スワップ2では、1人が石を3つ置き、もう1人が色を選びます。ここではどちらが有利でしょう？
    [send] 前の手が左上のマスだったので、左上の盤に打ちます。その盤の右下のマスに打ちましょう。
    [take-board] 3つ並べると、その小さな盤を取れます。まん中の盤を取りましょう。
    [three-boards] 盤を3つ並べたら勝ちです。3つ目を取りましょう。
    [fourth-mark] 残るマークは1人3つ。うすいマークは打つと消えるので、それを使わずに勝ちましょう。
    [fading-trap] 相手のうすいマークはもうすぐ消えます。そこを通る列をねらいましょう。
   *[lay-out] 今度はあなたが置く番です。どちらの色になってもいいように、黒石2つと白石1つを置きましょう。
}
lessons-moral = { $step ->
    [fork] これがダブルリーチ。2つのうち片方しか止められません。五目並べの勝ち方も同じです。
    [five] 5つ並んだ「五連（ごれん）」で勝ちです。ななめは見落としやすいので、よく見ましょう。
    [block-four] 四はすぐに止めるしかありません。つまり四を打てば、相手の次の手を決められます。
    [open-four] これが「棒四（ぼうし）」。達四ともいいます。どちらのはしでも勝てるので、止められません。
    [three] 活三は、石のすぐとなりで止めましょう。1手おくれると間に合いません。
    [split-three] 間でも、どちらのはしでも止まります。自分の石もつながる止め方がいちばんです。
    [double-three] これが「三三（さんさん）」。白が片方を止めても、もう片方が棒四になります。
    [four-three] これが「四三（しさん）」。相手は四を止めるしかなく、三まで手が回りません。
    [chain] 四を打つたびに、次の四に必要な石が増えましたね。これを「四追い（VCF）」といいます。
    [foul] そこは活三が2つできる「禁手（きんて）」です。黒は四三で勝ちをめざします。白に制限はありません。
    [trap] 黒は禁手のせいで、止められませんでした。白番では、禁手の点を通る列をねらいましょう。
    [choose] 黒がずっと有利なので、黒を選びます。迷うときは、石を2つ足して相手に選ばせましょう。
    [send] これで相手を右下の盤へ送りました。1手ごとに次の盤が決まるので、送る先をよく見ましょう。
    [take-board] 盤を取りました。この盤は終わりです。終わった盤へ送られた人は、残りのどの盤にも打てます。
    [three-boards] これで勝ちです。列になる盤を取り、相手を何も取れない盤へ送りましょう。
    [fourth-mark] 列になるのは新しい3つのマークだけ。盤がうまらないので、勝負は続きます。
    [fading-trap] マークが残っているマスには打てないので、相手は止められません。自分のうすいマークにも注意。
   *[lay-out] 次は相手が色を選ぶので、互角に置くのがいちばんです。レッスンはここまで。問題に挑戦しましょう！
}

## Review

review-title = ふり返り
review-no-game = このリンクには、ふり返る対局がありません。対局を終えてから「ふり返り」をタップしてください。
review-play-a-game = 対局する
review-you-beat = { $level }に勝ちました
review-you-lost-to = { $level }に負けました
review-unfinished = 対局の途中
review-summary = まとめ
review-reviewing = ふり返り中…
review-reviewing-help = 勝負を分けた手をさがしています。
review-engine-down = ふり返りを続けられませんでした。手順は1手ずつ見られます。
review-graph = 1手ごとの勝率
review-move-of = { $number }手目（全{ $total }手）
review-start = 開始局面
review-numbered-move = { $number }手目：{ $colour } { $play }
review-even = 形勢はほぼ互角です。
review-drawn = 最善を尽くせば引き分けです。
review-ahead = { $colour }が優勢で、勝率は約{ $percent }%です。
review-winning = ここからは{ $colour }が勝てるはずです。
review-sentence = { $words }。
review-decided-at = 勝負は{ $number }手目で決まりました。
review-lost-from-the-start = 開始局面から、ほとんど勝ち目がありませんでした。
review-recorded-win = 棋譜の記録では{ $colour }の勝ちです。
review-lost-by-foul = { $refusal }黒はそこに打ったため、負けになりました。
review-too-early = あきらめるのはまだ早い局面でした。
review-no-mistakes = 大きなミスは見つかりませんでした。
review-lost-the-game = 敗着
review-probably-lost = おそらく敗着
review-missed-a-win = 勝ちの見逃し
review-allowed-a-win = 勝ちを許した手
review-overlooked = ねらいの見落とし
review-slipped = 疑問手
review-chance-fell = { $colour }の勝率は約{ $before }%から{ $after }%に下がりました。
review-chance-vanished = { $colour }の勝率は約{ $before }%からほぼゼロになりました。
review-went-on-to = その後、{ $colour }は{ $point }で{ $tactic }を作りました。
review-could-win-at-once = { $colour }はあと1手で勝てました。
review-could-win-with = { $colour }は{ $tactic }を作れば必勝でした。
review-could-win-by-fours = { $colour }には{ $moves }手の四追い勝ちがありました。
review-could-win-in = { $colour }には、{ $tactic }につなげる{ $moves }手の必勝手順がありました。
review-find-the-win = 勝つ手を見つけられますか？
review-find-the-win-instead = もっといい手は？実は必勝手順もあります。
review-find-the-defence = 防ぐ手を見つけられますか？
review-stop-it = 止められますか？
review-find-a-better-move = もっといい手を見つけられますか？
review-well-done = おみごと！
review-look-further = もう少し考えよう
review-stops-it = { $play }でそのねらいは止まりますが、形勢はかなり苦しいままです。
review-only-delays = { $play }は時間かせぎです。止められたあとも、相手のねらいは残ります。
review-same-move = { $play }は実戦で打った手です。
review-only-so-much = { $play }の勝率は約{ $percent }%です。{ $best }%を保てる手があります。
review-why-it-loses = 負ける理由
review-the-win = 勝ち手順
review-a-better-move = もっといい手
review-line-step = { $title } · { $number }/{ $total }
review-that-makes = これで{ $tactic }ができます。
review-that-wins = これで勝ちです。
review-block-forbidden = これで四ができ、止める場所の{ $point }は禁手です。
review-previous-move = 前へ
review-next-move = 次へ
review-next-moment = 次のミス
review-show = 見る
review-back = もどる
review-place = 打つ
review-play-from-here = 続きを打つ
review-you-won = あなたの勝ち
review-you-lost = あなたの負け
review-stopped = CPUが止まりました
review-chance-of-winning = 勝率
review-to-next-moment = { $place }：次のミスへ
review-to-summary = { $place }：まとめへ
review-game-went = 実戦は{ $play }でした。
review-mistake = { $number }手目の{ $play }は{ $charge }
review-opening-stone = 開局の手順で置かれた石です。
review-lost-in-the-opening = 開局の時点で、ほとんど勝ち目がありませんでした。
review-lost-to-the-first-move = 黒の先手の利が大きく、ほとんど勝ち目がありませんでした。開局規定を使えば公平です。
review-good-move = { $number }手目の{ $play }は、{ $merit }好手でした。
review-it-made = { $tactic }を作る
review-it-blocked = 相手の勝ちを止める
review-it-stopped = { $tactic }を防ぐ
review-it-was-sound = すきのない

## The library

library-games = { $count }局
library-shown-of = { $all }局中{ $shown }局
library-finished = 終局
library-empty = まだ棋譜がありません
library-empty-help = 対局はすべてここに残ります。棋譜を取り込んだり、検討盤で手を試したりもできます。
library-no-match = 条件に合う棋譜がありません
library-analysis-board = 検討盤
library-search = 題名・対局者・大会・日付
library-filter = 絞り込み
library-filtered = 絞り込み中
library-all = すべて
library-show-all = すべて表示
library-show-games = { $count }局を表示
library-order = 並び順
library-last-added = 最近追加した順
library-latest-played = 日付の新しい順
library-earliest-played = 日付の古い順
library-by-name = 名前順
library-longest = 手数の多い順
library-variant = ゲーム
library-category = 対局の種類
library-level = 強さ
library-result = 結果
library-against-computer = CPU戦
library-two-people = 2人で対局
library-online = オンライン
library-imported = 取り込んだ棋譜
library-won = 勝ち
library-lost = 負け
library-drawn = 引き分け
library-no-result = 勝敗なし
library-friend = 友だち
library-today = 今日
library-added-on = 追加日：{ $day }
library-versus = { $first } 対 { $second }
library-options = メニュー：{ $game }
library-this-game = この棋譜
library-damaged = この棋譜はこわれています
library-review = ふり返り
library-analyse = 検討
library-continue = 続きを打つ
library-edit = 情報を編集
library-title = タイトル
library-event = 大会
library-date = 日付
library-save = 保存
library-delete = 削除
library-undo = 元にもどす
library-deleted = 棋譜を削除しました。
library-down = 今は以前の棋譜を読み込めません。新しい対局は保存されます。
library-unreadable = こわれているか、新しいバージョンで作られた棋譜が{ $count }局あります。表示されませんが、保管されています。
library-not-changed = ブラウザの保存領域が使えないか満杯のため、変更できませんでした。

## Backups

backup-title = バックアップ
backup-help = バックアップには棋譜、進み具合、設定、オンライン対局の席が入っています。人には渡さないでください。復元では足りないものだけが追加され、重複しません。
backup-is-persistent = このブラウザは、データを消去するまで棋譜を保持します。
backup-not-persistent = このブラウザは棋譜の保持を保証していません。端末の空き容量が減ると消えることがあります。
backup-safari-clears = Safariは棋譜の保持を保証していません。1週間開かないと消えることがあります。
backup-at-risk = バックアップのない棋譜が{ $count }局あり、ブラウザに消されるおそれがあります。
backup-at-risk-in-safari = 1週間開かないと、Safariが棋譜{ $count }局を消すことがあります。バックアップするか、ホーム画面のアプリに移しましょう。
backup-reminder = 1週間開かないと、Safariが棋譜を消すことがあります。「棋譜」からバックアップできます。
backup-back-up = バックアップ
backup-moving-to-home-screen = Inarowをホーム画面に追加しますか？そのアプリは空の状態で始まります。ここで「コピー」を押し、アプリの「棋譜」で「貼り付け」を押してください。
backup-new-home-screen-app = 以前Safariで遊んでいたら、「棋譜」からデータを引き継げます。
backup-from-safari = 以前Safariで遊んでいたら、Safariで「棋譜」の「バックアップ」を開いて「コピー」を押し、ここにもどって「貼り付け」を押してください。
backup-paste = 貼り付け
backup-restore-from-file = ファイルから復元…
backup-restore = 復元
backup-holds = 棋譜{ $count }局のバックアップです。今の設定は上書きされます。
backup-partial = 読み込めない棋譜があったため、このバックアップは完全ではありません。
backup-alone = バックアップは、ほかのファイルと分けて1つだけで復元してください。
backup-newer = 新しいバージョンのバックアップです。先にアプリを更新してください。
backup-damaged = このバックアップはこわれているか、途中で切れています。
backup-saves-not-restored = 設定や進み具合の一部を復元できませんでした。

## Import

import-title = 取り込み
import-paste-here = 手順・局面・リンク・棋譜・バックアップを貼り付け
import-choose-files = ファイルを選ぶ…
import-file-kinds = SGF、.psq、.lib、.pos、.sav、RIF、テキスト、バックアップ
import-more-notes = ほかに同様のものが{ $count }件あります。
import-add = 棋譜に追加
import-added = { $count }局を追加しました。
import-already-here = { $count }局はすでにありました。
import-nothing-new = 新しい棋譜はありません。すべて保存済みです。
import-cut-short = ブラウザの保存領域が使えないか満杯のため、{ $count }局しか追加できませんでした。
import-reader-down = ファイルを読み込む機能が止まりました。接続を確認して、もう一度お試しください。
import-pick-encoding = このファイルは{ $label }として読めません。名前やコメントが正しく表示される文字コードを選んでください。
import-encoding = 文字コード
import-lines = 行の読み方
import-one-game = 全体で1局
import-game-each = 1行で1局
encoding-with-users = { $users }（{ $label }）
encoding-simplified-chinese = 簡体字中国語
encoding-traditional-chinese = 繁体字中国語
encoding-japanese = 日本語
encoding-korean = 韓国語
encoding-russian = ロシア語
encoding-central-european = 中央ヨーロッパ言語
encoding-western-european = 西ヨーロッパ言語
encoding-vietnamese = ベトナム語

## What is wrong with a file, and what was assumed

records-in-file = { $name }：{ $reason }
records-in-game = 第{ $number }局：{ $note }
records-on-line = { $line }行目：{ $reason }
records-at-move = { $number }手目：{ $reason }
records-unreadable = このファイルは開けませんでした。
records-too-many-bytes = 一度に読み込める{ $megabytes } MBを超えています。
records-too-large = 大きすぎます。上限は{ $megabytes } MB、{ $moves }手、{ $games }局です。
records-no-game = 棋譜が見つかりませんでした。
records-unknown-format = 対応していない形式です。「h8 i9」のような手順、局面、リンク、SGF、PlayOKやC5のテキスト、または.psq、.lib、.pos、.sav、RIFファイルをお試しください。
records-link-without-game = このアドレスには手順が入っていません。そのページで棋譜を保存し、ファイルを取り込んでください。
records-cut-short = 棋譜が途中で切れています。
records-unexpected = ここに「{ $text }」は入りません。
records-out-of-step = 「{ $text }」と記されているため、手が抜けているか重複しています。
records-bad-size = 大きさ「{ $size }」の盤はありません。盤は正方形で、3〜7路か9〜20路です。
records-late-setup = { $number }手目のあとに石が配置されています。配置できるのは開始局面だけです。
records-not-in-encoding = テキストを{ $label }として読めません。
records-unclear-lines = この{ $count }行は、全体で1局とも、1行で1局とも読めます。どちらですか？
records-assumed-size = 盤の大きさの指定がないため、{ $size }×{ $size }として読みました。
records-assumed-rule = ルールの指定がないため、「{ $rule }」として読みました。
records-assumed-turn = 手番の指定がないため、{ $colour }の番として読みました。
records-joined-lines = { $count }行を全体で1局として読みました。
records-split-lines = { $count }行をそれぞれ1局として読みました。
records-skipped-lines = { $count ->
    [1] { $line }行目は、手順ではなく文章とみなしました。
   *[other] { $line }行目をはじめ{ $count }行を、手順ではなく文章とみなしました。
}
records-skipped-bytes = 棋譜のあとの{ $count }バイトを読み飛ばしました。
records-ignored = 次の記号は省きました：{ $names }。
records-cut-variations = { $count ->
    [1] { $number }手目が打てない手のため、変化をそこで打ち切りました。
   *[other] 打てない手があるため、変化を{ $count }件打ち切りました。最初は{ $number }手目です。
}
records-added-pass = 同じ色が2回続くため、{ $number }手目にパスを入れました。
records-against-rules = { $number }手目はルール違反ですが、そのまま残しました。{ $reason }
records-unclear-result = 結果「{ $text }」ではどちらの色の勝ちかわからないため、使いません。
records-overruled = 記載の結果が盤面と合わないため、盤面の結果を使います。
records-other-note = 棋譜の一部を推測で補うか、省きました。

## Export

export-title = 書き出し
export-format = 形式
export-picture = 画像
export-moves = 手順
export-about-picture = 表示中の盤面に、手順の番号をつけた画像です。
export-about-link = ここまでの手順を検討盤で開くリンクです。
export-about-moves = 本譜のテキストです。ルールは含みません。
export-about-sgf = 変化、コメント、対局者、ルールをすべて含みます。
export-about-psq = Piskvork用の本譜です。ルールは含みません。
export-about-cut-line = 最初のルール違反の手の直前までを書き出します。
export-losses = { $parts }はSGFでのみ保存できます。
export-list = { $list }、{ $next }
export-loses-variations = 変化
export-loses-comments = コメント
export-loses-set-up = 初期配置
export-loses-opening = 開局規定
export-loses-seating = 仮先・仮後
export-loses-result = 結果
export-loses-names = 名前と日付
export-psq-pass = { $number }手目のパスは.psqに保存できません。SGFを使ってください。
export-psq-set-up = 初期配置は.psqに保存できません。SGFを使ってください。
export-copy = コピー
export-share = 共有
export-save = ファイル保存
export-copied = コピーしました。
export-copy-by-hand = このブラウザではコピーできませんでした。上のテキストを選択してコピーしてください。

## The analysis board

analysis-title = 検討
analysis-back = もどる
analysis-forward = 進む
analysis-start = 開始局面
analysis-move-number = { $number }手目
analysis-move-in-variation = { $number }手目 · 変化
analysis-begin-help = 盤をタップして手を試しましょう。
analysis-has-variations = 、変化あり
analysis-has-comment = 、コメントあり
analysis-variations = 変化
analysis-against-rule = ルール違反
analysis-best-moves = 最善手
analysis-chances = { $colour }の勝率 · 深さ{ $depth }
analysis-evaluation = { $colour }の勝率
analysis-thinking = 考え中…
analysis-go-deeper = 深く読む
analysis-lines = 候補数
analysis-even-moves = 互角に近い手
analysis-wins-in = { $moves }手で勝ち
analysis-loses-in = { $moves }手で負け
analysis-draws = 引き分け
analysis-engine-down = CPUが止まりました。
analysis-find-win = 勝ち探し
analysis-stop = 停止
analysis-seeking-win = 必勝手順をさがしています…
analysis-forced-win = { $colour }の必勝
analysis-no-win = { $colour }の必勝手順は見つかりませんでした。
analysis-no-attack = { $colour }の追い勝ちは見つかりませんでした。じっくり勝つ手順はあるかもしれません。
analysis-unsettled = 時間内に必勝手順は見つかりませんでした。長い手順があるかもしれません。
analysis-add-line = 手順を追加
analysis-games-from-here = この局面からの棋譜
analysis-no-games-from-here = この局面から続く棋譜はありません。
analysis-results = { $first }{ $first_wins }勝、引き分け{ $draws }、{ $second }{ $second_wins }勝
analysis-games-with = { $point }に打った棋譜
analysis-more-games = もっと見る
analysis-tools = ツール
analysis-save = 保存
analysis-comment = コメント
analysis-promote = 本譜にする
analysis-delete = 削除
analysis-deleted = 手順を削除しました。
analysis-pass = パス
analysis-rotate = 回転
analysis-mirror = 反転
analysis-set-up = 局面編集
analysis-empty-board = 新規
analysis-play-on = 続きを打つ
analysis-saved = 「棋譜」に保存しました。
analysis-earlier-kept = 前の検討は「棋譜」にあります。
analysis-earlier-not-kept = 前の検討を保存できませんでした。
analysis-too-large-to-keep = 変更を保存できませんでした。残すにはSGFで書き出してください。
analysis-not-found = その棋譜はこの端末に見つかりませんでした。
analysis-setting-up = 局面編集
analysis-set-up-help = タップで置き、もう一度タップで取りのぞきます。
analysis-brush = 置くもの
analysis-to-move = 手番
analysis-rules = ルール
analysis-clear = 全消去

## Room

room-invite = 友だちをさそう
room-title = 友だちと対局
room-by-link = リンクで対局
room-qr-code = リンクのQRコード
room-friend = 友だち
room-host = ホスト
room-guest = ゲスト
room-away = 離席中
room-not-here = 入室待ち
room-game-number = 第{ $number }局
room-watchers = { $count }人が観戦中
room-connecting = 接続中…
room-reconnecting = 再接続中…
room-unreachable = サーバーにつながりません。自動で接続を試しています。
room-game-is-safe = 接続が切れました。対局は残っています。
room-move-is-kept = 打った手は保存され、自動で送られます。
room-cannot-open = この部屋は開けません
room-no-server = このサイトには対局サーバーがありません。リンクを送り合えば友だちと対局できます。
room-send-invitation = リンクを送るか、コードを読み取ってもらいましょう。
room-invitation-help = 友だちはこのリンクを開くと対局できます。友だちが1手打ったあとに開いた人は、観戦になります。
room-waiting = 友だちの番
room-watching = 観戦中です。対局者なら、前の端末で「その他」›「席を移す」を使ってください。
room-seat-is-open = あとから別の人がリンクを開いたため、観戦になりました。
room-you-lost = あなたの負け
room-wait = 今は友だちの番です。
room-joined = 友だちが入室しました。
room-seat-taken = リンクが別の場所で開かれ、席がそちらに移りました。
room-sides-swapped = 新しい対局です。先手と後手が入れかわりました。
room-rearranged = 友だちが対局の設定を変えました。
room-declined = 友だちが申し出を断りました。
room-overtaken = 先に対局の状況が変わったため、その手は打てませんでした。
room-too-late = 先に対局の状況が変わりました。もう一度お試しください。
room-draw = 引き分け
room-accept = 受ける
room-decline = 断る
room-withdraw = 取り消す
room-rematch = もう一局
room-review = ふり返り
room-take-seat = ここで打つ
room-options = 対局の設定
room-show-link = リンクとQRコード
room-leave = 部屋を出る
room-resign-question = { $colour }の投了（降参）でいいですか？
room-play-on = 続ける
room-your-name = あなたの名前
room-name-help = 友だちと観戦者に表示されます。
room-save = 保存
room-restarts = 盤は最初にもどります
room-move-then-send = 1手打つと、送るリンクができます。
room-send-link = リンクを送る
room-send-link-help = 友だちが開いて1手打ち、リンクを送り返します。
room-send-result = リンクを送って、友だちに結果を見せましょう。
room-you = あなた
room-you-won = あなたの勝ち！
room-your-move = あなたの番
room-you-are = あなたは{ $colour }です。
room-friend-opens = 友だちが開局の手順を進めています。
room-is-away = 友だちは離席中です。もどると続きが表示されます。
room-more = その他
room-undo = 待った
room-pass = パス
room-resign = 投了
room-resign-help = この対局はあなたの負け、友だちの勝ちになります。
room-you-play = あなたの手番
room-asked-undo = 「待った」をお願いしました。
room-asked-draw = 引き分けを提案しました。
room-asked-rematch = 「もう一局」とさそいました。
room-offered-undo = 友だちから「待った」のお願いです。
room-offered-draw = 友だちから引き分けの提案です。
room-offered-rematch = 友だちからもう一局のおさそいです。
room-no-such-room = 期限切れか、リンクがまちがっているか、途中で切れています。
room-too-many-rooms = このネットワークから作られた部屋が多すぎます。あとでお試しください。
room-too-many-connections = このネットワークで開いている部屋が多すぎます。タブをいくつか閉じてください。
room-too-fast = サーバーへの送信が一度に集中しました。
room-other-version = ページとサーバーのバージョンがちがいます。アプリを更新してください。
room-unplayable = このリンクの対局は、もう終わっているか長すぎます。
room-unavailable = サーバーが再起動中か、混み合っています。対局は残っています。
room-refused = サーバーが要求を受けつけませんでした。
room-you-are-black = あなたは黒番です。
room-you-are-white = あなたは白番です。
room-days-a-move = 1手{ $count }日
room-seconds = { $count }秒
room-minutes = { $count }分
room-hours = { $count }時間
room-days = { $count }日
room-ask-name = 友だちに名前を知らせましょう。
room-add-name = 名前を入力
room-gone = 部屋は閉じましたが、対局は残っています
room-gone-help = 手順はすべてこの端末にあります。ここから再開して、新しいリンクを友だちに送りましょう。
room-carry-on = 再開
room-react = リアクションを送る
room-mute = リアクションをミュート
room-move-seat = 席を移す
room-move-seat-help = この専用リンクを、別の端末やブラウザで開いてください。知っていればだれでもあなたとして打てるので、人には教えないでください。
room-leave-note = 「対局中」から消えます
room-leave-game = 対局をぬける
room-hello = 😀 こんにちは！
room-good-luck = 😉 お願いします
room-nice-move = 😎 いい手！
room-wow = 😮 すごい
room-oops = 😅 しまった
room-good-game = 😊 ありがとう
room-their-move = 相手の番
room-invited = 招待中
room-by-link-short = リンク対局
room-not-heard = サーバーからの応答はまだありません
room-expired = 部屋の期限切れ
room-time-is-up = 時間切れ
room-time-left = 残り{ $time }
room-time-ago = { $time }前
room-just-now = たった今
room-playing-now = 対局中
room-next-game = 次の対局
room-abandon = 勝敗なしで終わる
room-said = { $name }：{ $words }
