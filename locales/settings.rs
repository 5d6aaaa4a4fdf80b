//! The settings page.

phrases! {
    language: "Language", "语言";
    theme: "Theme", "外观";
    automatic: "Automatic", "自动";
    light: "Light", "浅色";
    dark: "Dark", "深色";
    pieces: "Tic-tac-toe pieces", "井字棋棋子";
    marks: "X and O", "X 和 O";
    discs: "Red and blue", "红蓝圆片";
    coach: "Coach", "教练提醒";
    coach_off: "Off", "关";
    coach_both: "Both", "双方";
    coach_help: "Warns that player of the other’s threats. Against the computer, it always warns you.",
        "提醒该方注意对手的威胁。与电脑对弈时，总是提醒你。";
    aim_first: "Tap twice to place", "两次点按落子";
    aim_first_help: "Where the points are small, the first tap aims and the second places.",
        "格点较小时，第一次点按瞄准，第二次落子。";
    move_numbers: "Move numbers on stones", "棋子上显示手数";
    sound: "Sound", "音效";
    vibration: "Vibration", "振动";
    no_vibration: "This browser cannot vibrate.", "此浏览器不支持振动。";
    privacy: "No account, no tracking. Your games are stored in this browser, which may clear them after a long time away. Adding Inarow to your home screen makes that less likely.",
        "无需账号，没有跟踪。对局保存在此浏览器中，长期不用可能会被清除；把连子棋添加到主屏幕会更保险。";
    version(number): "Inarow {number} · MIT licence", "连子棋 {number} · MIT 许可证";
}
