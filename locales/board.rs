//! The board, and the state of a game on any page.

phrases! {
    board(size): "Board, {size} by {size}", "棋盘，{size} 路";
    cell(point, content): "{point}, {content}", "{point}，{content}";
    last_cell(point, content): "{point}, {content}, last move", "{point}，{content}，最后一手";
    empty: "empty", "空";
    forbidden: "forbidden", "禁手";
    tap_again(point): "Tap {point} again to place.", "再点一次 {point} 落子。";
    place(point): "Place {point}", "落子 {point}";

    played(colour, point): "{colour} played {point}. ", "{colour}下在 {point}。";
    passed(colour): "{colour} passed. ", "{colour}停了一手。";
    to_move(colour): "{colour} to move", "轮到{colour}";
    goal(count): "{count} in a row wins.", "连成{count}子获胜。";
    wins(colour): "{colour} wins", "{colour}获胜";
    draw: "Draw", "和棋";
    ended: "Game ended", "对局结束";
    in_a_row_after(count, moves): "{count} in a row · {moves} moves", "{count}子连珠 · 共 {moves} 手";
    across(count): "{count} in a row", "横向连成{count}子";
    down(count): "{count} in a column", "纵向连成{count}子";
    diagonal(count): "{count} on the diagonal", "斜向连成{count}子";
    full: "The board is full", "棋盘已满";
    resigned(colour): "{colour} resigned", "{colour}认输";
    timed_out(colour): "{colour} ran out of time", "{colour}超时";
    agreed: "By agreement", "双方同意和棋";
    no_result: "No result", "不计胜负";
}
