"""The map: the fifty states, and how many moves lie between any two. States one move apart are neighbours (C1)."""

# MicroPython interns a list's short strings, though not a tuple's. Every later "TX" is then this one.
CODES = tuple([  # noqa: C409
    "AK", "AL", "AR", "AZ", "CA", "CO", "CT", "DE", "FL", "GA", "HI", "IA", "ID", "IL", "IN", "KS", "KY",
    "LA", "MA", "MD", "ME", "MI", "MN", "MO", "MS", "MT", "NC", "ND", "NE", "NH", "NJ", "NM", "NV", "NY",
    "OH", "OK", "OR", "PA", "RI", "SC", "SD", "TN", "TX", "UT", "VA", "VT", "WA", "WI", "WV", "WY",
])  # fmt: skip

# By the longitude of each state's centre.
WEST_TO_EAST = (
    "HI", "AK", "OR", "WA", "CA", "NV", "ID", "UT", "AZ", "MT", "WY", "NM", "CO", "ND", "SD", "NE", "TX",
    "KS", "OK", "MN", "IA", "MO", "AR", "LA", "WI", "MS", "IL", "AL", "TN", "IN", "MI", "KY", "GA", "OH",
    "FL", "SC", "WV", "NC", "VA", "PA", "MD", "NY", "DE", "NJ", "CT", "VT", "MA", "NH", "RI", "ME",
)  # fmt: skip

_NAMES = (
    "Alaska", "Alabama", "Arkansas", "Arizona", "California", "Colorado", "Connecticut", "Delaware", "Florida",
    "Georgia", "Hawaii", "Iowa", "Idaho", "Illinois", "Indiana", "Kansas", "Kentucky", "Louisiana", "Massachusetts",
    "Maryland", "Maine", "Michigan", "Minnesota", "Missouri", "Mississippi", "Montana", "North Carolina",
    "North Dakota", "Nebraska", "New Hampshire", "New Jersey", "New Mexico", "Nevada", "New York", "Ohio", "Oklahoma",
    "Oregon", "Pennsylvania", "Rhode Island", "South Carolina", "South Dakota", "Tennessee", "Texas", "Utah",
    "Virginia", "Vermont", "Washington", "Wisconsin", "West Virginia", "Wyoming",
)  # fmt: skip

# The US Census regions. Every other state is in the south.
_REGIONS = (
    ("northeast", ("CT", "MA", "ME", "NH", "NJ", "NY", "PA", "RI", "VT")),
    ("midwest", ("IA", "IL", "IN", "KS", "MI", "MN", "MO", "ND", "NE", "OH", "SD", "WI")),
    ("west", ("AK", "AZ", "CA", "CO", "HI", "ID", "MT", "NM", "NV", "OR", "UT", "WA", "WY")),
)

_INDEX = {code: index for index, code in enumerate(CODES)}

# A road atlas's distance chart, because one search of the map takes 7 ms on a Pico. Rows and columns are in the order
# of CODES, and the characters after "9" count on from ten. The 1s are the borders; a test derives the rest from them.
_CHART = (
    b"076434:98745267567:8<75573744;95397528;846637:1673"  # AK
    b"70256464117353332263844215253754653364724135266434"  # AL
    b"62034264325242322163843114242752453154733113265333"  # AR
    b"45301287652424534386:64343543971175226963421583552"  # AZ
    b"36410398761525645497;75453644:82186317:74532692663"  # CA
    b"44223076544223413375943232431861264135852321473341"  # CO
    b":668970376:685464713346568576227913692167578429537"  # CT
    b"94478630549574353531535447365416822581446357238426"  # DE
    b"81367575018464443374955326264865764475825246377545"  # FL
    b"71256464107353332363844225153754653364714135266434"  # GA
    b"475214:98706367565:8<86564755;93297428;856437:3774"  # HI
    b"53245265436031222364821132321753453244741233364132"  # IA
    b"25422287653304534586:53351522973175316962441581451"  # ID
    b"63245354436140121353722133332643542253642234255123"  # IL
    b"73356443437251031443613234343534631362543245246224"  # IN
    b"53234165435232302364843133331752353144742222364332"  # KS
    b"62245343326241120342623124242533531252533134145213"  # KY
    b"72134375335353433074954215353862464255844214376444"  # LA
    b":668971376:685464703246568576127913692167578419537"  # MA
    b"83367531438463342430535336264425722471435246137415"  # MD
    b"<88:;93598<8:768692506878:798149;358;438979:62;759"  # ME
    b"74467443548252142543602344433535631462553355346124"  # MI
    b"54345365546132333465820242412754453344751343464142"  # MN
    b"52134254325131211253732023231642442143632123254222"  # MO
    b"71145364226353332163844205253753553264734124266434"  # MS
    b"35433287654213434586:42350512973275326961442582351"  # MT
    b"72256453217353332352744225053644643363614135156424"  # NC
    b"45444376655223434576931351502864364435861453573252"  # ND
    b"43234165435122312364832132320752353234741232363231"  # NE
    b";779:82487;796575814157679687038:247:327868951:648"  # NH
    b"95578621659574353622435457465306812581356467328426"  # NJ
    b"54212176543333423275954233442860264135853312474442"  # NM
    b"36411298762415635497;64452633:82086317:73531692562"  # NV
    b"95578612659574353612335457465216802581256467318426"  # NY
    b"73356432437352131432513235343424620361444245236214"  # OH
    b"53123165434232312264843123342751353044743212364332"  # OK
    b"26521398762415645597;64462633:83186407:73542691562"  # OR
    b"84467521548463242521424346354315711470345356227315"  # PA
    b";779:81487;796575814357679687238:247:307868952:648"  # RI
    b"82367564218464443463855336164755754474705246267535"  # SC
    b"44334276545122323475931241411863364335850342473241"  # SD
    b"61145353216242221252733114142643542253623024155323"  # TN
    b"63123275434343423174954224353861364145844203375443"  # TX
    b"35312187653314524486:53342532972175226962430582451"  # UT
    b"72256442327352231341634225153534632362524135046314"  # VA
    b":668972376:685464713246568576127913692267578409537"  # VT
    b"16532398763415645697;64462633:84286417:73552690562"  # WA
    b"64356354547141232454711243422644542353652344355033"  # WI
    b"73356432437352231431524235253424621361434245136304"  # WV
    b"34323176544213423475942241421862264225851331472340"  # WY
)
_ZERO = 48


def name(code: str) -> str:
    return _NAMES[_INDEX[code]]


def region(code: str) -> str:
    for title, codes in _REGIONS:
        if code in codes:
            return title
    return "south"


def distance(start: str, end: str) -> int:
    """The fewest moves from one state to another."""
    return _CHART[_INDEX[start] * 50 + _INDEX[end]] - _ZERO


def around(code: str, moves: int) -> "list[str]":
    """The states that are exactly so many moves away, in the order of CODES."""
    row = _INDEX[code] * 50
    mark = bytes((_ZERO + moves,))
    found = []
    cell = _CHART.find(mark, row, row + 50)
    while cell >= 0:
        found.append(CODES[cell - row])
        cell = _CHART.find(mark, cell + 1, row + 50)
    return found


def neighbours(code: str) -> "list[str]":
    return around(code, 1)
