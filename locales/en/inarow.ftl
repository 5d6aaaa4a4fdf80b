### English: the source of the other languages. docs/languages.md says how to correct one.

## Common

common-app-name = Inarow
common-games = Games
common-play = Play
common-puzzles = Puzzles
common-settings = Settings
common-notices = Notices
common-close = Close
common-dismiss = Dismiss
common-retry = Retry
common-loading = Loading…
common-page-failed = This page could not be loaded. Check your connection.
common-not-found = There is no such page
common-not-found-help = The address may be mistyped or cut short. Your games are where you left them.
common-not-saved = Not saved: this browser’s storage is blocked or full. You can still play.
common-set-aside = A save is damaged or from a newer version. It has been set aside, not deleted.
common-update-ready = A new version is ready.
common-update = Update
common-link = Link
common-copy-link = Copy link
common-send-link = Send…
common-copied = Link copied.
common-copy-by-hand = Could not copy. Select the link and copy it.
common-library = Games
common-waiting = , { $count } waiting for your move
common-two-sentences = { $first } { $second }
common-done = Done
common-cancel = Cancel

## Before the app starts, or if it cannot. These are plain text, with no placeholders.

start-waiting = Tic-tac-toe and gomoku, against a friend or the computer. Setting up the board…
start-stopped = Inarow has stopped
start-no-wasm = It needs WebAssembly, which this browser has turned off. On an iPhone in Lockdown Mode, exclude this site in Safari’s website settings.
start-old-browser = This browser is too old. Inarow needs Safari 16.4, Chrome 108, Firefox 121 or newer.
start-download = It could not be downloaded. Check your connection.
start-crash = Something went wrong inside the app. Your saved games are untouched.

## Board

board-board = Board, { $size } by { $size }
board-cell = { $point }, { $content }
board-last-cell = { $point }, { $content }, last move
board-cell-with-note = { $cell }, { $note }
board-empty = empty
board-forbidden = forbidden
board-tap-again = Tap { $point } again to place.
board-place = Place { $point }
board-played = { $colour } played { $point }.{" "}
board-passed = { $colour } passed.{" "}
board-to-move = { $colour } to move
board-goal = { $count } in a row wins.
board-wins = { $name } wins
board-draw = Draw
board-ended = Game ended
board-in-a-row-after = { $count } in a row · { $moves } moves
board-across = { $count } in a row
board-down = { $count } in a column
board-diagonal = { $count } on the diagonal
board-full = The board is full
board-resigned = { $colour } resigned
board-timed-out = { $colour } ran out of time
board-agreed = By agreement
board-no-result = No result
board-square-taken = That square is taken.
board-pass = Pass
board-moves = { $count ->
    [one] { $count } move
    *[other] { $count } moves
    }
board-move-list = Moves
board-as-recorded = As the record says
board-fouled = Black played the forbidden point { $point }
board-goal-standard = Standard: exactly five in a row wins.
board-goal-renju = Renju: Black has forbidden moves.
board-goal-caro = Caro: five wins, unless blocked at both ends.
board-goal-omok = Omok: exactly five wins, and no double threes.
board-run-length = { $length ->
    [3] Three
    [4] Four
    [5] Five
    [6] Six
    [7] Seven
    [8] Eight
    [9] Nine
    *[other] { $length }
    }
board-two-passes = Both players passed

## Ultimate tic-tac-toe. A $board is an ultimate-board, and a $colour is X, O, Red or Blue.

ultimate-name = Ultimate
ultimate-help = Nine small boards. The square you take picks the board for the next move.
ultimate-goal = Win three boards in a line.
ultimate-board = { $place ->
    [top-left] the top left board
    [top] the top middle board
    [top-right] the top right board
    [left] the middle left board
    [right] the middle right board
    [bottom-left] the bottom left board
    [bottom] the bottom middle board
    [bottom-right] the bottom right board
   *[centre] the centre board
}
ultimate-next-in = The next move is in { $board }.
ultimate-next-anywhere = The next move may be in any open board.
ultimate-aim = Sends { $colour } to { $board }. Tap again to place.
ultimate-aim-anywhere = Lets { $colour } play anywhere. Tap again to place.
ultimate-took = { $colour } took { $board }.{" "}
ultimate-drew = Nobody took { $board }.{" "}
ultimate-three-boards = Three boards in a line
ultimate-all-closed = Every board is closed
ultimate-wrong-board = { $point } is not in the board that the last move picked.
ultimate-closed-board = { $point } is in a board that is closed.
ultimate-play-in = Play in { $board }.
ultimate-is-closed = That board is closed.
ultimate-beware = { $colour } can win in { $board }. Keep them out!
ultimate-hint-takes = It takes the board.
ultimate-hint-saves = It blocks a line in this board.
ultimate-hint-denies = It leaves your opponent no board to take.
# What a mistake did, in a review.
ultimate-sent-to-take = It sent { $colour } to { $board }, which was there for the taking.
ultimate-sent = It sent { $colour } to { $board }.
ultimate-freed = It let { $colour } play anywhere.
# A screen reader says these after a square's name.
ultimate-cell-sends = sends to { $board }
ultimate-cell-frees = lets the opponent play anywhere
ultimate-cell-won = board won by { $colour }
ultimate-cell-drawn = board drawn
ultimate-cell-out-of-play = not in play

## Vanishing tic-tac-toe

vanishing-name = Vanishing
vanishing-help = Three marks each. When you place a fourth, your oldest vanishes.
vanishing-goal = Three in a row wins. Each side keeps only three marks.
vanishing-fading = A faded mark goes with its owner’s next move.
vanishing-vanished = The mark on { $point } vanished.{" "}
vanishing-cell-fading = vanishes next
vanishing-repetition = The same position came up three times
vanishing-trap = a line through a fading mark
vanishing-can-trap = { $colour } can play { $point } and then win on { $fading }, where a fading mark cannot block.
vanishing-trapped = That sets up a win on { $point }, once the fading mark has gone.

## Rules

rules-taken = { $point } is taken.
rules-off-board = { $point } is off the board.
rules-forbidden = { $point } is forbidden: it would make { $foul }.
rules-not-a-point = “{ $text }” is not a point.
rules-bad-move = This link fails at move { $number }. { $reason }
rules-bad-value = This link cannot be opened: { $key } cannot be “{ $value }” here.
rules-bad-setup = This link’s set-up stones are wrong. { $reason }
rules-two-winners = Both sides have a winning line, one through { $point }.
rules-too-late = The game is over, so { $point } cannot be played.
rules-choice-due = A choice must be made before { $point }.
rules-tic-tac-toe = Tic-tac-toe
rules-gomoku = Gomoku
rules-black = Black
rules-white = White
rules-x = X
rules-o = O
rules-red = Red
rules-blue = Blue
rules-first = First
rules-second = Second
rules-freestyle = Freestyle
rules-standard = Standard
rules-renju = Renju
rules-caro = Caro
rules-caro-overline = Caro with overlines
rules-omok = Omok
rules-classic = Classic
rules-variant-of = { $variant } tic-tac-toe
rules-run-of = { $game }, { $length } in a row
rules-freestyle-help = Five or more in a row wins. No move is forbidden.
rules-standard-help = Exactly five in a row wins. Six or more is allowed, but does not win.
rules-renju-help = Black needs exactly five, and may not make a double three, a double four or six in a row. White has no limits.
rules-caro-help = Exactly five in a row wins, unless the opponent’s stones block both of its ends.
rules-caro-overline-help = Caro: six wins, or five not blocked at both ends.
rules-omok-help = Korea’s everyday rule: exactly five in a row wins, and neither colour may make a double three.
rules-classic-help = Take turns. The first to make a line wins.
rules-needs-moves = This game starts only from the empty board.
rules-overline = an overline (six or more)
rules-double-four = a double four
rules-double-three = a double three
rules-no-pass = A pass is not allowed here.
rules-not-now = That is not possible now.
rules-not-centre = { $point } is not allowed: this stone goes on the centre point.
rules-not-within = { $point } is not allowed: this stone goes inside the central { $square } square.
rules-not-outside = { $point } is not allowed: this stone goes outside the central { $square } square.
rules-symmetrical = { $point } mirrors your offer at { $other }, so it is the same move.
rules-not-offered = { $point } was not offered. Pick one of the lettered stones.

## Play

play-you = You
play-holds-black = Black
play-holds-white = White
play-computer = Computer
play-player-one = Player 1
play-player-two = Player 2
play-your-move = Your move
play-turn-of = { $name }’s turn
play-thinking = { $name } is thinking…
play-stopped = The computer has stopped
play-you-won = You won!
play-seeking-hint = Looking for a good move…
play-hint-point = Try { $point }.
play-hint-choice = Choose “{ $choice }”.
play-engine-down = The computer could not start or has stopped. Two people can still play.
play-no-network = The computer has not been able to download its neural network yet, so it is a little weaker for now.
play-caught-up = This game moved on in another tab.
play-back-to-my-game = Back to my game
play-undo = Undo
play-redo = Redo
play-hint = Hint
play-more = More
play-new-game = New game
play-play-again = Play again
play-review = Review
play-share = Share
play-reset-score = Reset score
play-end-game = End without a result
play-opponent = Opponent
play-two-players = Two players
play-level = Level
play-think-time = Think time
play-seconds = { $count } s
play-rule = Rule
play-board-size = Board
play-run-length = In a row to win
play-start = Start
play-leaves-game = ends the game under way
play-continue-game = Continue
play-at-this-level = at this level
play-online = Online
play-online-help = You get a link to send to a friend. Nobody needs an account.
play-invite = Invite a friend
play-choose-opponent = Choose an opponent
play-tap-to-start = Tap the board to start
play-you-lost = You lost
play-game-waits = Your own game is waiting.
play-go-back = Go back
play-looking-back = Move { $number }
play-tap-to-return = Tap the board to return to the game.
play-hint-square = Try the marked square.
play-again = Again
play-challenge = Play { $name }
play-resign-as = Resign as { $colour }
play-versus = { $one } vs { $two }
play-draws = { $count ->
    [one] { $count } draw
    *[other] { $count } draws
    }
play-stars = { $count } of 3 stars
play-star-unaided = Next star: no hint and no undo
play-star-second = Next star: do it moving second
play-star-win = Next star: win. X can force it.
play-variant = Way to play
play-how-to = Learn it in a few moves
play-laying-stones = Finding an even position…
play-coach-for = Coach for { $name }
play-head-start = Head start
play-extra-stones = { $name }: { $count ->
    [one] { $count } stone
    *[other] { $count } stones
    }
play-face-to-face = Face to face
play-face-to-face-help = For a tablet that lies between you.
play-options = Rules, opening and clock
play-who-starts = Who starts
play-start-from = First stones
play-empty-board = None
play-balanced = A random even position
play-timed = timed
play-you-start = you start
play-you-follow = you go second
play-starts = { $name } starts
play-marked = The mark is on { $point }.{" "}

## Threats

threats-four = { $colour } has a four from { $from } to { $to }.
threats-one-short = { $colour } needs only { $point } to win.
threats-open-three = { $colour } has an open three from { $from } to { $to }.
threats-can-make = { $colour } can make { $tactic } at { $point }.
threats-trap = { $colour } can make a four at { $point }, and the block at { $forbidden } is forbidden.
threats-five = five in a row
threats-full-line = a full line
threats-open-four = an open four
threats-double-four = a double four
threats-four-three = a four-three
threats-double-three = a double three
threats-fork = a fork
threats-forbidden-trap = a four whose block is forbidden
threats-open-four-means = Next comes an open four, which wins at either end.
threats-double-four-means = That is two fours at once, and only one can be blocked.
threats-four-three-means = The four must be blocked, and the three is left open.
threats-double-three-means = That is two open threes at once, too many to block.
threats-fork-means = That is two ways to win, and only one can be blocked.
threats-by-fours = { $colour } wins by force with one four after another: { $point } leads to { $tactic }.
threats-by-threats = { $colour } wins by force with one threat after another: { $point } leads to { $tactic }.
threats-by-quiet-move = { $colour } wins by force: the quiet move { $point } prepares an attack that leads to { $tactic }.
threats-by-plan = { $colour } wins by force: { $point } leads to { $tactic }.
threats-does-not-stop = { $threat } The move { $play } does not stop it.
threats-wins-now = { $play } wins the game.
threats-wins-with = { $play } makes { $tactic }, and wins by force.
threats-wins-in = { $play } wins by force, in { $moves } moves.
threats-holds = { $play } holds: no forced win was found against it.
threats-escapes = { $play } lets the win slip: { $colour } answers at { $answer }.
threats-draws = { $play } only draws.
threats-may-win = { $play } may win too, but that could not be proved.
threats-may-lose = { $play } is not proved to lose, but it leaves very little chance.

## Settings

settings-language = Language
settings-theme = Theme
settings-automatic = Automatic
settings-light = Light
settings-dark = Dark
settings-pieces = Tic-tac-toe pieces
settings-marks = X and O
settings-discs = Red and blue
settings-paper = Caro on graph paper
settings-paper-help = X and O in the squares, in place of stones.
settings-coach = Coach
settings-coach-off = Off
settings-coach-both = Both
settings-coach-help = Points out that player’s wins and the other’s threats. Against the computer, it helps you.
settings-aim-first = Tap twice to place
settings-aim-first-help = Where the points are small, the first tap aims and the second places.
settings-move-numbers = Move numbers on stones
settings-sound = Sound
settings-vibration = Vibration
settings-privacy = No account, no tracking. Your games are stored in this browser; back them up under Games.
settings-version = Inarow { $number } · MIT licence
settings-language-failed = That language could not be downloaded. Check your connection.
settings-coach-is-off = Turn it on to be warned of threats.

## Level

level-beginner = Beginner
level-casual = Casual
level-keen = Keen
level-club = Club
level-expert = Expert
level-master = Master
level-forgets = Forgets to block
level-blocks = Blocks, but can be forked
level-perfect = Never loses on 3×3
level-careless = Gives chances away
level-careful = Thinks a little ahead
level-flawless = Never makes a mistake
level-stops-threes = Stops open threes
level-plans = Sees a few moves ahead
level-sets-traps = Finds chains of fours
level-rarely-slips = Rarely slips
level-full-strength = Full strength

## Opening

opening-rule = Opening rule
opening-plain = None
opening-swap2 = Swap2
opening-swap1 = Swap after one move
opening-pro = Pro
opening-long-pro = Long Pro
opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosyrv = Soosyrv-8
opening-taraguchi = Taraguchi-10
opening-plain-help = Black has the advantage. An opening rule makes the start fair.
opening-swap2-help = One player lays out three stones, and the other picks a colour or adds two.
opening-swap1-help = After the first stone, the other player picks a colour.
opening-pro-help = Black starts in the centre, and its second stone goes outside the central { $square } square.
opening-rif-help = After three stones the other player may swap. Black then offers two fifth moves, and White keeps one.
opening-yamaguchi-help = The opener lays three stones and says how many fifth moves Black must offer. The other player may swap.
opening-soosyrv-help = A swap after three stones and after four. White asks for up to eight fifth moves, and keeps one.
opening-taraguchi-help = A swap after each of the first five stones, or ten fifth moves on offer.
opening-named = { $code } { $name } { $characters }
opening-black-stone = a black stone
opening-white-stone = a white stone
opening-place = Place { $stone }.
opening-place-centre = Place { $stone } on the centre point.
opening-place-within = Place { $stone } in the shaded square.
opening-place-outside = Place { $stone } outside the shaded square.
opening-keep-even = Keep it even: your opponent may swap.
opening-choose = Take the colour that stands better.
opening-choose-or-add = Take the colour that stands better, or add two stones and hand the choice back.
opening-choose-or-offer = Take the colour that stands better, or keep Black and offer ten fifth moves.
opening-name-count = How many fifth moves must Black offer? More is harder for Black.
opening-offer = Offer { $count ->
    [one] one more point
    *[other] { $count } points
    } for the fifth stone. White will keep the weakest.
opening-keep = Tap the lettered stone that is worst for Black. Only that one stays.
opening-take-black = Black
opening-take-white = White
opening-add-two = Add two
opening-offer-ten = Offer ten
opening-you-move = you move
opening-they-move = they move
opening-they-choose = they choose
opening-took = { $name } took { $colour }.

## Clock

clock-clock = Clock
clock-none = No clock
clock-custom = Custom
clock-control = { $minutes } min + { $increment } s
clock-minutes = Minutes each
clock-increment = Seconds added for each move
clock-time-left = Time left
clock-days = { $count ->
    [one] { $count } day
    *[other] { $count } days
    }

## Picture

picture-of = Picture of the game: { $caption }
picture-save = Save picture
picture-share = Share picture and link

## Coach

coach-win-now = { $colour } can win with the marked move.
coach-one-short = { $colour } needs only one more to win. Block it!
coach-fork = { $colour } can make a fork: two ways to win.

## Hint

hint-wins = It wins the game.
hint-makes = It makes { $tactic }.
hint-blocks-four = It blocks the four.
hint-blocks-line = It blocks the line.
hint-blocks-three = It blocks the open three.
hint-prevents = It prevents { $tactic }.
hint-makes-four = It makes a four, which must be blocked.
hint-makes-three = It makes an open three.
hint-threatens = It threatens { $tactic }.
hint-keeps-chances = It gives you the best chances.
hint-builds = It leaves you the most ways to make a line.

## Puzzles

puzzles-rated = Rated
puzzles-mistakes = My mistakes
puzzles-lessons = Lessons
puzzles-puzzle-title = { $rule } puzzle
puzzles-daily-title = Today’s puzzle
puzzles-rating = Your rating { $rating }
puzzles-lesson-of = Lesson { $number } of { $count }
puzzles-to-learn = { $count } to learn
puzzles-lesson-offer = New to gomoku? Try eight short lessons.
puzzles-start-lessons = Start
puzzles-to-win = { $side ->
    [black] Black to play and win
    [white] White to play and win
    [x] X to play and win
    [o] O to play and win
    [red] Red to play and win
   *[blue] Blue to play and win
}
puzzles-to-defend = { $colour } to defend
puzzles-keep-attacking = Keep attacking.
puzzles-find-defence = { $colour } threatens to win. Find a move that holds.
puzzles-you-missed = You missed a win here.
puzzles-you-lost = Your move here lost the game. Find one that holds.
puzzles-good-move = Good move
puzzles-answered = { $colour } answers at { $play }.
puzzles-still-threatened = That only gained time: { $colour } has blocked. Now defend.
puzzles-look-for = Look for { $idea }.
puzzles-threatens = { $colour } threatens to win by { $idea }.
puzzles-look-within = Look in the square from { $low } to { $high }.
puzzles-play-at = Play { $point }.
puzzles-checking = Checking { $play }…
puzzles-loses = { $play } loses
puzzles-not-this = Not this one
puzzles-spoken-line = The line goes { $moves }.{" "}
puzzles-undecided = Not decided
puzzles-undecided-help = { $play } may or may not work. It does not count against you, and there is a surer move.
puzzles-no-engine = The computer could not check { $play }. It does not count against you.
puzzles-solved = Solved
puzzles-solved-with-help = Solved, with help
puzzles-well-done = Well done
puzzles-won-by = You won by { $idea }.
puzzles-stopped = You stopped { $idea }.
puzzles-difficulty = This puzzle is rated { $rating }.
puzzles-comes-back = { $days ->
    [one] This position comes back tomorrow.
   *[other] This position comes back in { $days } days.
}
puzzles-learnt = You have learnt this one. It will not come back.
puzzles-restart = Restart
puzzles-skip = Skip
puzzles-next = Next
puzzles-carry-on = Continue
puzzles-try-again = Try again
puzzles-take-back = Take back
puzzles-look-deeper = Look deeper
puzzles-analyse = Analyse
puzzles-load-failed = The puzzles could not be loaded
puzzles-load-failed-help = Check your connection. The lessons work without them.
puzzles-no-such = There is no such puzzle
puzzles-no-such-help = The link may be mistyped, cut short, or from a newer version.
puzzles-none-due = Nothing to go over today
puzzles-next-due = { $days ->
    [one] The next position comes back tomorrow.
   *[other] The next position comes back in { $days } days.
}
puzzles-mistakes-help = When you review a game, your missed wins and losing moves become puzzles here. Each comes back until you know it.
puzzles-rule = Rules
puzzles-practise = Practise a theme
puzzles-all-themes = All themes
puzzles-solved-of = You have solved { $solved } of { $count } puzzles.
puzzles-done = ✓ done
puzzles-stage = { $stage ->
    [five] Make five
    [open-fours] Open fours
    [double-fours] Double fours
    [threes] Double threes
    [four-three] Four-three
    [defence] Stop the attack
    [fours] Four after four
    [threats] Threat after threat
    [traps] Renju traps
    [long-fours] Long chains of fours
   *[long-threats] Deep attacks
}
puzzles-topic = { $topic ->
    [five] Five in a row
    [open-four] Open four
    [double-four] Double four
    [four-three] Four-three
    [double-three] Double three
    [continuous-fours] Continuous fours
    [continuous-threats] Continuous threats
    [forbidden-trap] Renju traps
    [quiet-move] Quiet moves
   *[defend] Defence
}
puzzles-idea = { $theme ->
    [five] { threats-five }
    [open-four] { threats-open-four }
    [double-four] { threats-double-four }
    [four-three] { threats-four-three }
    [double-three] { threats-double-three }
    [continuous-fours] one four after another
    [continuous-threats] one threat after another
    [quiet-move] a quiet move that prepares the attack
   *[forbidden-trap] { threats-forbidden-trap }
}
puzzles-today = Today
puzzles-stages = Stages
puzzles-this-week = This week
puzzles-solve = Solve
puzzles-again = Again
puzzles-all = All puzzles
puzzles-themes = Themes
puzzles-due = { $count ->
    [0] None due
   *[other] { $count } due
}
puzzles-lessons-done = { $done } of { $count }
puzzles-streak = { $count ->
    [0] Start a streak
    [one] { $count } day in a row
   *[other] { $count } days in a row
}
puzzles-wins-in = { $colour } wins in { $moves }
puzzles-in-stage = Stage { $number } · { $solved } of { $count } solved
puzzles-rating-change = Your rating { $rating } ({ $change })
puzzles-moves-left = { $moves ->
    [one] Win with one move.
   *[other] You can win in { $moves } moves.
}

## Lessons

lessons-wrong-colour = Look again: two stones work together in the centre, and the third is far away.
lessons-title = { $lesson ->
    [fork] The fork
    [five] Five in a row
    [fours] Fours
    [open-threes] Open threes
    [double-threats] Double threats
    [continuous-fours] Continuous fours
    [renju] Forbidden moves
    [ultimate] Ultimate tic-tac-toe
    [vanishing] Vanishing tic-tac-toe
   *[swap2] A fair start
}
lessons-prompt = { $step ->
    [fork] One threat is easy to block. Find a move that gives you two ways to make three in a row.
    [five] Stones go where the lines cross. Five in a row wins: across, down or slanting. Finish Black’s five.
    [block-four] A four is one stone short of five, and it may have a gap. White has one. Block it.
    [open-four] Now make a four with both ends free, and then finish it.
    [three] Three with both ends free is an open three. White will turn it into an open four, unless you block it.
    [split-three] An open three can have a gap too. Find White’s, and stop it.
    [double-three] One open three gets blocked. Find the point that makes two at once.
    [four-three] Now find one move that makes both a four and an open three.
    [chain] White has an open three, but must answer every four. Play one four after another until you win.
    [foul] In renju, Black may not make a double three, a double four or six in a row. Press the crossed point to see why.
    [trap] White can use that. Make a four that Black could only block on the forbidden point.
    [choose] In swap2, one player lays out three stones and the other picks a colour. Which stands better here?
    [send] The last move took a top left square, so you play in the top left board. Take its bottom right square.
    [take-board] Three in a row takes a small board. Take the centre one.
    [three-boards] Three boards in a line win the game. Take the third.
    [fourth-mark] Each side keeps three marks. Your faded one vanishes as you move, so win without it.
    [fading-trap] The other side’s faded mark is about to go. Aim a line through it.
   *[lay-out] Your turn to open. Place two black stones and one white, so that you would gladly play either colour.
}
lessons-moral = { $step ->
    [fork] That is a fork: two threats, and only one can be blocked. Gomoku is won the same way.
    [five] Five in a row ends the game. Slanting lines are the easiest to miss, so look at them twice.
    [block-four] A four must be blocked at once. So whoever makes one decides the next move.
    [open-four] That is an open four. It wins at either end, so it cannot be stopped.
    [three] Block an open three right next to its stones. A move later is too late.
    [split-three] The gap or either end stops it. Best is a block that also builds a line of your own.
    [double-three] That is a double three. White blocks one, and the other becomes an open four.
    [four-three] That is a four-three. The four must be blocked, which leaves no time for the three.
    [chain] Each four added the stone that the next one needed. Players call this a VCF: victory by continuous fours.
    [foul] A stone there would make two open threes. Black wins with a four-three instead. White has no limits.
    [trap] Black was not allowed to block. As White, watch for lines through a forbidden point.
    [choose] Black is far ahead, so you take Black. When it is too close to call, add two stones and let them pick.
    [send] That sends your opponent to the bottom right board. Every move picks the next board, so look before you send.
    [take-board] The board is yours, and closed. Whoever is sent to a closed board may play in any open one.
    [three-boards] That is the game. Take boards that line up, and send your opponent where there is nothing to take.
    [fourth-mark] Only your three newest marks make a line. The board never fills, so play goes on.
    [fading-trap] Nobody can play on a square that is still taken, so there was no block. Watch your own faded mark too.
   *[lay-out] Now your opponent would pick, so an even start is your best one. That was the last lesson. On to the puzzles!
}

## Review

review-title = Review
review-no-game = There is no game to review in this link. Finish a game, then tap Review.
review-play-a-game = Play a game
review-you-beat = You beat { $level }
review-you-lost-to = You lost to { $level }
review-unfinished = Unfinished
review-summary = Summary
review-reviewing = Reviewing…
review-reviewing-help = Looking for the moves that mattered.
review-engine-down = The review could not go on. You can still step through the game.
review-graph = Chances of winning, move by move
review-move-of = Move { $number } of { $total }
review-start = The start
review-numbered-move = Move { $number }: { $colour }, { $play }
review-even = The chances are about even.
review-drawn = With best play, this is a draw.
review-ahead = { $colour } is ahead, with a chance of about { $percent }%.
review-winning = { $colour } should win from here.
review-sentence = { $words }.
review-decided-at = The game was decided at move { $number }.
review-lost-from-the-start = The starting position already left almost no chance.
review-recorded-win = The record gives the game to { $colour }.
review-lost-by-foul = { $refusal } Black played there, and so lost.
review-too-early = It was too early to give up.
review-no-mistakes = No large mistake was found.
review-lost-the-game = lost the game
review-probably-lost = probably lost it
review-missed-a-win = missed a win
review-allowed-a-win = allowed a win
review-overlooked = missed a threat
review-slipped = was a slip
review-chance-fell = { $colour }’s chance fell from about { $before }% to { $after }%.
review-chance-vanished = { $colour }’s chance fell from about { $before }% to almost none.
review-went-on-to = { $colour } went on to make { $tactic } at { $point }.
review-could-win-at-once = { $colour } could have won with one move.
review-could-win-with = { $colour } could have won by force, with { $tactic }.
review-could-win-by-fours = { $colour } could have won in { $moves } moves, with one four after another.
review-could-win-in = { $colour } could have won by force in { $moves } moves, building up to { $tactic }.
review-find-the-win = Can you find the win?
review-find-the-win-instead = Can you do better? There is even a forced win.
review-find-the-defence = Can you find the defence?
review-stop-it = Can you stop it?
review-find-a-better-move = Can you find a better move?
review-well-done = Well done!
review-look-further = Keep looking
review-stops-it = { $play } stops that threat, though the game stays very hard.
review-only-delays = { $play } only gains time. Once it is blocked, the threat is still there.
review-same-move = { $play } is the move that was played in the game.
review-only-so-much = { $play } leaves a chance of about { $percent }%. Another move keeps { $best }%.
review-why-it-loses = Why it loses
review-the-win = The win
review-a-better-move = A better move
review-line-step = { $title } · { $number } of { $total }
review-that-makes = That makes { $tactic }.
review-that-wins = That wins the game.
review-block-forbidden = That makes a four, and the block at { $point } is forbidden.
review-previous-move = Previous
review-next-move = Next
review-next-moment = Next mistake
review-show = Show
review-back = Back
review-place = Place
review-play-from-here = Play on
review-you-won = You won
review-you-lost = You lost
review-stopped = The computer has stopped
review-chance-of-winning = Win chance
review-to-next-moment = { $place }: next mistake
review-to-summary = { $place }: summary
review-game-went = The game went { $play }.
review-mistake = Move { $number }, { $play }, { $charge }
review-opening-stone = This stone was part of the opening.
review-lost-in-the-opening = The opening already left almost no chance.
review-lost-to-the-first-move = Moving second, White had almost no chance. An opening rule makes it fair.
review-good-move = Move { $number }, { $play }, was good: { $merit }.
review-it-made = it made { $tactic }
review-it-blocked = it blocked a winning move
review-it-stopped = it stopped { $tactic }
review-it-was-sound = it gave nothing away

## The library

library-games =
    { $count ->
        [one] 1 game
       *[other] { $count } games
    }
library-shown-of = { $shown } of { $all }
library-finished = Finished
library-empty = No games yet
library-empty-help = Every game you play is kept here. You can also import one, or try out moves on the analysis board.
library-no-match = No game matches
library-analysis-board = Analysis board
library-search = Title, player, event or date
library-filter = Filter
library-filtered = Filtered
library-all = All
library-show-all = Show all
library-show-games =
    { $count ->
        [one] Show 1 game
       *[other] Show { $count } games
    }
library-order = Sort by
library-last-added = Last added
library-latest-played = Date, newest first
library-earliest-played = Date, oldest first
library-by-name = Name
library-longest = Most moves
library-variant = Game
library-category = Played
library-level = Level
library-result = Result
library-against-computer = Against the computer
library-two-people = Two players
library-online = Online
library-imported = Imported game
library-won = Won
library-lost = Lost
library-drawn = Drawn
library-no-result = No result
library-friend = Friend
library-today = Today
library-added-on = Added: { $day }
library-versus = { $first } – { $second }
library-options = Options: { $game }
library-this-game = This game
library-damaged = This game is damaged
library-review = Review
library-analyse = Analyse
library-continue = Continue playing
library-edit = Edit details
library-title = Title
library-event = Event
library-date = Date
library-save = Save
library-delete = Delete
library-undo = Undo
library-deleted = Game deleted.
library-down = Your earlier games cannot be read just now. New games are still kept.
library-unreadable =
    { $count ->
        [one] One game is damaged or from a newer version. It is kept, but not shown.
       *[other] { $count } games are damaged or from a newer version. They are kept, but not shown.
    }
library-not-changed = Nothing was changed: this browser’s storage is blocked or full.

## Backups

backup-title = Backup
backup-help = A backup holds your games, progress and settings, and your seats in online games, so keep it to yourself. Restoring adds what is missing and makes no duplicates.
backup-is-persistent = This browser has agreed to keep your games until you clear its data.
backup-not-persistent = This browser has not agreed to keep your games. It may clear them when the device runs short of space.
backup-safari-clears = Safari has not agreed to keep your games. It may clear them after a week without a visit.
backup-at-risk =
    { $count ->
        [one] One game has no backup, and this browser may clear it.
       *[other] { $count } games have no backup, and this browser may clear them.
    }
backup-at-risk-in-safari =
    { $count ->
        [one] Safari may clear your game after a week away. Back it up, or move it to a Home Screen app.
       *[other] Safari may clear { $count } games after a week away. Back them up, or move them to a Home Screen app.
    }
backup-reminder = Safari may clear your games after a week away. You can back them up under Games.
backup-back-up = Back up
backup-moving-to-home-screen = Adding Inarow to your Home Screen? That app starts empty. Press Copy here, then open Games in the app and press Paste.
backup-new-home-screen-app = Played in Safari before? Open Games to bring everything across.
backup-from-safari = Played in Safari before? There, open Games, then Backup, and press Copy. Then come back and press Paste.
backup-paste = Paste
backup-restore-from-file = Restore a file…
backup-restore = Restore
backup-holds =
    { $count ->
        [one] A backup with 1 game. Its settings will replace these.
       *[other] A backup with { $count } games. Its settings will replace these.
    }
backup-partial = Some games could not be read, so this backup is not complete.
backup-alone = Restore a backup on its own, without other files.
backup-newer = This backup is from a newer version. Update the app first.
backup-damaged = This backup is damaged or cut short.
backup-saves-not-restored = Some settings or progress could not be restored.

## Import

import-title = Import
import-paste-here = Paste moves, a position, a link, a record or a backup
import-choose-files = Choose files…
import-file-kinds = SGF, .psq, .lib, .pos, .sav, RIF, text or a backup
import-more-notes = And { $count } more like these.
import-add = Add to my games
import-added =
    { $count ->
        [one] Added 1 game.
       *[other] Added { $count } games.
    }
import-already-here =
    { $count ->
        [one] One was here already.
       *[other] { $count } were here already.
    }
import-nothing-new = Nothing new: you have all of these games already.
import-cut-short =
    { $count ->
        [one] Only 1 game was added: this browser’s storage is blocked or full.
       *[other] Only { $count } games were added: this browser’s storage is blocked or full.
    }
import-reader-down = The part of the app that reads files has stopped. Check your connection, and try again.
import-pick-encoding = This file is not valid { $label }. Pick the encoding in which its names and comments read correctly.
import-encoding = Encoding
import-lines = The lines are
import-one-game = One game
import-game-each = A game each
encoding-with-users = { $users } ({ $label })
encoding-simplified-chinese = Simplified Chinese
encoding-traditional-chinese = Traditional Chinese
encoding-japanese = Japanese
encoding-korean = Korean
encoding-russian = Russian
encoding-central-european = Central European
encoding-western-european = Western European
encoding-vietnamese = Vietnamese

## What is wrong with a file, and what was assumed

records-in-file = { $name }: { $reason }
records-in-game = Game { $number }: { $note }
records-on-line = Line { $line }. { $reason }
records-at-move = Move { $number }: { $reason }
records-unreadable = This file could not be opened.
records-too-many-bytes = This is more than the { $megabytes } MB that can be read at once.
records-too-large = This is too large. The limits are { $megabytes } MB, { $moves } moves and { $games } games.
records-no-game = No game was found.
records-unknown-format = This format is unknown. Try moves such as “h8 i9”, a position, a link, SGF, PlayOK or C5 text, or a .psq, .lib, .pos, .sav or RIF file.
records-link-without-game = This address holds no moves. Save the game from that page, and import the file.
records-cut-short = The record stops in the middle.
records-unexpected = “{ $text }” does not belong here.
records-out-of-step = it is marked “{ $text }”, so a move is missing or repeated.
records-bad-size = There is no board of size “{ $size }”. Boards are square, 3 to 7 or 9 to 20.
records-late-setup = Stones are set up after move { $number }. Only the starting position can be set up.
records-not-in-encoding = The text cannot be read as { $label }.
records-unclear-lines = These { $count } lines could be one game, or a game each. Which are they?
records-assumed-size = The board size is not stated. Read as { $size }×{ $size }.
records-assumed-rule = The rule is not stated. Read as { $rule }.
records-assumed-turn = Whose turn it is is not stated. Read as { $colour } to move.
records-joined-lines = The { $count } lines were read as one game.
records-split-lines = The { $count } lines were read as a game each.
records-skipped-lines =
    { $count ->
        [one] Line { $line } was taken for text, not moves.
       *[other] { $count } lines were taken for text, not moves, the first being line { $line }.
    }
records-skipped-bytes =
    { $count ->
        [one] One byte after the game was skipped.
       *[other] { $count } bytes after the game were skipped.
    }
records-ignored = These marks are left out: { $names }.
records-cut-variations =
    { $count ->
        [one] A variation was cut at move { $number }, which is impossible.
       *[other] { $count } variations were cut at an impossible move, the first at move { $number }.
    }
records-added-pass = One colour moves twice, so a pass was added as move { $number }.
records-against-rules = Move { $number } breaks the rule, but is kept. { $reason }
records-unclear-result = The result “{ $text }” does not say which colour won, so it is not used.
records-overruled = The stated result is not the one on the board. The board’s is used.
records-other-note = Part of the record was assumed or left out.

## Export

export-title = Export
export-format = Format
export-picture = Picture
export-moves = Moves
export-about-picture = The board as shown, with its moves numbered.
export-about-link = Opens the moves so far on the analysis board.
export-about-moves = The main line as text, without the rule.
export-about-sgf = Everything: variations, comments, players and rule.
export-about-psq = The main line for Piskvork, without the rule.
export-about-cut-line = This stops before the first move that breaks the rule.
export-losses = Only SGF holds these: { $parts }.
export-list = { $list }, { $next }
export-loses-variations = variations
export-loses-comments = comments
export-loses-set-up = the set-up position
export-loses-opening = the opening rule
export-loses-seating = who sat where
export-loses-result = the result
export-loses-names = names and date
export-psq-pass = Move { $number } is a pass, which .psq cannot hold. Use SGF.
export-psq-set-up = .psq cannot hold a set-up position. Use SGF.
export-copy = Copy
export-share = Share
export-save = Save file
export-copied = Copied.
export-copy-by-hand = This browser would not copy it. Select the text above, and copy that.

## The analysis board

analysis-title = Analysis
analysis-back = Back
analysis-forward = Forward
analysis-start = Start
analysis-move-number = Move { $number }
analysis-move-in-variation = Move { $number } · in a variation
analysis-begin-help = Tap the board to try a move.
analysis-has-variations = , has variations
analysis-has-comment = , has a comment
analysis-variations = Variations
analysis-against-rule = Against the rule
analysis-best-moves = Best moves
analysis-chances = Chances for { $colour } · depth { $depth }
analysis-evaluation = Chances for { $colour }
analysis-thinking = Thinking…
analysis-go-deeper = Go deeper
analysis-lines = Lines
analysis-even-moves = Most even moves
analysis-wins-in = wins in { $moves }
analysis-loses-in = loses in { $moves }
analysis-draws = draws
analysis-engine-down = The computer has stopped.
analysis-find-win = Find a win
analysis-stop = Stop
analysis-seeking-win = Looking for a forced win…
analysis-forced-win = { $colour } wins by force
analysis-no-win = No forced win found for { $colour }.
analysis-no-attack = No win by attack was found for { $colour }. A slower one may exist.
analysis-unsettled = No forced win found in the time. There may be a long one.
analysis-add-line = Add line
analysis-games-from-here = My games from here
analysis-no-games-from-here = None of your games goes on from this position.
analysis-results = { $first } won { $first_wins }, drawn { $draws }, { $second } won { $second_wins }
analysis-games-with = Games with { $point }
analysis-more-games = Show more
analysis-tools = Tools
analysis-save = Save
analysis-comment = Comment
analysis-promote = Main line
analysis-delete = Delete
analysis-deleted = Moves deleted.
analysis-pass = Pass
analysis-rotate = Rotate
analysis-mirror = Mirror
analysis-set-up = Set up
analysis-empty-board = New
analysis-play-on = Play on
analysis-saved = Saved to Games.
analysis-earlier-kept = Your earlier analysis is in Games.
analysis-earlier-not-kept = Your earlier analysis could not be saved.
analysis-too-large-to-keep = These changes could not be saved. Export them as SGF to keep them.
analysis-not-found = That game could not be found on this device.
analysis-setting-up = Set up
analysis-set-up-help = Tap to add a piece, and again to remove it.
analysis-brush = Add
analysis-to-move = To move
analysis-rules = Rules
analysis-clear = Clear

## Room

room-invite = Invite a friend
room-title = Game with a friend
room-by-link = Play by link
room-qr-code = QR code of the link
room-friend = Friend
room-host = Host
room-guest = Guest
room-away = Away
room-not-here = Not here yet
room-game-number = Game { $number }
room-watchers = { $count } watching
room-connecting = Connecting…
room-reconnecting = Reconnecting…
room-unreachable = The server cannot be reached. This page keeps trying.
room-game-is-safe = The connection was lost. The game is safe.
room-move-is-kept = Your move is kept, and will be sent by itself.
room-cannot-open = This room cannot be opened
room-no-server = This site has no room server. You can still play a friend by sending links.
room-send-invitation = Send the link, or let your friend scan the code.
room-invitation-help = Your friend plays by opening this link. Once they have moved, anyone else who opens it watches.
room-waiting = Your friend’s move
room-watching = You are watching. If a seat is yours, use More › Move my seat where you played.
room-seat-is-open = You are watching: someone else opened the link after you.
room-you-lost = You lost
room-wait = It is your friend’s turn.
room-joined = Your friend has joined.
room-seat-taken = The link was opened somewhere else, which now has your seat.
room-sides-swapped = New game: you have swapped sides.
room-rearranged = Your friend changed the game’s options.
room-declined = Your friend declined.
room-overtaken = The game changed first, so your move was not played.
room-too-late = The game changed first. Please try again.
room-draw = Draw
room-accept = Accept
room-decline = Decline
room-withdraw = Cancel
room-rematch = Rematch
room-review = Review
room-take-seat = Play here
room-options = Game options
room-show-link = Link and QR code
room-leave = Leave the room
room-resign-question = Resign as { $colour }?
room-play-on = Play on
room-your-name = Your name
room-name-help = Shown to your friend and to anyone watching.
room-save = Save
room-restarts = clears the board
room-move-then-send = Make your move, and you get a link to send.
room-send-link = Send the link
room-send-link-help = Your friend opens it, moves, and sends you one back.
room-send-result = Send the link to show your friend.
room-you = You
room-you-won = You won!
room-your-move = Your move
room-you-are = You are { $colour }.
room-friend-opens = Your friend is taking their turn in the opening.
room-is-away = Your friend is away, and will see the game on returning.
room-more = More
room-undo = Undo
room-pass = Pass
room-resign = Resign
room-resign-help = You lose this game, and your friend wins it.
room-you-play = You play
room-asked-undo = You asked to take back your move.
room-asked-draw = You offered a draw.
room-asked-rematch = You asked for a rematch.
room-offered-undo = Your friend asks to take back a move.
room-offered-draw = Your friend offers a draw.
room-offered-rematch = Your friend wants a rematch.
room-no-such-room = It has expired, or the link is mistyped or cut short.
room-too-many-rooms = Too many rooms were opened from your network. Try again later.
room-too-many-connections = Too many rooms are open on your network. Close a few tabs.
room-too-fast = The server was sent too much at once.
room-other-version = This page and the server are different versions. Update the app.
room-unplayable = The link’s game is already over, or too long.
room-unavailable = The server is restarting or busy. The game is safe.
room-refused = The server refused the request.
room-you-are-black = You are Black.
room-you-are-white = You are White.
room-days-a-move = { $count ->
    [one] { $count } day a move
    *[other] { $count } days a move
    }
room-seconds = { $count ->
    [one] { $count } second
    *[other] { $count } seconds
    }
room-minutes = { $count ->
    [one] { $count } minute
    *[other] { $count } minutes
    }
room-hours = { $count ->
    [one] { $count } hour
    *[other] { $count } hours
    }
room-days = { $count ->
    [one] { $count } day
    *[other] { $count } days
    }
room-ask-name = Tell your friend who you are.
room-add-name = Add your name
room-gone = This room is closed, but your game is safe
room-gone-help = This device kept every move. Carry on from here, and send your friend the new link.
room-carry-on = Carry on
room-react = Send a reaction
room-mute = Mute reactions
room-move-seat = Move my seat
room-move-seat-help = Open this private link on your other device, or in another browser. Keep it to yourself: whoever has it plays as you.
room-leave-note = takes it off Playing now
room-leave-game = Leave the game
room-hello = 😀 Hello!
room-good-luck = 😉 Good luck
room-nice-move = 😎 Nice move
room-wow = 😮 Wow
room-oops = 😅 Oops
room-good-game = 😊 Good game
room-their-move = Waiting
room-invited = Invited
room-by-link-short = By link
room-not-heard = No news from the server yet
room-expired = room expired
room-time-is-up = time is up
room-time-left = { $time } left
room-time-ago = { $time } ago
room-just-now = just now
room-playing-now = Playing now
room-next-game = Next game
room-abandon = End without a result
room-said = { $name }: { $words }
