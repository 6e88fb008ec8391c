/* Croatian. Groups are declined: the accusative, the locative and the genitive. */
#include "hint/general/phrasebook.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences span lines */
/* clang-format off */
static const char naked_subset_idea[] =
    "nekoliko polja {houses:of} zajedno ima samo onoliko kandidata koliko je tih polja.";
static const char hidden_subset_idea[] =
    "nekoliko brojeva u {houses:in} može stajati samo u onoliko polja koliko je tih brojeva.";
static const char chain_idea[] =
    "pretpostavite neki broj i pratite što pravila tada traže, sve dok se jedno ne prekrši.";

const phrasebook nonet_croatian_phrasebook = {
.techniques = {
    [GENERAL_FULL_HOUSE] = {NULL,
        "u {houses:in} ostalo je samo jedno prazno polje."},
    [GENERAL_HIDDEN_SINGLE] = {NULL,
        "za neki je broj u {houses:in} ostalo samo jedno mjesto."},
    [GENERAL_LOCKED] = {"zaključani kandidati",
        "gdje god neki broj stajao u {houses:in}, isključuje se iz istih drugih polja."},
    [GENERAL_NAKED_PAIR] = {NULL, naked_subset_idea},
    [GENERAL_NAKED_TRIPLE] = {NULL, naked_subset_idea},
    [GENERAL_NAKED_QUAD] = {NULL, naked_subset_idea},
    [GENERAL_HIDDEN_PAIR] = {NULL, hidden_subset_idea},
    [GENERAL_HIDDEN_TRIPLE] = {NULL, hidden_subset_idea},
    [GENERAL_HIDDEN_QUAD] = {NULL, hidden_subset_idea},
    [GENERAL_TURBOT_FISH] = {"romb (turbot fish)",
        "broj u svakome ima po dva mjesta, a po jedno od njih ne mogu ga imati istodobno."},
    [GENERAL_CAGE_COMBINATIONS] = {"kombinacije kaveza",
        "samo neki skupovi različitih brojeva daju zbroj kaveza."},
    [GENERAL_NEEDED_DIGIT] = {"nužan broj",
        "ta se polja ne mogu popuniti bez određenog broja, pa on ne može stajati u nekim "
        "drugima."},
    [GENERAL_INNIES] = {"unutarnja polja",
        "po pravilu broja {house_sum}, ono što od ukupnog zbroja ostane nakon kaveza otpada na "
        "preostala polja."},
    [GENERAL_OUTIES] = {"vanjska polja",
        "po pravilu broja {house_sum}, višak zbroja kaveza leži u poljima koja strše van."},
    [GENERAL_INNIES_AND_OUTIES] = {"unutarnja i vanjska polja",
        "po pravilu broja {house_sum}, kavezi određuju razliku između polja koja ne pokrivaju i "
        "onih koja strše van."},
    [GENERAL_LEFTOVERS] = {"zakon ostataka",
        "dijelovi područja koji strše iz nekih linija imaju iste brojeve kao polja tih linija "
        "koja ta područja ne pokrivaju."},
    [GENERAL_SHORT_CHAIN] = {"kratki prisilni lanac", chain_idea},
    [GENERAL_CHAIN] = {NULL, chain_idea},
    [GENERAL_LONG_CHAIN] = {"dugi prisilni lanac", chain_idea},
},

.rules = {
    [NONET_RULE_DIAGONAL] = {
        .noun = {"dijagonalu od {at}", "dijagonali od {at}", "dijagonale od {at}"}},
    [NONET_RULE_WINDOKU] = {
        .noun = {"prozor s poljem {at}", "prozoru s poljem {at}", "prozora s poljem {at}"}},
    [NONET_RULE_DISJOINT] = {
        .noun = {"razdvojenu skupinu s poljem {at}",
                 "razdvojenoj skupini s poljem {at}",
                 "razdvojene skupine s poljem {at}"}},
    [NONET_RULE_ANTIKNIGHT] = {
        .statement =
            "Polja {pair} udaljena su za skok skakača, pa po pravilu antiskakača imaju "
            "različite brojeve."},
    [NONET_RULE_ANTIKING] = {
        .statement =
            "Polja {pair} dodiruju se kutom, pa po pravilu antikralja imaju različite brojeve."},
    [NONET_RULE_NONCONSECUTIVE] = {
        .words = {"bez uzastopnih", "polja sa zajedničkom stranicom nikad se ne razlikuju za 1."},
        .statement =
            "Po pravilu bez uzastopnih, susjedna polja {pair} ne smiju se razlikovati za 1."},
    [NONET_RULE_STRICT_KROPKI] = {
        .words = {"rub bez točke",
            "sve su točke zadane, pa za susjedna polja bez točke ne vrijedi pravilo nijedne "
            "točke."},
        .statement = "Između {pair} nema točke, pa se ne smiju razlikovati za {n}."},
    [NONET_RULE_STRICT_XV] = {
        .words = {"rub bez oznake X ili V",
            "svi su X i V zadani, pa zbroj susjednih polja bez oznake nije ni 10 ni 5."},
        .statement = "Između {pair} nema oznake X ni V, pa im zbroj nije ni 10 ni 5."},
    [NONET_RULE_JIGSAW] = {
        .noun = {"područje s poljem {at}", "području s poljem {at}", "područja s poljem {at}"}},
    [NONET_RULE_ALL_DIFFERENT] = {
        .noun = {"dodatno područje s poljem {at}",
                 "dodatnom području s poljem {at}",
                 "dodatnog područja s poljem {at}"}},
    [NONET_RULE_CAGE] = {
        .statement = "Zbroj kaveza s poljem {at} je {n}.",
        .noun = {"kavez s poljem {at}", "kavezu s poljem {at}", "kaveza s poljem {at}"}},
    [NONET_RULE_LITTLE_KILLER] = {
        .words = {"mali killer", "broj izvan mreže zbroj je njegove dijagonale."},
        .statement = "Zbroj dijagonale malog killera od {at} do {end} je {n}.",
        .noun = {"dijagonalu od {at} do {end}"}},
    [NONET_RULE_SANDWICH] = {
        .words = {"sendvič", "zadani je broj zbroj brojeva između 1 i {side}."},
        .statement = "U sendviču {line:of} zbroj između 1 i {side} je {n}.",
        .noun = {"sendvič {line:of}"}},
    [NONET_RULE_QUAD] = {
        .words = {"Četvorka", "svi brojevi iz kružića nalaze se u četirima poljima oko njega."},
        .statement = "Zbog četvorke se među poljima {all} mora naći {listed}.",
        .noun = {"četvorku između {at} i {end}"}},
    [NONET_RULE_ARROW] = {
        .words = {"strelica",
            "zbroj brojeva na strelici jednak je broju u njezinu {head?krugu|ovalu}."},
        .statement = "Zbroj strelice preko {shaft} jednak je broju u {head}.",
        .noun = {"strelicu od {at} do {end}"}},
    [NONET_RULE_THERMO] = {
        .words = {"termometar", "brojevi rastu od spremnika prema vrhu."},
        .statement = "Brojevi na termometru rastu od {at} do {end}.",
        .noun = {"termometar od {at}", "termometru od {at}", "termometra od {at}"}},
    [NONET_RULE_WHISPER] = {
        .words = {"crta šapta", "susjedni brojevi na crti razlikuju se barem za {n}."},
        .statement = "Polja {pair} susjedna su na crti šapta, pa se razlikuju barem za {n}."},
    [NONET_RULE_RENBAN] = {
        .words = {"renban", "na crti su uzastopni brojevi, bilo kojim redom."},
        .statement = "Na renbanu preko {all} stoje uzastopni brojevi.",
        .noun = {"renban od {at}", "renbanu od {at}", "renbana od {at}"}},
    [NONET_RULE_PALINDROME] = {
        .words = {"palindrom", "crta se čita jednako s oba kraja."},
        .statement = "Polja {pair} zrcalna su na palindromu, pa imaju isti broj."},
    [NONET_RULE_BETWEEN] = {
        .words = {"crta između",
            "brojevi na crti leže strogo između brojeva u njezinim krugovima."},
        .statement = "Brojevi na crti između leže strogo između brojeva u {at} i {end}.",
        .noun = {"crtu između {at} i {end}"}},
    [NONET_RULE_REGION_SUM] = {
        .words = {"crta jednakih zbrojeva",
            "debele granice dijele crtu na dijelove jednakih zbrojeva."},
        .statement = "Svi dijelovi crte jednakih zbrojeva od {at} do {end} imaju isti zbroj.",
        .noun = {"crtu jednakih zbrojeva od {at} do {end}"}},
    [NONET_RULE_SAME_VALUES] = {
        .words = {"klon", "svi njegovi dijelovi imaju iste brojeve."},
        .statement = "Polja {all} čine klonove, koji imaju iste brojeve."},
    [NONET_RULE_DIFFERENCE] = {
        .words = {"bijela točka", "brojevi koje spaja razlikuju se za {n}."},
        .statement = "Polja {pair} spaja bijela točka, pa se razlikuju za {n}."},
    [NONET_RULE_RATIO] = {
        .words = {"crna točka", "jedan od brojeva koje spaja {n} je puta veći od drugoga."},
        .statement = "Polja {pair} spaja crna točka, pa je jedan broj {n} puta veći od drugoga."},
    [NONET_RULE_XV] = {
        .words = {"X ili V", "zbroj brojeva koje spaja {letter} je {n}."},
        .statement = "Polja {pair} spaja {letter}, pa im je zbroj {n}."},
    [NONET_RULE_GREATER_THAN] = {
        .words = {"znak nejednakosti", "pokazuje prema manjem broju."},
        .statement = "Prema znaku između njih, broj u {first} veći je od broja u {second}."},
},

.sentences = {
    [TELL_LOOK_AT_CONSTRAINT] = "Pogledajte {it}.",
    [TELL_LOOK_AT_TWO_HOUSES] =
        "Pogledajte gdje u {house:in} i u {other_house:in} može stajati broj {digit}.",

    [TELL_SHARE_GROUP] = "Polja {pair} leže u {house:in}, pa imaju različite brojeve.",
    [TELL_LOCKED_IN_GROUP] =
        "{ends?To polje leži|Ta polja leže} u {house:in}, pa ondje nema mjesta za još jedan "
        "broj {digit}.",
    [TELL_SEE_ENDS] =
        "Broj {digit} stoji {ends?u polju|barem u jednom od polja} {ends}, a {victims} "
        "{victims?mora se|moraju se} razlikovati od {ends?njega|svakog od njih}.",
    [TELL_BLOCKED] =
        "Broj {answer} već stoji u {blockers}, pa ne može ni u jedno prazno polje {houses:of} "
        "osim u {open}.",
    [TELL_EMPTY_CELLS] = "U {houses:in} broj {answer} mora stajati u {open:or}.",
    [TELL_FORBIDDEN_THERE] = "Zagonetka ne dopušta broj {answer} u {open}.",
    [TELL_REMOVED_THERE] = "Kandidat {answer} već je uklonjen iz {open}.",
    [TELL_ALLOWED_HERE] = "Zagonetka u polju {target} dopušta samo {options:or}.",
    [TELL_ALREADY_IN_GROUP] = "U {house:in} već {seen?stoji broj|stoje brojevi} {seen}.",
    [TELL_NOT_BOTH] = "Broj {digits} ne može stajati u oba polja {cells}.",

    [TELL_NO_RATIO] = "Između {pair} nema točke, pa nijedan broj nije {m} puta veći od drugoga.",
    [TELL_NOR_RATIO] = " Niti jedan smije biti {m} puta veći od drugoga.",
    [TELL_OTHER_IS] = "U polju {other} stoji {options}.",
    [TELL_OTHER_CAN_BE] = "U polju {other} može stajati samo {options:or}.",
    [TELL_NO_PARTNER] = " Uz to u polju {cell} ne može stajati {lost:or}.",
    [TELL_ONLY_PARTNERS] = " Od kandidata u polju {cell} uz to {left?ide|idu} samo {left}.",
    [TELL_NO_PARTNER_AT_ALL] = "Nijedan broj u polju {other} ne ide uz {lost:or} u polju {cell}.",

    [TELL_WAYS] = "Od svojih kandidata polja {open} tim redom mogu imati samo {ways}.",
    [TELL_WAYS_OF_ONE_CELL] = "Od kandidata u polju {open} to dopušta samo {ways}.",
    [TELL_NO_WAY] = "Isprobaju li se sva popunjavanja tih polja, nijedno nema {misfits}.",
    [TELL_NO_REST] =
        "Uz {digit} u polju {cell} ostala bi polja morala dati {rest}, a to njihovi kandidati "
        "ne dopuštaju.",
    [TELL_NEEDED] = "To nije moguće bez broja {digit}, a on može stajati samo u {places:or}.",

    [TELL_REST_OF_SUM] = "Popunjena polja daju {filled}, pa za {open} ostaje {rest}.",
    [TELL_COMBINATIONS] = "Bez ponavljanja brojeva to može biti samo {sums}.",
    [TELL_COMBINATIONS_LEFT] = "S preostalim kandidatima to može biti samo {sums}.",
    [TELL_AT_MOST] =
        "Ostala polja daju barem {rest}, pa u {open} stoji najviše {sum} − {rest} = {limit}.",
    [TELL_AT_LEAST] =
        "Ostala polja daju najviše {rest}, pa u {open} stoji barem {sum} − {rest} = {limit}.",
    [TELL_PART_MAKES] = "{part?Polje|Polja} {part} {part?daje|daju} {low}.",
    [TELL_PART_RANGE] = "{part?Polje|Polja} {part} {part?daje|daju} barem {low}, a najviše {high}.",
    [TELL_FILLING_LENGTHS] = "Broj polja između njih tada je {lengths:or}.",
    [TELL_NO_FILLING] = "Moraju stajati jedan uz drugoga.",
    [TELL_CRUSTS] =
        "Uz ono što je na toj liniji, 1 i {side} mogu stajati samo u {crusts}, nekim redom.",
    [TELL_FILLING] = "Sendvič tada {part?čini polje|čine polja} {part}.",
    [TELL_NEEDED_IN_FILLING] = "Sendvič treba {needed}, pa to ne može stajati izvan njega.",

    [TELL_THERMO_LOWEST] = "Od spremnika redom, najmanji mogući brojevi su {bound}.",
    [TELL_THERMO_HIGHEST] = "Od spremnika redom, najveći mogući brojevi su {bound}.",
    [TELL_RUNS] = "Prema onome što u tim poljima može stajati, to su brojevi {runs}.",
    [TELL_BETWEEN_ENDS] =
        "Da bi ih obuhvatili, jedan je kraj najviše {low}, a drugi barem {high}, i između njih "
        "mora biti razmaka.",
    [TELL_BETWEEN_LOWER] = " To je moguće samo ako je {cell} manji kraj.",
    [TELL_BETWEEN_INSIDE] = "Kakvi god krajevi bili, između njih može stajati samo {options:or}.",
    [TELL_QUAD_IS_FULL] = "Sva su njezina prazna polja potrebna za {needed}.",

    [TELL_HOUSE_SUM] = "U {houses:in} svaki broj stoji jednom, pa je zbroj {sum}.",
    [TELL_HOUSES_SUM] = "Zbroj u {houses:in} je {count} × {house_sum} = {sum}.",
    [TELL_CAGES_SUM] = "Zbroj kaveza s {cages?poljem|poljima} {cages} je {sum}.",
    [TELL_FILLED_OUTIES] = "Od toga je {sum} izvana, u {part}.",
    [TELL_FILLED_INNIES] = "Iznutra {part} {part?dodaje|dodaju} još {sum}.",
    [TELL_INNIES] = "Za {more} tako ostaje {rest}.",
    [TELL_OUTIES] = "To je {rest} previše, a taj višak leži izvana, u {more}.",
    [TELL_DIFFERENCE] = "Da bi se zbrojevi složili, u {more} mora biti {rest} više nego u {less}.",
    [TELL_NO_DIFFERENCE] = "Da bi se zbrojevi složili, u {more} mora biti jednako kao u {less}.",
    [TELL_LEFTOVERS] =
        "U {houses:in} isti su brojevi kao u {regions?području s poljem|područjima s poljima} "
        "{regions}.\n"
        "Bez zajedničkih polja, u {cells} stoji isto što i u {outies}.",
    [TELL_LEFTOVER_PLACED] =
        "Broj {answer} u {part:or} mora imati svoj par, a jedino je mjesto za to {target}.",
    [TELL_LEFTOVER_LACKS] = "U {part} ne može stajati {digits:or}, pa ne može ni u {open}.",
    [TELL_LEFTOVER_MATCHED] =
        "U {part} ne može doći {digits:or} povrh onoga što već ima par, pa ne može ni u {open}.",

    [TELL_RULE_PLACES] = " Zato u {cells} ide {digits}.",
    [TELL_RULE_FAILS] = " To više nije moguće, pa je pretpostavka pogrešna.",
    [TELL_CELL_FAILS] =
        "Sada za polje {cells} ne ostaje nijedan broj, pa je pretpostavka pogrešna.",
    [TELL_HOUSE_FAILS] =
        "Sada u {houses:in} nema mjesta za broj {digits}, pa je pretpostavka pogrešna.",
},
};
/* clang-format on */
/* NOLINTEND(bugprone-suspicious-missing-comma) */
