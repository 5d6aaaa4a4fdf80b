//! The swap2 opening.

use inarow_game::Choice;

use super::pick;

phrases! {
    title: "Swap2 opening", "Swap2 开局";
    explanation: "The fair start used in tournaments: one player lays out three stones, and the other picks a colour.",
        "比赛通用的公平开局：一方先摆三子，另一方选择执黑或执白。";
    place_three_black: "Place a black stone. Keep the first three even: your opponent picks a colour.",
        "请摆一颗黑子。前三子要均衡，因为由对方选色。";
    place_three_white: "Place a white stone. Keep the first three even: your opponent picks a colour.",
        "请摆一颗白子。前三子要均衡，因为由对方选色。";
    place_two_white: "Add a white stone, then a black one. Your opponent then picks a colour.",
        "加摆一颗白子，再摆一颗黑子，然后由对方选色。";
    place_two_black: "Add a black stone. Your opponent then picks a colour.", "再摆一颗黑子，然后由对方选色。";
    first_offer: "Take the colour that stands better, or add two stones and hand the choice back.",
        "选你认为占优的一方，或加摆两子、把选择权交还对方。";
    second_offer: "Two stones were added. Take the colour that stands better.", "对方加摆了两子。请选你认为占优的一方。";
    computers_part: "Swap2: one side lays out the stones, and the other picks a colour.",
        "Swap2：一方摆子，另一方选色。";
    settled(chooser, chosen, other, left): "{chooser} took {chosen}. {other} got {left}.",
        "{chooser}选了{chosen}，{other}执{left}。";
}

pub fn choice(choice: Choice) -> &'static str {
    match choice {
        Choice::TakeBlack => pick("Black", "执黑"),
        Choice::TakeWhite => pick("White", "执白"),
        Choice::AddTwo => pick("Add two", "加两子"),
    }
}

pub fn consequence(choice: Choice) -> &'static str {
    match choice {
        Choice::TakeBlack => pick("they move", "对方接着下"),
        Choice::TakeWhite => pick("you move", "你接着下"),
        Choice::AddTwo => pick("they choose", "由对方选色"),
    }
}
