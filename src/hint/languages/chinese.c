/* Simplified Chinese. The writer adds the spaces around numbers and cells. */
#include "hint/catalogue.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long messages span lines */
/* clang-format off */
const catalogue nonet_chinese = {
.levels = {"入门", "简单", "中等", "困难", "专家", "极难"},

.houses = {
    [ROW] = IN_EVERY_CASE("第{numbers:list}行"),
    [COLUMN] = IN_EVERY_CASE("第{numbers:list}列"),
    [BOX] = IN_EVERY_CASE("第{numbers:list}宫"),
},

.techniques = {
    [TECHNIQUE_FULL_HOUSE] = {"唯一空格",
        "某行、某列或某宫只剩一个空格。"},
    [TECHNIQUE_HIDDEN_SINGLE] = {"排除法",
        "某个数字在一行、一列或一宫中只剩一个位置。"},
    [TECHNIQUE_NAKED_SINGLE] = {"唯一余数",
        "某一格只剩一个数字可填。"},
    [TECHNIQUE_DIRECT_POINTING] = {"宫区块排除",
        "某个数字在一宫中的位置都在同一行或同一列，使它在另一宫只剩一个位置。"},
    [TECHNIQUE_DIRECT_CLAIMING] = {"行列区块排除",
        "某个数字在一行或一列中的位置都在同一宫，使它在另一行或另一列只剩一个位置。"},
    [TECHNIQUE_DIRECT_HIDDEN_PAIR] = {"数对占位",
        "两个数字占住了两格，使另一个数字只剩一个位置。"},
    [TECHNIQUE_DIRECT_HIDDEN_TRIPLE] = {"三数组占位",
        "三个数字占住了三格，使另一个数字只剩一个位置。"},
    [TECHNIQUE_POINTING] = {"宫区块",
        "某个数字在一宫中的位置都在同一行或同一列，该行或该列的其他格就不能再填它。"},
    [TECHNIQUE_CLAIMING] = {"行列区块",
        "某个数字在一行或一列中的位置都在同一宫，该宫的其他格就不能再填它。"},
    [TECHNIQUE_NAKED_PAIR] = {"显性数对",
        "同一行、列或宫中的两格只有相同的两个候选数。"},
    [TECHNIQUE_NAKED_TRIPLE] = {"显性三数组",
        "同一行、列或宫中的三格总共只有三个候选数。"},
    [TECHNIQUE_NAKED_QUAD] = {"显性四数组",
        "同一行、列或宫中的四格总共只有四个候选数。"},
    [TECHNIQUE_HIDDEN_PAIR] = {"隐性数对",
        "两个数字在一行、一列或一宫中只能填在相同的两格。"},
    [TECHNIQUE_HIDDEN_TRIPLE] = {"隐性三数组",
        "三个数字在一行、一列或一宫中总共只有三格可填。"},
    [TECHNIQUE_HIDDEN_QUAD] = {"隐性四数组",
        "四个数字在一行、一列或一宫中总共只有四格可填。"},
    [TECHNIQUE_X_WING] = {"X-Wing",
        "某个数字在两行中的位置只分布在两列上，行列互换亦然。"},
    [TECHNIQUE_SWORDFISH] = {"剑鱼",
        "某个数字在三行中的位置只分布在三列上，行列互换亦然。"},
    [TECHNIQUE_JELLYFISH] = {"水母",
        "某个数字在四行中的位置只分布在四列上，行列互换亦然。"},
    [TECHNIQUE_XY_WING] = {"XY-Wing",
        "某格有两个候选数，无论填哪个，都会迫使它的一个相关格填入同一个数字。"},
    [TECHNIQUE_XYZ_WING] = {"XYZ-Wing",
        "某格有三个候选数，填入其中两个的任何一个，都会迫使它的一个相关格填入第三个。"},
    [TECHNIQUE_UNIQUE_RECTANGLE] = {"唯一矩形",
        "分布在两行、两列、两宫中的四格，不能都只剩相同的两个数字。"},
    [TECHNIQUE_UNIQUE_LOOP] = {"唯一环",
        "若一个环在所经过的每行、每列、每宫都恰有两格，这些格不能都只剩相同的两个数字。"},
    [TECHNIQUE_BUG] = {"BUG",
        "几乎所有空格都只有两个候选数，多出来的候选数中必有一个成立。"},
    [TECHNIQUE_ALIGNED_PAIR_EXCLUSION] = {"对齐数对排除",
        "两格所填的数字，不能使它们的某个共同相关格无数可填。"},
    [TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION] = {"对齐三数组排除",
        "三格所填的数字，不能使它们的某个共同相关格无数可填。"},
    [TECHNIQUE_X_CYCLE] = {"X 环",
        "同一个数字的若干位置连成一个环，沿环真假交替。"},
    [TECHNIQUE_Y_CYCLE] = {"XY 环",
        "若干双值格连成一个环，每一格都决定下一格。"},
    [TECHNIQUE_MIXED_CYCLE] = {"连续环",
        "若干候选数连成一个环，沿环真假交替。"},
    [TECHNIQUE_X_CHAIN] = {"X 链",
        "若某个数字不在一个位置，沿着它的位置推理，它就在另一个位置，所以两处至少有一处成立。"},
    [TECHNIQUE_FORCING_CHAIN] = {"强制链",
        "从一个假设出发，逐个推出必填的数字，最后推翻假设本身。"},
    [TECHNIQUE_NISHIO] = {"西尾法（Nishio）",
        "对某个数字作出假设，只追踪这个数字，直到出现矛盾。"},
    [TECHNIQUE_CELL_FORCING_CHAINS] = {"单元格强制链",
        "某一格无论填哪个候选数，都会得到同一个结论。"},
    [TECHNIQUE_HOUSE_FORCING_CHAINS] = {"区域强制链",
        "某个数字无论填在一行、一列或一宫的哪个位置，都会得到同一个结论。"},
    [TECHNIQUE_DYNAMIC_CHAINS] = {"动态强制链",
        "从假设出发推理，每一步都可以利用此前排除的所有候选数。"},
    [TECHNIQUE_DYNAMIC_CHAINS_PLUS] = {"增强动态强制链",
        "从假设出发推理，并利用途中出现的区块、数对和X-Wing。"},
    [TECHNIQUE_SKYSCRAPER] = {"摩天楼",
        "某个数字在两行（或两列）中各有两个位置，其中一端彼此对齐。"},
    [TECHNIQUE_TWO_STRING_KITE] = {"双线风筝",
        "某个数字在一行和一列中各有两个位置，其中各有一个位于同一宫。"},
    [TECHNIQUE_EMPTY_RECTANGLE] = {"空矩形",
        "某个数字在一宫中的位置都在一个十字上，而十字的一臂连着该数字的一条强链。"},
    [TECHNIQUE_XY_CHAIN] = {"XY 链",
        "双值格一个决定下一个，使链的两端至少有一端是某个数字。"},
    [TECHNIQUE_W_WING] = {"W-Wing",
        "两格有相同的两个候选数，而其中一个数字不能同时填入这两格。"},
    [TECHNIQUE_FINNED_X_WING] = {"带鳍 X-Wing",
        "某个数字几乎构成X-Wing，只是在一宫中多出了一些位置，称为鱼鳍。"},
    [TECHNIQUE_FINNED_SWORDFISH] = {"带鳍剑鱼",
        "某个数字几乎构成剑鱼，只是在一宫中多出了一些位置，称为鱼鳍。"},
    [TECHNIQUE_FINNED_JELLYFISH] = {"带鳍水母",
        "某个数字几乎构成水母，只是在一宫中多出了一些位置，称为鱼鳍。"},
    [TECHNIQUE_COMPLEX_FISH] = {"复杂鱼",
        "某个数字在若干行、列或宫中的位置，除鱼鳍外，都在同样多的另一些行、列或宫中。"},
    [TECHNIQUE_SIMPLE_COLOURING] = {"单数字染色",
        "给一个数字的位置交替涂上两种颜色，其中一种全部成立，另一种全部不成立。"},
    [TECHNIQUE_REMOTE_PAIRS] = {"远程数对",
        "候选数相同的双值格连成一条链，两个数字沿链交替出现。"},
    [TECHNIQUE_HIDDEN_RECTANGLE] = {"隐性唯一矩形",
        "矩形的一角若填某个数字，四个角就会被两个可以互换的数字填满。"},
    [TECHNIQUE_AVOIDABLE_RECTANGLE] = {"可避免矩形",
        "分布在两行、两列、两宫中的四格若都不是已知数，最终就不能只填两个数字。"},
    [TECHNIQUE_SUE_DE_COQ] = {"融合待定数组",
        "行列与宫相交处的几格，加上两边各自的几格，可用的数字恰好够填。"},
    [TECHNIQUE_AIC] = {"交替推理链",
        "若一个候选数不成立，经过一连串必然的推理，另一个就成立，所以两者至少有一个成立。"},
    [TECHNIQUE_GROUPED_AIC] = {"区块推理链",
        "一条交替推理链，其中某个数字在行列与宫相交处的几个位置可以看作一个整体。"},
    [TECHNIQUE_ALS_XZ] = {"ALS-XZ",
        "两组格子各自只多出一个候选数，而它们共有的某个数字只能填入其中一组。"},
    [TECHNIQUE_ALS_XY_WING] = {"ALS-XY-Wing",
        "三组格子各自只多出一个候选数，而中间一组必定占用另外某一组的一个数字。"},
    [TECHNIQUE_ALS_CHAIN] = {"ALS 链",
        "一条经过待定数组的交替推理链：这样的一组格子只多出一个候选数，失去一个，"
        "其余的就都必须填入。"},
    [TECHNIQUE_DEATH_BLOSSOM] = {"死亡绽放",
        "某格无论填什么，都会使一组格子失去仅有的多余候选数，而每一组随之都必须填入同一个数字。"},
    [TECHNIQUE_TRIAL] = {"试数",
        "Nonet掌握的技巧在这里都用不上，这个数字是试出来的。"},
},

.messages = {
    [SAY_COMMA] = "、",
    [SAY_AND] = "和",
    [SAY_OR] = "或",
    [SAY_GROUP_COMMA] = "，",
    [SAY_GROUP_AND] = "，以及",
    [SAY_CANDIDATES_IN] = "{group_cells:list}的{group:list}",
    [SAY_CANDIDATES_FROM] = "{group_cells:list}的候选数{group:list}",

    [SAY_LOOK_AT_HOUSES] = "请观察{houses}。",
    [SAY_LOOK_AT_DIGIT] = "请观察数字{digit}在{houses:in}中能填在哪里。",
    [SAY_LOOK_AT_CELLS] = "请观察{cells}。",
    [SAY_LOOK_AT_PIVOT] = "请观察{cells}，以及与它同行、同列、同宫的格子。",
    [SAY_LOOK_AT_CHAIN] = "请从{cells}出发，看看{cells?它|它们}的候选数能推出什么。",
    [SAY_IDEA] = "：{idea}",
    [SAY_TYPE] = "（类型{type}）",

    [SAY_MISTAKE] = "错误",
    [SAY_LOOK_FOR_MISTAKE] = "盘面上有错误，需要先改正。请观察{houses}。",
    [SAY_WRONG_DIGIT_IDEA] = "错误：那里有一个数字填错了。",
    [SAY_WRONG_STRIKE_IDEA] = "错误：那里有一个正确的候选数被删掉了。",
    [SAY_CLASH] = "{cell}的{digit}与{clashes:list}的{digit}冲突。",
    [SAY_DEAD_END] = "{cell}填{digit}的话，这道题就无法完成。",
    [SAY_WRONG_STRIKE] = "{cell}的候选数{digit}被删掉了，但没有它，这道题就无法完成。",
    [SAY_MORE_MISTAKES] = "盘面上还有其他错误。",
    [SAY_ERASE] = "请擦除{cell}的{digit}。",
    [SAY_RESTORE] = "请恢复{cell}的候选数{digit}。",
    [SAY_SOLVED] = "已完成",
    [SAY_NOTHING_LEFT] = "这道题已经完成。",

    [SAY_PLACES] = "在{house:in}中，{sought}只能填在{places:or}。",
    [SAY_OPTIONS] = "{places}{places?|都}只能填{options:or}。",
    [SAY_ONE_OF] = "{ends:list}中至少有一格是{digit}，而{victims}与其中每一格都同行、同列或同宫。",
    [SAY_PLACE] = "所以{target}填{answer}。",
    [SAY_ELIMINATE] = "所以删去{removed:from}。",

    [SAY_FULL_HOUSE] = "{houses}只剩{target}一个空格，也只缺{answer}这一个数字。",
    [SAY_BLOCKED] =
        "{blockers}已经是{answer}，因此{houses:of}的空格中，只有{target}还能填{answer}。",
    [SAY_BLOCKED_AND_STRUCK] =
        "{blockers}已经是{answer}，因此{houses:of}的空格中，只有{open}未被排除。\n"
        "而{struck:list}的候选数{answer}此前已被删去。",
    [SAY_STRUCK_ELSEWHERE] = "除{target}外，{houses:of}各空格的候选数{answer}此前都已被删去。",
    [SAY_SEES] = "{target}所在的行、列、宫中已经有{seen:list}。",
    [SAY_STRUCK_HERE] = "{target}的候选数{struck:list}此前已被删去。",
    [SAY_TRIAL] = "把每个候选数都试到底，只有{answer}能得到解。",
    [SAY_LOCKED] = "这些位置都在{crossed:in}，因此{crossed:of}的其他格不能再填{digits}。",
    [SAY_NAKED_SUBSET] = "这几格必然用掉{digits}，因此{houses:of}的其他格不能再填这些数字。",
    [SAY_HIDDEN_SUBSET] = "这些数字正好占满这几格，其他数字不能再填入。",
    [SAY_EXPOSED] = "这样，{answer}在{house:in}中只剩{target}一个位置。",

    [SAY_FISH] =
        "这些位置都在{covers:in}。\n"
        "因此{houses:of}的{digits}正好也是{covers:of}的{digits}，"
        "{covers:of}的其他格不能再填{digits}。",
    [SAY_FINS] = "除鱼鳍{fins}外，这些位置都在{covers:in}。",
    [SAY_WITHOUT_FINS] =
        "如果鱼鳍{fins?|都}不是{digits}，{houses:of}的{digits}正好也是{covers:of}的{digits}，"
        "{covers:of}的其他格不能再填{digits}。",
    [SAY_WITH_FIN] =
        "这排除了{covers:in}的{victims}。如果{fins?|某个}鱼鳍是{digits}，结论也一样，"
        "因为{victims}与{fins?它|每个鱼鳍都}同行、同列或同宫。",
    [SAY_JOINT] = "{cells}同在{joint}，不能都是{digits}。",
    [SAY_CROSS] = "{digits}在{box:in}中的位置都在{arm:in}或{other_arm:in}。",
    [SAY_NEAR_END] =
        "如果{near}是{digits}，{box:of}的{digits}就不能在{arm:in}，只能在{other_arm:in}，"
        "于是{victims}不是{digits}。",
    [SAY_FAR_END] = "如果{far}是{digits}，同在{line:in}的{victims}也不是{digits}。",

    [SAY_COLOUR_PLACES] =
        "若{digits}在某行、列或宫中只有两个位置，其中恰有一个是{digits}。"
        "给这样的两格涂上相反的颜色。\n"
        "一种颜色是{cells:list}，另一种是{others:list}。其中一种全是{digits}，另一种全不是。",
    [SAY_COLOUR_PAIRS] =
        "这些格都只能填{digits:or}，所以同行、同列或同宫的两格必定不同。"
        "给这样的两格涂上相反的颜色。\n"
        "一种颜色是{cells:list}，另一种是{others:list}。两种颜色各占其中一个数字。",
    [SAY_SEES_BOTH_COLOURS] = "{victims}与两种颜色的格子都有同行、同列或同宫的关系。",
    [SAY_COLOUR_CLASHES] = "{clashes}颜色相同，又同在{houses}，所以这种颜色全不是{digits}。",

    [SAY_PINCER] = "如果填{digit}，只有候选数{options:list}的{pincer}就必须填{shared}。",
    [SAY_TWIN] = "如果{cell}是{digit}，{pincer}就不能填{digit}，只能填{shared}。",
    [SAY_TRY_ALIGNED] = "假设{cell}是{digit}，逐一检查此时{partners}的所有填法。",
    [SAY_PAIR_FAILS] =
        "如果{second}是{second_digit}，只有候选数{options:list}的{emptied}就无数可填。",
    [SAY_TRIPLE_FAILS] =
        "如果{second}是{second_digit}且{third}是{third_digit}，"
        "只有候选数{options:list}的{emptied}就无数可填。",
    [SAY_ALL_FAIL] = "每种填法都行不通。",

    [SAY_DEADLY_LOOP] = "如果{cells}都只填{digits:or}，这两个数字就可以互换，题目会出现第二个解。",
    [SAY_GRAVE] =
        "如果去掉多出来的候选数（{escapes}），每个空格都恰有两个候选数，"
        "每个候选数在每行、每列、每宫也都恰有两个位置。",
    [SAY_DEADLY_GRAVE] = "这样的盘面不可能有唯一解。",
    [SAY_ESCAPE] = "本题有唯一解，因此{exits:list}{exits?必须|中必有一格}填{extras:or}。",
    [SAY_SEES_ESCAPE] = "而{victims}与其中每一格都同行、同列或同宫。",
    [SAY_ESCAPE_JOINS_NAKED] =
        "{partners?它|它们}与{exits:or}合起来必然用掉{subset}，"
        "因此{houses:of}的其他格不能再填这些数字。",
    [SAY_ESCAPE_JOINS_HIDDEN] =
        "这些数字最多有一个填在{exits:or}，其余的必须填在{partners}，那里不能再填别的数字。",
    [SAY_ESCAPE_LOCKED] =
        "这两格中一格是{sought}，另一格就必须填多出来的候选数，因此都不能填别的数字。",
    [SAY_NOT_GIVENS] = "{entered}是解题过程中填入的，不是已知数。",
    [SAY_CORNERS_FOLLOW] =
        "如果{corner}是{lost}，{sides}就都是{kept}，{opposite}就是{lost}。\n"
        "这样，这四格中的两个数字可以互换，但本题只有一个解。",
    [SAY_OPPOSITE_LIKEWISE] = "如果{opposite}是{lost}，结果也一样。",

    [SAY_SUPPOSE_ON] = "假设{cells}是{digits}。",
    [SAY_SUPPOSE_OFF] = "假设{cells}不是{digits}。",
    [SAY_THEN] = "于是",
    [SAY_AFTER] = "由{links}可知，",
    [SAY_LEFT_IN_CELLS] = "{cells}{cells?|都}只能填{digits:or}",
    [SAY_LEFT_IN_HOUSES] = "{houses:of}的{digits}只能填在{cells:or}",
    [SAY_FULL_STOP] = "。",
    [SAY_PATTERN_NAME] = "（{name}）。",
    [SAY_REMOVES] = "这排除了{removed}。",
    [SAY_CYCLE] = "这又回到了(1)，所以链构成一个环，同样的推理可以从任何一步开始。",
    [SAY_REVERSAL] = "这与(1)矛盾，假设不成立。",
    [SAY_CONTRADICTION] = "但{placing}要求{cells}填{digits}，{removing}却排除了它，假设不成立。",
    [SAY_ON_OR_OFF] = "{cells}要么是{digits}，要么不是。",
    [SAY_FOLLOW_CASES] = "下面分情况讨论。",
    [SAY_CASE] = "情况{case}：",
    [SAY_CASES_AGREE] = "这些情况必有一种成立，而它们的结论都相同。",

    [SAY_SUPPOSE_GROUP_OFF] = "假设{cells}都不是{digits}。",
    [SAY_LEFT_IN_SET] = "{set}只剩{left:list}，正好全部用上，所以{digits}在{cells:or}",
    [SAY_EITHER] =
        "要么{digits}在{cells:or}，要么{other_digit}在{other_cells:or}。"
        "两种情况都排除{removed}。",
    [SAY_EITHER_LIKEWISE] =
        "同理，{digits}要么在{cells:or}，要么在{other_cells:or}。两种情况都排除{removed}。",
    [SAY_ALWAYS_IN] = "无论(1)是否成立，{digits}都在{cells:or}。这排除了{removed}。",
    [SAY_PETAL] = "如果填{digits}，就排除了{cells:list}的{digits}。",
    [SAY_SUE_DE_COQ] =
        "这些格在{line:in}中最多各用一次{line_digits:list}，"
        "在{box:in}中最多各用一次{box_digits:list}。\n"
        "这恰好够填满它们，所以这些数字都会用上，不能再分别填入{line:of}和{box:of}的其他格。",
    [SAY_AT_CROSSING] = "其中{either}只能填在两者相交处，所以对两边都起作用。",
},
};
/* clang-format on */
/* NOLINTEND(bugprone-suspicious-missing-comma) */
