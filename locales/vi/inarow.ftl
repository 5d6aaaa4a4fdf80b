### Vietnamese, model-translated.

## Common

common-app-name = Inarow
common-games = Các ván cờ
common-play = Chơi
common-puzzles = Câu đố
common-settings = Cài đặt
common-notices = Thông báo
common-close = Đóng
common-dismiss = Ẩn
common-retry = Thử lại
common-loading = Đang tải…
common-page-failed = Không tải được trang này. Hãy kiểm tra kết nối mạng.
common-not-found = Không tìm thấy trang
common-not-found-help = Có thể địa chỉ bị gõ sai hoặc bị thiếu. Các ván cờ của bạn vẫn còn nguyên.
common-not-saved = Chưa lưu được: bộ nhớ trình duyệt bị chặn hoặc đã đầy. Bạn vẫn chơi được.
common-set-aside = Một bản lưu bị hỏng hoặc thuộc phiên bản mới hơn. Bản đó được cất riêng, không bị xóa.
common-update-ready = Đã có phiên bản mới.
common-update = Cập nhật
common-link = Liên kết
common-copy-link = Sao chép liên kết
common-send-link = Gửi…
common-copied = Đã sao chép liên kết.
common-copy-by-hand = Không sao chép được. Hãy chọn liên kết rồi tự sao chép.
common-library = Ván cờ
common-waiting = , { $count } ván đang chờ bạn đi
common-two-sentences = { $first } { $second }
common-done = Xong
common-cancel = Hủy

## Before the app starts, or if it cannot. These are plain text, with no placeholders.

start-waiting = Tic-tac-toe và cờ caro, chơi với bạn bè hoặc với máy. Đang bày bàn cờ…
start-stopped = Inarow đã dừng
start-no-wasm = Ứng dụng cần WebAssembly, nhưng trình duyệt này đã tắt tính năng đó. Nếu iPhone đang bật Chế độ phong tỏa, hãy loại trừ trang này trong cài đặt trang web của Safari.
start-old-browser = Trình duyệt này quá cũ. Inarow cần Safari 16.4, Chrome 108 hoặc Firefox 121 trở lên.
start-download = Không tải được ứng dụng. Hãy kiểm tra kết nối mạng.
start-crash = Ứng dụng gặp lỗi. Các ván đã lưu vẫn còn nguyên.

## Board

board-board = Bàn cờ { $size } nhân { $size }
board-cell = { $point }, { $content }
board-last-cell = { $point }, { $content }, nước vừa đi
board-cell-with-note = { $cell }, { $note }
board-empty = trống
board-forbidden = nước cấm
board-tap-again = Chạm { $point } lần nữa để đặt quân.
board-place = Đi { $point }
board-played = { $colour } đã đi { $point }.{" "}
board-passed = { $colour } bỏ lượt.{" "}
board-to-move = Đến lượt { $colour }
board-goal = { $count } quân liên tiếp là thắng.
board-wins = { $name } thắng
board-draw = Hòa
board-ended = Ván đã kết thúc
board-in-a-row-after = { $count } quân liên tiếp · { $moves } nước
board-across = { $count } quân hàng ngang
board-down = { $count } quân hàng dọc
board-diagonal = { $count } quân hàng chéo
board-full = Bàn cờ đã kín
board-resigned = { $colour } xin thua
board-timed-out = { $colour } hết giờ
board-agreed = Hai bên đồng ý hòa
board-no-result = Không có kết quả
board-square-taken = Ô này đã có quân.
board-pass = Bỏ lượt
board-moves = { $count } nước
board-move-list = Các nước đi
board-as-recorded = Theo biên bản
board-fouled = Đen phạm nước cấm ở { $point }
board-goal-standard = Luật chuẩn: đúng năm quân liên tiếp là thắng.
board-goal-renju = Renju: Đen có nước cấm.
board-goal-caro = Năm quân là thắng, trừ khi bị chặn hai đầu.
board-goal-omok = Omok: đúng năm quân là thắng, cấm nước đôi ba-ba.
board-run-length = { $length ->
    [3] Ba
    [4] Bốn
    [5] Năm
    [6] Sáu
    [7] Bảy
    [8] Tám
    [9] Chín
    *[other] { $length }
    }
board-two-passes = Cả hai bên đều bỏ lượt

## Ultimate tic-tac-toe. A $board is an ultimate-board, and a $colour is X, O, Red or Blue.

ultimate-name = Siêu cấp
ultimate-help = Chín bàn nhỏ. Ô bạn đi quyết định nước tiếp theo phải đi ở bàn nào.
ultimate-goal = Chiếm ba bàn thẳng hàng là thắng.
ultimate-board = { $place ->
    [top-left] bàn góc trên trái
    [top] bàn phía trên
    [top-right] bàn góc trên phải
    [left] bàn bên trái
    [right] bàn bên phải
    [bottom-left] bàn góc dưới trái
    [bottom] bàn phía dưới
    [bottom-right] bàn góc dưới phải
   *[centre] bàn chính giữa
}
ultimate-next-in = Nước tiếp theo đi ở { $board }.
ultimate-next-anywhere = Nước tiếp theo được đi ở bất kỳ bàn nào còn mở.
ultimate-aim = Đưa { $colour } sang { $board }. Chạm lần nữa để đặt quân.
ultimate-aim-anywhere = { $colour } sẽ được đi tùy ý. Chạm lần nữa để đặt quân.
ultimate-took = { $colour } đã chiếm { $board }.{" "}
ultimate-drew = Không ai chiếm được { $board }.{" "}
ultimate-three-boards = Ba bàn thẳng hàng
ultimate-all-closed = Mọi bàn đều đã đóng
ultimate-wrong-board = { $point } không thuộc bàn mà nước trước đã chỉ định.
ultimate-closed-board = { $point } thuộc một bàn đã đóng.
ultimate-play-in = Hãy đi ở { $board }.
ultimate-is-closed = Bàn này đã đóng.
ultimate-beware = { $colour } có thể thắng ở { $board }. Đừng đưa đối thủ sang đó!
ultimate-hint-takes = Nước này chiếm được bàn nhỏ.
ultimate-hint-saves = Nước này chặn một hàng trong bàn.
ultimate-hint-denies = Nước này không cho đối thủ chiếm bàn nào.
ultimate-sent-to-take = Nước này đưa { $colour } sang { $board }, nơi { $colour } chiếm được ngay.
ultimate-sent = Nước này đưa { $colour } sang { $board }.
ultimate-freed = Nước này để { $colour } được đi tùy ý.
ultimate-cell-sends = đưa sang { $board }
ultimate-cell-frees = để đối thủ được đi tùy ý
ultimate-cell-won = { $colour } đã chiếm bàn này
ultimate-cell-drawn = bàn này hòa
ultimate-cell-out-of-play = không đi được

## Vanishing tic-tac-toe

vanishing-name = Biến mất
vanishing-help = Mỗi bên ba quân. Khi bạn đặt quân thứ tư, quân cũ nhất sẽ biến mất.
vanishing-goal = Ba quân liên tiếp là thắng. Mỗi bên chỉ giữ ba quân.
vanishing-fading = Quân mờ sẽ biến mất khi bên đó đi nước tiếp theo.
vanishing-vanished = Quân ở { $point } đã biến mất.{" "}
vanishing-cell-fading = sắp biến mất
vanishing-repetition = Thế cờ lặp lại ba lần
vanishing-trap = hàng xuyên qua quân mờ
vanishing-can-trap = { $colour } có thể đi { $point } rồi thắng ở { $fading }, vì quân mờ ở đó không chặn được.
vanishing-trapped = Nước này mở đường thắng ở { $point }, khi quân mờ biến mất.

## Rules

rules-taken = { $point } đã có quân.
rules-off-board = { $point } nằm ngoài bàn cờ.
rules-forbidden = { $point } là nước cấm vì tạo thành { $foul }.
rules-not-a-point = “{ $text }” không phải tọa độ.
rules-bad-move = Liên kết này bị lỗi ở nước { $number }. { $reason }
rules-bad-value = Không mở được liên kết: ở đây { $key } không thể là “{ $value }”.
rules-bad-setup = Các quân xếp sẵn trong liên kết bị sai. { $reason }
rules-two-winners = Cả hai bên đều có hàng thắng, trong đó một hàng đi qua { $point }.
rules-too-late = Ván đã kết thúc nên không thể đi { $point }.
rules-choice-due = Phải chọn xong rồi mới được đi { $point }.
rules-tic-tac-toe = Tic-tac-toe
rules-gomoku = Cờ caro
rules-black = Đen
rules-white = Trắng
rules-x = X
rules-o = O
rules-red = Đỏ
rules-blue = Xanh
rules-first = Đi trước
rules-second = Đi sau
rules-freestyle = Tự do
rules-standard = Chuẩn
rules-renju = Renju
rules-caro = Chặn 2 đầu
rules-caro-overline = Chặn 2 đầu, 6 quân thắng
rules-omok = Omok
rules-classic = Cổ điển
rules-variant-of = Tic-tac-toe { $variant }
rules-run-of = { $game }, { $length } quân liên tiếp
rules-freestyle-help = Từ năm quân liên tiếp trở lên là thắng. Không có nước cấm.
rules-standard-help = Đúng năm quân liên tiếp là thắng. Hàng sáu quân trở lên không bị cấm, nhưng không tính thắng.
rules-renju-help = Đen cần đúng năm quân, và bị cấm nước đôi ba-ba, bốn-bốn hay hàng sáu. Trắng không bị hạn chế.
rules-caro-help = Đúng năm quân liên tiếp là thắng, trừ khi bị quân đối thủ chặn hai đầu.
rules-caro-overline-help = Sáu quân là thắng; năm quân cũng thắng nếu không bị chặn hai đầu.
rules-omok-help = Luật phổ biến ở Hàn Quốc: đúng năm quân liên tiếp là thắng, cả hai bên bị cấm nước đôi ba-ba.
rules-classic-help = Hai bên lần lượt đi. Ai xếp đủ hàng trước thì thắng.
rules-needs-moves = Kiểu chơi này chỉ bắt đầu từ bàn trống.
rules-overline = hàng dài (sáu quân trở lên)
rules-double-four = nước đôi bốn-bốn
rules-double-three = nước đôi ba-ba
rules-no-pass = Ở đây không được bỏ lượt.
rules-not-now = Lúc này không làm vậy được.
rules-not-centre = Không được đi { $point }: quân này phải đặt ở tâm bàn cờ.
rules-not-within = Không được đi { $point }: quân này phải đặt trong vùng { $square } giữa bàn.
rules-not-outside = Không được đi { $point }: quân này phải đặt ngoài vùng { $square } giữa bàn.
rules-symmetrical = { $point } đối xứng với { $other } bạn đã đề xuất, nên tính là cùng một nước.
rules-not-offered = { $point } không được đề xuất. Hãy chọn một quân có chữ cái.

## Play

play-you = Bạn
play-holds-black = Cầm Đen
play-holds-white = Cầm Trắng
play-computer = Máy
play-player-one = Người 1
play-player-two = Người 2
play-your-move = Đến lượt bạn
play-turn-of = Đến lượt { $name }
play-thinking = { $name } đang nghĩ…
play-stopped = Máy đã dừng
play-you-won = Bạn thắng rồi!
play-seeking-hint = Đang tìm nước hay…
play-hint-point = Thử đi { $point }.
play-hint-choice = Hãy chọn “{ $choice }”.
play-engine-down = Máy không khởi động được hoặc đã dừng. Vẫn có thể chơi hai người.
play-no-network = Máy chưa tải được mạng nơ-ron nên tạm thời chơi yếu hơn một chút.
play-caught-up = Ván này đã được chơi tiếp ở thẻ khác.
play-back-to-my-game = Về ván của tôi
play-undo = Đi lại
play-redo = Đi tiếp
play-hint = Gợi ý
play-more = Thêm
play-new-game = Ván mới
play-play-again = Chơi ván nữa
play-review = Xem lại
play-share = Chia sẻ
play-reset-score = Đặt lại tỉ số
play-end-game = Dừng, không tính kết quả
play-opponent = Đối thủ
play-two-players = Hai người
play-level = Cấp độ
play-think-time = Thời gian nghĩ
play-seconds = { $count } giây
play-rule = Luật
play-board-size = Bàn cờ
play-run-length = Số quân để thắng
play-start = Bắt đầu
play-leaves-game = kết thúc ván đang chơi
play-continue-game = Chơi tiếp
play-at-this-level = ở cấp độ này
play-online = Online
play-online-help = Bạn sẽ có liên kết để gửi cho bạn bè. Không ai cần tài khoản.
play-invite = Mời bạn bè
play-choose-opponent = Chọn đối thủ
play-tap-to-start = Chạm bàn cờ để bắt đầu
play-you-lost = Bạn thua rồi
play-game-waits = Ván của bạn vẫn đang chờ.
play-go-back = Quay lại
play-looking-back = Nước { $number }
play-tap-to-return = Chạm bàn cờ để trở lại ván đang chơi.
play-hint-square = Thử đi ô được đánh dấu.
play-again = Ván nữa
play-challenge = Đấu với { $name }
play-resign-as = { $colour } xin thua
play-versus = { $one } đấu với { $two }
play-draws = { $count } ván hòa
play-stars = { $count } trên 3 sao
play-star-unaided = Sao tiếp theo: không gợi ý, không đi lại
play-star-second = Sao tiếp theo: làm được như vậy khi đi sau
play-star-win = Sao tiếp theo: thắng. X có cách chắc thắng.
play-variant = Kiểu chơi
play-how-to = Học chơi qua vài nước
play-laying-stones = Đang tìm thế cân bằng…
play-coach-for = Nhắc nước cho { $name }
play-head-start = Chấp quân
play-extra-stones = { $name }: thêm { $count } quân
play-face-to-face = Ngồi đối diện
play-face-to-face-help = Dùng khi đặt máy tính bảng giữa hai người.
play-options = Luật, khai cuộc và đồng hồ
play-who-starts = Ai đi trước
play-start-from = Quân xếp sẵn
play-empty-board = Không
play-balanced = Thế cân bằng ngẫu nhiên
play-timed = có tính giờ
play-you-start = bạn đi trước
play-you-follow = bạn đi sau
play-starts = { $name } đi trước
play-marked = Ô được đánh dấu là { $point }.{" "}

## Threats

threats-four = { $colour } có hàng bốn từ { $from } đến { $to }.
threats-one-short = { $colour } chỉ cần đi { $point } là thắng.
threats-open-three = { $colour } có hàng ba mở từ { $from } đến { $to }.
threats-can-make = { $colour } có thể tạo { $tactic } ở { $point }.
threats-trap = { $colour } có thể tạo hàng bốn ở { $point }, mà chặn ở { $forbidden } lại là nước cấm.
threats-five = hàng năm quân
threats-full-line = hàng thắng
threats-open-four = hàng bốn mở
threats-double-four = nước đôi bốn-bốn
threats-four-three = nước bốn-ba
threats-double-three = nước đôi ba-ba
threats-fork = nước đôi
threats-forbidden-trap = hàng bốn ép vào nước cấm
threats-open-four-means = Tiếp theo là hàng bốn mở, đi đầu nào cũng thắng.
threats-double-four-means = Đó là hai hàng bốn cùng lúc, mà chỉ chặn được một.
threats-four-three-means = Đối thủ phải chặn hàng bốn, nên hàng ba vẫn mở.
threats-double-three-means = Đó là hai hàng ba mở cùng lúc, không chặn hết được.
threats-fork-means = Đó là hai đường thắng, mà chỉ chặn được một.
threats-by-fours = { $colour } chắc thắng bằng chuỗi hàng bốn liên tục: { $point } dẫn đến { $tactic }.
threats-by-threats = { $colour } chắc thắng bằng chuỗi đe dọa liên tục: { $point } dẫn đến { $tactic }.
threats-by-quiet-move = { $colour } chắc thắng: nước gài { $point } mở đường tấn công, dẫn đến { $tactic }.
threats-by-plan = { $colour } chắc thắng: { $point } dẫn đến { $tactic }.
threats-does-not-stop = { $threat } Nước { $play } không ngăn được.
threats-wins-now = Đi { $play } là thắng ngay.
threats-wins-with = { $play } tạo { $tactic } và chắc thắng.
threats-wins-in = Đi { $play } là chắc thắng sau { $moves } nước.
threats-holds = { $play } thủ được: không tìm thấy đường thắng nào cho đối thủ.
threats-escapes = { $play } để tuột đường thắng: { $colour } đáp ở { $answer }.
threats-draws = Đi { $play } thì chỉ hòa.
threats-may-win = { $play } có thể cũng thắng, nhưng chưa chứng minh được.
threats-may-lose = { $play } chưa chắc đã thua, nhưng cơ hội còn rất ít.

## Settings

settings-language = Ngôn ngữ
settings-theme = Giao diện
settings-automatic = Tự động
settings-light = Sáng
settings-dark = Tối
settings-pieces = Quân tic-tac-toe
settings-marks = X và O
settings-discs = Đỏ và xanh
settings-paper = Giấy ô li cho luật chặn hai đầu
settings-paper-help = Đánh X và O trong ô, thay cho quân đen trắng.
settings-coach = Nhắc nước
settings-coach-off = Tắt
settings-coach-both = Cả hai
settings-coach-help = Giúp người chơi thấy nước thắng của mình và đe dọa của đối thủ. Khi đấu với máy, bạn là người được nhắc.
settings-aim-first = Chạm hai lần để đặt quân
settings-aim-first-help = Khi ô cờ nhỏ, chạm lần đầu để ngắm, lần hai để đặt quân.
settings-move-numbers = Hiện số thứ tự trên quân
settings-sound = Âm thanh
settings-vibration = Rung
settings-privacy = Không tài khoản, không theo dõi. Các ván được lưu trong trình duyệt này; hãy sao lưu ở mục Ván cờ.
settings-version = Inarow { $number } · Giấy phép MIT
settings-language-failed = Không tải được ngôn ngữ này. Hãy kiểm tra kết nối mạng.
settings-coach-is-off = Bật lên để được báo khi bị đe dọa.

## Level

level-beginner = Tân binh
level-casual = Nghiệp dư
level-keen = Mê cờ
level-club = Kỳ thủ
level-expert = Cao thủ
level-master = Vua cờ
level-forgets = Hay quên chặn
level-blocks = Biết chặn, dễ dính nước đôi
level-perfect = Bất bại trên bàn 3×3
level-careless = Hay để lộ sơ hở
level-careful = Biết tính trước một chút
level-flawless = Không bao giờ đi sai
level-stops-threes = Biết chặn ba mở
level-plans = Tính trước vài nước
level-sets-traps = Biết đánh chuỗi hàng bốn
level-rarely-slips = Hiếm khi sơ suất
level-full-strength = Chơi hết sức

## Opening

opening-rule = Luật khai cuộc
opening-plain = Không
opening-swap2 = Swap2
opening-swap1 = Đổi bên sau một nước
opening-pro = Pro
opening-long-pro = Long Pro
opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosyrv = Soosyrv-8
opening-taraguchi = Taraguchi-10
opening-plain-help = Đen có lợi thế. Luật khai cuộc giúp hai bên khởi đầu công bằng.
opening-swap2-help = Một người xếp ba quân, người kia chọn màu hoặc thêm hai quân.
opening-swap1-help = Sau quân đầu tiên, người kia được chọn màu.
opening-pro-help = Quân đen đầu tiên đặt ở tâm, quân đen thứ hai phải đặt ngoài vùng { $square } giữa bàn.
opening-rif-help = Sau ba quân, người kia được đổi bên. Rồi Đen đề xuất hai phương án cho nước thứ năm, Trắng giữ lại một.
opening-yamaguchi-help = Người đi trước xếp ba quân và nêu số phương án Đen phải đề xuất cho nước thứ năm. Người kia được đổi bên.
opening-soosyrv-help = Được đổi bên sau quân thứ ba và thứ tư. Trắng yêu cầu tối đa tám phương án cho nước thứ năm, rồi giữ lại một.
opening-taraguchi-help = Được đổi bên sau mỗi quân trong năm quân đầu, hoặc đề xuất mười phương án cho nước thứ năm.
opening-named = { $characters ->
   *[other] { $code } { $name }
}
opening-black-stone = một quân đen
opening-white-stone = một quân trắng
opening-place = Đặt { $stone }.
opening-place-centre = Đặt { $stone } ở tâm bàn cờ.
opening-place-within = Đặt { $stone } trong vùng tô màu.
opening-place-outside = Đặt { $stone } ngoài vùng tô màu.
opening-keep-even = Hãy giữ cân bằng: đối thủ có thể đổi bên.
opening-choose = Chọn màu đang có lợi hơn.
opening-choose-or-add = Chọn màu có lợi hơn, hoặc thêm hai quân rồi nhường quyền chọn.
opening-choose-or-offer = Chọn màu có lợi hơn, hoặc giữ Đen và đề xuất mười phương án cho nước thứ năm.
opening-name-count = Đen phải đề xuất mấy phương án cho nước thứ năm? Càng nhiều, Đen càng khó.
opening-offer = Đề xuất { $count ->
    [1] thêm một điểm
    *[other] { $count } điểm
    } cho quân thứ năm. Trắng sẽ giữ lại điểm kém nhất.
opening-keep = Trong các quân có chữ cái, hãy chạm quân kém nhất cho Đen để giữ lại.
opening-take-black = Đen
opening-take-white = Trắng
opening-add-two = Thêm hai
opening-offer-ten = Đề xuất 10
opening-you-move = bạn đi
opening-they-move = đối thủ đi
opening-they-choose = đối thủ chọn
opening-took = { $name } chọn cầm { $colour }.

## Clock

clock-clock = Đồng hồ
clock-none = Không tính giờ
clock-custom = Tùy chỉnh
clock-control = { $minutes } phút + { $increment } giây
clock-minutes = Số phút mỗi bên
clock-increment = Số giây cộng thêm mỗi nước
clock-time-left = Thời gian còn lại
clock-days = { $count } ngày

## Picture

picture-of = Ảnh ván cờ: { $caption }
picture-save = Lưu ảnh
picture-share = Chia sẻ ảnh và liên kết

## Coach

coach-win-now = { $colour } đi nước được đánh dấu là thắng.
coach-one-short = { $colour } chỉ cần một quân nữa là thắng. Chặn ngay!
coach-fork = { $colour } có thể tạo nước đôi: hai đường thắng.

## Hint

hint-wins = Nước này thắng ngay.
hint-makes = Nước này tạo { $tactic }.
hint-blocks-four = Nước này chặn hàng bốn.
hint-blocks-line = Nước này chặn hàng của đối thủ.
hint-blocks-three = Nước này chặn hàng ba mở.
hint-prevents = Nước này ngăn đối thủ tạo { $tactic }.
hint-makes-four = Nước này tạo hàng bốn, buộc đối thủ phải chặn.
hint-makes-three = Nước này tạo hàng ba mở.
hint-threatens = Nước này dọa tạo { $tactic }.
hint-keeps-chances = Nước này cho bạn cơ hội tốt nhất.
hint-builds = Nước này mở ra nhiều hướng tạo hàng nhất.

## Puzzles

puzzles-rated = Tính điểm
puzzles-mistakes = Lỗi của tôi
puzzles-lessons = Bài học
puzzles-puzzle-title = Câu đố luật { $rule }
puzzles-daily-title = Câu đố hôm nay
puzzles-rating = Điểm của bạn: { $rating }
puzzles-lesson-of = Bài { $number }/{ $count }
puzzles-to-learn = { $count } thế cần ôn
puzzles-lesson-offer = Mới chơi cờ caro? Hãy thử tám bài học ngắn.
puzzles-start-lessons = Bắt đầu
puzzles-to-win = { $side ->
    [black] Đen đi trước và thắng
    [white] Trắng đi trước và thắng
    [x] X đi trước và thắng
    [o] O đi trước và thắng
    [red] Đỏ đi trước và thắng
   *[blue] Xanh đi trước và thắng
}
puzzles-to-defend = { $colour } phòng thủ
puzzles-keep-attacking = Hãy tấn công tiếp.
puzzles-find-defence = { $colour } đang dọa thắng. Hãy tìm nước thủ được.
puzzles-you-missed = Bạn đã bỏ lỡ đường thắng ở đây.
puzzles-you-lost = Bạn đã thua vì nước đi ở đây. Hãy tìm nước thủ được.
puzzles-good-move = Nước hay
puzzles-answered = { $colour } đáp ở { $play }.
puzzles-still-threatened = Nước đó chỉ hoãn binh: { $colour } đã chặn. Giờ hãy phòng thủ.
puzzles-look-for = Hãy tìm { $idea }.
puzzles-threatens = { $colour } dọa thắng bằng { $idea }.
puzzles-look-within = Hãy tìm trong vùng từ { $low } đến { $high }.
puzzles-play-at = Hãy đi { $point }.
puzzles-checking = Đang kiểm tra { $play }…
puzzles-loses = Đi { $play } sẽ thua
puzzles-not-this = Chưa đúng rồi
puzzles-spoken-line = Diễn biến: { $moves }.{" "}
puzzles-undecided = Chưa rõ
puzzles-undecided-help = Chưa rõ { $play } có đúng không. Bạn không bị tính sai, nhưng có nước chắc hơn.
puzzles-no-engine = Máy không kiểm tra được { $play }. Bạn không bị tính sai.
puzzles-solved = Đã giải
puzzles-solved-with-help = Đã giải, có trợ giúp
puzzles-well-done = Giỏi lắm
puzzles-won-by = Bạn thắng bằng { $idea }.
puzzles-stopped = Bạn đã ngăn được { $idea }.
puzzles-difficulty = Câu đố này có độ khó { $rating }.
puzzles-comes-back = { $days ->
    [1] Ngày mai bạn sẽ gặp lại thế cờ này.
   *[other] { $days } ngày nữa bạn sẽ gặp lại thế cờ này.
}
puzzles-learnt = Bạn đã thuộc thế cờ này, không cần ôn nữa.
puzzles-restart = Giải lại
puzzles-skip = Bỏ qua
puzzles-next = Tiếp
puzzles-carry-on = Tiếp tục
puzzles-try-again = Thử lại
puzzles-take-back = Đi lại
puzzles-look-deeper = Tính sâu hơn
puzzles-analyse = Phân tích
puzzles-load-failed = Không tải được câu đố
puzzles-load-failed-help = Hãy kiểm tra kết nối mạng. Các bài học vẫn dùng được.
puzzles-no-such = Không có câu đố này
puzzles-no-such-help = Có thể liên kết bị gõ sai, bị thiếu hoặc thuộc phiên bản mới hơn.
puzzles-none-due = Hôm nay không có gì cần ôn
puzzles-next-due = { $days ->
    [1] Ngày mai sẽ ôn thế cờ tiếp theo.
   *[other] { $days } ngày nữa sẽ ôn thế cờ tiếp theo.
}
puzzles-mistakes-help = Khi bạn xem lại một ván, những đường thắng bị bỏ lỡ và nước dẫn đến thua sẽ thành câu đố ở đây. Mỗi câu sẽ quay lại đến khi bạn thuộc.
puzzles-rule = Luật
puzzles-practise = Luyện theo chủ đề
puzzles-all-themes = Mọi chủ đề
puzzles-solved-of = Bạn đã giải { $solved } trên { $count } câu đố.
puzzles-done = ✓ xong
puzzles-stage = { $stage ->
    [five] Xếp đủ năm quân
    [open-fours] Hàng bốn mở
    [double-fours] Nước đôi bốn-bốn
    [threes] Nước đôi ba-ba
    [four-three] Nước bốn-ba
    [defence] Chặn đòn tấn công
    [fours] Hàng bốn liên tục
    [threats] Đe dọa liên tục
    [traps] Bẫy nước cấm
    [long-fours] Chuỗi hàng bốn dài
   *[long-threats] Đòn tấn công sâu
}
puzzles-topic = { $topic ->
    [five] Năm quân liên tiếp
    [open-four] Hàng bốn mở
    [double-four] Nước đôi bốn-bốn
    [four-three] Nước bốn-ba
    [double-three] Nước đôi ba-ba
    [continuous-fours] Hàng bốn liên tục
    [continuous-threats] Đe dọa liên tục
    [forbidden-trap] Bẫy nước cấm
    [quiet-move] Nước gài
   *[defend] Phòng thủ
}
puzzles-idea = { $theme ->
    [five] { threats-five }
    [open-four] { threats-open-four }
    [double-four] { threats-double-four }
    [four-three] { threats-four-three }
    [double-three] { threats-double-three }
    [continuous-fours] chuỗi hàng bốn liên tục
    [continuous-threats] chuỗi đe dọa liên tục
    [quiet-move] nước gài mở đường tấn công
   *[forbidden-trap] { threats-forbidden-trap }
}
puzzles-today = Hôm nay
puzzles-stages = Các chặng
puzzles-this-week = Tuần này
puzzles-solve = Giải
puzzles-again = Giải lại
puzzles-all = Mọi câu đố
puzzles-themes = Chủ đề
puzzles-due = { $count ->
    [0] Chưa cần ôn
   *[other] { $count } thế đến hạn
}
puzzles-lessons-done = { $done }/{ $count }
puzzles-streak = { $count ->
    [0] Bắt đầu chuỗi ngày
   *[other] Chuỗi { $count } ngày
}
puzzles-wins-in = { $colour } thắng sau { $moves } nước
puzzles-in-stage = Chặng { $number } · đã giải { $solved }/{ $count }
puzzles-rating-change = Điểm của bạn: { $rating } ({ $change })
puzzles-moves-left = { $moves ->
    [1] Chỉ cần một nước là thắng.
   *[other] Bạn có thể thắng sau { $moves } nước.
}

## Lessons

lessons-wrong-colour = Nhìn lại nhé: hai quân ở giữa đang hỗ trợ nhau, còn quân thứ ba ở rất xa.
lessons-title = { $lesson ->
    [fork] Nước đôi
    [five] Năm quân liên tiếp
    [fours] Hàng bốn
    [open-threes] Hàng ba mở
    [double-threats] Đe dọa kép
    [continuous-fours] Hàng bốn liên tục
    [renju] Nước cấm
    [ultimate] Tic-tac-toe Siêu cấp
    [vanishing] Tic-tac-toe Biến mất
   *[swap2] Khai cuộc công bằng
}
lessons-prompt = { $step ->
    [fork] Một đe dọa thì dễ chặn. Hãy tìm nước cho bạn hai cách xếp ba quân liên tiếp.
    [five] Quân đặt ở giao điểm. Năm quân liên tiếp theo hàng ngang, dọc hay chéo là thắng. Hãy xếp đủ năm quân cho Đen.
    [block-four] Hàng bốn chỉ thiếu một quân là đủ năm, và có thể hở ở giữa. Hãy chặn hàng bốn của Trắng.
    [open-four] Giờ hãy tạo hàng bốn trống cả hai đầu, rồi xếp cho đủ năm.
    [three] Ba quân trống cả hai đầu là hàng ba mở. Nếu bạn không chặn, Trắng sẽ biến nó thành hàng bốn mở.
    [split-three] Hàng ba mở cũng có thể hở ở giữa. Hãy tìm hàng đó của Trắng và chặn lại.
    [double-three] Một hàng ba mở thì sẽ bị chặn. Hãy tìm điểm tạo được hai hàng cùng lúc.
    [four-three] Giờ hãy tìm một nước vừa tạo hàng bốn, vừa tạo hàng ba mở.
    [chain] Trắng có hàng ba mở, nhưng cứ gặp hàng bốn là phải chặn. Hãy tạo hàng bốn liên tục đến khi thắng.
    [foul] Trong renju, Đen bị cấm nước đôi ba-ba, bốn-bốn và hàng sáu. Chạm điểm có dấu gạch chéo để xem vì sao.
    [trap] Trắng có thể tận dụng điều đó. Hãy tạo hàng bốn mà Đen muốn chặn thì phải đi nước cấm.
    [choose] Trong swap2, một người xếp ba quân, người kia chọn màu. Ở đây màu nào có lợi hơn?
    [send] Nước vừa rồi đi ở ô góc trên trái, nên bạn phải đi ở bàn góc trên trái. Hãy đi ô góc dưới phải của bàn đó.
    [take-board] Ba quân liên tiếp là chiếm được bàn nhỏ. Hãy chiếm bàn chính giữa.
    [three-boards] Ba bàn thẳng hàng là thắng cả ván. Hãy chiếm bàn thứ ba.
    [fourth-mark] Mỗi bên giữ ba quân. Bạn vừa đi là quân mờ biến mất, nên hãy thắng mà không cần đến nó.
    [fading-trap] Quân mờ của đối thủ sắp biến mất. Hãy nhắm một hàng xuyên qua nó.
   *[lay-out] Đến lượt bạn khai cuộc. Hãy đặt hai quân đen, một quân trắng sao cho cầm màu nào bạn cũng không thiệt.
}
lessons-moral = { $step ->
    [fork] Đó là nước đôi: hai đe dọa, mà chỉ chặn được một. Cờ caro cũng thắng theo cách này.
    [five] Năm quân liên tiếp là xong ván. Hàng chéo dễ bị bỏ sót nhất, nên hãy nhìn thật kỹ.
    [block-four] Hàng bốn phải chặn ngay. Vì thế ai tạo được hàng bốn thì quyết định nước tiếp theo.
    [open-four] Đó là hàng bốn mở. Đi đầu nào cũng thắng, nên không thể chặn.
    [three] Gặp hàng ba mở, hãy chặn sát ngay bên cạnh. Chậm một nước là không kịp.
    [split-three] Chặn ở chỗ hở hay ở đầu nào cũng được. Hay nhất là vừa chặn vừa xây hàng của mình.
    [double-three] Đó là nước đôi ba-ba. Trắng chặn hàng này thì hàng kia thành bốn mở.
    [four-three] Đó là nước bốn-ba. Đối thủ buộc phải chặn hàng bốn, nên không kịp chặn hàng ba.
    [chain] Mỗi hàng bốn lại góp một quân cho hàng bốn kế tiếp. Dân cờ gọi đây là VCF: thắng bằng hàng bốn liên tục.
    [foul] Đặt quân ở đó sẽ tạo hai hàng ba mở. Đen phải thắng bằng nước bốn-ba. Trắng không bị hạn chế.
    [trap] Đen không được phép chặn. Khi cầm Trắng, hãy để ý các hàng đi qua điểm có nước cấm.
    [choose] Đen hơn hẳn, nên bạn chọn Đen. Khi khó phân hơn kém, hãy thêm hai quân và để đối thủ chọn.
    [send] Đối thủ bị đưa sang bàn góc dưới phải. Nước nào cũng quyết định bàn tiếp theo, nên hãy nhìn kỹ trước khi đi.
    [take-board] Bàn này thuộc về bạn và đã đóng. Ai bị đưa sang bàn đã đóng thì được đi ở bất kỳ bàn nào còn mở.
    [three-boards] Thắng rồi. Hãy chiếm các bàn thẳng hàng, và đưa đối thủ sang nơi không có gì để chiếm.
    [fourth-mark] Chỉ ba quân mới nhất của bạn tạo được hàng. Bàn cờ không bao giờ kín, nên ván cứ thế tiếp tục.
    [fading-trap] Không ai được đi vào ô còn quân, nên không có cách chặn. Hãy để ý cả quân mờ của mình nữa.
   *[lay-out] Giờ đối thủ sẽ chọn màu, nên xếp cân bằng là tốt nhất. Đây là bài học cuối. Cùng giải câu đố nào!
}

## Review

review-title = Xem lại
review-no-game = Liên kết này không có ván nào để xem lại. Hãy chơi xong một ván rồi chạm Xem lại.
review-play-a-game = Chơi một ván
review-you-beat = Bạn thắng { $level }
review-you-lost-to = Bạn thua { $level }
review-unfinished = Chưa xong
review-summary = Tổng kết
review-reviewing = Đang xem lại…
review-reviewing-help = Đang tìm những nước then chốt.
review-engine-down = Máy không xem tiếp được. Bạn vẫn có thể tự xem từng nước.
review-graph = Cơ hội thắng qua từng nước
review-move-of = Nước { $number }/{ $total }
review-start = Đầu ván
review-numbered-move = Nước { $number }: { $colour }, { $play }
review-even = Cơ hội hai bên gần ngang nhau.
review-drawn = Nếu hai bên đi đúng, ván này hòa.
review-ahead = { $colour } đang chiếm ưu thế, cơ hội thắng khoảng { $percent }%.
review-winning = Từ đây { $colour } gần như chắc thắng.
review-sentence = { $words }.
review-decided-at = Ván cờ được định đoạt ở nước { $number }.
review-lost-from-the-start = Ngay từ thế ban đầu đã gần như hết cơ hội.
review-recorded-win = Biên bản ghi { $colour } thắng.
review-lost-by-foul = { $refusal } Đen đã đi vào đó nên bị xử thua.
review-too-early = Xin thua lúc này là quá sớm.
review-no-mistakes = Không thấy lỗi nào lớn.
review-lost-the-game = dẫn đến thua
review-probably-lost = có lẽ dẫn đến thua
review-missed-a-win = bỏ lỡ đường thắng
review-allowed-a-win = cho đối thủ thế thắng
review-overlooked = bỏ sót đe dọa
review-slipped = là nước sơ suất
review-chance-fell = Cơ hội của { $colour } giảm từ khoảng { $before }% xuống { $after }%.
review-chance-vanished = Cơ hội của { $colour } giảm từ khoảng { $before }% xuống gần bằng không.
review-went-on-to = Sau đó { $colour } tạo { $tactic } ở { $point }.
review-could-win-at-once = Lẽ ra { $colour } chỉ cần một nước là thắng.
review-could-win-with = Lẽ ra { $colour } đã chắc thắng bằng { $tactic }.
review-could-win-by-fours = Lẽ ra { $colour } đã thắng sau { $moves } nước, bằng chuỗi hàng bốn liên tục.
review-could-win-in = Lẽ ra { $colour } đã chắc thắng sau { $moves } nước, kết thúc bằng { $tactic }.
review-find-the-win = Bạn có tìm ra đường thắng không?
review-find-the-win-instead = Thử tìm nước hay hơn nhé? Có cả đường chắc thắng đấy.
review-find-the-defence = Bạn có tìm ra nước thủ không?
review-stop-it = Bạn có ngăn được không?
review-find-a-better-move = Bạn có tìm ra nước hay hơn không?
review-well-done = Giỏi lắm!
review-look-further = Tìm tiếp nhé
review-stops-it = { $play } ngăn được đe dọa đó, dù thế cờ vẫn rất khó.
review-only-delays = { $play } chỉ hoãn binh. Đối thủ chặn xong thì đe dọa vẫn còn đó.
review-same-move = { $play } chính là nước đã đi trong ván.
review-only-so-much = Đi { $play } thì cơ hội còn khoảng { $percent }%. Có nước khác giữ được { $best }%.
review-why-it-loses = Vì sao thua
review-the-win = Đường thắng
review-a-better-move = Nước hay hơn
review-line-step = { $title } · { $number }/{ $total }
review-that-makes = Nước này tạo { $tactic }.
review-that-wins = Nước này thắng ngay.
review-block-forbidden = Nước này tạo hàng bốn, mà chặn ở { $point } lại là nước cấm.
review-previous-move = Lùi
review-next-move = Tiến
review-next-moment = Lỗi kế tiếp
review-show = Đáp án
review-back = Quay lại
review-place = Đặt quân
review-play-from-here = Chơi tiếp
review-you-won = Bạn thắng
review-you-lost = Bạn thua
review-stopped = Máy đã dừng
review-chance-of-winning = Cơ hội thắng
review-to-next-moment = { $place }: lỗi kế tiếp
review-to-summary = { $place }: tổng kết
review-game-went = Nước đã đi trong ván là { $play }.
review-mistake = Nước { $number }, { $play }, { $charge }
review-opening-stone = Quân này thuộc phần khai cuộc.
review-lost-in-the-opening = Ngay sau khai cuộc đã gần như hết cơ hội.
review-lost-to-the-first-move = Đen đi trước nên Trắng gần như hết cơ hội. Luật khai cuộc sẽ công bằng hơn.
review-good-move = Nước { $number }, { $play }, là nước hay: { $merit }.
review-it-made = tạo được { $tactic }
review-it-blocked = chặn được nước thắng
review-it-stopped = ngăn được { $tactic }
review-it-was-sound = không để lộ sơ hở

## The library

library-games = { $count } ván
library-shown-of = { $shown } trên { $all }
library-finished = Đã xong
library-empty = Chưa có ván nào
library-empty-help = Mọi ván bạn chơi đều được lưu ở đây. Bạn cũng có thể nhập ván, hoặc thử nước trên bàn phân tích.
library-no-match = Không có ván nào khớp
library-analysis-board = Bàn phân tích
library-search = Người chơi, giải, ngày…
library-filter = Lọc
library-filtered = Đã lọc
library-all = Tất cả
library-show-all = Xem tất cả
library-show-games = Xem { $count } ván
library-order = Xếp theo
library-last-added = Mới thêm
library-latest-played = Ngày, mới nhất trước
library-earliest-played = Ngày, cũ nhất trước
library-by-name = Tên
library-longest = Nhiều nước nhất
library-variant = Loại cờ
library-category = Hình thức
library-level = Cấp độ
library-result = Kết quả
library-against-computer = Đấu với máy
library-two-people = Hai người
library-online = Online
library-imported = Ván đã nhập
library-won = Thắng
library-lost = Thua
library-drawn = Hòa
library-no-result = Chưa xong
library-friend = Bạn cờ
library-today = Hôm nay
library-added-on = Đã thêm: { $day }
library-versus = { $first } – { $second }
library-options = Tùy chọn: { $game }
library-this-game = Ván này
library-damaged = Ván này bị hỏng
library-review = Xem lại
library-analyse = Phân tích
library-continue = Chơi tiếp
library-edit = Sửa thông tin
library-title = Tên ván
library-event = Giải đấu
library-date = Ngày
library-save = Lưu
library-delete = Xóa
library-undo = Hoàn tác
library-deleted = Đã xóa ván.
library-down = Hiện không đọc được các ván cũ. Ván mới vẫn được lưu.
library-unreadable = Có { $count } ván bị hỏng hoặc thuộc phiên bản mới hơn, vẫn được giữ nhưng không hiển thị.
library-not-changed = Chưa thay đổi được gì: bộ nhớ trình duyệt bị chặn hoặc đã đầy.

## Backups

backup-title = Sao lưu
backup-help = Bản sao lưu chứa các ván, tiến độ, cài đặt và cả chỗ ngồi của bạn trong các ván online, nên đừng đưa cho ai. Khôi phục chỉ thêm phần còn thiếu, không tạo bản trùng.
backup-is-persistent = Trình duyệt này cam kết giữ các ván cho đến khi bạn xóa dữ liệu của nó.
backup-not-persistent = Trình duyệt này chưa cam kết giữ các ván, và có thể xóa khi thiết bị sắp hết dung lượng.
backup-safari-clears = Safari chưa cam kết giữ các ván, và có thể xóa nếu bạn không ghé lại trong một tuần.
backup-at-risk = Có { $count } ván chưa sao lưu và có thể bị trình duyệt này xóa.
backup-at-risk-in-safari = Safari có thể xóa { $count } ván nếu bạn vắng một tuần. Hãy sao lưu, hoặc chuyển sang ứng dụng trên Màn hình chính.
backup-reminder = Safari có thể xóa các ván nếu bạn vắng một tuần. Bạn có thể sao lưu ở mục Ván cờ.
backup-back-up = Sao lưu
backup-moving-to-home-screen = Bạn định thêm Inarow vào Màn hình chính? Ứng dụng đó sẽ chưa có dữ liệu. Hãy nhấn Sao chép ở đây, rồi mở mục Ván cờ trong ứng dụng và nhấn Dán.
backup-new-home-screen-app = Từng chơi trên Safari? Mở mục Ván cờ để chuyển mọi thứ sang.
backup-from-safari = Từng chơi trên Safari? Ở đó, hãy mở Ván cờ, vào Sao lưu và nhấn Sao chép. Sau đó quay lại đây và nhấn Dán.
backup-paste = Dán
backup-restore-from-file = Khôi phục từ tệp…
backup-restore = Khôi phục
backup-holds = Bản sao lưu có { $count } ván. Cài đặt trong đó sẽ thay cài đặt hiện tại.
backup-partial = Có ván không đọc được, nên bản sao lưu này chưa đầy đủ.
backup-alone = Hãy khôi phục riêng bản sao lưu, không kèm tệp khác.
backup-newer = Bản sao lưu này thuộc phiên bản mới hơn. Hãy cập nhật ứng dụng trước.
backup-damaged = Bản sao lưu này bị hỏng hoặc bị thiếu.
backup-saves-not-restored = Không khôi phục được một phần cài đặt hoặc tiến độ.

## Import

import-title = Nhập
import-paste-here = Dán nước đi, thế cờ, liên kết, biên bản hoặc bản sao lưu
import-choose-files = Chọn tệp…
import-file-kinds = SGF, .psq, .lib, .pos, .sav, RIF, văn bản hoặc bản sao lưu
import-more-notes = Và { $count } mục tương tự.
import-add = Thêm vào Ván cờ
import-added = Đã thêm { $count } ván.
import-already-here = { $count } ván đã có từ trước.
import-nothing-new = Không có gì mới: bạn đã có đủ các ván này.
import-cut-short = Chỉ thêm được { $count } ván: bộ nhớ trình duyệt bị chặn hoặc đã đầy.
import-reader-down = Phần đọc tệp của ứng dụng đã dừng. Hãy kiểm tra kết nối mạng rồi thử lại.
import-pick-encoding = Tệp này không đúng bảng mã { $label }. Hãy chọn bảng mã hiển thị đúng tên và lời bình.
import-encoding = Bảng mã
import-lines = Các dòng này là
import-one-game = Một ván
import-game-each = Mỗi dòng một ván
encoding-with-users = { $users } ({ $label })
encoding-simplified-chinese = Tiếng Trung giản thể
encoding-traditional-chinese = Tiếng Trung phồn thể
encoding-japanese = Tiếng Nhật
encoding-korean = Tiếng Hàn
encoding-russian = Tiếng Nga
encoding-central-european = Trung Âu
encoding-western-european = Tây Âu
encoding-vietnamese = Tiếng Việt

## What is wrong with a file, and what was assumed

records-in-file = { $name }: { $reason }
records-in-game = Ván { $number }: { $note }
records-on-line = Dòng { $line }. { $reason }
records-at-move = Nước { $number }: { $reason }
records-unreadable = Không mở được tệp này.
records-too-many-bytes = Vượt quá { $megabytes } MB, mức tối đa cho một lần đọc.
records-too-large = Dữ liệu quá lớn. Giới hạn là { $megabytes } MB, { $moves } nước và { $games } ván.
records-no-game = Không tìm thấy ván nào.
records-unknown-format = Không nhận ra định dạng này. Hãy thử các nước như “h8 i9”, thế cờ, liên kết, văn bản SGF, PlayOK, C5, hoặc tệp .psq, .lib, .pos, .sav, RIF.
records-link-without-game = Địa chỉ này không chứa nước đi nào. Hãy lưu ván từ trang đó rồi nhập tệp.
records-cut-short = Biên bản bị đứt giữa chừng.
records-unexpected = “{ $text }” không hợp lệ ở đây.
records-out-of-step = được ghi là “{ $text }”, nên có một nước bị thiếu hoặc lặp.
records-bad-size = Không có bàn cỡ “{ $size }”. Bàn cờ phải vuông, cỡ 3 đến 7 hoặc 9 đến 20.
records-late-setup = Có quân xếp sẵn sau nước { $number }. Chỉ được xếp sẵn ở thế ban đầu.
records-not-in-encoding = Không đọc được văn bản theo bảng mã { $label }.
records-unclear-lines = { $count } dòng này là một ván, hay mỗi dòng một ván?
records-assumed-size = Không ghi cỡ bàn. Tạm hiểu là { $size }×{ $size }.
records-assumed-rule = Không ghi luật. Tạm hiểu là luật { $rule }.
records-assumed-turn = Không ghi đến lượt ai. Tạm hiểu là lượt của { $colour }.
records-joined-lines = { $count } dòng được đọc thành một ván.
records-split-lines = { $count } dòng được đọc thành mỗi dòng một ván.
records-skipped-lines =
    { $count ->
        [1] Dòng { $line } được coi là văn bản, không phải nước đi.
       *[other] { $count } dòng được coi là văn bản, không phải nước đi, đầu tiên là dòng { $line }.
    }
records-skipped-bytes = Đã bỏ qua { $count } byte ở sau ván cờ.
records-ignored = Đã bỏ qua các ký hiệu: { $names }.
records-cut-variations =
    { $count ->
        [1] Một biến bị cắt ở nước { $number } vì nước đó không đi được.
       *[other] { $count } biến bị cắt vì có nước không đi được, biến đầu tiên ở nước { $number }.
    }
records-added-pass = Một bên đi hai lần liền, nên đã chèn một lần bỏ lượt làm nước { $number }.
records-against-rules = Nước { $number } phạm luật nhưng vẫn được giữ. { $reason }
records-unclear-result = Kết quả “{ $text }” không cho biết bên nào thắng, nên bị bỏ qua.
records-overruled = Kết quả được ghi không khớp với bàn cờ. Đã lấy kết quả trên bàn cờ.
records-other-note = Một phần biên bản được suy đoán hoặc bị bỏ qua.

## Export

export-title = Xuất
export-format = Định dạng
export-picture = Ảnh
export-moves = Nước đi
export-about-picture = Bàn cờ như đang hiển thị, có đánh số các nước.
export-about-link = Mở các nước đã đi trên bàn phân tích.
export-about-moves = Biến chính ở dạng văn bản, không kèm luật.
export-about-sgf = Đầy đủ: các biến, lời bình, người chơi và luật.
export-about-psq = Biến chính cho Piskvork, không kèm luật.
export-about-cut-line = Bản này dừng trước nước phạm luật đầu tiên.
export-losses = Chỉ SGF mới lưu được: { $parts }.
export-list = { $list }, { $next }
export-loses-variations = các biến
export-loses-comments = lời bình
export-loses-set-up = thế cờ xếp sẵn
export-loses-opening = luật khai cuộc
export-loses-seating = ai ngồi bên nào
export-loses-result = kết quả
export-loses-names = tên và ngày
export-psq-pass = Nước { $number } là bỏ lượt, .psq không lưu được. Hãy dùng SGF.
export-psq-set-up = .psq không lưu được thế cờ xếp sẵn. Hãy dùng SGF.
export-copy = Sao chép
export-share = Chia sẻ
export-save = Lưu tệp
export-copied = Đã sao chép.
export-copy-by-hand = Trình duyệt không cho phép. Hãy chọn văn bản ở trên rồi tự sao chép.

## The analysis board

analysis-title = Phân tích
analysis-back = Lùi
analysis-forward = Tiến
analysis-start = Đầu ván
analysis-move-number = Nước { $number }
analysis-move-in-variation = Nước { $number } · trong biến phụ
analysis-begin-help = Chạm bàn cờ để thử một nước.
analysis-has-variations = , có biến phụ
analysis-has-comment = , có lời bình
analysis-variations = Các biến
analysis-against-rule = Phạm luật
analysis-best-moves = Nước hay
analysis-chances = Cơ hội của { $colour } · độ sâu { $depth }
analysis-evaluation = Cơ hội của { $colour }
analysis-thinking = Đang nghĩ…
analysis-go-deeper = Tính sâu hơn
analysis-lines = Số biến
analysis-even-moves = Nước cân bằng nhất
analysis-wins-in = thắng sau { $moves }
analysis-loses-in = thua sau { $moves }
analysis-draws = hòa
analysis-engine-down = Máy đã dừng.
analysis-find-win = Tìm thắng
analysis-stop = Dừng
analysis-seeking-win = Đang tìm đường thắng…
analysis-forced-win = { $colour } chắc thắng
analysis-no-win = Không tìm thấy đường chắc thắng cho { $colour }.
analysis-no-attack = Không thấy { $colour } có đòn tấn công chắc thắng. Có thể vẫn có cách thắng chậm hơn.
analysis-unsettled = Chưa kịp tìm ra đường chắc thắng. Có thể vẫn có một đường dài.
analysis-add-line = Thêm biến
analysis-games-from-here = Ván của tôi từ thế này
analysis-no-games-from-here = Bạn chưa có ván nào đi tiếp từ thế cờ này.
analysis-results = { $first } thắng { $first_wins }, hòa { $draws }, { $second } thắng { $second_wins }
analysis-games-with = Các ván đi { $point }
analysis-more-games = Xem thêm
analysis-tools = Công cụ
analysis-save = Lưu
analysis-comment = Lời bình
analysis-promote = Biến chính
analysis-delete = Xóa
analysis-deleted = Đã xóa các nước.
analysis-pass = Bỏ lượt
analysis-rotate = Xoay
analysis-mirror = Lật
analysis-set-up = Xếp quân
analysis-empty-board = Bàn mới
analysis-play-on = Chơi tiếp
analysis-saved = Đã lưu vào mục Ván cờ.
analysis-earlier-kept = Bản phân tích trước nằm trong mục Ván cờ.
analysis-earlier-not-kept = Không lưu được bản phân tích trước.
analysis-too-large-to-keep = Không lưu được các thay đổi này. Hãy xuất ra SGF để giữ lại.
analysis-not-found = Không tìm thấy ván đó trên thiết bị này.
analysis-setting-up = Xếp quân
analysis-set-up-help = Chạm để thêm quân, chạm lần nữa để bỏ.
analysis-brush = Thêm
analysis-to-move = Đến lượt
analysis-rules = Luật
analysis-clear = Xóa hết

## Room

room-invite = Mời bạn bè
room-title = Chơi với bạn bè
room-by-link = Chơi qua liên kết
room-qr-code = Mã QR của liên kết
room-friend = Bạn cờ
room-host = Chủ phòng
room-guest = Khách
room-away = Vắng mặt
room-not-here = Chưa vào
room-game-number = Ván { $number }
room-watchers = { $count } người xem
room-connecting = Đang kết nối…
room-reconnecting = Đang kết nối lại…
room-unreachable = Không kết nối được máy chủ. Trang này vẫn đang thử lại.
room-game-is-safe = Mất kết nối. Ván cờ vẫn còn nguyên.
room-move-is-kept = Nước của bạn đã được lưu và sẽ tự động gửi đi.
room-cannot-open = Không mở được phòng này
room-no-server = Trang này không có máy chủ phòng chơi. Bạn vẫn có thể chơi với bạn bè bằng cách gửi liên kết.
room-send-invitation = Gửi liên kết, hoặc đưa mã cho bạn cờ quét.
room-invitation-help = Bạn cờ mở liên kết này là vào chơi được. Khi họ đã đi một nước, ai mở sau sẽ là người xem.
room-waiting = Chờ bạn cờ đi
room-watching = Bạn đang xem. Nếu là người chơi, hãy chọn Thêm › Đổi thiết bị ở nơi đã chơi.
room-seat-is-open = Bạn đang xem: có người khác đã mở liên kết sau bạn.
room-you-lost = Bạn thua rồi
room-wait = Đang là lượt của bạn cờ.
room-joined = Bạn cờ đã vào phòng.
room-seat-taken = Liên kết đã được mở ở nơi khác, nên chỗ của bạn đã chuyển sang đó.
room-sides-swapped = Ván mới: hai người đã đổi bên.
room-rearranged = Bạn cờ đã đổi tùy chọn của ván.
room-declined = Bạn cờ đã từ chối.
room-overtaken = Ván cờ vừa thay đổi, nên nước của bạn chưa được đi.
room-too-late = Ván cờ vừa thay đổi. Hãy thử lại nhé.
room-draw = Xin hòa
room-accept = Đồng ý
room-decline = Từ chối
room-withdraw = Hủy
room-rematch = Đấu lại
room-review = Xem lại
room-take-seat = Chơi ở đây
room-options = Tùy chọn ván
room-show-link = Liên kết và mã QR
room-leave = Rời phòng
room-resign-question = { $colour } xin thua?
room-play-on = Chơi tiếp
room-your-name = Tên của bạn
room-name-help = Bạn cờ và người xem sẽ thấy tên này.
room-save = Lưu
room-restarts = xóa hết quân trên bàn
room-move-then-send = Đi một nước, bạn sẽ có liên kết để gửi.
room-send-link = Gửi liên kết
room-send-link-help = Bạn cờ mở ra, đi một nước, rồi gửi lại liên kết cho bạn.
room-send-result = Gửi liên kết để bạn cờ xem kết quả.
room-you = Bạn
room-you-won = Bạn thắng rồi!
room-your-move = Đến lượt bạn
room-you-are = Bạn cầm quân { $colour }.
room-friend-opens = Bạn cờ đang đi lượt khai cuộc.
room-is-away = Bạn cờ đang vắng, khi quay lại sẽ thấy ván này.
room-more = Thêm
room-undo = Đi lại
room-pass = Bỏ lượt
room-resign = Xin thua
room-resign-help = Ván này bạn sẽ thua, còn bạn cờ thắng.
room-you-play = Bạn sẽ
room-asked-undo = Bạn đã xin đi lại.
room-asked-draw = Bạn đã xin hòa.
room-asked-rematch = Bạn đã mời đấu lại.
room-offered-undo = Bạn cờ xin đi lại.
room-offered-draw = Bạn cờ xin hòa.
room-offered-rematch = Bạn cờ muốn đấu lại.
room-no-such-room = Phòng đã hết hạn, hoặc liên kết bị gõ sai hay bị thiếu.
room-too-many-rooms = Mạng của bạn đã tạo quá nhiều phòng. Hãy thử lại sau.
room-too-many-connections = Mạng của bạn đang mở quá nhiều phòng. Hãy đóng bớt vài thẻ.
room-too-fast = Máy chủ nhận quá nhiều yêu cầu cùng lúc.
room-other-version = Trang này và máy chủ khác phiên bản. Hãy cập nhật ứng dụng.
room-unplayable = Ván trong liên kết đã kết thúc hoặc quá dài.
room-unavailable = Máy chủ đang khởi động lại hoặc đang bận. Ván cờ vẫn còn nguyên.
room-refused = Máy chủ đã từ chối yêu cầu.
room-you-are-black = Bạn cầm quân Đen.
room-you-are-white = Bạn cầm quân Trắng.
room-days-a-move = { $count } ngày mỗi nước
room-seconds = { $count } giây
room-minutes = { $count } phút
room-hours = { $count } giờ
room-days = { $count } ngày
room-ask-name = Cho bạn cờ biết bạn là ai nhé.
room-add-name = Thêm tên
room-gone = Phòng đã đóng, ván cờ vẫn còn
room-gone-help = Thiết bị này đã lưu mọi nước đi. Hãy chơi tiếp từ đây và gửi liên kết mới cho bạn cờ.
room-carry-on = Chơi tiếp
room-react = Gửi cảm xúc
room-mute = Tắt cảm xúc
room-move-seat = Đổi thiết bị
room-move-seat-help = Mở liên kết riêng này trên thiết bị hoặc trình duyệt khác của bạn. Đừng đưa cho ai: ai có nó đều chơi thay bạn được.
room-leave-note = bỏ khỏi mục Đang chơi
room-leave-game = Rời ván
room-hello = 😀 Xin chào!
room-good-luck = 😉 Chúc may mắn
room-nice-move = 😎 Nước hay
room-wow = 😮 Ồ!
room-oops = 😅 Ối
room-good-game = 😊 Ván hay lắm
room-their-move = Đang chờ
room-invited = Đã mời
room-by-link-short = Qua liên kết
room-not-heard = Chưa có tin từ máy chủ
room-expired = phòng hết hạn
room-time-is-up = hết giờ
room-time-left = còn { $time }
room-time-ago = { $time } trước
room-just-now = vừa xong
room-playing-now = Đang chơi
room-next-game = Ván tiếp theo
room-abandon = Dừng, không tính kết quả
room-said = { $name }: { $words }
