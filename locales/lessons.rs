//! The lessons. A prompt or a moral must fit three lines on a small phone.

phrases! {
    fork: "The fork", "两头连";
    fork_prompt: "One threat is easy to block. Find a move that gives you two ways to make three in a row.",
        "一处威胁很容易挡住。找一手棋，让你同时有两处能连成三子。";
    fork_moral: "That is a fork: two threats, and only one can be blocked. Gomoku is won the same way.",
        "这就是两头连：两处威胁只能挡住一处。五子棋也是这样赢的。";

    five: "Five in a row", "连成五子";
    five_prompt: "Stones go where the lines cross. Five in a row wins: across, down or slanting. Finish Black’s five.",
        "棋子下在交叉点上，横、竖、斜连成五子即获胜。请帮黑棋连成五子。";
    five_moral: "Five in a row ends the game. Slanting lines are the easiest to miss, so look at them twice.",
        "连成五子，对局结束。斜线最容易看漏，要多看一眼。";

    fours: "Fours", "冲四与活四";
    block_four_prompt: "A four is one stone short of five, and it may have a gap. White has one. Block it.",
        "再下一子就成五的棋形叫“四”，中间可以有空。白棋有一个四，请挡住。";
    block_four_moral: "A four must be blocked at once. So whoever makes one decides the next move.",
        "对方冲四必须马上挡，所以冲四的一方握着先手。";
    open_four_prompt: "Now make a four with both ends free, and then finish it.", "现在下出一个两头都空着的四，再连成五子。";
    open_four_moral: "That is an open four. It wins at either end, so it cannot be stopped.", "这叫活四：两头都能成五，挡不住。";

    threes: "Open threes", "活三";
    three_prompt: "Three with both ends free is an open three. White will turn it into an open four, unless you block it.",
        "两头都空着的三子叫活三。不挡的话，白棋下一手就是活四。";
    three_moral: "Block an open three right next to its stones. A move later is too late.", "挡活三要紧贴着挡，晚一手就来不及了。";
    split_three_prompt: "An open three can have a gap too. Find White’s, and stop it.", "活三中间也可以有空，叫跳三。找到白棋的跳三，挡住它。";
    split_three_moral: "The gap or either end stops it. Best is a block that also builds a line of your own.",
        "挡中间或两头都可以。既能挡住、又能连上自己棋子的点最好。";

    doubles: "Double threats", "双重威胁";
    double_three_prompt: "One open three gets blocked. Find the point that makes two at once.", "一个活三会被挡住。找出能同时形成两个活三的点。";
    double_three_moral: "That is a double three. White blocks one, and the other becomes an open four.", "这叫双活三：白棋挡住一个，另一个就成了活四。";
    four_three_prompt: "Now find one move that makes both a four and an open three.", "再找一手棋，同时形成冲四和活三。";
    four_three_moral: "That is a four-three. The four must be blocked, which leaves no time for the three.", "这叫四三：冲四必须挡，活三就顾不上了。";

    chain: "Continuous fours", "连续冲四";
    chain_prompt: "White has an open three, but must answer every four. Play one four after another until you win.",
        "白棋虽有活三，却必须应你的每一手冲四。一路冲四，直到获胜。";
    chain_moral: "Each four added the stone that the next one needed. Players call this a VCF: victory by continuous fours.",
        "每一手冲四都为下一手添了一子。这叫连续冲四胜，简称 VCF。";

    renju: "Forbidden moves", "禁手";
    foul_prompt: "In renju, Black may not make a double three, a double four or six in a row. Press the crossed point to see why.",
        "连珠规则下，黑棋不能下三三、四四和长连。点一下打叉的点，看看原因。";
    foul_moral: "A stone there would make two open threes. Black wins with a four-three instead. White has no limits.",
        "下在这里会同时形成两个活三。黑棋要靠四三取胜，白棋则没有限制。";
    trap_prompt: "White can use that. Make a four that Black could only block on the forbidden point.", "白棋可以利用禁手：下出一个冲四，让挡点正好是黑棋的禁手。";
    trap_moral: "Black was not allowed to block. As White, watch for lines through a forbidden point.", "黑棋想挡也不能挡，这叫抓禁手。执白时要留意经过禁手点的线。";

    swap2: "A fair start", "公平开局";
    choose_prompt: "In swap2, one player lays out three stones and the other picks a colour. Which stands better here?",
        "Swap2 开局由一方先摆三子，另一方选色。这个局面哪一方占优？";
    wrong_colour: "Look again: two stones work together in the centre, and the third is far away.", "再看看：两颗子在中央互相配合，另一颗却离得很远。";
    choose_moral: "Black is far ahead, so you take Black. When it is too close to call, add two stones and let them pick.",
        "黑棋大优，当然选黑。难分优劣时，可以加摆两子，让对方来选。";
    lay_out_prompt: "Your turn to open. Place two black stones and one white, so that you would gladly play either colour.",
        "轮到你开局：摆两黑一白，摆成你执哪一方都愿意的局面。";
    lay_out_moral: "Now your opponent would pick, so an even start is your best one. That was the last lesson. On to the puzzles!",
        "接下来由对方选色，所以摆得越均衡越好。入门课到此结束，去做题吧！";
}
