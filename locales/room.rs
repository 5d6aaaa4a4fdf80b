//! Playing a friend on another device.

use inarow_protocol::room::{Proposal, Refusal};

use super::pick;

phrases! {
    invite: "Invite a friend", "邀请朋友";
    title: "Game with a friend", "与朋友对弈";
    by_link: "Play by link", "链接对弈";
    qr_code: "QR code of the link", "链接的二维码";
    friend: "Friend", "朋友";
    host: "Host", "房主";
    guest: "Guest", "客人";
    away: "Away", "已离线";
    not_here: "Not here yet", "尚未加入";
    game_number(number): "Game {number}", "第 {number} 局";
    watchers(count): "{count} watching", "{count} 人观战";
    time_of(name): "Time left: {name}", "{name}的剩余时间";

    connecting: "Connecting…", "正在连接…";
    reconnecting: "Reconnecting…", "正在重新连接…";
    unreachable: "The server cannot be reached. This page keeps trying.", "暂时连不上服务器，正在自动重试。";
    game_is_safe: "The connection was lost. The game is safe.", "连接已断开，对局不会丢失。";
    move_is_kept: "Your move is kept, and will be sent by itself.", "你的这一手已保留，连上后会自动发出。";
    cannot_open: "This room cannot be opened", "无法打开房间";
    no_server: "This site has no room server. You can still play a friend by sending links.",
        "本站没有房间服务器。你仍可以通过互发链接与朋友对弈。";
    still_open: "Your game with a friend is still open.", "你与朋友的对局还没结束。";
    go_back: "Return", "返回";

    send_invitation: "Send the link, or let your friend scan the code.", "把链接发给朋友，或让对方扫码。";
    invitation_help: "Your friend plays by opening this link. Once they have moved, anyone else who opens it watches.",
        "朋友打开链接即可对弈。对方落子之后，再打开链接的人只能观战。";
    waiting: "Your friend’s move", "轮到朋友";
    friend_is_away: "Your friend is away, and will see the game on returning.", "朋友暂时离线，回来后即可继续。";
    watching: "You are watching.", "你正在观战。";
    seat_is_open: "You are watching: someone else opened the link after you.", "有人在你之后打开了链接，你现在是观战。";
    you_lost: "You lost", "你输了";

    wait: "It is your friend’s turn.", "现在轮到朋友。";
    joined: "Your friend has joined.", "朋友已加入。";
    seat_taken: "The link was opened somewhere else, which now has your seat.", "链接已在别处打开，座位转到了那里。";
    sides_swapped: "New game: you have swapped sides.", "新的一局，双方已交换先后手。";
    rearranged: "Your friend changed the game’s options.", "朋友更改了对局设置。";
    declined: "Your friend declined.", "朋友拒绝了。";
    overtaken: "The game changed first, so your move was not played.", "对局已先有变化，你的这一手没有下出。";
    too_late: "The game changed first. Please try again.", "对局已先有变化，请重试。";

    draw: "Draw", "求和";
    accept: "Accept", "同意";
    decline: "Decline", "拒绝";
    withdraw: "Cancel", "撤回";
    rematch: "Rematch", "再来一局";
    review: "Review", "复盘";
    take_seat: "Play here", "在这里下";
    options: "Game options", "对局设置";
    show_link: "Link and QR code", "链接与二维码";
    leave: "Leave the room", "离开房间";
    resign_question: "Resign this game?", "确定认输吗？";
    play_on: "Play on", "继续下";
    your_name: "Your name", "你的名字";
    name_help: "Shown to your friend and to anyone watching.", "朋友和观战者都能看到。";
    save: "Save", "保存";
    restarts: "clears the board", "将清空棋盘";
    clock: "Clock", "计时";
    no_clock: "None", "不限";
    clock_help: "Minutes each, plus seconds for every move. It starts once both have moved, and runs while you are away.",
        "每方的分钟数，加每手追加的秒数。双方都落子后开始计时，离线时不会暂停。";

    move_then_send: "Make your move, and you get a link to send.", "落子后会生成一个链接，发给朋友即可。";
    send_link: "Send the link", "请发送链接";
    send_link_help: "Your friend opens it, moves, and sends you one back.", "朋友打开链接、落子，再把新链接发回给你。";
    send_result: "Send the link to show your friend.", "把链接发给朋友，告知结果。";
}

/// What the other player asks for.
pub fn offered(proposal: Proposal) -> &'static str {
    match proposal {
        Proposal::Undo => pick("Your friend asks to take back a move.", "朋友请求悔棋。"),
        Proposal::Draw => pick("Your friend offers a draw.", "朋友提议和棋。"),
        Proposal::Rematch => pick("Your friend wants a rematch.", "朋友想再来一局。"),
    }
}

/// What this player has asked for.
pub fn asked(proposal: Proposal) -> &'static str {
    match proposal {
        Proposal::Undo => pick(
            "You asked to take back your move.",
            "已请求悔棋，等待对方回应。",
        ),
        Proposal::Draw => pick("You offered a draw.", "已提议和棋，等待对方回应。"),
        Proposal::Rematch => pick("You asked for a rematch.", "已邀请再来一局，等待对方回应。"),
    }
}

/// Why the server would not have this visitor.
pub fn refusal(code: Refusal) -> &'static str {
    match code {
        Refusal::NoSuchRoom => pick(
            "It has expired, or the link is mistyped or cut short.",
            "房间已过期，或链接有误、不完整。",
        ),
        Refusal::TooManyRooms => pick(
            "Too many rooms were opened from your network. Try again later.",
            "你的网络创建的房间太多，请稍后再试。",
        ),
        Refusal::TooManyConnections => pick(
            "Too many rooms are open on your network. Close a few tabs.",
            "你的网络打开的房间太多，请关闭一些标签页。",
        ),
        Refusal::TooFast => pick(
            "The server was sent too much at once.",
            "操作太快，请稍候。",
        ),
        Refusal::UnsupportedVersion => pick(
            "This page and the server are different versions. Update the app.",
            "页面与服务器版本不一致，请更新应用。",
        ),
        Refusal::Illegal | Refusal::TooLarge => pick(
            "The link’s game is already over, or too long.",
            "链接中的对局已经结束，或手数过多。",
        ),
        Refusal::Unavailable => pick(
            "The server is restarting or busy. The game is safe.",
            "服务器正在重启或繁忙，对局不会丢失。",
        ),
        _ => pick("The server refused the request.", "服务器拒绝了请求。"),
    }
}
