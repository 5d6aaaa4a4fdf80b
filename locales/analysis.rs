//! The analysis board.

phrases! {
    title: "Analysis", "分析";
    back: "Back", "后退";
    forward: "Forward", "前进";
    moves: "Moves", "着法";
    start: "Start", "开局";
    pass: "Pass", "停一手";
    move_number(number): "Move {number}", "第 {number} 手";
    begin_help: "Tap the board to try a move.", "点棋盘即可试下。";
    in_variation(place): "{place} · in a variation", "{place} · 变化";
    has_variations: ", has variations", "，有变化";
    has_comment: ", has a comment", "，有注释";
    next_moves: "Variations", "变化";
    beyond_rules: "Against the rule", "不合规则";

    best_moves: "Best moves", "推荐着法";
    chances_for(colour): "Chances for {colour}", "{colour}胜率";
    thinking: "Thinking…", "正在思考…";
    wins_in(moves): "wins in {moves}", "{moves} 手胜";
    loses_in(moves): "loses in {moves}", "{moves} 手负";
    win_badge: "Win", "胜";
    engine_down: "The computer has stopped. Make a move to try again.", "电脑暂时无法分析，走一手再试。";
    find_win: "Find a win", "算必胜";
    stop: "Stop", "停止";
    seeking_win: "Looking for a forced win…", "正在寻找必胜着法…";
    forced_win(colour): "{colour} wins by force", "{colour}必胜";
    no_win(colour): "No forced win found for {colour}.", "没有找到{colour}的必胜着法。";
    no_attack(colour): "{colour} cannot win by threats alone. A quiet move may still win.",
        "{colour}无法靠连续进攻取胜，但也许另有胜法。";
    unsettled: "No forced win found in the time. There may be a long one.", "限时内没有找到必胜，也许还有更长的胜法。";
    add_line: "Add line", "加入变化";

    comment: "Comment", "注释";
    promote: "Make main line", "设为主线";
    delete: "Delete from here", "删除此手及之后";
    deleted: "Moves deleted.", "着法已删除。";
    rotate: "Rotate", "旋转";
    mirror: "Mirror", "镜像";
    set_up: "Set up a position", "摆局面";
    new_board: "Empty board", "清空重来";
    play_from_here: "Play from here", "从这里开始下";
    save: "Save to my games", "存入我的对局";
    saved: "Saved to My games.", "已存入“我的对局”。";
    earlier_kept: "Your earlier analysis is in My games.", "之前的分析已存入“我的对局”。";
    earlier_not_kept: "Your earlier analysis could not be saved.", "之前的分析未能保存。";
    too_large_to_keep: "These changes could not be saved. Export them as SGF to keep them.", "这些更改未能保存，请导出为 SGF 以免丢失。";
    not_found: "That game could not be found on this device.", "在这台设备上找不到那局棋。";

    setting_up: "Set up", "摆局面";
    set_up_help: "Tap to add a piece, and again to remove it.", "点一下摆子，再点一下拿走。";
    brush: "Add", "摆放";
    to_move: "To move", "轮到";
    rules: "Rules", "规则";
    clear: "Clear", "清空";
    cancel: "Cancel", "取消";
}
