//! The frame around every page.

phrases! {
    app_name: "Inarow", "连子棋";
    games: "Games", "棋种";
    play: "Play", "对弈";
    puzzles: "Puzzles", "题目";
    study: "Study", "研究";
    settings: "Settings", "设置";
    notices: "Notices", "通知";
    close: "Close", "关闭";
    dismiss: "Dismiss", "知道了";
    retry: "Retry", "重试";
    loading: "Loading…", "正在加载…";
    page_failed: "This page could not be loaded. Check your connection.", "页面没能加载，请检查网络。";
    not_found: "There is no such page", "没有这个页面";
    not_found_help: "The address may be mistyped or cut short. Your games are where you left them.",
        "地址可能有误或不完整。你的对局都还在。";
    not_saved: "Not saved: this browser’s storage is blocked or full. You can still play.",
        "未能保存：浏览器存储已满或被禁用。你仍可继续下棋。";
    set_aside: "A save is damaged or from a newer version. It has been set aside, not deleted.",
        "有一份存档已损坏或来自更新的版本，已另行保留，没有删除。";
    update_ready: "A new version is ready.", "新版本已就绪。";
    update: "Update", "更新";
    link: "Link", "链接";
    copy_link: "Copy link", "复制链接";
    send_link: "Send…", "发送…";
    copied: "Link copied.", "链接已复制。";
    copy_by_hand: "Could not copy. Select the link and copy it.", "无法自动复制，请选中链接后复制。";
}
