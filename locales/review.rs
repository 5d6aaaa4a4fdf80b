//! The review page.

phrases! {
    title: "Review", "复盘";
    no_game: "There is no game to review in this link. Finish a game, then tap Review.",
        "这个链接里没有可复盘的对局。下完一局后点“复盘”即可。";
    play_a_game: "Play a game", "去下一局";
    you_beat(level): "You beat {level}", "你赢了电脑（{level}）";
    you_lost_to(level): "You lost to {level}", "你输给了电脑（{level}）";
    unfinished: "Unfinished", "未下完";
    summary(result, moves): "{result} · {moves} moves", "{result} · {moves} 手";
    reviewing: "Reviewing…", "正在复盘…";
    reviewing_help: "Looking for the moves that mattered.", "正在寻找关键的几手。";
    engine_down: "The review could not go on. You can still step through the game.", "复盘无法继续，但仍可逐手查看对局。";
    graph: "Chances of winning, move by move", "每一手的胜率";
    move_of(number, total): "Move {number} of {total}", "第 {number} 手，共 {total} 手";

    start: "The start", "开局";
    numbered_move(number, colour, play): "Move {number}: {colour}, {play}", "第 {number} 手：{colour} {play}";
    a_pass: "a pass", "停一手";
    even: "The chances are about even.", "双方机会相当。";
    ahead(colour, percent): "{colour} is ahead, with a chance of about {percent}%.", "{colour}占优，胜率约 {percent}%。";
    winning(colour): "{colour} should win from here.", "{colour}已是胜势。";
    sentence(words): "{words}.", "{words}。";
    decided_at(number): "The game was decided at move {number}.", "胜负在第 {number} 手决定。";
    lost_from_the_start: "The starting position already left almost no chance.", "起始局面就几乎没有机会了。";
    recorded_win(colour): "The record gives the game to {colour}.", "棋谱记为{colour}胜。";
    lost_by_foul(refusal): "{refusal} Black played there, and so lost.", "{refusal}黑棋下在那里，因此判负。";
    too_early: "It was too early to give up.", "认输认得太早了。";
    no_mistakes: "No large mistake was found.", "没有发现大的失误。";

    lost_the_game(number, play): "Move {number}, {play}, lost the game", "第 {number} 手 {play} 是败着";
    probably_lost(number, play): "Move {number}, {play}, probably lost it", "第 {number} 手 {play} 多半是败着";
    missed_a_win(number, play): "Move {number}, {play}, missed a win", "第 {number} 手 {play} 错过胜机";
    allowed_a_win(number, play): "Move {number}, {play}, allowed a win", "第 {number} 手 {play} 给了对方胜机";
    overlooked(number, play): "Move {number}, {play}, missed a threat", "第 {number} 手 {play} 漏看了威胁";
    slipped(number, play): "Move {number}, {play}, was a slip", "第 {number} 手 {play} 是失误";
    chance_fell(colour, before, after): "{colour}’s chance fell from about {before}% to {after}%.",
        "{colour}的胜率从约 {before}% 降到了 {after}%。";
    chance_vanished(colour, before): "{colour}’s chance fell from about {before}% to almost none.",
        "{colour}的胜率从约 {before}% 降到几乎为零。";
    went_on_to(colour, tactic, point): "{colour} went on to make {tactic} at {point}.", "{colour}后来在 {point} 下出了{tactic}。";
    could_win_at_once(colour): "{colour} could have won with one move.", "{colour}本来一手就能赢。";
    could_win_with(colour, tactic): "{colour} could have won by force, with {tactic}.", "{colour}本来可以用{tactic}取胜。";
    could_win_by_fours(colour, moves): "{colour} could have won in {moves} moves, with one four after another.",
        "{colour}本来可以连续冲四，{moves} 手取胜。";
    could_win_in(colour, moves, tactic): "{colour} could have won by force in {moves} moves, building up to {tactic}.",
        "{colour}本来有 {moves} 手的必胜，最后形成{tactic}。";
    find_the_win: "Can you find the win?", "你能找到胜法吗？";
    find_the_win_instead: "Can you do better? There is even a forced win.", "你能下得更好吗？其实这里还有胜法。";
    find_the_defence: "Can you find the defence?", "你能找到防守的办法吗？";
    stop_it: "Can you stop it?", "你能挡住吗？";
    find_a_better_move: "Can you find a better move?", "你能找到更好的一手吗？";

    find_better(play, question): "The game went {play}. {question}", "实战下的是 {play}。{question}";
    checking(play): "Checking {play}…", "正在计算 {play}…";
    well_done: "Well done!", "好棋！";
    not_this_one: "Not this one", "这手不行";
    look_further: "Keep looking", "再找找看";
    stops_it(play): "{play} stops that threat, though the game stays very hard.", "{play} 挡住了这个威胁，不过局面仍然很难。";
    only_delays(play): "{play} only gains time. Once it is blocked, the threat is still there.", "{play} 只是拖延：对方挡住之后，威胁还在。";
    same_move(play): "{play} is the move that was played in the game.", "{play} 就是实战下的那一手。";
    only_so_much(play, percent, best): "{play} leaves a chance of about {percent}%. Another move keeps {best}%.",
        "{play} 的胜率约 {percent}%，另有一手能保持 {best}%。";

    why_it_loses: "Why it loses", "为什么会输";
    the_win: "The win", "胜法";
    a_better_move: "A better move", "更好的一手";
    line_step(title, number, total): "{title} · {number} of {total}", "{title} · {number}/{total}";
    that_makes(tactic): "That makes {tactic}.", "形成{tactic}。";
    that_wins: "That wins the game.", "获胜。";
    block_forbidden(point): "That makes a four, and the block at {point} is forbidden.", "这是冲四，而挡点 {point} 是禁手。";

    previous_move: "Previous move", "上一手";
    next_move: "Next move", "下一手";
    next_moment: "Next mistake", "下一处失误";
    next_moment_of(count): "{count}: next mistake", "{count}：下一处失误";
    show: "Show", "演示";
    try_again: "Try again", "再试一次";
    back: "Back", "返回";
    place: "Place", "落子";
    play_from_here: "Play from here", "从这里下";
}
