### Russian, model-translated.

## Common

common-app-name = Inarow
common-games = Игры
common-play = Играть
common-puzzles = Задачи
common-settings = Настройки
common-notices = Уведомления
common-close = Закрыть
common-dismiss = Скрыть
common-retry = Повторить
common-loading = Загрузка…
common-page-failed = Не удалось загрузить страницу. Проверьте подключение.
common-not-found = Такой страницы нет
common-not-found-help = Возможно, адрес набран с ошибкой или обрезан. Ваши партии на месте.
common-not-saved = Не сохранено: хранилище браузера недоступно или заполнено. Играть всё равно можно.
common-set-aside = Сохранение повреждено или сделано в более новой версии. Оно отложено, но не удалено.
common-update-ready = Готова новая версия.
common-update = Обновить
common-link = Ссылка
common-copy-link = Копировать
common-send-link = Отправить…
common-copied = Ссылка скопирована.
common-copy-by-hand = Не удалось скопировать. Выделите ссылку и скопируйте её вручную.
common-library = Партии
common-waiting = , { $count ->
    [one] { $count } партия ждёт
    [few] { $count } партии ждут
    [many] { $count } партий ждут
   *[other] { $count } партий ждут
    } вашего хода
common-two-sentences = { $first } { $second }
common-done = Готово
common-cancel = Отмена

## Before the app starts, or if it cannot. These are plain text, with no placeholders.

start-waiting = Крестики-нолики и гомоку — с другом или с компьютером. Готовим доску…
start-stopped = Работа Inarow прервана
start-no-wasm = Нужен WebAssembly, а в этом браузере он отключён. Если на iPhone включён режим блокировки, добавьте сайт в исключения в настройках веб-сайта в Safari.
start-old-browser = Браузер устарел. Для Inarow нужен Safari 16.4, Chrome 108, Firefox 121 или новее.
start-download = Не удалось загрузить приложение. Проверьте подключение.
start-crash = В приложении произошёл сбой. Сохранённые партии не пострадали.

## Board

board-board = Доска { $size } на { $size }
board-cell = { $point }, { $content }
board-last-cell = { $point }, { $content }, последний ход
board-cell-with-note = { $cell }, { $note }
board-empty = пусто
board-forbidden = фол
board-tap-again = Нажмите { $point } ещё раз, чтобы сделать ход.
board-place = Сыграть { $point }
board-played = { $colour } сыграли { $point }.{" "}
board-passed = { $colour } спасовали.{" "}
board-to-move = { $colour } ходят
board-goal = { $count } в ряд — победа.
board-wins = Победа: { $name }
board-draw = Ничья
board-ended = Партия окончена
board-in-a-row-after = { $count } в ряд · { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
    }
board-across = { $count } в ряд
board-down = { $count } по вертикали
board-diagonal = { $count } по диагонали
board-full = Доска заполнена
board-resigned = { $colour } сдались
board-timed-out = { $colour } просрочили время
board-agreed = По соглашению
board-no-result = Без результата
board-square-taken = Эта клетка занята.
board-pass = Пас
board-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
    [many] { $count } ходов
   *[other] { $count } ходов
    }
board-move-list = Ходы
board-as-recorded = Согласно записи
board-fouled = Фол чёрных на { $point }
board-goal-standard = Стандарт: побеждает ряд ровно из пяти.
board-goal-renju = Рэндзю: у чёрных есть запрещённые ходы — фолы.
board-goal-caro = Каро: пятёрка побеждает, если не закрыта с обеих сторон.
board-goal-omok = Омок: нужно ровно пять, вилки 3-3 запрещены.
board-run-length = { $length ->
    [3] Три
    [4] Четыре
    [5] Пять
    [6] Шесть
    [7] Семь
    [8] Восемь
    [9] Девять
   *[other] { $length }
}
board-two-passes = Оба игрока спасовали

## Ultimate tic-tac-toe. A $board is an ultimate-board, and a $colour is X, O, Red or Blue.

ultimate-name = Супер
ultimate-help = Девять малых полей. Занятая вами клетка задаёт поле для следующего хода.
ultimate-goal = Выиграйте три поля в ряд.
ultimate-board = { $place ->
    [top-left] левое верхнее поле
    [top] верхнее поле
    [top-right] правое верхнее поле
    [left] левое поле
    [right] правое поле
    [bottom-left] левое нижнее поле
    [bottom] нижнее поле
    [bottom-right] правое нижнее поле
   *[centre] центральное поле
}
ultimate-next-in = Следующий ход — на { $board }.
ultimate-next-anywhere = Следующий ход — на любое открытое поле.
ultimate-aim = { $colour } попадут на { $board }. Нажмите ещё раз, чтобы сделать ход.
ultimate-aim-anywhere = { $colour } смогут пойти куда угодно. Нажмите ещё раз, чтобы сделать ход.
ultimate-took = { $colour } взяли { $board }.{" "}
ultimate-drew = Никто не взял { $board }.{" "}
ultimate-three-boards = Три поля в ряд
ultimate-all-closed = Все поля закрыты
ultimate-wrong-board = Клетка { $point } не на том поле, которое задал прошлый ход.
ultimate-closed-board = Клетка { $point } — на закрытом поле.
ultimate-play-in = Ходите на { $board }.
ultimate-is-closed = Это поле закрыто.
ultimate-beware = { $colour } могут выиграть, попав на { $board }. Не пускайте их туда!
ultimate-hint-takes = Этот ход берёт поле.
ultimate-hint-saves = Этот ход закрывает ряд на этом поле.
ultimate-hint-denies = Так соперник не сможет взять ни одного поля.
ultimate-sent-to-take = { $colour } попали на { $board } и могли сразу его взять.
ultimate-sent = { $colour } попали на { $board }.
ultimate-freed = { $colour } получили право пойти куда угодно.
ultimate-cell-sends = отправляет на { $board }
ultimate-cell-frees = позволяет сопернику пойти куда угодно
ultimate-cell-won = { $colour } взяли это поле
ultimate-cell-drawn = поле ничейное
ultimate-cell-out-of-play = вне игры

## Vanishing tic-tac-toe

vanishing-name = Исчезающие
vanishing-help = У каждого по три знака. Ставите четвёртый — самый старый исчезает.
vanishing-goal = Три в ряд — победа. У каждого на доске не больше трёх знаков.
vanishing-fading = Бледный знак исчезнет со следующим ходом его хозяина.
vanishing-vanished = Знак на { $point } исчез.{" "}
vanishing-cell-fading = исчезнет следующим
vanishing-repetition = Позиция повторилась три раза
vanishing-trap = ряд через исчезающий знак
vanishing-can-trap = { $colour } могут сыграть { $point } и выиграть на { $fading }: исчезающий знак не помешает.
vanishing-trapped = Это готовит победу на { $point }, когда бледный знак исчезнет.

## Rules

rules-taken = Место { $point } уже занято.
rules-off-board = { $point } — за пределами доски.
rules-forbidden = Ход { $point } запрещён: получится { $foul }.
rules-not-a-point = «{ $text }» — не координата на доске.
rules-bad-move = В ссылке ошибка на ходу { $number }. { $reason }
rules-bad-value = Ссылка не открывается: параметр { $key } здесь не может быть равен «{ $value }».
rules-bad-setup = В ссылке неверная начальная позиция. { $reason }
rules-two-winners = Победный ряд есть у обеих сторон, один из них проходит через { $point }.
rules-too-late = Партия окончена, сыграть { $point } нельзя.
rules-choice-due = Перед ходом { $point } нужно сделать выбор.
rules-tic-tac-toe = Крестики-нолики
rules-gomoku = Гомоку
rules-black = Чёрные
rules-white = Белые
rules-x = Крестики
rules-o = Нолики
rules-red = Красные
rules-blue = Синие
rules-first = Первый
rules-second = Второй
rules-freestyle = Фристайл
rules-standard = Стандарт
rules-renju = Рэндзю
rules-caro = Каро
rules-caro-overline = Каро с длинным рядом
rules-omok = Омок
rules-classic = Классика
rules-variant-of = { $variant } крестики-нолики
rules-run-of = { $game }, { $length } в ряд
rules-freestyle-help = Побеждает ряд из пяти и более камней. Запрещённых ходов нет.
rules-standard-help = Побеждает ряд ровно из пяти. Шесть и больше ставить можно, но это не победа.
rules-renju-help = Чёрным нужно ровно пять, им запрещены вилки 3-3, 4-4 и длинный ряд. У белых запретов нет.
rules-caro-help = Побеждает ряд ровно из пяти, если соперник не закрыл его с обеих сторон.
rules-caro-overline-help = Каро: нужно шесть в ряд или пятёрка, не закрытая с обеих сторон.
rules-omok-help = Так обычно играют в Корее: побеждает ряд ровно из пяти, вилка 3-3 запрещена обоим.
rules-classic-help = Ходите по очереди. Побеждает тот, кто первым построит ряд.
rules-needs-moves = Эта игра начинается только с пустой доски.
rules-overline = длинный ряд (шесть и больше)
rules-double-four = вилка 4-4
rules-double-three = вилка 3-3
rules-no-pass = Здесь пасовать нельзя.
rules-not-now = Сейчас это невозможно.
rules-not-centre = На { $point } нельзя: этот камень ставится в центр доски.
rules-not-within = На { $point } нельзя: этот камень ставится в центральный квадрат { $square }.
rules-not-outside = На { $point } нельзя: этот камень ставится вне центрального квадрата { $square }.
rules-symmetrical = Ход { $point } симметричен предложенному { $other }, то есть это тот же ход.
rules-not-offered = Хода { $point } нет среди предложенных. Выберите камень с буквой.

## Play

play-you = Вы
play-holds-black = Чёрные
play-holds-white = Белые
play-computer = Компьютер
play-player-one = Игрок 1
play-player-two = Игрок 2
play-your-move = Ваш ход
play-turn-of = Ходит { $name }
play-thinking = { $name } думает…
play-stopped = Компьютер не отвечает
play-you-won = Вы выиграли!
play-seeking-hint = Ищем хороший ход…
play-hint-point = Попробуйте { $point }.
play-hint-choice = Выберите «{ $choice }».
play-engine-down = Компьютер не запустился или не отвечает. Вдвоём играть по-прежнему можно.
play-no-network = Компьютеру ещё не удалось загрузить свою нейросеть, поэтому пока он играет чуть слабее.
play-caught-up = Партия продолжилась в другой вкладке.
play-back-to-my-game = К моей партии
play-undo = Назад
play-redo = Вперёд
play-hint = Совет
play-more = Ещё
play-new-game = Новая
play-play-again = Сыграть ещё
play-review = Разбор
play-share = Отправить
play-reset-score = Сбросить счёт
play-end-game = Закончить без результата
play-opponent = Соперник
play-two-players = Вдвоём
play-level = Уровень
play-think-time = Время на ход
play-seconds = { $count } с
play-rule = Правила
play-board-size = Доска
play-run-length = Ряд для победы
play-start = Начать
play-leaves-game = текущая партия закончится
play-continue-game = Продолжить
play-at-this-level = на этом уровне
play-online = Онлайн
play-online-help = Вы получите ссылку для друга. Регистрация никому не нужна.
play-invite = Пригласить друга
play-choose-opponent = Выберите соперника
play-tap-to-start = Сделайте первый ход
play-you-lost = Вы проиграли
play-game-waits = Вас ждёт ваша партия.
play-go-back = Вернуться
play-looking-back = Ход { $number }
play-tap-to-return = Нажмите на доску, чтобы вернуться к игре.
play-hint-square = Попробуйте отмеченную клетку.
play-again = Ещё раз
play-challenge = Играть: { $name }
play-resign-as = { $colour } сдаются
play-versus = { $one } — { $two }
play-draws = { $count ->
    [one] { $count } ничья
    [few] { $count } ничьи
    [many] { $count } ничьих
   *[other] { $count } ничьих
    }
play-stars = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
    [many] { $count } звёзд
   *[other] { $count } звёзд
    } из 3
play-star-unaided = Ещё звезда: без советов и возврата ходов
play-star-second = Ещё звезда: то же, но начинает соперник
play-star-win = Ещё звезда: победите. У крестиков есть выигрыш.
play-variant = Вид игры
play-how-to = Научиться за пару ходов
play-laying-stones = Ищем равную позицию…
play-coach-for = { $name }: с тренером
play-head-start = Фора
play-extra-stones = { $name }: { $count ->
    [one] { $count } камень
    [few] { $count } камня
    [many] { $count } камней
   *[other] { $count } камней
    }
play-face-to-face = Лицом к лицу
play-face-to-face-help = Для планшета, который лежит между вами.
play-options = Правила, дебют и часы
play-who-starts = Кто начинает
play-start-from = Первые камни
play-empty-board = Нет
play-balanced = Случайная равная позиция
play-timed = с часами
play-you-start = начинаете вы
play-you-follow = начинает соперник
play-starts = начинает { $name }
play-marked = Отметка стоит на { $point }.{" "}

## Threats

threats-four = { $colour } построили четвёрку от { $from } до { $to }.
threats-one-short = { $colour } могут выиграть одним ходом: { $point }.
threats-open-three = { $colour } построили открытую тройку от { $from } до { $to }.
threats-can-make = { $colour } могут сыграть { $point }, и получится { $tactic }.
threats-trap = { $colour } могут поставить четвёрку на { $point }, а закрыть её на { $forbidden } нельзя: фол.
threats-five = пятёрка
threats-full-line = полный ряд
threats-open-four = открытая четвёрка
threats-double-four = вилка 4-4
threats-four-three = вилка 4-3
threats-double-three = вилка 3-3
threats-fork = вилка
threats-forbidden-trap = четвёрка, которую не закрыть без фола
threats-open-four-means = Дальше — открытая четвёрка, а её уже не закрыть.
threats-double-four-means = Это две четвёрки сразу, а закрыть можно только одну.
threats-four-three-means = Четвёрку придётся закрыть, и тройка останется открытой.
threats-double-three-means = Это две открытые тройки сразу, обе не закрыть.
threats-fork-means = Это два пути к победе, а закрыть можно только один.
threats-by-fours = { $colour } выигрывают серией шахов: сначала { $point }, в конце — { $tactic }.
threats-by-threats = { $colour } выигрывают серией угроз: сначала { $point }, в конце — { $tactic }.
threats-by-quiet-move = { $colour } выигрывают форсированно: тихий ход { $point } готовит атаку, в конце — { $tactic }.
threats-by-plan = { $colour } выигрывают форсированно: сначала { $point }, в конце — { $tactic }.
threats-does-not-stop = { $threat } { $play } от этого не спасает.
threats-wins-now = { $play } выигрывает партию.
threats-wins-with = { $play } — это { $tactic }. Сопернику уже не спастись.
threats-wins-in = { $play } форсированно выигрывает за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
    }.
threats-holds = { $play } держит позицию: форсированного выигрыша у соперника не найдено.
threats-escapes = { $play } упускает выигрыш. { $colour } отвечают { $answer }.
threats-draws = { $play } даёт только ничью.
threats-may-win = { $play }, возможно, тоже выигрывает, но доказать это не удалось.
threats-may-lose = { $play } оставляет очень мало шансов, хотя проигрыш не доказан.

## Settings

settings-language = Язык
settings-theme = Тема
settings-automatic = Авто
settings-light = Светлая
settings-dark = Тёмная
settings-pieces = Знаки в крестиках-ноликах
settings-marks = X и O
settings-discs = Красные и синие
settings-paper = Каро на листе в клетку
settings-paper-help = Крестики и нолики в клетках вместо камней.
settings-coach = Тренер
settings-coach-off = Выкл.
settings-coach-both = Оба
settings-coach-help = Показывает игроку его выигрыши и угрозы соперника. В игре с компьютером помогает вам.
settings-aim-first = Ход в два нажатия
settings-aim-first-help = Если клетки мелкие, первое нажатие выбирает место, а второе делает ход.
settings-move-numbers = Номера ходов на камнях
settings-sound = Звук
settings-vibration = Вибрация
settings-privacy = Без регистрации и слежки. Партии хранятся в этом браузере; резервную копию можно сделать в разделе «Партии».
settings-version = Inarow { $number } · лицензия MIT
settings-language-failed = Не удалось загрузить язык. Проверьте подключение.
settings-coach-is-off = Включите, и он предупредит об угрозах.

## Level

level-beginner = Новичок
level-casual = Любитель
level-keen = Знаток
level-club = Разрядник
level-expert = Эксперт
level-master = Мастер
level-forgets = Забывает защищаться
level-blocks = Защищается, но не видит вилок
level-perfect = Не проигрывает на 3×3
level-careless = Часто упускает шансы
level-careful = Немного думает наперёд
level-flawless = Никогда не ошибается
level-stops-threes = Закрывает открытые тройки
level-plans = Видит на несколько ходов
level-sets-traps = Находит серии шахов
level-rarely-slips = Редко ошибается
level-full-strength = В полную силу

## Opening

opening-rule = Дебютный регламент
opening-plain = Нет
opening-swap2 = Swap2
opening-swap1 = Смена после 1-го хода
opening-pro = Pro
opening-long-pro = Long Pro
opening-rif = RIF
opening-yamaguchi = Ямагути
opening-soosyrv = Соосырв-8
opening-taraguchi = Тарагути-10
opening-plain-help = У чёрных преимущество. Дебютный регламент уравнивает шансы.
opening-swap2-help = Один игрок ставит три камня, а другой выбирает цвет или добавляет ещё два.
opening-swap1-help = После первого камня второй игрок выбирает цвет.
opening-pro-help = Чёрные начинают в центре, а свой второй камень ставят вне центрального квадрата { $square }.
opening-rif-help = После трёх камней второй игрок может сменить цвет. Затем чёрные предлагают два пятых хода, а белые оставляют один.
opening-yamaguchi-help = Первый игрок ставит три камня и называет, сколько пятых ходов предложат чёрные. Второй может сменить цвет.
opening-soosyrv-help = Смена цвета после третьего и четвёртого камня. Белые заказывают до восьми пятых ходов и оставляют один.
opening-taraguchi-help = Смена цвета после каждого из первых пяти камней или десять пятых ходов на выбор.
opening-named = { $code ->
    [D1] 1-й вертикальный
    [D2] 2-й вертикальный
    [D3] 3-й вертикальный
    [D4] 4-й вертикальный
    [D5] 5-й вертикальный
    [D6] 6-й вертикальный
    [D7] 7-й вертикальный
    [D8] 8-й вертикальный
    [D9] 9-й вертикальный
    [D10] 10-й вертикальный
    [D11] 11-й вертикальный
    [D12] 12-й вертикальный
    [D13] 13-й вертикальный
    [I1] 1-й диагональный
    [I2] 2-й диагональный
    [I3] 3-й диагональный
    [I4] 4-й диагональный
    [I5] 5-й диагональный
    [I6] 6-й диагональный
    [I7] 7-й диагональный
    [I8] 8-й диагональный
    [I9] 9-й диагональный
    [I10] 10-й диагональный
    [I11] 11-й диагональный
    [I12] 12-й диагональный
    [I13] 13-й диагональный
   *[other] { $code } { $name } { $characters }
}
opening-black-stone = чёрный камень
opening-white-stone = белый камень
opening-place = Поставьте { $stone }.
opening-place-centre = Поставьте { $stone } в центр доски.
opening-place-within = Поставьте { $stone } в квадрат.
opening-place-outside = Поставьте { $stone } вне выделенного квадрата.
opening-keep-even = Держите равенство: возможна смена цвета.
opening-choose = Выберите цвет, у которого позиция лучше.
opening-choose-or-add = Выберите цвет или добавьте два камня и передайте выбор сопернику.
opening-choose-or-offer = Выберите цвет или оставайтесь за чёрных и предложите десять пятых ходов.
opening-name-count = Сколько пятых ходов предложат чёрные? Чем больше, тем им труднее.
opening-offer = Предложите { $count ->
    [1] ещё один пятый ход
    [one] { $count } пятый ход
    [few] { $count } пятых хода
    [many] { $count } пятых ходов
   *[other] { $count } пятых ходов
    }. Белые оставят самый слабый.
opening-keep = Нажмите на камень с буквой, худший для чёрных. Останется только он.
opening-take-black = Чёрные
opening-take-white = Белые
opening-add-two = Ещё два
opening-offer-ten = 10 пятых
opening-you-move = ваш ход
opening-they-move = ход соперника
opening-they-choose = выбор соперника
opening-took = Цвет выбран. { $colour } — { $name }.

## Clock

clock-clock = Часы
clock-none = Без часов
clock-custom = Свой контроль
clock-control = { $minutes } мин + { $increment } с
clock-minutes = Минут каждому
clock-increment = Добавка за ход, в секундах
clock-time-left = Осталось времени
clock-days = { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дней
    }

## Picture

picture-of = Диаграмма партии: { $caption }
picture-save = Сохранить картинку
picture-share = Отправить картинку и ссылку

## Coach

coach-win-now = { $colour } могут выиграть отмеченным ходом.
coach-one-short = { $colour } в одном ходе от победы. Закройте ряд!
coach-fork = { $colour } могут поставить вилку: два пути к победе.

## Hint

hint-wins = Этот ход выигрывает партию.
hint-makes = Получится { $tactic }.
hint-blocks-four = Этот ход закрывает четвёрку.
hint-blocks-line = Этот ход закрывает ряд.
hint-blocks-three = Этот ход закрывает открытую тройку.
hint-prevents = Так у соперника не получится { $tactic }.
hint-makes-four = Получится четвёрка, и сопернику придётся её закрыть.
hint-makes-three = Получится открытая тройка.
hint-threatens = Сопернику будет грозить { $tactic }.
hint-keeps-chances = Этот ход даёт вам лучшие шансы.
hint-builds = Так у вас больше всего способов построить ряд.

## Puzzles

puzzles-rated = На рейтинг
puzzles-mistakes = Мои ошибки
puzzles-lessons = Уроки
puzzles-puzzle-title = Задача · { $rule }
puzzles-daily-title = Задача дня
puzzles-rating = Ваш рейтинг: { $rating }
puzzles-lesson-of = Урок { $number } из { $count }
puzzles-to-learn = Осталось выучить: { $count }
puzzles-lesson-offer = Впервые в гомоку? Пройдите восемь коротких уроков.
puzzles-start-lessons = Начать
puzzles-to-win = { $side ->
    [black] Выиграйте за чёрных
    [white] Выиграйте за белых
    [x] Выиграйте за крестики
    [o] Выиграйте за нолики
    [red] Выиграйте за красных
   *[blue] Выиграйте за синих
}
puzzles-to-defend = { $colour } защищаются
puzzles-keep-attacking = Продолжайте атаку.
puzzles-find-defence = { $colour } грозят выиграть. Найдите защиту.
puzzles-you-missed = Здесь вы упустили выигрыш.
puzzles-you-lost = Здесь ваш ход привёл к поражению. Найдите защиту.
puzzles-good-move = Хороший ход
puzzles-answered = { $colour } отвечают { $play }.
puzzles-still-threatened = Это лишь отсрочка. { $colour } закрылись, теперь защищайтесь.
puzzles-look-for = Здесь решает { $idea }.
puzzles-threatens = { $colour } грозят выиграть. Их замысел — { $idea }.
puzzles-look-within = Ищите в квадрате от { $low } до { $high }.
puzzles-play-at = Сыграйте { $point }.
puzzles-checking = Проверяем { $play }…
puzzles-loses = { $play } проигрывает
puzzles-not-this = Не этот ход
puzzles-spoken-line = Вариант: { $moves }.{" "}
puzzles-undecided = Неясно
puzzles-undecided-help = Неясно, годится ли { $play }. Это не считается ошибкой, но есть ход надёжнее.
puzzles-no-engine = Компьютер не смог проверить { $play }. Это не считается ошибкой.
puzzles-solved = Решено
puzzles-solved-with-help = Решено не без помощи
puzzles-well-done = Отлично
puzzles-won-by = Победу вам приносит { $idea }.
puzzles-stopped = Вам больше не грозит { $idea }.
puzzles-difficulty = Рейтинг задачи: { $rating }.
puzzles-comes-back = Эта позиция вернётся { $days ->
    [1] завтра
    [one] через { $days } день
    [few] через { $days } дня
    [many] через { $days } дней
   *[other] через { $days } дней
    }.
puzzles-learnt = Эту позицию вы выучили. Больше она не вернётся.
puzzles-restart = Заново
puzzles-skip = Пропустить
puzzles-next = Дальше
puzzles-carry-on = Продолжить
puzzles-try-again = Ещё раз
puzzles-take-back = Вернуть ход
puzzles-look-deeper = Глубже
puzzles-analyse = Анализ
puzzles-load-failed = Задачи не загрузились
puzzles-load-failed-help = Проверьте подключение. Уроки работают и без задач.
puzzles-no-such = Такой задачи нет
puzzles-no-such-help = Возможно, ссылка набрана с ошибкой, обрезана или создана в более новой версии.
puzzles-none-due = Сегодня повторять нечего
puzzles-next-due = Следующая позиция вернётся { $days ->
    [1] завтра
    [one] через { $days } день
    [few] через { $days } дня
    [many] через { $days } дней
   *[other] через { $days } дней
    }.
puzzles-mistakes-help = После разбора партии упущенные выигрыши и проигрывающие ходы становятся здесь задачами. Каждая возвращается, пока вы её не выучите.
puzzles-rule = Правила
puzzles-practise = Задачи по темам
puzzles-all-themes = Все темы
puzzles-solved-of = Вы решили { $solved ->
    [one] { $solved } задачу
    [few] { $solved } задачи
    [many] { $solved } задач
   *[other] { $solved } задач
    } из { $count }.
puzzles-done = ✓ готово
puzzles-stage = { $stage ->
    [five] Постройте пятёрку
    [open-fours] Открытые четвёрки
    [double-fours] Вилки 4-4
    [threes] Вилки 3-3
    [four-three] Вилки 4-3
    [defence] Отбейте атаку
    [fours] Шах за шахом
    [threats] Угроза за угрозой
    [traps] Выигрыш фолом
    [long-fours] Длинные серии шахов
   *[long-threats] Глубокие атаки
}
puzzles-topic = { $topic ->
    [five] Пять в ряд
    [open-four] Открытая четвёрка
    [double-four] Вилка 4-4
    [four-three] Вилка 4-3
    [double-three] Вилка 3-3
    [continuous-fours] Серия шахов
    [continuous-threats] Серия угроз
    [forbidden-trap] Выигрыш фолом
    [quiet-move] Тихие ходы
   *[defend] Защита
}
puzzles-idea = { $theme ->
    [five] { threats-five }
    [open-four] { threats-open-four }
    [double-four] { threats-double-four }
    [four-three] { threats-four-three }
    [double-three] { threats-double-three }
    [continuous-fours] серия шахов
    [continuous-threats] серия угроз
    [quiet-move] тихий ход, готовящий атаку
   *[forbidden-trap] { threats-forbidden-trap }
}
puzzles-today = Сегодня
puzzles-stages = Этапы
puzzles-this-week = На этой неделе
puzzles-solve = Решить
puzzles-again = Ещё раз
puzzles-all = Все задачи
puzzles-themes = Темы
puzzles-due = { $count ->
    [0] Пока нет
    [one] { $count } задача
    [few] { $count } задачи
    [many] { $count } задач
   *[other] { $count } задач
    }
puzzles-lessons-done = { $done } из { $count }
puzzles-streak = { $count ->
    [0] Начните серию
    [one] { $count } день подряд
    [few] { $count } дня подряд
    [many] { $count } дней подряд
   *[other] { $count } дней подряд
    }
puzzles-wins-in = { $colour }: выигрыш за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
    }
puzzles-in-stage = Этап { $number } · решено { $solved } из { $count }
puzzles-rating-change = Ваш рейтинг: { $rating } ({ $change })
puzzles-moves-left = { $moves ->
    [1] Выиграйте одним ходом.
    [one] Есть выигрыш за { $moves } ход.
    [few] Есть выигрыш за { $moves } хода.
    [many] Есть выигрыш за { $moves } ходов.
   *[other] Есть выигрыш за { $moves } ходов.
    }

## Lessons

lessons-wrong-colour = Посмотрите ещё раз: два камня в центре помогают друг другу, а третий стоит далеко.
lessons-title = { $lesson ->
    [fork] Вилка
    [five] Пять в ряд
    [fours] Четвёрки
    [open-threes] Открытые тройки
    [double-threats] Двойные угрозы
    [continuous-fours] Серия шахов
    [renju] Фолы
    [ultimate] Супер крестики-нолики
    [vanishing] Исчезающие крестики-нолики
   *[swap2] Равное начало
}
lessons-prompt = { $step ->
    [fork] Одну угрозу легко закрыть. Найдите ход, который даст два способа построить три в ряд.
    [five] Камни ставят на пересечения линий. Пять в ряд в любом направлении — победа. Достройте пятёрку чёрных.
    [block-four] Четвёрке не хватает одного камня до пятёрки, иногда посередине. У белых четвёрка. Закройте её.
    [open-four] Теперь постройте четвёрку, свободную с обеих сторон, а затем пятёрку.
    [three] Три камня, свободные с обеих сторон, — открытая тройка. Закройте её, иначе белые построят открытую четвёрку.
    [split-three] Открытая тройка бывает и с промежутком. Найдите такую у белых и закройте.
    [double-three] Одну открытую тройку закроют. Найдите ход, который строит сразу две.
    [four-three] Теперь найдите ход, который строит сразу четвёрку и открытую тройку.
    [chain] У белых открытая тройка, но любая ваша четвёрка — это шах, его надо закрыть. Ставьте шах за шахом до победы.
    [foul] В рэндзю чёрным запрещены вилки 3-3, 4-4 и длинный ряд: это фолы. Нажмите на крестик и узнайте, почему там фол.
    [trap] Белые могут этим воспользоваться. Постройте четвёрку, которую чёрным не закрыть без фола.
    [choose] В Swap2 один игрок ставит три камня, а другой выбирает цвет. Чья позиция здесь лучше?
    [send] Соперник занял левую верхнюю клетку, поэтому вы играете на левом верхнем поле. Займите там правую нижнюю.
    [take-board] Три в ряд — и малое поле ваше. Возьмите центральное.
    [three-boards] Три поля в ряд — победа в партии. Возьмите третье.
    [fourth-mark] У каждого только три знака. Бледный исчезнет, когда вы сделаете ход, так что выиграйте без него.
    [fading-trap] Бледный знак соперника вот-вот исчезнет. Стройте ряд через него.
   *[lay-out] Теперь начинаете вы. Поставьте два чёрных камня и один белый так, чтобы вас устроил любой цвет.
}
lessons-moral = { $step ->
    [fork] Это вилка: угроз две, а закрыть можно только одну. Так же выигрывают и в гомоку.
    [five] Пять в ряд — и партия окончена. Диагонали проглядеть легче всего, проверяйте их дважды.
    [block-four] Четвёрку, или шах, нужно закрывать сразу. Кто её ставит, тот и диктует следующий ход.
    [open-four] Это открытая четвёрка. Закроют с одной стороны — пятёрка встанет с другой.
    [three] Закрывайте открытую тройку вплотную к её камням. Через ход будет уже поздно.
    [split-three] Закрыть её можно в промежутке или с любого края. Лучшая защита заодно строит и ваш ряд.
    [double-three] Это вилка 3-3. Белые закроют одну тройку, а другая станет открытой четвёркой.
    [four-three] Это вилка 4-3. Четвёрку нужно закрыть, и на тройку времени не остаётся.
    [chain] Каждая четвёрка добавляла камень для следующей. Это выигрыш серией шахов, по-английски — VCF.
    [foul] Две открытые тройки сразу — это фол. Чёрным для победы нужна вилка 4-3. У белых запретов нет.
    [trap] Вы поймали чёрных на фол: закрыться им нельзя. Играя белыми, стройте ряды через запрещённый пункт.
    [choose] У чёрных большой перевес, поэтому берите их. Если неясно, кто лучше, добавьте два камня и передайте выбор.
    [send] Теперь соперник идёт на правое нижнее поле. Каждый ход задаёт следующее поле — смотрите, куда отправляете.
    [take-board] Поле ваше, и оно закрыто. Кого отправят на закрытое поле, тот ходит на любое открытое.
    [three-boards] Победа! Берите поля, стоящие в ряд, а соперника отправляйте туда, где брать нечего.
    [fourth-mark] Ряд образуют только три последних знака. Доска никогда не заполняется, и игра продолжается.
    [fading-trap] В занятую клетку ходить нельзя, поэтому защиты не было. Следите и за своим бледным знаком.
   *[lay-out] Теперь цвет выбирал бы соперник, поэтому равное начало — самое выгодное. Это был последний урок. Вперёд, к задачам!
}

## Review

review-title = Разбор
review-no-game = В этой ссылке нет партии для разбора. Доиграйте партию и нажмите «Разбор».
review-play-a-game = Сыграть
review-you-beat = { $level } побеждён
review-you-lost-to = Победил { $level }
review-unfinished = Не доиграна
review-summary = Итоги
review-reviewing = Идёт разбор…
review-reviewing-help = Ищем ходы, которые решили партию.
review-engine-down = Разбор прервался. Партию по-прежнему можно листать по ходам.
review-graph = Шансы на победу, ход за ходом
review-move-of = Ход { $number } из { $total }
review-start = Начало
review-numbered-move = Ход { $number }: { $colour }, { $play }
review-even = Шансы примерно равны.
review-drawn = При лучшей игре это ничья.
review-ahead = { $colour } стоят лучше, их шансы — около { $percent }%.
review-winning = { $colour } должны здесь выиграть.
review-sentence = { $words }.
review-decided-at = Партия решилась на { $number }-м ходу.
review-lost-from-the-start = Уже начальная позиция почти не оставляла шансов.
review-recorded-win = { $colour } победили — так указано в записи.
review-lost-by-foul = { $refusal } Чёрные сделали этот ход и проиграли.
review-too-early = Сдаваться было рано.
review-no-mistakes = Грубых ошибок не найдено.
review-lost-the-game = решающая ошибка
review-probably-lost = похоже, проигрыш
review-missed-a-win = упущен выигрыш
review-allowed-a-win = ведёт к проигрышу
review-overlooked = пропущена угроза
review-slipped = неточность
review-chance-fell = { $colour } теряют шансы: было около { $before }%, стало { $after }%.
review-chance-vanished = { $colour } теряют почти все шансы, а было около { $before }%.
review-went-on-to = { $colour } затем сыграли { $point }, а это { $tactic }.
review-could-win-at-once = { $colour } могли выиграть одним ходом.
review-could-win-with = { $colour } могли выиграть форсированно: решает { $tactic }.
review-could-win-by-fours = { $colour } могли выиграть серией шахов за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
    }.
review-could-win-in = { $colour } могли форсированно выиграть за { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
    }, в конце — { $tactic }.
review-find-the-win = Найдёте выигрыш?
review-find-the-win-instead = Сыграете лучше? Тут есть даже форсированный выигрыш.
review-find-the-defence = Найдёте защиту?
review-stop-it = Сможете помешать?
review-find-a-better-move = Найдёте ход получше?
review-well-done = Отлично!
review-look-further = Поищите ещё
review-stops-it = { $play } отбивает эту угрозу, но позиция остаётся очень трудной.
review-only-delays = { $play } — лишь отсрочка. Соперник закроется, а угроза останется.
review-same-move = { $play } — именно так и было сыграно в партии.
review-only-so-much = { $play } оставляет около { $percent }% шансов, а другой ход сохраняет { $best }%.
review-why-it-loses = Опровержение
review-the-win = Выигрыш
review-a-better-move = Ход получше
review-line-step = { $title } · { $number } из { $total }
review-that-makes = Получается { $tactic }.
review-that-wins = Это победа.
review-block-forbidden = Получается четвёрка, а закрыть её на { $point } нельзя: фол.
review-previous-move = Назад
review-next-move = Вперёд
review-next-moment = К ошибке
review-show = Показать
review-back = К партии
review-place = Сыграть
review-play-from-here = Доиграть
review-you-won = Вы выиграли
review-you-lost = Вы проиграли
review-stopped = Компьютер не отвечает
review-chance-of-winning = Шансы
review-to-next-moment = { $place }: следующая ошибка
review-to-summary = { $place }: итоги
review-game-went = В партии было { $play }.
review-mistake = Ход { $number }, { $play }: { $charge }
review-opening-stone = Этот камень поставлен в дебюте.
review-lost-in-the-opening = Уже дебют почти не оставил шансов.
review-lost-to-the-first-move = Преимущество первого хода почти не оставило шансов. Поможет дебютный регламент.
review-good-move = Ход { $number }, { $play }, был хорош: { $merit }.
review-it-made = это { $tactic }
review-it-blocked = он помешал сопернику выиграть
review-it-stopped = после него уже не грозит { $tactic }
review-it-was-sound = позиция не стала хуже

## The library

library-games = { $count ->
    [one] { $count } партия
    [few] { $count } партии
    [many] { $count } партий
   *[other] { $count } партий
    }
library-shown-of = { $shown } из { $all }
library-finished = Завершённые
library-empty = Партий пока нет
library-empty-help = Здесь хранятся все ваши партии. Можно также импортировать партию или попробовать ходы на доске анализа.
library-no-match = Ничего не найдено
library-analysis-board = Доска анализа
library-search = Игрок, турнир, дата…
library-filter = Фильтр
library-filtered = С фильтром
library-all = Все
library-show-all = Показать все
library-show-games = Показать { $count ->
    [one] { $count } партию
    [few] { $count } партии
    [many] { $count } партий
   *[other] { $count } партий
    }
library-order = Сортировка
library-last-added = Недавно добавленные
library-latest-played = Сначала новые
library-earliest-played = Сначала старые
library-by-name = По названию
library-longest = Сначала длинные
library-variant = Игра
library-category = Тип партии
library-level = Уровень
library-result = Результат
library-against-computer = С компьютером
library-two-people = Вдвоём
library-online = Онлайн
library-imported = Импорт
library-won = Победа
library-lost = Поражение
library-drawn = Ничья
library-no-result = Без результата
library-friend = Друг
library-today = Сегодня
library-added-on = Добавлена: { $day }
library-versus = { $first } — { $second }
library-options = Действия: { $game }
library-this-game = Эта партия
library-damaged = Партия повреждена
library-review = Разбор
library-analyse = Анализ
library-continue = Продолжить игру
library-edit = Изменить сведения
library-title = Название
library-event = Турнир
library-date = Дата
library-save = Сохранить
library-delete = Удалить
library-undo = Вернуть
library-deleted = Партия удалена.
library-down = Старые партии сейчас недоступны. Новые по-прежнему сохраняются.
library-unreadable = { $count ->
    [1] Одна партия повреждена или записана в более новой версии. Она сохранена, но не показана.
    [one] { $count } партия повреждена или записана в более новой версии. Такие партии сохранены, но не показаны.
    [few] { $count } партии повреждены или записаны в более новой версии. Они сохранены, но не показаны.
    [many] { $count } партий повреждены или записаны в более новой версии. Они сохранены, но не показаны.
   *[other] { $count } партий повреждены или записаны в более новой версии. Они сохранены, но не показаны.
    }
library-not-changed = Ничего не изменилось: хранилище браузера недоступно или заполнено.

## Backups

backup-title = Копия
backup-help = В копии — ваши партии, прогресс, настройки и места в онлайн-партиях, поэтому никому её не давайте. Восстановление добавляет недостающее и не создаёт повторов.
backup-is-persistent = Браузер будет хранить ваши партии, пока вы не очистите его данные.
backup-not-persistent = Браузер не обещает хранить ваши партии. Он может стереть их, если на устройстве станет мало места.
backup-safari-clears = Safari не обещает хранить ваши партии. Он может стереть их, если не заходить неделю.
backup-at-risk = { $count ->
    [1] У одной партии нет резервной копии, и браузер может её стереть.
    [one] У { $count } партии нет резервной копии, и браузер может их стереть.
    [few] У { $count } партий нет резервной копии, и браузер может их стереть.
    [many] У { $count } партий нет резервной копии, и браузер может их стереть.
   *[other] У { $count } партий нет резервной копии, и браузер может их стереть.
    }
backup-at-risk-in-safari = Если не заходить неделю, Safari может стереть { $count ->
    [1] вашу партию
    [one] { $count } партию
    [few] { $count } партии
    [many] { $count } партий
   *[other] { $count } партий
    }. Сделайте копию или перенесите всё в приложение на экране «Домой».
backup-reminder = Если не заходить неделю, Safari может стереть ваши партии. Сделайте копию в разделе «Партии».
backup-back-up = Сделать копию
backup-moving-to-home-screen = Добавляете Inarow на экран «Домой»? Там приложение будет пустым. Нажмите здесь «Копировать», затем откройте в нём «Партии» и нажмите «Вставить».
backup-new-home-screen-app = Раньше играли в Safari? Откройте «Партии», чтобы всё перенести.
backup-from-safari = Раньше играли в Safari? Откройте там «Партии», затем «Резервная копия» и нажмите «Копировать». Потом вернитесь и нажмите «Вставить».
backup-paste = Вставить
backup-restore-from-file = Восстановить из файла…
backup-restore = Восстановить
backup-holds = В резервной копии { $count ->
    [one] { $count } партия
    [few] { $count } партии
    [many] { $count } партий
   *[other] { $count } партий
    }. Настройки из копии заменят текущие.
backup-partial = Часть партий не удалось прочитать, поэтому копия неполная.
backup-alone = Восстанавливайте копию отдельно, без других файлов.
backup-newer = Копия сделана в более новой версии. Сначала обновите приложение.
backup-damaged = Копия повреждена или обрезана.
backup-saves-not-restored = Часть настроек или прогресса восстановить не удалось.

## Import

import-title = Импорт
import-paste-here = Вставьте ходы, позицию, ссылку, запись или резервную копию
import-choose-files = Выбрать файлы…
import-file-kinds = SGF, .psq, .lib, .pos, .sav, RIF, текст или резервная копия
import-more-notes = И ещё { $count ->
    [one] { $count } похожее замечание
    [few] { $count } похожих замечания
    [many] { $count } похожих замечаний
   *[other] { $count } похожих замечаний
    }.
import-add = Добавить в мои партии
import-added = { $count ->
    [one] Добавлена { $count } партия.
    [few] Добавлены { $count } партии.
    [many] Добавлено { $count } партий.
   *[other] Добавлено { $count } партий.
    }
import-already-here = { $count ->
    [one] { $count } партия здесь уже была.
    [few] { $count } партии здесь уже были.
    [many] { $count } партий здесь уже было.
   *[other] { $count } партий здесь уже было.
    }
import-nothing-new = Ничего нового: все эти партии у вас уже есть.
import-cut-short = { $count ->
    [one] Добавлена только { $count } партия
    [few] Добавлены только { $count } партии
    [many] Добавлено только { $count } партий
   *[other] Добавлено только { $count } партий
    }: хранилище браузера недоступно или заполнено.
import-reader-down = Модуль чтения файлов остановился. Проверьте подключение и попробуйте ещё раз.
import-pick-encoding = Файл не читается как { $label }. Выберите кодировку, в которой имена и заметки выглядят правильно.
import-encoding = Кодировка
import-lines = Эти строки —
import-one-game = Одна партия
import-game-each = Разные партии
encoding-with-users = { $users } ({ $label })
encoding-simplified-chinese = Китайская упрощённая
encoding-traditional-chinese = Китайская традиционная
encoding-japanese = Японская
encoding-korean = Корейская
encoding-russian = Русская
encoding-central-european = Центральноевропейская
encoding-western-european = Западноевропейская
encoding-vietnamese = Вьетнамская

## What is wrong with a file, and what was assumed

records-in-file = { $name }: { $reason }
records-in-game = Партия { $number }. { $note }
records-on-line = Строка { $line }. { $reason }
records-at-move = Ход { $number }. { $reason }
records-unreadable = Не удалось открыть файл.
records-too-many-bytes = За один раз можно прочитать не больше { $megabytes } МБ.
records-too-large = Слишком большой объём. Предел — { $megabytes } МБ, { $moves ->
    [one] { $moves } ход
    [few] { $moves } хода
    [many] { $moves } ходов
   *[other] { $moves } ходов
    } и { $games ->
    [one] { $games } партия
    [few] { $games } партии
    [many] { $games } партий
   *[other] { $games } партий
    }.
records-no-game = Партий не найдено.
records-unknown-format = Неизвестный формат. Подойдут ходы вида «h8 i9», позиция, ссылка, SGF, текст PlayOK или C5, файл .psq, .lib, .pos, .sav или RIF.
records-link-without-game = В этом адресе нет ходов. Сохраните партию с той страницы и импортируйте файл.
records-cut-short = Запись обрывается на середине.
records-unexpected = Здесь не должно быть «{ $text }».
records-out-of-step = Он помечен как «{ $text }» — значит, какой-то ход пропущен или повторён.
records-bad-size = Доски размера «{ $size }» нет. Доски квадратные, со стороной от 3 до 7 или от 9 до 20.
records-late-setup = Камни расставлены после хода { $number }. Расставлять можно только начальную позицию.
records-not-in-encoding = Текст не читается как { $label }.
records-unclear-lines = Здесь { $count ->
    [one] { $count } строка
    [few] { $count } строки
    [many] { $count } строк
   *[other] { $count } строк
    }. Это одна партия или по партии в каждой строке?
records-assumed-size = Размер доски не указан. Выбран { $size }×{ $size }.
records-assumed-rule = Правила не указаны. Выбрано: { $rule }.
records-assumed-turn = Не указано, чей ход. { $colour } ходят по умолчанию.
records-joined-lines = { $count ->
    [one] { $count } строка прочитана
    [few] { $count } строки прочитаны
    [many] { $count } строк прочитано
   *[other] { $count } строк прочитано
    } как одна партия.
records-split-lines = Каждая из { $count ->
    [one] { $count } строки
    [few] { $count } строк
    [many] { $count } строк
   *[other] { $count } строк
    } прочитана как отдельная партия.
records-skipped-lines = { $count ->
    [1] Строка { $line } принята за текст, а не за ходы.
    [one] { $count } строка принята за текст, а не за ходы, начиная со строки { $line }.
    [few] { $count } строки приняты за текст, а не за ходы, начиная со строки { $line }.
    [many] { $count } строк принято за текст, а не за ходы, начиная со строки { $line }.
   *[other] { $count } строк принято за текст, а не за ходы, начиная со строки { $line }.
    }
records-skipped-bytes = После партии { $count ->
    [one] пропущен { $count } байт
    [few] пропущены { $count } байта
    [many] пропущено { $count } байт
   *[other] пропущено { $count } байт
    }.
records-ignored = Эти пометки пропущены: { $names }.
records-cut-variations = { $count ->
    [1] Вариант оборван на ходу { $number }: такой ход невозможен.
    [one] { $count } вариант оборван на невозможном ходу, первый — на ходу { $number }.
    [few] { $count } варианта оборваны на невозможном ходу, первый — на ходу { $number }.
    [many] { $count } вариантов оборвано на невозможном ходу, первый — на ходу { $number }.
   *[other] { $count } вариантов оборвано на невозможном ходу, первый — на ходу { $number }.
    }
records-added-pass = Одна сторона ходит дважды, поэтому ходом { $number } добавлен пас.
records-against-rules = Ход { $number } нарушает правила, но оставлен. { $reason }
records-unclear-result = Из результата «{ $text }» неясно, какой цвет победил, поэтому он не учтён.
records-overruled = Указанный результат не совпадает с позицией. Взят результат на доске.
records-other-note = Часть записи пришлось додумать или пропустить.

## Export

export-title = Экспорт
export-format = Формат
export-picture = Картинка
export-moves = Ходы
export-about-picture = Доска как на экране, с номерами ходов.
export-about-link = Открывает сделанные ходы на доске анализа.
export-about-moves = Главный вариант текстом, без указания правил.
export-about-sgf = Всё: варианты, заметки, игроки и правила.
export-about-psq = Главный вариант для Piskvork, без указания правил.
export-about-cut-line = Запись кончается перед первым ходом, нарушающим правила.
export-losses = Только в SGF можно сохранить: { $parts }.
export-list = { $list }, { $next }
export-loses-variations = варианты
export-loses-comments = заметки
export-loses-set-up = начальную позицию
export-loses-opening = дебютный регламент
export-loses-seating = места игроков
export-loses-result = результат
export-loses-names = имена и дату
export-psq-pass = Ход { $number } — пас, а в .psq его не записать. Выберите SGF.
export-psq-set-up = В .psq не записать расставленную позицию. Выберите SGF.
export-copy = Копировать
export-share = Отправить
export-save = В файл
export-copied = Скопировано.
export-copy-by-hand = Браузер не дал скопировать. Выделите текст выше и скопируйте его вручную.

## The analysis board

analysis-title = Анализ
analysis-back = Назад
analysis-forward = Вперёд
analysis-start = Начало
analysis-move-number = Ход { $number }
analysis-move-in-variation = Ход { $number } · в варианте
analysis-begin-help = Нажмите на доску, чтобы попробовать ход.
analysis-has-variations = , есть варианты
analysis-has-comment = , есть заметка
analysis-variations = Варианты
analysis-against-rule = Не по правилам
analysis-best-moves = Лучшие
analysis-chances = { $colour }: шансы · глубина { $depth }
analysis-evaluation = { $colour }: шансы
analysis-thinking = Идёт расчёт…
analysis-go-deeper = Глубже
analysis-lines = Вариантов
analysis-even-moves = Самые равные ходы
analysis-wins-in = выигрыш в { $moves }
analysis-loses-in = проигрыш в { $moves }
analysis-draws = ничья
analysis-engine-down = Компьютер не отвечает.
analysis-find-win = Выигрыш
analysis-stop = Стоп
analysis-seeking-win = Ищем форсированный выигрыш…
analysis-forced-win = { $colour } выигрывают
analysis-no-win = { $colour }: форсированный выигрыш не найден.
analysis-no-attack = { $colour }: выигрыш атакой не найден. Возможно, есть более медленный.
analysis-unsettled = За это время форсированный выигрыш не найден. Возможно, он есть, но длинный.
analysis-add-line = Добавить
analysis-games-from-here = Мои партии с этой позицией
analysis-no-games-from-here = Ни одна ваша партия не продолжается из этой позиции.
analysis-results = { $first }: { $first_wins ->
    [one] { $first_wins } победа
    [few] { $first_wins } победы
    [many] { $first_wins } побед
   *[other] { $first_wins } побед
    }; { $draws ->
    [one] { $draws } ничья
    [few] { $draws } ничьи
    [many] { $draws } ничьих
   *[other] { $draws } ничьих
    }; { $second }: { $second_wins ->
    [one] { $second_wins } победа
    [few] { $second_wins } победы
    [many] { $second_wins } побед
   *[other] { $second_wins } побед
    }
analysis-games-with = Партии с ходом { $point }
analysis-more-games = Показать ещё
analysis-tools = Меню
analysis-save = Сохранить
analysis-comment = Заметка
analysis-promote = В главный
analysis-delete = Удалить
analysis-deleted = Ходы удалены.
analysis-pass = Пас
analysis-rotate = Повернуть
analysis-mirror = Отразить
analysis-set-up = Расставить
analysis-empty-board = Новая
analysis-play-on = Доиграть
analysis-saved = Сохранено в разделе «Партии».
analysis-earlier-kept = Прежний анализ — в разделе «Партии».
analysis-earlier-not-kept = Не удалось сохранить прежний анализ.
analysis-too-large-to-keep = Не удалось сохранить изменения. Чтобы не потерять их, экспортируйте в SGF.
analysis-not-found = На этом устройстве такой партии нет.
analysis-setting-up = Расстановка
analysis-set-up-help = Нажатие ставит, повторное убирает.
analysis-brush = Ставим
analysis-to-move = Ходят
analysis-rules = Правила
analysis-clear = Очистить

## Room

room-invite = Пригласить друга
room-title = Партия с другом
room-by-link = Игра по ссылке
room-qr-code = QR-код ссылки
room-friend = Друг
room-host = Хозяин
room-guest = Гость
room-away = Не в сети
room-not-here = Ещё не в игре
room-game-number = Партия { $number }
room-watchers = { $count ->
    [one] { $count } зритель
    [few] { $count } зрителя
    [many] { $count } зрителей
   *[other] { $count } зрителей
    }
room-connecting = Подключение…
room-reconnecting = Переподключение…
room-unreachable = Сервер недоступен. Пробуем подключиться снова.
room-game-is-safe = Связь прервалась. Партия сохранена.
room-move-is-kept = Ваш ход сохранён и отправится сам.
room-cannot-open = Комната не открывается
room-no-server = У этого сайта нет сервера комнат. Но с другом можно играть, обмениваясь ссылками.
room-send-invitation = Отправьте ссылку или дайте другу отсканировать код.
room-invitation-help = Чтобы играть, другу нужно открыть эту ссылку. После хода друга все, кто её откроет, станут зрителями.
room-waiting = Ход друга
room-watching = Вы зритель. Если это ваша партия, нажмите «Ещё › Перенести место» там, где играли.
room-seat-is-open = Вы зритель: после вас ссылку открыл кто-то другой.
room-you-lost = Вы проиграли
room-wait = Сейчас ход друга.
room-joined = Друг уже в игре.
room-seat-taken = Ссылку открыли где-то ещё, и ваше место теперь там.
room-sides-swapped = Новая партия: вы поменялись сторонами.
room-rearranged = Друг изменил настройки партии.
room-declined = Ваше предложение отклонено.
room-overtaken = Партия успела измениться, и ваш ход не сделан.
room-too-late = Партия успела измениться. Попробуйте ещё раз.
room-draw = Ничья
room-accept = Принять
room-decline = Отклонить
room-withdraw = Отменить
room-rematch = Реванш
room-review = Разбор
room-take-seat = Играть здесь
room-options = Настройки партии
room-show-link = Ссылка и QR-код
room-leave = Выйти из комнаты
room-resign-question = { $colour } сдаются?
room-play-on = Играть дальше
room-your-name = Ваше имя
room-name-help = Его увидят друг и зрители.
room-save = Сохранить
room-restarts = доска очистится
room-move-then-send = Сделайте ход — и получите ссылку для друга.
room-send-link = Отправьте ссылку
room-send-link-help = Друг откроет её, сделает ход и пришлёт ссылку в ответ.
room-send-result = Отправьте ссылку, чтобы показать другу.
room-you = Вы
room-you-won = Вы выиграли!
room-your-move = Ваш ход
room-you-are = { $colour } — ваша сторона.
room-friend-opens = Сейчас очередь друга в дебюте.
room-is-away = Друг не в сети и увидит партию, когда вернётся.
room-more = Ещё
room-undo = Вернуть
room-pass = Пас
room-resign = Сдаться
room-resign-help = Вы проиграете эту партию, а друг выиграет.
room-you-play = Вы в этой партии
room-asked-undo = Вы попросили вернуть свой ход.
room-asked-draw = Вы предложили ничью.
room-asked-rematch = Вы предложили реванш.
room-offered-undo = Друг просит вернуть ход.
room-offered-draw = Друг предлагает ничью.
room-offered-rematch = Друг предлагает реванш.
room-no-such-room = Её срок истёк, либо ссылка набрана с ошибкой или обрезана.
room-too-many-rooms = Из вашей сети создано слишком много комнат. Попробуйте позже.
room-too-many-connections = В вашей сети открыто слишком много комнат. Закройте несколько вкладок.
room-too-fast = Сервер получил слишком много запросов сразу.
room-other-version = Версии страницы и сервера не совпадают. Обновите приложение.
room-unplayable = Партия по ссылке уже окончена или слишком длинная.
room-unavailable = Сервер занят или перезапускается. Партия сохранена.
room-refused = Сервер отклонил запрос.
room-you-are-black = Вы играете чёрными.
room-you-are-white = Вы играете белыми.
room-days-a-move = { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дней
    } на ход
room-seconds = { $count } с
room-minutes = { $count } мин
room-hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
    [many] { $count } часов
   *[other] { $count } часов
    }
room-days = { $count ->
    [one] { $count } день
    [few] { $count } дня
    [many] { $count } дней
   *[other] { $count } дней
    }
room-ask-name = Представьтесь другу.
room-add-name = Указать имя
room-gone = Комната закрыта, но партия цела
room-gone-help = Все ходы сохранились на этом устройстве. Продолжите отсюда и отправьте другу новую ссылку.
room-carry-on = Продолжить
room-react = Отправить реакцию
room-mute = Скрыть реакции
room-move-seat = Перенести место
room-move-seat-help = Откройте эту личную ссылку на другом устройстве или в другом браузере. Никому её не давайте: с ней можно играть за вас.
room-leave-note = исчезнет из текущих партий
room-leave-game = Выйти из партии
room-hello = 😀 Привет!
room-good-luck = 😉 Удачи
room-nice-move = 😎 Хороший ход
room-wow = 😮 Ого
room-oops = 😅 Ой
room-good-game = 😊 Спасибо за игру
room-their-move = Ход друга
room-invited = Ждём друга
room-by-link-short = По ссылке
room-not-heard = Сервер пока не ответил
room-expired = срок комнаты истёк
room-time-is-up = время вышло
room-time-left = в запасе { $time }
room-time-ago = { $time } назад
room-just-now = только что
room-playing-now = Текущие партии
room-next-game = Следующая партия
room-abandon = Закончить без результата
room-said = { $name }: { $words }
