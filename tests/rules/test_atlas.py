from collections import Counter

import pytest

from spinlight.rules import atlas

# From the US Census boundaries, and the two sea routes. Each pair is listed under its first code.
BORDERS = """
AK:WA AL:FL,GA,MS,TN AR:LA,MO,MS,OK,TN,TX AZ:CA,NM,NV,UT CA:HI,NV,OR CO:KS,NE,NM,OK,UT,WY CT:MA,NY,RI DE:MD,NJ,PA
FL:GA GA:NC,SC,TN IA:IL,MN,MO,NE,SD,WI ID:MT,NV,OR,UT,WA,WY IL:IN,KY,MO,WI IN:KY,MI,OH KS:MO,NE,OK KY:MO,OH,TN,VA,WV
LA:MS,TX MA:NH,NY,RI,VT MD:PA,VA,WV ME:NH MI:OH,WI MN:ND,SD,WI MO:NE,OK,TN MS:TN MT:ND,SD,WY NC:SC,TN,VA ND:SD
NE:SD,WY NH:VT NJ:NY,PA NM:OK,TX NV:OR,UT NY:PA,VT OH:PA,WV OK:TX OR:WA PA:WV SD:WY TN:VA UT:WY VA:WV
"""
PAIRS = {(entry[:2], other) for entry in BORDERS.split() for other in entry[3:].split(",")}


def test_c1_the_neighbours_are_the_107_pairs():
    assert len(PAIRS) == 107
    found = {(state, other) for state in atlas.CODES for other in atlas.neighbours(state)}
    assert found == PAIRS | {(other, state) for state, other in PAIRS}


def test_c1_alaska_and_hawaii_each_have_one_way_in():
    assert atlas.neighbours("AK") == ["WA"]
    assert atlas.neighbours("HI") == ["CA"]


@pytest.mark.parametrize("start", atlas.CODES)
def test_the_distance_chart_agrees_with_a_search(start):
    moves, frontier, seen = 0, {start}, set()
    while frontier:
        assert atlas.around(start, moves) == sorted(frontier)
        assert {atlas.distance(start, state) for state in frontier} == {moves}
        seen |= frontier
        frontier = {other for state in frontier for other in atlas.neighbours(state)} - seen
        moves += 1
    assert len(seen) == 50
    assert atlas.around(start, moves) == []


def test_every_state_has_a_name_a_region_and_a_place_from_west_to_east():
    assert list(atlas.CODES) == sorted(set(atlas.CODES)) == sorted(atlas.WEST_TO_EAST)
    assert len({atlas.name(code) for code in atlas.CODES}) == 50
    for code in atlas.CODES:
        assert atlas.name(code)[0] == code[0]
        assert code[1] in atlas.name(code).upper()[1:]
    assert Counter(map(atlas.region, atlas.CODES)) == {"northeast": 9, "midwest": 12, "south": 16, "west": 13}
    interstate_80 = ["CA", "NV", "UT", "WY", "NE", "IA", "IL", "IN", "OH", "PA", "NJ"]
    assert sorted(interstate_80, key=atlas.WEST_TO_EAST.index) == interstate_80
