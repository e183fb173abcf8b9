"""Our own trail. Made from trail.toml by `python -m spinlight_host.user_files.trail`: edit that."""

# fmt: off
# ruff: noqa: E501
PLAIN = {
    'title': 'Wagon Trail',
    'spaces': (
        '0 start - Independence\n'
        '4 river ferry Kansas River\n'
        '8 river - Big Blue River\n'
        '11 food - Provisions\n'
        '12 fort - Fort Kearney\n'
        '14 cure - Medicine\n'
        '16 landmark - Chimney Rock\n'
        '18 death - Hard stretch\n'
        '20 fort - Fort Laramie\n'
        '22 baby - Newborn\n'
        '24 landmark - Independence Rock\n'
        '27 food - Provisions\n'
        '28 landmark - South Pass\n'
        '30 cure - Medicine\n'
        '32 river ferry Green River\n'
        '36 landmark - Soda Springs\n'
        '39 food - Provisions\n'
        '40 fort - Fort Hall\n'
        '44 river guide Snake River\n'
        '46 cure - Medicine\n'
        '48 fort - Fort Boise\n'
        '51 food - Provisions\n'
        '52 fork - Grande Ronde\n'
        '54 death - Hard stretch\n'
        '56 fork - The Dalles\n'
        '60 finish - Willamette Valley\n'
        '63 fort - Fort Walla Walla\n'
        '66 raft - Columbia River\n'
        '67 raft - Columbia River\n'
        '68 raft - Columbia River'
    ),
    'routes': {'shortcut': 'Shortcut', 'detour': 'Detour', 'road': 'Barlow Toll Road', 'raft': 'Columbia River'},
    'supplies': (
        (20, 10, 10, 10),
        (10, 2, 5, 5),
        (2, 10, 10, 1),
        (10, 1, 2, 5),
        (10, 1, 2, 5),
        (10, 1, 2, 5),
        (20, 4, 8, 5),
    ),
    'professions': (
        ('banker', 160, None, 100, 100, 100),
        ('doctor', 120, 'heals_person', 150, 103, 111),
        ('merchant', 120, None, 200, 103, 112),
        ('blacksmith', 80, 'mends', 200, 106, 125),
        ('carpenter', 80, 'mends', 200, 106, 125),
        ('saddlemaker', 80, None, 250, 107, 125),
        ('farmer', 40, 'heals_ox', 300, 116, 144),
        ('teacher', 40, None, 350, 116, 143),
    ),
    'toll': 20,
    'ferry_fare': 5,
    'guide_clothing': 3,
    'meal_cards': 4,
    'catch_cards': (0, 2, 3, 4, 4, 4),
    'trades': 3,
    'points': {'healthy': (300, 1), 'ailing': (100, 1), 'wagon': (50, 1), 'ox': (4, 1), 'spares': (2, 1), 'clothing': (2, 1), 'bullets': (1, 50), 'food': (1, 25), 'money': (1, 5)},
    'first_bonus': {'points': 150, 'sellback': 20},
    'winter_sooner': 0,
    'winter_rounds': 12,
    'format': 1,
    'deck': (
        'dysentery 3 1 ail :ail,person\n'
        'cholera 2 1 ail :ail,person\n'
        'typhoid 2 1 ail :ail,person\n'
        'fever 2 1 ail :ail,person\n'
        'snakebite 2 1 ail :ail,person\n'
        'measles 1 1 ail :ail,person\n'
        'broken_arm 1 1 ail :ail,person\n'
        'broken_leg 1 1 ail :ail,person\n'
        'exhaustion 1 1 ail :ail,person\n'
        'bad_water 1 1 ail :ail,person\n'
        'inadequate_grass 2 1 ail :ail,ox\n'
        'no_grass 1 1 ail :ail,ox;ail,ox\n'
        'no_water 1 1 ail :ail,person;ail,ox\n'
        'thief 2 1 lose :lose,ox,6\n'
        'broken_wheel 2 1 break :break,wheel\n'
        'broken_axle 2 1 break :break,axle\n'
        'broken_tongue 2 0 break :break,tongue\n'
        'lost_trail 1 1 miss :miss,1\n'
        'impassable_trail 1 1 miss :miss,1\n'
        'wrong_trail 1 1 return :return\n'
        'rough_trail 1 1 slow :slow\n'
        'heavy_fog 1 1 slow :slow\n'
        'rain 1 1 slow :slow\n'
        'snow 1 1 cold :cold\n'
        'ice 1 1 cold :cold\n'
        'drought 1 1 lose :lose,food,1\n'
        'wagon_tips 2 0 tip 1234: 56:lose,clothing,3;lose,bullets,4;lose,wheel,1\n'
        'wild_fruit 3 1 gain :gain,food,1\n'
        'abandoned_wagon 2 1 find 1:gain,wheel,1 2:gain,axle,1 3:gain,tongue,1 4:gain,clothing,1 5:gain,bullets,1 6:gain,food,1\n'
        'clean_water 2 1 heal :heal,any\n'
        'well_again 2 1 heal :heal,person'
    ),
    'safe_herd': 7,
    'stamp': 'f60117f0',
}
