/* Croatian. Houses are declined: the accusative, the locative and the genitive. */
#include "hint/catalogue.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long messages span lines */
/* clang-format off */
const catalogue nonet_croatian = {
.levels = {"početnik", "lagano", "srednje", "teško", "stručnjak", "ekstremno"},

.houses = {
    [ROW] = {"{numbers?redak|retke} {numbers}", "{numbers?retku|retcima} {numbers}",
             "{numbers?retka|redaka} {numbers}"},
    [COLUMN] = {"{numbers?stupac|stupce} {numbers}", "{numbers?stupcu|stupcima} {numbers}",
                "{numbers?stupca|stupaca} {numbers}"},
    [BOX] = {"{numbers?kvadrat|kvadrate} {numbers}", "{numbers?kvadratu|kvadratima} {numbers}",
             "kvadrata {numbers}"},
},

.techniques = {
    [TECHNIQUE_FULL_HOUSE] = {"posljednje polje",
        "u retku, stupcu ili kvadratu ostalo je samo jedno prazno polje."},
    [TECHNIQUE_HIDDEN_SINGLE] = {"skriveni samac",
        "za neki je broj u retku, stupcu ili kvadratu ostalo samo jedno mjesto."},
    [TECHNIQUE_NAKED_SINGLE] = {"goli samac",
        "u neko se polje može upisati samo jedan broj."},
    [TECHNIQUE_DIRECT_POINTING] = {"izravno upućivanje",
        "sva mjesta nekog broja u kvadratu leže na istoj liniji, pa mu u drugom kvadratu ostaje "
        "samo jedno mjesto."},
    [TECHNIQUE_DIRECT_CLAIMING] = {"izravno prisvajanje",
        "sva mjesta nekog broja na liniji leže u istom kvadratu, pa mu na drugoj liniji ostaje "
        "samo jedno mjesto."},
    [TECHNIQUE_DIRECT_HIDDEN_PAIR] = {"izravni skriveni par",
        "dva broja zauzimaju ista dva polja, pa trećem broju ostaje samo jedno mjesto."},
    [TECHNIQUE_DIRECT_HIDDEN_TRIPLE] = {"izravna skrivena trojka",
        "tri broja zauzimaju ista tri polja, pa četvrtom broju ostaje samo jedno mjesto."},
    [TECHNIQUE_POINTING] = {"upućivanje",
        "sva mjesta nekog broja u kvadratu leže na istoj liniji, pa on ne može stajati drugdje "
        "na toj liniji."},
    [TECHNIQUE_CLAIMING] = {"prisvajanje",
        "sva mjesta nekog broja na liniji leže u istom kvadratu, pa on ne može stajati drugdje u "
        "tom kvadratu."},
    [TECHNIQUE_NAKED_PAIR] = {"goli par",
        "dva polja u retku, stupcu ili kvadratu imaju samo ista dva kandidata."},
    [TECHNIQUE_NAKED_TRIPLE] = {"gola trojka",
        "tri polja u retku, stupcu ili kvadratu zajedno imaju samo tri kandidata."},
    [TECHNIQUE_NAKED_QUAD] = {"gola četvorka",
        "četiri polja u retku, stupcu ili kvadratu zajedno imaju samo četiri kandidata."},
    [TECHNIQUE_HIDDEN_PAIR] = {"skriveni par",
        "dva broja mogu stajati samo u dva polja retka, stupca ili kvadrata."},
    [TECHNIQUE_HIDDEN_TRIPLE] = {"skrivena trojka",
        "tri broja mogu stajati samo u tri polja retka, stupca ili kvadrata."},
    [TECHNIQUE_HIDDEN_QUAD] = {"skrivena četvorka",
        "četiri broja mogu stajati samo u četiri polja retka, stupca ili kvadrata."},
    [TECHNIQUE_X_WING] = {"X-krilo",
        "sva mjesta nekog broja u dva retka leže u samo dva stupca, ili obrnuto."},
    [TECHNIQUE_SWORDFISH] = {"sabljarka",
        "sva mjesta nekog broja u tri retka leže u samo tri stupca, ili obrnuto."},
    [TECHNIQUE_JELLYFISH] = {"meduza",
        "sva mjesta nekog broja u četiri retka leže u samo četiri stupca, ili obrnuto."},
    [TECHNIQUE_XY_WING] = {"XY-krilo",
        "polje ima dva kandidata, a svaki od njih nameće isti broj nekom polju koje ono vidi."},
    [TECHNIQUE_XYZ_WING] = {"XYZ-krilo",
        "polje ima tri kandidata, a dva od njih nameću trećega nekom polju koje ono vidi."},
    [TECHNIQUE_UNIQUE_RECTANGLE] = {"jedinstveni pravokutnik",
        "četiri polja u dva retka, dva stupca i dva kvadrata ne smiju ostati samo s ista dva "
        "broja."},
    [TECHNIQUE_UNIQUE_LOOP] = {"jedinstvena petlja",
        "petlja s po dva polja u svakom retku, stupcu i kvadratu kroz koji prolazi ne smije "
        "ostati samo s ista dva broja."},
    [TECHNIQUE_BUG] = {"BUG",
        "gotovo sva prazna polja imaju po dva kandidata, a jedan od nekoliko dodatnih kandidata "
        "mora biti točan."},
    [TECHNIQUE_ALIGNED_PAIR_EXCLUSION] = {"isključivanje poravnatog para",
        "dva polja ne mogu dobiti brojeve zbog kojih bi polje koje vidi oba ostalo bez "
        "kandidata."},
    [TECHNIQUE_ALIGNED_TRIPLE_EXCLUSION] = {"isključivanje poravnate trojke",
        "tri polja ne mogu dobiti brojeve zbog kojih bi polje koje vidi sva tri ostalo bez "
        "kandidata."},
    [TECHNIQUE_X_CYCLE] = {"X-ciklus",
        "mjesta jednog broja tvore petlju u kojoj je on naizmjence točan i netočan."},
    [TECHNIQUE_Y_CYCLE] = {"Y-ciklus",
        "polja s po dva kandidata tvore petlju u kojoj svako određuje sljedeće."},
    [TECHNIQUE_MIXED_CYCLE] = {"dvosmjerni ciklus",
        "kandidati tvore petlju u kojoj su naizmjence točni i netočni."},
    [TECHNIQUE_X_CHAIN] = {"X-lanac",
        "ako broj nije na jednom mjestu, lanac njegovih mjesta dovodi ga na drugo, pa je barem "
        "na jednom od njih."},
    [TECHNIQUE_FORCING_CHAIN] = {"prisilni lanac",
        "pretpostavka koju pratimo od jednog nametnutog broja do drugoga na kraju pobija samu "
        "sebe."},
    [TECHNIQUE_NISHIO] = {"Nishio",
        "pretpostavimo nešto o jednom broju i pratimo samo njega dok mu ne ponestane mjesta."},
    [TECHNIQUE_CELL_FORCING_CHAINS] = {"prisilni lanci iz polja",
        "svaki kandidat nekog polja vodi do istog zaključka."},
    [TECHNIQUE_HOUSE_FORCING_CHAINS] = {"prisilni lanci iz područja",
        "svako mjesto nekog broja u retku, stupcu ili kvadratu vodi do istog zaključka."},
    [TECHNIQUE_DYNAMIC_CHAINS] = {"dinamički prisilni lanci",
        "pratimo pretpostavku, a svaki se korak oslanja na sve što su prethodni uklonili."},
    [TECHNIQUE_DYNAMIC_CHAINS_PLUS] = {"prošireni dinamički lanci",
        "pratimo pretpostavku i koristimo zaključane kandidate, parove i X-krila koji se usput "
        "pojave."},
    [TECHNIQUE_SKYSCRAPER] = {"neboder",
        "broj ima po dva mjesta na dvjema usporednim linijama, a po jedno mjesto sa svake "
        "leži na istoj okomici."},
    [TECHNIQUE_TWO_STRING_KITE] = {"zmaj na dvije uzice",
        "broj ima dva mjesta u retku i dva u stupcu, a po jedno iz svakoga leži u istom "
        "kvadratu."},
    [TECHNIQUE_EMPTY_RECTANGLE] = {"prazni pravokutnik",
        "mjesta nekog broja u kvadratu leže na križu, a jedan njegov krak siječe liniju na kojoj "
        "taj broj ima samo dva mjesta."},
    [TECHNIQUE_XY_CHAIN] = {"XY-lanac",
        "polja s po dva kandidata određuju jedno drugo, pa određeni broj mora stajati na "
        "jednom ili drugom kraju lanca."},
    [TECHNIQUE_W_WING] = {"W-krilo",
        "dva polja imaju ista dva kandidata, a jedan od njih ne može stajati u oba."},
    [TECHNIQUE_FINNED_X_WING] = {"X-krilo s perajom",
        "broj bi tvorio X-krilo da nema peraje, viška mjesta u jednom kvadratu."},
    [TECHNIQUE_FINNED_SWORDFISH] = {"sabljarka s perajom",
        "broj bi tvorio sabljarku da nema peraje, viška mjesta u jednom kvadratu."},
    [TECHNIQUE_FINNED_JELLYFISH] = {"meduza s perajom",
        "broj bi tvorio meduzu da nema peraje, viška mjesta u jednom kvadratu."},
    [TECHNIQUE_COMPLEX_FISH] = {"složena riba",
        "sva mjesta nekog broja u nekoliko redaka, stupaca ili kvadrata leže, osim možda "
        "peraje, u isto toliko drugih."},
    [TECHNIQUE_SIMPLE_COLOURING] = {"jednostavno bojenje",
        "mjesta nekog broja naizmjence obojimo dvjema bojama, tako da je jedna boja posve "
        "točna, a druga posve netočna."},
    [TECHNIQUE_REMOTE_PAIRS] = {"udaljeni parovi",
        "polja s ista dva kandidata tvore lanac duž kojega se ta dva broja izmjenjuju."},
    [TECHNIQUE_HIDDEN_RECTANGLE] = {"skriveni pravokutnik",
        "broj u jednom kutu pravokutnika ispunio bi sva četiri kuta dvama brojevima koji bi "
        "mogli zamijeniti mjesta."},
    [TECHNIQUE_AVOIDABLE_RECTANGLE] = {"izbježivi pravokutnik",
        "četiri polja u dva retka, dva stupca i dva kvadrata, od kojih nijedno nije zadano, ne "
        "smiju završiti sa samo dva broja."},
    [TECHNIQUE_SUE_DE_COQ] = {"Sue de Coq",
        "polja na sjecištu linije i kvadrata, uz još poneko u svakome od njih, zajedno imaju "
        "točno onoliko brojeva koliko im treba."},
    [TECHNIQUE_AIC] = {"naizmjenični lanac",
        "ako je jedan kandidat netočan, lanac nametnutih koraka čini drugoga točnim, pa je "
        "točan barem jedan od njih."},
    [TECHNIQUE_GROUPED_AIC] = {"lanac sa skupinama",
        "naizmjenični lanac u kojem mjesta nekog broja na sjecištu linije i kvadrata mogu "
        "djelovati kao jedno."},
    [TECHNIQUE_ALS_XZ] = {"ALS-XZ",
        "dva skupa polja imaju samo po jedan broj viška, a dijele broj koji može dobiti samo "
        "jedan od njih."},
    [TECHNIQUE_ALS_XY_WING] = {"ALS-XY-krilo",
        "tri skupa polja imaju samo po jedan broj viška, a srednji mora uzeti broj jednome od "
        "druga dva."},
    [TECHNIQUE_ALS_CHAIN] = {"ALS-lanac",
        "naizmjenični lanac kroz skupove polja sa samo jednim brojem viška, kojima nakon "
        "gubitka jednoga trebaju svi ostali."},
    [TECHNIQUE_DEATH_BLOSSOM] = {"cvijet smrti",
        "koji god broj polje dobije, neki skup polja gubi svoj jedini broj viška, a svakom od "
        "tih skupova tada treba isti broj."},
    [TECHNIQUE_TRIAL] = {"isprobavanje",
        "ovdje ne pomaže nijedna tehnika koju Nonet poznaje, pa je ovaj broj pronađen metodom "
        "pokušaja i pogreške."},
},

.messages = {
    [SAY_COMMA] = ", ",
    [SAY_AND] = " i ",
    [SAY_OR] = " ili ",
    [SAY_GROUP_COMMA] = ", ",
    [SAY_GROUP_AND] = " te ",
    [SAY_CANDIDATES_IN] = "{group} u {group_cells}",
    [SAY_CANDIDATES_FROM] = "{group} iz {group_cells}",

    [SAY_LOOK_AT_HOUSES] = "Pogledajte {houses}.",
    [SAY_LOOK_AT_DIGIT] = "Pogledajte gdje u {houses:in} može stajati broj {digit}.",
    [SAY_LOOK_AT_CELLS] = "Pogledajte {cells?polje|polja} {cells}.",
    [SAY_LOOK_AT_PIVOT] = "Pogledajte polje {cells} te polja u njegovu retku, stupcu i kvadratu.",
    [SAY_LOOK_AT_CHAIN] =
        "Krenite od polja {cells} i pratite što slijedi iz {cells?njegovih|njihovih} kandidata.",
    [SAY_IDEA] = ": {idea}",
    [SAY_TYPE] = ", tip {type}",

    [SAY_MISTAKE] = "Pogreška",
    [SAY_LOOK_FOR_MISTAKE] = "Najprije treba ispraviti pogrešku. Pogledajte {houses}.",
    [SAY_WRONG_DIGIT_IDEA] = "Pogreška: jedan od ondje upisanih brojeva nije točan.",
    [SAY_WRONG_STRIKE_IDEA] = "Pogreška: ondje je uklonjen kandidat koji je zapravo točan.",
    [SAY_CLASH] = "Broj {digit} u polju {cell} sukobljava se s istim brojem u {clashes}.",
    [SAY_DEAD_END] = "S brojem {digit} u polju {cell} zagonetka se ne može dovršiti.",
    [SAY_WRONG_STRIKE] =
        "Iz polja {cell} uklonjen je kandidat {digit}, a bez njega se zagonetka ne može dovršiti.",
    [SAY_MORE_MISTAKES] = "To nije jedina pogreška na ploči.",
    [SAY_ERASE] = "Izbrišite broj {digit} iz polja {cell}.",
    [SAY_RESTORE] = "Vratite kandidat {digit} u polje {cell}.",
    [SAY_SOLVED] = "Riješeno",
    [SAY_NOTHING_LEFT] = "Zagonetka je riješena.",

    [SAY_PLACES] =
        "U {house:in} {sought?broj|brojevi} {sought} {sought?može|mogu} stajati samo u "
        "{places:or}.",
    [SAY_OPTIONS] = "U {places?polju|poljima} {places} može stajati samo {options:or}.",
    [SAY_ONE_OF] =
        "Broj {digit} mora biti barem u jednom od polja {ends}, a {victims} sa svakim od njih "
        "{victims?dijeli|dijele} redak, stupac ili kvadrat.",
    [SAY_PLACE] = "Dakle, u polje {target} ide {answer}.",
    [SAY_ELIMINATE] = "Zato uklonite {removed:from}.",

    [SAY_FULL_HOUSE] =
        "U {houses:in} prazno je još samo polje {target}, a nedostaje samo broj {answer}.",
    [SAY_BLOCKED] =
        "Broj {answer} već stoji u {blockers}, pa ne može ni u jedno prazno polje {houses:of} "
        "osim u {target}.",
    [SAY_BLOCKED_AND_STRUCK] =
        "Broj {answer} već stoji u {blockers}, pa ne može ni u jedno prazno polje {houses:of} "
        "osim u {open}.\n"
        "Kandidat {answer} već je uklonjen iz {struck}.",
    [SAY_STRUCK_ELSEWHERE] =
        "Kandidat {answer} već je uklonjen iz svih praznih polja {houses:of} osim iz {target}.",
    [SAY_SEES] =
        "U retku, stupcu i kvadratu polja {target} već {seen?stoji broj|stoje brojevi} {seen}.",
    [SAY_STRUCK_HERE] =
        "Iz polja {target} već {struck?je uklonjen kandidat|su uklonjeni kandidati} {struck}.",
    [SAY_TRIAL] = "Isproba li se svaki od njih do kraja, do rješenja vodi samo {answer}.",
    [SAY_LOCKED] =
        "Sva ta polja leže u {crossed:in}, pa broj {digits} ne može stajati nigdje drugdje u "
        "njemu.",
    [SAY_NAKED_SUBSET] =
        "Brojevi {digits} time zauzimaju ta polja, pa ne mogu stajati nigdje drugdje u "
        "{houses:in}.",
    [SAY_HIDDEN_SUBSET] = "Ti brojevi popunjavaju ta polja, pa u njima nema mjesta za druge.",
    [SAY_EXPOSED] = "Tako u {house:in} za broj {answer} ostaje samo polje {target}.",

    [SAY_FISH] =
        "Sva ta polja leže u {covers:in}.\n"
        "Kad se broj {digits} upiše u {houses}, bit će upisan i u {covers}, pa ondje ne može "
        "stajati nigdje drugdje.",
    [SAY_FINS] = "Osim peraje u {fins}, sva ta polja leže u {covers:in}.",
    [SAY_WITHOUT_FINS] =
        "Ako broj {digits} nije u peraji, upisom u {houses} bit će upisan i u {covers}, pa ondje "
        "ne može stajati nigdje drugdje.",
    [SAY_WITH_FIN] =
        "To isključuje {victims} u {covers:in}. Isto vrijedi i ako je {digits} u peraji, jer "
        "{victims} {victims?dijeli|dijele} redak, stupac ili kvadrat {fins?s njom|sa svakim "
        "njezinim poljem}.",
    [SAY_JOINT] = "Polja {cells} dijele {joint}, pa {digits} ne može stajati u oba.",
    [SAY_CROSS] = "Sva mjesta za broj {digits} u {box:in} leže u {arm:in} ili {other_arm:in}.",
    [SAY_NEAR_END] =
        "Ako je u {near}, unutar {box:of} ne može biti u {arm:in}. Tada je u {other_arm:in}, pa "
        "nije u {victims}.",
    [SAY_FAR_END] = "Ako je u {far}, opet nije u {victims}, jer su oba polja u {line:in}.",

    [SAY_COLOUR_PLACES] =
        "Gdje broj {digits} u retku, stupcu ili kvadratu ima samo dva mjesta, stoji na točno "
        "jednome. Obojimo takva mjesta suprotnim bojama.\n"
        "Jednu boju {cells?dobiva|dobivaju} {cells}, a drugu {others}. Broj {digits} stoji u "
        "svim poljima jedne boje i ni u jednom polju druge.",
    [SAY_COLOUR_PAIRS] =
        "U tim poljima može stajati samo {digits:or}, pa se dva koja dijele redak, stupac ili "
        "kvadrat moraju razlikovati. Obojimo ih suprotnim bojama.\n"
        "Jednu boju {cells?dobiva|dobivaju} {cells}, a drugu {others}. Svakoj boji pripada "
        "jedan od ta dva broja.",
    [SAY_SEES_BOTH_COLOURS] =
        "{victims?Polje|Polja} {victims} {victims?dijeli|dijele} redak, stupac ili kvadrat s "
        "poljima obiju boja.",
    [SAY_COLOUR_CLASHES] =
        "Polja {clashes} iste su boje i dijele {houses}, pa je njihova boja netočna.",

    [SAY_PINCER] =
        "Ako je to {digit}, u polje {pincer}, koje ima samo kandidate {options}, ide {shared}.",
    [SAY_TWIN] = "Ako je {digit} u {cell}, ne može biti u {pincer}, pa onamo ide {shared}.",
    [SAY_TRY_ALIGNED] =
        "Pretpostavimo da je u {cell} broj {digit} i isprobajmo sve što tada može stajati u "
        "{partners}.",
    [SAY_PAIR_FAILS] =
        "Ako je {second_digit} u {second}, ništa ne ostaje za polje {emptied}, koje ima samo "
        "kandidate {options}.",
    [SAY_TRIPLE_FAILS] =
        "Ako je {second_digit} u {second}, a {third_digit} u {third}, ništa ne ostaje za polje "
        "{emptied}, koje ima samo kandidate {options}.",
    [SAY_ALL_FAIL] = "Nijedna mogućnost ne prolazi.",

    [SAY_DEADLY_LOOP] =
        "Kad bi u poljima {cells} stajali samo brojevi {digits}, mogli bi zamijeniti mjesta i "
        "zagonetka bi imala još jedno rješenje.",
    [SAY_GRAVE] =
        "Bez dodatnih kandidata ({escapes}) svako bi prazno polje imalo dva kandidata, a svaki "
        "kandidat po dva mjesta u svakom retku, stupcu i kvadratu.",
    [SAY_DEADLY_GRAVE] = "Takva ploča nikad nema točno jedno rješenje.",
    [SAY_ESCAPE] = "Ova zagonetka ima točno jedno, pa u {exits:or} mora stajati {extras:or}.",
    [SAY_SEES_ESCAPE] =
        "{victims?Polje|Polja} {victims} sa svakim od njih {victims?dijeli|dijele} redak, stupac "
        "ili kvadrat.",
    [SAY_ESCAPE_JOINS_NAKED] =
        "Brojevi {subset} time zauzimaju {partners} te jedno od polja {exits}, pa ne mogu stajati "
        "nigdje drugdje u {houses:in}.",
    [SAY_ESCAPE_JOINS_HIDDEN] =
        "Najviše jedan od tih brojeva ide u {exits:or}, pa {partners?preostali zauzima|ostali "
        "zauzimaju} {partners} i ondje nema mjesta za druge.",
    [SAY_ESCAPE_LOCKED] =
        "U jedno od ta dva polja ide {sought}, a u drugo neki od dodatnih kandidata, pa ni za što "
        "drugo nema mjesta.",
    [SAY_NOT_GIVENS] =
        "{entered?Polje|Polja} {entered} {entered?nije zadano, nego je popunjeno|nisu zadana, "
        "nego su popunjena} tijekom rješavanja.",
    [SAY_CORNERS_FOLLOW] =
        "Kad bi u {corner} bio broj {lost}, u {sides} bio bi {kept}, a u {opposite} opet "
        "{lost}.\n"
        "Ta bi dva broja u ta četiri polja mogla zamijeniti mjesta, a ova zagonetka ima samo "
        "jedno rješenje.",
    [SAY_OPPOSITE_LIKEWISE] = "Isto bi slijedilo i iz broja {lost} u {opposite}.",

    [SAY_SUPPOSE_ON] = "Pretpostavimo da je u {cells} broj {digits}.",
    [SAY_SUPPOSE_OFF] = "Pretpostavimo da u {cells} nije broj {digits}.",
    [SAY_THEN] = "Tada ",
    [SAY_AFTER] = "Zbog {links} ",
    [SAY_LEFT_IN_CELLS] = "u {cells} može stajati samo {digits:or}",
    [SAY_LEFT_IN_HOUSES] =
        "u {houses:in} za {digits?broj|brojeve} {digits} {cells?ostaje|ostaju} samo {cells}",
    [SAY_FULL_STOP] = ".",
    [SAY_PATTERN_NAME] = " ({name}).",
    [SAY_REMOVES] = " To uklanja {removed:from}.",
    [SAY_CYCLE] =
        "To vodi natrag do koraka (1), pa je lanac petlja i isto zaključivanje može početi od "
        "bilo kojeg koraka.",
    [SAY_REVERSAL] = "To proturječi koraku (1), pa je pretpostavka pogrešna.",
    [SAY_CONTRADICTION] =
        "No korak {placing} stavlja {digits} u {cells}, a korak {removing} to isključuje, pa je "
        "pretpostavka pogrešna.",
    [SAY_ON_OR_OFF] = "U polju {cells} broj {digits} ili stoji ili ne stoji.",
    [SAY_FOLLOW_CASES] = " Razmotrimo svaki slučaj.",
    [SAY_CASE] = "{case}. slučaj:",
    [SAY_CASES_AGREE] = "Jedan od tih slučajeva mora vrijediti, a svi završavaju jednako.",

    [SAY_SUPPOSE_GROUP_OFF] = "Pretpostavimo da broj {digits} nije ni u jednom od polja {cells}.",
    [SAY_LEFT_IN_SET] =
        "poljima {set} ostaju samo brojevi {left} i svi su im potrebni, pa je {digits} u "
        "{cells:or}",
    [SAY_EITHER] =
        "Ili je {digits} u {cells:or}, ili je {other_digit} u {other_cells:or}. Oboje "
        "isključuje {removed}.",
    [SAY_EITHER_LIKEWISE] =
        "Jednako tako, {digits} je u {cells:or} ili pak u {other_cells:or}. Oboje isključuje "
        "{removed}.",
    [SAY_ALWAYS_IN] =
        "Vrijedio korak (1) ili ne, broj {digits} je u {cells:or}. To isključuje {removed}.",
    [SAY_PETAL] = "Ako je to {digits}, to uklanja {digits} iz {cells}. ",
    [SAY_SUE_DE_COQ] =
        "Ta polja zajedno mogu upotrijebiti {line_digits} najviše jednom u {line:in}, a "
        "{box_digits} najviše jednom u {box:in}.\n"
        "To je tek dovoljno da se popune, pa troše sve te brojeve i ne ostavljaju ih ostatku "
        "{line:of} odnosno {box:of}.",
    [SAY_AT_CROSSING] =
        "{either?Broj|Brojeve} {either} mogu upotrijebiti samo na sjecištu, a to vrijedi i za "
        "liniju i za kvadrat.",
},
};
/* clang-format on */
/* NOLINTEND(bugprone-suspicious-missing-comma) */
