#include "print/phrases.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences span lines */
/* clang-format off */
const char *const nonet_cell_phrases[CELL_CANDIDATES + 1][PHRASE_LANGUAGES] = {
[CELL_PLAIN] = {
    "Put 1 to {side} once each in every row[boxes:, column and box| and column]"
        "[letters: (A is 10][more-letters:, {last} is {side}][letters:)].",
    "U svaki redak[boxes:, stupac i kvadrat| i stupac] upišite brojeve od 1 do {side}, svaki "
        "jednom[letters: (A je 10][more-letters:, {last} je {side}][letters:)].",
    "在每行、每列[boxes:、每宫]中填入 1 到 {side}，不重复"
        "[letters:（A 代表 10][more-letters:，{last} 代表 {side}][letters:）]。"},
[CELL_ODD] = {
    "A grey circle holds an odd digit.",
    "U sivom je krugu neparan broj.",
    "灰色圆形中填奇数。"},
[CELL_EVEN] = {
    "A grey square holds an even digit.",
    "U sivom je kvadratiću paran broj.",
    "灰色方块中填偶数。"},
[CELL_CANDIDATES] = {
    "A cell with small digits holds one of them.",
    "U polje sa sitnim brojevima upisuje se jedan od njih.",
    "标有小数字的格子只能填其中之一。"},
};

const rule_phrases nonet_rule_phrases[RULE_COUNT][PHRASE_LANGUAGES] = {
[NONET_RULE_NO_BOXES] = {
    {"No boxes", NULL, NULL},
    {"Bez kvadrata", NULL, NULL},
    {"无宫", NULL, NULL}},
[NONET_RULE_DIAGONAL] = {
    {"Diagonal", "No digit repeats on a marked diagonal.",
        "[positive:Rising|Falling] diagonal"},
    {"Dijagonala", "Na označenoj dijagonali brojevi se ne ponavljaju.",
        "[positive:Uzlazna|Silazna] dijagonala"},
    {"对角线", "标出的对角线上数字不重复。",
        "[positive:左下至右上|左上至右下]的对角线"}},
[NONET_RULE_WINDOKU] = {
    {"Windoku", "No digit repeats in a shaded window.", NULL},
    {"Windoku", "U osjenčanom prozoru brojevi se ne ponavljaju.", NULL},
    {"窗口", "每个灰色窗口内数字不重复。", NULL}},
[NONET_RULE_DISJOINT] = {
    {"Disjoint groups", "Cells at the same place in their boxes hold different digits.", NULL},
    {"Razdvojene skupine", "Polja na istom mjestu u svojim kvadratima imaju različite brojeve.",
        NULL},
    {"同位", "各宫中位置相同的格子数字不重复。", NULL}},
[NONET_RULE_ANTIKNIGHT] = {
    {"Anti-knight", "Cells a chess knight's move apart hold different digits.", NULL},
    {"Antiskakač", "Polja udaljena za skok šahovskog skakača imaju različite brojeve.", NULL},
    {"无马", "相隔一个马步的两格数字不同。", NULL}},
[NONET_RULE_ANTIKING] = {
    {"Anti-king", "Cells that touch, even at a corner, hold different digits.", NULL},
    {"Antikralj", "Polja koja se dodiruju, makar i kutom, imaju različite brojeve.", NULL},
    {"无缘", "斜向相邻的两格数字不同。", NULL}},
[NONET_RULE_NONCONSECUTIVE] = {
    {"Non-consecutive", "Cells that share a side never differ by 1.", NULL},
    {"Bez uzastopnih", "Polja sa zajedničkom stranicom nikad se ne razlikuju za 1.", NULL},
    {"不连续", "上下或左右相邻的两格之差不为 1。", NULL}},
[NONET_RULE_STRICT_KROPKI] = {
    {"All dots given",
        "[n:Neighbours with no dot between them never differ by {n}.][both: ]"
        "[m:Where there is no dot, no two neighbours are in the ratio 1:{m}.]", NULL},
    {"Sve točke zadane",
        "[n:Susjedna polja bez točke nikad se ne razlikuju za {n}.][both: ]"
        "[m:Gdje nema točke, susjedni brojevi nikad nisu u omjeru 1:{m}.]", NULL},
    {"黑白点全标",
        "[n:没有圆点的相邻两格之差不为 {n}。][m:没有圆点的相邻两格不成 {m} 倍关系。]", NULL}},
[NONET_RULE_STRICT_XV] = {
    {"All X and V given", "Neighbours with no X or V between them add up to neither 10 nor 5.",
        NULL},
    {"Svi X i V zadani", "Zbroj susjednih polja bez oznake X ili V nije ni 10 ni 5.", NULL},
    {"XV 全标", "没有 X 或 V 的相邻两格之和既不是 10 也不是 5。", NULL}},
[NONET_RULE_JIGSAW] = {
    {"Jigsaw",
        "[lettered:Outlined cells with the same letter form one region, in which no digit repeats"
        "|No digit repeats in an outlined region].", "Region: {cells}"},
    {"Nepravilna područja",
        "[lettered:Obrubljena polja s istim slovom čine jedno područje, u kojem se brojevi"
        "|U obrubljenom području brojevi se] ne ponavljaju.", "Područje: {cells}"},
    {"锯齿",
        "[lettered:字母相同的格子属于同一区域，其中|每个粗线区域内]数字不重复。", "区域：{cells}"}},
[NONET_RULE_ALL_DIFFERENT] = {
    {"Extra region",
        "No digit repeats [lettered:among shaded cells with the same letter]"
        "[area:in a shaded area][sole:among the shaded cells].",
        "Extra region: {cells}"},
    {"Dodatno područje",
        "[lettered:U osjenčanim poljima s istim slovom][area:U osjenčanom području]"
        "[sole:U osjenčanim poljima] brojevi se ne ponavljaju.", "Dodatno područje: {cells}"},
    {"额外区域",
        "[lettered:字母相同的灰色格子][area:每个灰色区域][sole:灰色格子]中数字不重复。",
        "额外区域：{cells}"}},
[NONET_RULE_CAGE] = {
    {"Killer cage",
        "[lettered:Dashed areas with the same letter form one cage. ]"
        "[n:The digits in a dashed cage add up to the number in its corner, and do not repeat"
        "|No digit repeats in a dashed cage that has no number].",
        "Cage[n: with sum {n}]: {cells}"},
    {"Killer kavez",
        "[lettered:Iscrtkani dijelovi s istim slovom čine jedan kavez. ]"
        "[n:Brojevi u iscrtkanom kavezu ne ponavljaju se, a zbroj im piše u kutu"
        "|U iscrtkanom kavezu bez zbroja brojevi se ne ponavljaju].",
        "Kavez[n: sa zbrojem {n}]: {cells}"},
    {"杀手框",
        "[lettered:字母相同的虚线框算作一个。]"
        "[n:虚线框内数字不重复，其和等于角上的数|没有提示数的虚线框内数字不重复]。",
        "虚线框[n:，和为 {n}]：{cells}"}},
[NONET_RULE_LITTLE_KILLER] = {
    {"Little killer",
        "A number with an arrow outside the grid is the sum of that diagonal, where digits may "
        "repeat.", "Diagonal with sum {n}, from {first} to {end}"},
    {"Mali killer",
        "Broj sa strelicom izvan mreže zbroj je te dijagonale, na kojoj se brojevi smiju "
        "ponavljati.", "Dijagonala sa zbrojem {n}, od {first} do {end}"},
    {"小杀手", "盘面外带箭头的数是所指斜线上的数字之和，这些数字可以重复。",
        "斜线，和为 {n}：从 {first} 到 {end}"}},
[NONET_RULE_SANDWICH] = {
    {"Sandwich",
        "A number beside a row or column is the sum of the digits between its 1 and its {side}.",
        "Sandwich with sum {n} in [row:row|column] {line}"},
    {"Sendvič", "Broj uz redak ili stupac zbroj je brojeva koji u njemu leže između 1 i {side}.",
        "Sendvič sa zbrojem {n} u {line}. [row:retku|stupcu]"},
    {"三明治", "行或列外侧的数是该行或该列中夹在 1 和 {side} 之间的数字之和。",
        "三明治，和为 {n}：第 {line} [row:行|列]"}},
[NONET_RULE_QUAD] = {
    {"Quadruple", "The digits in a circle on a corner all appear in the four cells around it.",
        "Quadruple with {digits}: {cells}"},
    {"Četvorka", "Svi brojevi iz kružića na sjecištu nalaze se u četirima poljima oko njega.",
        "Četvorka s brojevima {digits}: {cells}"},
    {"四格提示", "交点圆圈中的数字都出现在它周围的四格中。", "四格提示 {digits}：{cells}"}},
[NONET_RULE_ARROW] = {
    {"Arrow",
        "The digits along an arrow add up to the "
        "[pill:number in its oval, read across or down|digit in its circle].",
        "Arrow from {total} along {shaft}"},
    {"Strelica",
        "Zbroj brojeva na strelici jednak je broju u njezinu "
        "[pill:ovalu, čitanom slijeva ili odozgo|krugu].", "Strelica iz {total} preko {shaft}"},
    {"箭头", "箭头上的数字之和等于[pill:其长圆框中从左到右或从上到下读出的数|其圆圈中的数字]。",
        "箭头：从 {total} 出发，经过 {shaft}"}},
[NONET_RULE_THERMO] = {
    {"Thermometer", "Digits rise along a thermometer, from the bulb to the tip.",
        "Thermometer, from the bulb: {cells}"},
    {"Termometar", "Brojevi na termometru rastu od spremnika prema vrhu.",
        "Termometar, od spremnika: {cells}"},
    {"温度计", "温度计上的数字从圆头到末端逐格增大。", "温度计，从圆头起：{cells}"}},
[NONET_RULE_WHISPER] = {
    {"Whisper line",
        "Neighbours on a [paper:zigzag|green] line[numbered: marked {n}] differ by at least {n}.",
        "Whisper line with steps of {n} or more: {cells}"},
    {"Crta šapta",
        "Susjedni brojevi na [paper:cik-cak|zelenoj] crti[numbered: s oznakom {n}] razlikuju se "
        "barem za {n}.", "Crta šapta s razlikom barem {n}: {cells}"},
    {"耳语线", "[numbered:标有 {n} 的][paper:锯齿线|绿线]上相邻两格之差至少为 {n}。",
        "耳语线，差至少为 {n}：{cells}"}},
[NONET_RULE_RENBAN] = {
    {"Renban line", "A [paper:hollow|purple] line holds a run of consecutive digits, in any order.",
        "Renban line: {cells}"},
    {"Renban", "Na [paper:šupljoj|ljubičastoj] su crti uzastopni brojevi, bilo kojim redom.",
        "Renban: {cells}"},
    {"连数线", "[paper:空心线|紫线]上是一组不重复的连续数字，顺序不限。", "连数线：{cells}"}},
[NONET_RULE_PALINDROME] = {
    {"Palindrome", "A plain grey line reads the same from both ends.", "Palindrome: {cells}"},
    {"Palindrom", "Obična siva crta čita se jednako s oba kraja.", "Palindrom: {cells}"},
    {"回文线", "灰色实线上的数字从两端读起都相同。", "回文线：{cells}"}},
[NONET_RULE_BETWEEN] = {
    {"Between line", "The digits on a line that joins two circles lie strictly between theirs.",
        "Between line: {cells}"},
    {"Crta između",
        "Brojevi na crti koja spaja dva kruga veći su od broja u jednom, a manji od broja u drugom.",
        "Crta između: {cells}"},
    {"区间线", "连接两个圆圈的线上，数字都严格介于两个圆圈的数字之间。", "区间线：{cells}"}},
[NONET_RULE_REGION_SUM] = {
    {"Region sum line",
        "The borders of [boxes:boxes|regions] cut a [paper:dotted|blue] line into parts with equal "
        "sums.", "Region sum line: {cells}"},
    {"Crta jednakih zbrojeva",
        "Granice [boxes:kvadrata|područja] dijele [paper:točkastu|plavu] crtu na dijelove jednakih "
        "zbrojeva.", "Crta jednakih zbrojeva: {cells}"},
    {"等和线", "[paper:点线|蓝线]被[boxes:宫|区域]的边界分成几段，各段的数字之和相等。",
        "等和线：{cells}"}},
[NONET_RULE_SAME_VALUES] = {
    {"Clone",
        "[parts:Groups with the same letter, such as a1 and a2, hold the same digits in any order"
        "|Cells with the same small letter hold the same digit].",
        "[parts:Groups with the same digits|Cells with the same digit]: {parts}"},
    {"Klon",
        "[parts:Skupine s istim slovom, poput a1 i a2, imaju iste brojeve, bilo kojim redom"
        "|Polja s istim malim slovom imaju isti broj].",
        "[parts:Skupine s istim brojevima|Polja s istim brojem]: {parts}"},
    {"克隆",
        "[parts:字母相同的各组（如 a1 和 a2）包含相同的数字，顺序不限|标有相同小写字母的格子数字相同]。",
        "[parts:数字相同的各组|数字相同的格子]：{parts}"}},
[NONET_RULE_DIFFERENCE] = {
    {"White dot", "Digits joined by a white dot[numbered: marked {n}] differ by {n}.",
        "White dot, difference {n}: {cells}"},
    {"Bijela točka", "Brojevi spojeni bijelom točkom[numbered: s oznakom {n}] razlikuju se za {n}.",
        "Bijela točka, razlika {n}: {cells}"},
    {"白点", "[numbered:标有 {n} 的]白点两侧的数字相差 {n}。", "白点，差为 {n}：{cells}"}},
[NONET_RULE_RATIO] = {
    {"Black dot",
        "Of two digits joined by a black dot[numbered: marked {n}], one is "
        "[double:twice|{n} times] the other.", "Black dot, ratio {n}: {cells}"},
    {"Crna točka",
        "Od dvaju brojeva spojenih crnom točkom[numbered: s oznakom {n}] jedan je "
        "[double:dvostruko|{n} puta] veći od drugoga.", "Crna točka, omjer {n}: {cells}"},
    {"黑点", "[numbered:标有 {n} 的]黑点两侧的数字，一个是另一个的 {n} 倍。",
        "黑点，{n} 倍：{cells}"}},
[NONET_RULE_XV] = {
    {"X and V", "Digits joined by [ten:an X|a V] add up to {n}.", "[ten:X|V], sum {n}: {cells}"},
    {"X i V", "Zbroj brojeva spojenih oznakom [ten:X|V] je {n}.", "[ten:X|V], zbroj {n}: {cells}"},
    {"XV", "[ten:X|V] 两侧的数字之和为 {n}。", "[ten:X|V]，和为 {n}：{cells}"}},
[NONET_RULE_GREATER_THAN] = {
    {"Greater than", "A sign between two cells points at the smaller digit.",
        "Greater than: {comparisons}"},
    {"Veće od", "Znak između dvaju polja pokazuje prema manjem broju.", "Veće od: {comparisons}"},
    {"不等号", "两格之间的不等号尖端指向较小的数字。", "不等号：{comparisons}"}},
};
/* clang-format on */
/* NOLINTEND(bugprone-suspicious-missing-comma) */
