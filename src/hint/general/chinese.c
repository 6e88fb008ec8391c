/* Simplified Chinese. The writer adds the spaces around numbers and cells. */
#include "hint/general/phrasebook.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences span lines */
/* clang-format off */
static const char naked_subset_idea[] =
    "{houses:of}中有几格，它们的候选数总共只有同样多个。";
static const char hidden_subset_idea[] =
    "有几个数字在{houses:in}中总共只有同样多的格子可填。";
static const char chain_idea[] =
    "假设一个数字，按规则逐步推理，直到出现矛盾。";

const phrasebook nonet_chinese_phrasebook = {
.techniques = {
    [GENERAL_FULL_HOUSE] = {NULL,
        "{houses}只剩一个空格。"},
    [GENERAL_HIDDEN_SINGLE] = {NULL,
        "某个数字在{houses:in}中只剩一个位置。"},
    [GENERAL_LOCKED] = {"区块排除",
        "某个数字无论填在{houses:of}的哪个位置，都会排除同样的另一些格子。"},
    [GENERAL_NAKED_PAIR] = {NULL, naked_subset_idea},
    [GENERAL_NAKED_TRIPLE] = {NULL, naked_subset_idea},
    [GENERAL_NAKED_QUAD] = {NULL, naked_subset_idea},
    [GENERAL_HIDDEN_PAIR] = {NULL, hidden_subset_idea},
    [GENERAL_HIDDEN_TRIPLE] = {NULL, hidden_subset_idea},
    [GENERAL_HIDDEN_QUAD] = {NULL, hidden_subset_idea},
    [GENERAL_TURBOT_FISH] = {"多宝鱼",
        "某个数字在两处各有两个位置，其中各有一个位置不能同时填它。"},
    [GENERAL_CAGE_COMBINATIONS] = {"虚线框组合",
        "只有某几组互不相同的数字能凑成虚线框的和。"},
    [GENERAL_NEEDED_DIGIT] = {"必含数字",
        "这些格子必定含有某个数字，另一些格子就不能再填它。"},
    [GENERAL_INNIES] = {"内格",
        "根据{house_sum}法则，总和减去其中各虚线框的和，就是其余格子的和。"},
    [GENERAL_OUTIES] = {"外格",
        "根据{house_sum}法则，各虚线框的和超出总和的部分，就是伸出去的格子的和。"},
    [GENERAL_INNIES_AND_OUTIES] = {"内外格之差",
        "根据{house_sum}法则，可以算出未被虚线框覆盖的格子与伸出去的格子之差。"},
    [GENERAL_LEFTOVERS] = {"割补法",
        "区域伸出这几行（列）的格子，与这几行（列）中未被这些区域覆盖的格子，数字完全相同。"},
    [GENERAL_SHORT_CHAIN] = {"短强制链", chain_idea},
    [GENERAL_CHAIN] = {NULL, chain_idea},
    [GENERAL_LONG_CHAIN] = {"长强制链", chain_idea},
},

.rules = {
    [NONET_RULE_DIAGONAL] = {.noun = {"从{at}起的对角线"}},
    [NONET_RULE_WINDOKU] = {.noun = {"{at}所在的窗口"}},
    [NONET_RULE_DISJOINT] = {.noun = {"{at}的同位格组"}},
    [NONET_RULE_ANTIKNIGHT] = {.statement = "{pair}相隔一个马步，按无马规则不能相同。"},
    [NONET_RULE_ANTIKING] = {.statement = "{pair}斜向相邻，按无缘规则不能相同。"},
    [NONET_RULE_NONCONSECUTIVE] = {
        .words = {"不连续", "上下或左右相邻的两格之差不为1。"},
        .statement = "按不连续规则，相邻的{pair}之差不能为1。"},
    [NONET_RULE_STRICT_KROPKI] = {
        .words = {"无点相邻", "黑白点已全部标出，没有圆点的相邻两格不满足圆点的条件。"},
        .statement = "{pair}之间没有圆点，它们之差不能为{n}。"},
    [NONET_RULE_STRICT_XV] = {
        .words = {"无XV相邻", "X和V已全部标出，没有标记的相邻两格之和既不是10也不是5。"},
        .statement = "{pair}之间没有X或V，它们之和既不是10也不是5。"},
    [NONET_RULE_JIGSAW] = {.noun = {"{at}所在的区域"}},
    [NONET_RULE_ALL_DIFFERENT] = {.noun = {"{at}所在的额外区域"}},
    [NONET_RULE_CAGE] = {
        .statement = "{at}所在的虚线框之和为{n}。",
        .noun = {"{at}所在的虚线框"}},
    [NONET_RULE_LITTLE_KILLER] = {
        .words = {"小杀手", "盘面外的数是所指斜线上的数字之和。"},
        .statement = "从{at}到{end}的小杀手斜线之和为{n}。",
        .noun = {"从{at}到{end}的斜线"}},
    [NONET_RULE_SANDWICH] = {
        .words = {"三明治", "提示数是夹在1和{side}之间的数字之和。"},
        .statement = "{line:of}的三明治中，1和{side}之间的数字之和为{n}。",
        .noun = {"{line:of}的三明治"}},
    [NONET_RULE_QUAD] = {
        .words = {"四格提示", "圆圈中的数字都出现在它周围的四格中。"},
        .statement = "按四格提示，{all}中含有{listed}。",
        .noun = {"{at}和{end}之间的四格提示"}},
    [NONET_RULE_ARROW] = {
        .words = {"箭头", "箭头上的数字之和等于其{head?圆圈|长圆框}中的数。"},
        .statement = "经过{shaft}的箭头之和等于{head}中的数。",
        .noun = {"从{at}到{end}的箭头"}},
    [NONET_RULE_THERMO] = {
        .words = {"温度计", "数字从圆头到末端逐格增大。"},
        .statement = "温度计上的数字从{at}到{end}逐格增大。",
        .noun = {"从{at}起的温度计"}},
    [NONET_RULE_WHISPER] = {
        .words = {"耳语线", "线上相邻两格之差至少为{n}。"},
        .statement = "{pair}在耳语线上相邻，它们之差至少为{n}。"},
    [NONET_RULE_RENBAN] = {
        .words = {"连数线", "线上是一组连续的数字，顺序不限。"},
        .statement = "经过{all}的连数线上是一组连续的数字。",
        .noun = {"从{at}起的连数线"}},
    [NONET_RULE_PALINDROME] = {
        .words = {"回文线", "线上的数字从两端读起都相同。"},
        .statement = "{pair}在回文线上对称，数字相同。"},
    [NONET_RULE_BETWEEN] = {
        .words = {"区间线", "线上的数字都严格介于两端圆圈的数字之间。"},
        .statement = "区间线上的数字都严格介于{at}和{end}的数字之间。",
        .noun = {"从{at}到{end}的区间线"}},
    [NONET_RULE_REGION_SUM] = {
        .words = {"等和线", "粗线把这条线分成几段，各段之和相等。"},
        .statement = "从{at}到{end}的等和线上，各段之和相等。",
        .noun = {"从{at}到{end}的等和线"}},
    [NONET_RULE_SAME_VALUES] = {
        .words = {"克隆", "各部分包含相同的数字。"},
        .statement = "{all}分为{n}组克隆，各组数字相同。"},
    [NONET_RULE_DIFFERENCE] = {
        .words = {"白点", "它两侧的数字相差{n}。"},
        .statement = "{pair}之间有白点，它们相差{n}。"},
    [NONET_RULE_RATIO] = {
        .words = {"黑点", "它两侧的数字，一个是另一个的{n}倍。"},
        .statement = "{pair}之间有黑点，一个是另一个的{n}倍。"},
    [NONET_RULE_XV] = {
        .words = {"XV", "{letter}两侧的数字之和为{n}。"},
        .statement = "{pair}之间有{letter}，它们之和为{n}。"},
    [NONET_RULE_GREATER_THAN] = {
        .words = {"不等号", "尖端指向较小的数字。"},
        .statement = "按不等号，{first}大于{second}。"},
},

.sentences = {
    [TELL_LOOK_AT_CONSTRAINT] = "请观察{it}。",
    [TELL_LOOK_AT_TWO_HOUSES] = "请观察数字{digit}在{house:in}和{other_house:in}中能填在哪里。",

    [TELL_SHARE_GROUP] = "{pair}同在{house:in}，不能相同。",
    [TELL_LOCKED_IN_GROUP] = "{ends?这一格|这些格子都}在{house:in}，那里的其他格不能再填{digit}。",
    [TELL_SEE_ENDS] =
        "{ends:list}{ends?必定|中至少有一格}是{digit}，"
        "而{victims}与{ends?它|其中每一格都}不能相同。",
    [TELL_BLOCKED] = "{blockers}已经是{answer}，因此{houses:of}的空格中，只有{open}未被排除。",
    [TELL_EMPTY_CELLS] = "{houses:of}的{answer}必须填在{open:or}。",
    [TELL_FORBIDDEN_THERE] = "题目不允许{open}填{answer}。",
    [TELL_REMOVED_THERE] = "而{open:list}的候选数{answer}此前已被删去。",
    [TELL_ALLOWED_HERE] = "题目只允许{target}填{options:or}。",
    [TELL_ALREADY_IN_GROUP] = "{house:in}中已经有{seen:list}。",
    [TELL_NOT_BOTH] = "{cells}不能都是{digits}。",

    [TELL_NO_RATIO] = "{pair}之间没有圆点，它们不能成{m}倍关系。",
    [TELL_NOR_RATIO] = "它们也不能成{m}倍关系。",
    [TELL_OTHER_IS] = "{other}是{options}。",
    [TELL_OTHER_CAN_BE] = "{other}只能填{options:or}。",
    [TELL_NO_PARTNER] = "这样{cell}就不能填{lost:or}。",
    [TELL_ONLY_PARTNERS] = "{cell}的候选数中，只有{left}能与之相配。",
    [TELL_NO_PARTNER_AT_ALL] = "{cell}填{lost:or}的话，{other}就无数可填。",

    [TELL_WAYS] = "按各自的候选数，{open}依次只能是{ways}。",
    [TELL_WAYS_OF_ONE_CELL] = "{open}的候选数中，只有{ways}符合。",
    [TELL_NO_WAY] = "逐一检查这些格子的填法，都用不到{misfits}。",
    [TELL_NO_REST] = "如果{cell}填{digit}，其余格子要凑成{rest}，而它们的候选数做不到。",
    [TELL_NEEDED] = "这必须用到{digit}，而它只能填在{places:or}。",

    [TELL_REST_OF_SUM] = "已填的格子之和为{filled}，留给{open}的是{rest}。",
    [TELL_COMBINATIONS] = "数字不能重复，所以只能是{sums}。",
    [TELL_COMBINATIONS_LEFT] = "按剩下的候选数，只能是{sums}。",
    [TELL_AT_MOST] =
        "其余格子之和至少为{rest}，所以{open}{open?|各自}最大为{sum} − {rest} = {limit}。",
    [TELL_AT_LEAST] =
        "其余格子之和至多为{rest}，所以{open}{open?|各自}最小为{sum} − {rest} = {limit}。",
    [TELL_PART_MAKES] = "{part}{part?是|合起来是}{low}。",
    [TELL_PART_RANGE] = "{part}{part?|合起来}最小为{low}，最大为{high}。",
    [TELL_FILLING_LENGTHS] = "那么它们之间有{lengths:or}格。",
    [TELL_NO_FILLING] = "它们必须相邻。",
    [TELL_CRUSTS] = "结合这条线上已知的情况，1和{side}只能在{crusts}（顺序不定）。",
    [TELL_FILLING] = "夹在中间的就是{part}。",
    [TELL_NEEDED_IN_FILLING] = "三明治内必须有{needed}，它外面的格子就不能再填。",

    [TELL_THERMO_LOWEST] = "从圆头起，各格最小依次为{bound}。",
    [TELL_THERMO_HIGHEST] = "从圆头起，各格最大依次为{bound}。",
    [TELL_RUNS] = "按这些格子能填的数字，只能是{runs}。",
    [TELL_BETWEEN_ENDS] =
        "要夹住它们，一端最大为{low}，另一端最小为{high}，且两端之间必须留有空隙。",
    [TELL_BETWEEN_LOWER] = "只有{cell}是较小的一端才行。",
    [TELL_BETWEEN_INSIDE] = "无论两端填什么，介于其间的只能是{options:or}。",
    [TELL_QUAD_IS_FULL] = "它的空格要全部用来填{needed}。",

    [TELL_HOUSE_SUM] = "{houses}中每个数字各出现一次，总和为{sum}。",
    [TELL_HOUSES_SUM] = "{houses}的总和为{count} × {house_sum} = {sum}。",
    [TELL_CAGES_SUM] = "{cages}所在的虚线框之和为{sum}。",
    [TELL_FILLED_OUTIES] = "其中{sum}在外面的{part}。",
    [TELL_FILLED_INNIES] = "里面的{part}还有{sum}。",
    [TELL_INNIES] = "留给{more}的就是{rest}。",
    [TELL_OUTIES] = "多出来的{rest}就在伸出去的{more}。",
    [TELL_DIFFERENCE] = "要使总和相符，{more}{more?|之和}必须比{less}{less?|之和}大{rest}。",
    [TELL_NO_DIFFERENCE] = "要使总和相符，{more}{more?|之和}必须等于{less}{less?|之和}。",
    [TELL_LEFTOVERS] =
        "{houses}与{regions}所在的区域包含相同的数字。\n"
        "去掉重合的格子，{cells}与{outies}的数字相同。",
    [TELL_LEFTOVER_PLACED] = "{part}中的{answer}必须有对应，而它只能填在{target}。",
    [TELL_LEFTOVER_LACKS] = "{part}不能填{digits:or}，所以{open}也不能。",
    [TELL_LEFTOVER_MATCHED] = "除了已经对应好的，{part}不能再填{digits:or}，所以{open}也不能。",

    [TELL_RULE_PLACES] = "于是{cells}填{digits}。",
    [TELL_RULE_FAILS] = "这已经无法满足，假设不成立。",
    [TELL_CELL_FAILS] = "这样{cells}就无数可填，假设不成立。",
    [TELL_HOUSE_FAILS] = "这样{digits}在{houses:in}中就无处可填，假设不成立。",
},
};
/* clang-format on */
/* NOLINTEND(bugprone-suspicious-missing-comma) */
