//! Threats and forced wins, in the words that the coach, reviews and puzzles share.

phrases! {
    four(colour, from, to): "{colour} has a four from {from} to {to}.", "{colour}在 {from} 到 {to} 有四。";
    one_short(colour, point): "{colour} needs only {point} to win.", "{colour}再下 {point} 就赢了。";
    open_three(colour, from, to): "{colour} has an open three from {from} to {to}.", "{colour}在 {from} 到 {to} 有活三。";
    can_make(colour, tactic, point): "{colour} can make {tactic} at {point}.", "{colour}可以在 {point} 下出{tactic}。";
    trap(colour, point, forbidden): "{colour} can make a four at {point}, and the block at {forbidden} is forbidden.",
        "{colour}可以在 {point} 冲四，而挡点 {forbidden} 是禁手。";

    five: "five in a row", "五连";
    full_line: "a full line", "连线";
    open_four: "an open four", "活四";
    double_four: "a double four", "双四";
    four_three: "a four-three", "四三";
    double_three: "a double three", "双活三";
    fork: "a fork", "双杀";
    forbidden_trap: "a four whose block is forbidden", "抓禁手";

    open_four_means: "Next comes an open four, which wins at either end.", "下一手就是活四，两头堵不过来。";
    double_four_means: "That is two fours at once, and only one can be blocked.", "两个四同时出现，只能挡住一个。";
    four_three_means: "The four must be blocked, and the three is left open.", "冲四必须挡，活三就顾不上了。";
    double_three_means: "That is two open threes at once, too many to block.", "两个活三同时出现，挡不过来。";
    fork_means: "That is two ways to win, and only one can be blocked.", "两处都能连成，只能挡住一处。";

    by_fours(colour, point, tactic): "{colour} wins by force with one four after another: {point} leads to {tactic}.",
        "{colour}从 {point} 起连续冲四，最后以{tactic}必胜。";
    by_threats(colour, point, tactic): "{colour} wins by force with one threat after another: {point} leads to {tactic}.",
        "{colour}从 {point} 起连续进攻，最后以{tactic}必胜。";
    by_plan(colour, point, tactic): "{colour} wins by force: {point} leads to {tactic}.",
        "{colour}下 {point} 后必胜，最后形成{tactic}。";

    does_not_stop(threat, play): "{threat} The move {play} does not stop it.", "{threat}{play} 没有挡住。";
    two_sentences(first, second): "{first} {second}", "{first}{second}";
    wins_now(play): "{play} wins the game.", "{play} 直接获胜。";
    wins_with(play, tactic): "{play} makes {tactic}, and wins by force.", "{play} 形成{tactic}，必胜。";
    wins_in(play, moves): "{play} wins by force, in {moves} moves.", "{play} 之后必胜，共 {moves} 手。";
    holds(play): "{play} holds: no forced win was found against it.", "{play} 守住了：没有找到对方的必胜。";
    escapes(play, colour, answer): "{play} lets the win slip: {colour} answers at {answer}.",
        "{play} 放走了胜机：{colour}可以应在 {answer}。";
    draws(play): "{play} only draws.", "{play} 只能下成和棋。";
    may_win(play): "{play} may win too, but that could not be proved.", "{play} 也许也能赢，但没能算清。";
    may_lose(play): "{play} is not proved to lose, but it leaves very little chance.", "{play} 未必输定，但机会已很渺茫。";
}
