//! My games, import, export and backup.

use super::pick;
use crate::{
    controller::library::{Source, Standing},
    platform::calendar::Day,
};

phrases! {
    title: "My games", "我的对局";
    empty: "No games yet", "还没有对局";
    empty_help: "Every game you play is kept here. You can also import one, or try out moves on the analysis board.",
        "你下过的每一局都会保存在这里。也可以导入棋谱，或在分析棋盘上摆棋。";
    no_match: "No game matches", "没有符合条件的对局";
    shown_of(shown, all): "{shown} of {all}", "{shown} / {all} 局";
    search: "Name or title", "搜索姓名或标题";
    filter: "Filter", "筛选";
    filtered: "Filter ●", "筛选 ●";
    any: "All", "全部";
    game_and_rule: "Game", "棋种与规则";
    kind_of_game: "Played", "来源";
    result: "Result", "结果";
    clear_filter: "Show all", "显示全部";
    done: "Done", "完成";
    friend: "Friend", "朋友";
    versus(first, second): "{first} – {second}", "{first} 对 {second}";
    options(game): "Options: {game}", "更多操作：{game}";
    this_game: "This game", "这一局";
    damaged: "This game is damaged", "这局棋已损坏";
    analyse: "Analyse", "分析";
    board: "Board", "分析棋盘";
    continue_game: "Continue playing", "继续下";
    delete: "Delete", "删除";
    undo: "Undo", "撤销";
    deleted: "Game deleted.", "对局已删除。";
    library_down: "Your earlier games cannot be read just now. New games are still kept.",
        "暂时无法读取以前的对局，新的对局仍会保留。";
    unreadable(count): "Games that are damaged or from a newer version are kept but not shown: {count}.",
        "有 {count} 局已损坏或来自更新的版本，仍保留，但不显示。";
    not_changed: "Nothing was changed: this browser’s storage is blocked or full.", "未作任何更改：浏览器存储已满或被禁用。";

    results: "Results", "战绩";
    results_by_level: "Results by level", "各级别战绩";
    no_results: "Finish a game against the computer to see how you are doing.", "与电脑下完一局，就能在这里看到战绩。";

    backup: "Backup", "备份";
    backup_help: "Your games live in this browser, which may clear them. One file holds them all, with your settings and games in progress. Restoring it adds what is missing and makes no duplicates.",
        "对局只保存在此浏览器中，可能被浏览器清除。一个备份文件包含全部对局、设置和进行中的棋局；恢复时只补上缺少的，不会重复。";
    back_up: "Save a backup", "保存备份";
    restore_from: "Restore from a file…", "从文件恢复…";
    restore: "Restore", "恢复";
    backup_holds(games): "A backup with {games}. Its settings will replace these.", "这是一份备份，含 {games}。其中的设置将替换当前设置。";
    backup_partial: "Some games could not be read, so this backup is not complete.", "有些对局无法读取，这份备份并不完整。";
    backup_alone: "Restore a backup on its own, without other files.", "恢复备份时请不要同时选择其他文件。";
    backup_newer: "This backup is from a newer version. Update the app first.", "这份备份来自更新的版本，请先更新应用。";
    backup_damaged: "This backup is damaged or cut short.", "这份备份已损坏或不完整。";
    saves_not_restored: " Some settings or progress could not be restored.", "部分设置或进度未能恢复。";

    import: "Import", "导入";
    paste_here: "Paste moves, a link, SGF or PlayOK text", "粘贴着法、链接、SGF 或 PlayOK 文本";
    choose_file: "Choose files…", "选择文件…";
    file_kinds: "SGF, .psq, .lib, .pos, text or a backup", "SGF、.psq、.lib、.pos、文本或备份";
    more_notes(count): "And {count} more like these.", "另有 {count} 条类似提示。";
    add: "Add to my games", "加入我的对局";
    added_games(games): "Added {games}.", "已添加 {games}。";
    already_here(count): " Already here: {count}.", "另有 {count} 局已存在。";
    nothing_new: "Nothing new: you have all of these games already.", "没有新的对局：这些都已存在。";

    export: "Export", "导出";
    format: "Format", "格式";
    picture: "Picture", "图片";
    move_list: "Moves", "着法";
    about_picture: "The board as shown, with its moves numbered.", "当前盘面，带手数。";
    about_link: "Opens the moves so far on the analysis board.", "在分析棋盘上打开到目前为止的着法。";
    about_moves: "The main line as text, without the rule or the players.", "主线着法的文本，不含规则和对局者。";
    about_sgf: "Everything: variations, comments, players and rule.", "完整棋谱：变化、注释、对局者和规则。";
    about_psq: "The main line for Piskvork, without the rule or the players.", "供 Piskvork 使用的主线，不含规则和对局者。";
    about_cut_line: "This stops before the first move that breaks the rule.", "只包含第一手违规着法之前的着法。";
    picture_of(caption): "Numbered board: {caption}", "带手数的棋盘：{caption}";
    copy: "Copy", "复制";
    copied: "Copied.", "已复制。";
    download: "Save file", "保存文件";
    export_failed: "This browser would not do that. Try another format.", "浏览器未能完成，请换一种方式。";

    some_games(count): "{count} games", "{count} 局";
    some_moves(count): "{count} moves", "{count} 手";
    written_day(year, month, day): "{day} {month} {year}", "{year}年{month}月{day}日";
}

pub fn games(count: usize) -> String {
    if count == 1 {
        pick("1 game", "1 局").into()
    } else {
        some_games(count)
    }
}

pub fn moves(count: usize) -> String {
    if count == 1 {
        pick("1 move", "1 手").into()
    } else {
        some_moves(count)
    }
}

pub fn added(new: usize, known: usize) -> String {
    match (new, known) {
        (0, 1..) => nothing_new().into(),
        (_, 0) => added_games(games(new)),
        _ => added_games(games(new)) + &already_here(known),
    }
}

pub fn day(Day { year, month, day }: Day) -> String {
    let months = pick(
        "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
        "1 2 3 4 5 6 7 8 9 10 11 12",
    );
    let name = months
        .split(' ')
        .zip(1..)
        .find(|&(_, number)| number == month);
    written_day(year, name.map_or("", |(name, _)| name), day)
}

pub fn source(source: Source) -> &'static str {
    match source {
        Source::Computer => pick("Against the computer", "人机对局"),
        Source::Friend => pick("Two players", "双人对局"),
        Source::Online => pick("Online", "在线对局"),
        Source::Imported => pick("Imported game", "导入的棋谱"),
        Source::Study => pick("Analysis", "分析"),
    }
}

pub fn standing(standing: Standing) -> &'static str {
    match standing {
        Standing::Won => pick("Won", "胜"),
        Standing::Lost => pick("Lost", "负"),
        Standing::Drawn => pick("Drawn", "和"),
        Standing::Unfinished => pick("No result", "无结果"),
    }
}
