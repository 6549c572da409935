"""The words that the recognisers know, in lower case. docs/grading.md lists the English ones.

Sentences are read by what varies in them, in any language. These words only settle what
variation cannot: which peg is the source, which number is the disk, and the order of named pegs.
"""
# ruff: noqa: RUF001  (letters of other scripts are meant)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.casefold().split())


# Names of pegs, by their role or by their place.
SOURCES = _words("""source src start starting beg begin beginning origin orig initial init origen
    origem origine inicio inicial fuente quelle départ depart sorgente partenza bron asal awal 起始
    起点 源 исходный""")
SPARES = _words("""aux auxiliary auxillary auxilary auxilliary helper help spare temp tmp temporary
    via using buffer intermediate inter extra other through by with transit storage auxiliar
    auxiliaire hilf hilfe ablage intermédiaire ausiliario appoggio hulp bantu 辅助 中转 中介""")
DESTINATIONS = _words("""destination dest dst des target tgt end ending goal final finish sink
    destino ziel arrivée arrivee destinazione arrivo doel tujuan 目标 目的 终点 целевой""")
ROLES = (SOURCES, SPARES, DESTINATIONS)
PARAMETERS = (SOURCES | {"from"}, SPARES, DESTINATIONS | {"to"})  # as a program calls them
_LEFT = _words("left links gauche izquierda esquerda sinistra 左")
_MIDDLE = _words("center centre middle mid mitte milieu centro medio meio midden 中 中央 中间")
_RIGHT = _words("right rechts droite derecha direita destra 右")
PLACES = (_LEFT | {"first"}, _MIDDLE, _RIGHT | {"last"})
SIDES = dict.fromkeys(_LEFT | {"l"}, -1) | dict.fromkeys(_RIGHT | {"r"}, 1)  # in pegs onward
COUNTING = (
    "one two three four five six",
    "first second third fourth fifth sixth",
    "甲 乙 丙 丁",
    "i ii iii iv v vi",
)
NUMBERED_SPARES = {f"{word}{k}" for word in ("aux", "spare", "temp", "helper") for k in range(1, 9)}
_BY_ROLE = SOURCES | SPARES - {"by", "with", "through", "using", "via"} | DESTINATIONS
NAMES = _BY_ROLE.union(*PLACES, *map(_words, COUNTING), NUMBERED_SPARES)
# Initials that stand for source, spare and destination, and for left, middle and right.
ROLE_INITIALS = _words("sad sat std shd sht sid sit sbd smd smt ste sme sae oad fat fvt fht qhz")
PLACE_INITIALS = ("lmr", "lcr", "авс")  # the last are Cyrillic letters that look like A, B and C
CYRILLIC = "абвгд"

# Words before a peg that make it the source or the target, and words after a peg that do.
FROM = _words("""from of off pop de del desde du depuis da dal dalla dallo do von vom aus van vanaf
    från fra frá z ze od iz sa s din из с со от з із від 从 從 由 自 dari từ από من از จาก mula""")
SURELY_TO = _words("""→ to onto into towards toward nach zu zum zur vers hacia hasta al para
    naar till til verso alla ke sang đến tới 到 至 往 إلى الى به ไป στο στον στη""")
TO = SURELY_TO | _words("on push a à au auf sur en su sul na do op på на в во к до")
BETWEEN = _words("↔ between entre zwischen tussen между")  # two pegs, and no direction
FROM_AFTER = _words("から より 에서 से থেকে 'dan ból ből ról ről sta stä")
FROM_ENDINGS_AFTER = ("ndan", "nden", "ról", "ről", "ból", "ből")
FROM_ENDINGS = ("osta", "asta", "ästä", "ista")

DISK = _words("""disk disc ring plate piece disco disque scheibe schijf skiva skive levy krążek
    kotouč korong anillo anneau anello cakram piringan diski đĩa dia диск кольцо δίσκο δίσκος
    डिस्क قرص القرص 圆盘 圓盤 盘子 盤子 盘 盤 円盤 円板 ディスク 원반 원판 디스크""")
DISKS = _words("""disks discs rings plates pieces discos disques dischi scheiben schijven skivor
    anillos anneaux anelli krążki krążków диска дисков диски""")
PEG = _words("""peg rod tower pole pillar post stack needle pin column stick spindle position torre
    tour tige piquet poste varilla pino haste turm stab säule piolo paal toren стержень стержня
    柱子 柱""")
STEP = _words("step paso passo étape etape schritt zug stap krok adım langkah bước шаг ход")
NUMBER = _words("no nr num number n size numero número nummer номер")  # as in "disk number 2"
NO_DISK = _words("depth level of time ms total thread line")  # before a number that is no disk
MOVE = _words("""move moves moved moving shift transfer take put place mv mover mueve mueva mova
    muovi sposta bewege verschiebe déplacer déplace déplacez movimiento movimento action""")
# Words of the languages in which "a" means "to".
ROMANCE = _words("disco disque anillo anneau anello mover mueve mueva mova muovi sposta")
# Words that a writer may add to a move, or leave out, without making it something else.
_PADDING = _words("the it is and then next now finally lastly again back we you")
ADJECTIVES = _words("""top topmost upper bottom small smallest smaller medium large largest larger
    big biggest last remaining""")
FILLER = MOVE | DISK | PEG | STEP | NUMBER | FROM | TO | _PADDING | ADJECTIVES
# Words of a line that announces or traces the work instead of doing it.
BANNER = _words("""goal objective task problem subproblem subgoal solve solving solved solution
    hanoi call calling entering leaving return returning recursive recursively recursion trace all
    total done finished completed everything height subtower tower stack pile example format torre
    turm tour""")
# Words that take a move back, or say that it was not made.
DENIAL = _words("not cannot never invalid illegal error failed undo")
PROMPT = _words("enter input type number many")
UNFILLED = "none"  # the token for whatever a program prints in place of a value that it lacks
