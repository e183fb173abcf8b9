"""Each setting's label, and what it does: on the device's screen, and in the grown-ups' forms."""

from spinlight.show.speech import voiced

SAID = {
    "brightness": (voiced("Brightness"), "How bright are the lights?"),
    "sound": (voiced("Sound"), "Beeps and tunes."),
    "voice": (voiced("Voice"), "Says it all aloud, through a speaker."),
    "volume": (voiced("Volume"), "How loud is the speaker?"),
    "speed": (voiced("Speed"), "How fast do things move?"),
    "calm": (voiced("Calm mode"), "Gentle lights that never blink."),
    "names": (voiced("Names"), ""),
    "count_steps": (voiced("Count steps"), "In Junior, tap once for each state you drive through."),
    "setup_facts": (voiced("Set-up facts"), "Shows where the pieces go, and tells of those states."),
    "packages": (voiced("Packages"), "For each player. Fewer make a shorter game."),
    "markup": (voiced("Markup"), "Extra dollars from the bank for each delivery."),
    "seconds": (voiced("Seconds"), "How long does the sand run?"),
    "questions": (voiced("Questions"), "Tick the kinds to ask."),
    "region": (voiced("Region"), "Which states are in the quiz?"),
    "rounds": (voiced("Rounds"), "Questions for each player."),
    "minutes": (voiced("Minutes"), "Ends the game on time, in place of rounds."),
    "teams": (voiced("Teams"), "Each color is a team, for a class."),
}
# The same for those that need a screen, and have no clips.
ONLY_SHOWN = {
    "names_ride": ("Names ride", "In Wagon Trail, your names are the people in the wagons."),
    "banker": ("Banker", "With 'players', the screen names the bills to hand over."),
    "screen": ("Screen", "Words cut off at one edge? Try another chip."),
    "screen_flip": ("Flip screen", "Turn the picture upside down."),
    "map": ("Board", "The real map of a string, or the squares of a matrix."),
    "levels": ("Levels", "Two, three or four answers to choose from."),
    "moves": ("Wheel moves", ""),
    "prices": ("Wheel prices", ""),
    "dice": ("Dice", "2d6 is two dice with six sides each."),
    "scoring": ("Scoring", "Count points, or sell what is left?"),
    "multipliers": ("Job bonus", "'balanced' gives each job a fair chance."),
    "professions": ("Jobs", "Deal the jobs, or choose them?"),
    "winter": ("Winter", "In which round does winter come?"),
    "land_grant": ("Land grant", "Dollars for each person, in sellback scoring."),
    "party": ("Party", "People in each wagon."),
    "gentle": ("Gentle", "Nobody dies: the sick go home. No wagon is ever out."),
    "start": ("Start", "A later fort makes a shorter game."),
    "as_designed": ("As designed", "The designer's own rules. Not balanced, and no winter."),
}


def about(name: str) -> "tuple[str, str]":
    """A house rule of the family's own game goes by its name."""
    if ours := SAID.get(name) or ONLY_SHOWN.get(name):
        return ours
    from spinlight.rules.house import plain_name

    words = plain_name(name).replace("_", " ")
    return words[0].upper() + words[1:], ""
