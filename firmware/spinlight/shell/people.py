"""The roster at the table: spelling a name with the buttons, and adding, renaming or forgetting a child."""

from spinlight import memory
from spinlight.scenes import ask
from spinlight.shell import problems
from spinlight.shell.changes import change_setting
from spinlight.show.speech import line, voiced
from spinlight.show.text import capitals
from spinlight.store import roster

if False:
    from spinlight.scenes.stage import Act, Say, Stage
    from spinlight.show.speech import Words

_DONE = voiced("Done")
_ADD = voiced("Add a name")
_SPACE, _ACCENT, _DELETE = "Space", "Add an accent", "Delete a letter"
# One step back from A is Done.
_CAPS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'._é←✓"
_KEYS = list(_CAPS[:-4]) + [_SPACE, _ACCENT, _DELETE, _DONE]
_KEYS_ROW, _MARGIN, _ACROSS = 4, 2, 17
_ACCENTS = ("aáàäâãåæ", "eéèëê", "iíìïî", "oóòöôõø", "uúùüû", "nñ", "cç", "yý", "dð", "tþ")


def labels(names: "list[str]") -> "list[str]":
    return [roster.label(name) for name in names]


def spoken(names: "list[str]") -> "list[Say]":
    """A name may have no clip, so each is also said by its place in the list."""
    return [(number, roster.called(name, voiced("person"))) for number, name in enumerate(names, 1)]


def run(stage: "Stage") -> "Act[None]":
    """The settings page for the roster."""
    while True:
        names = stage.settings.values["names"]
        shown, said = [_ADD] + labels(names) + [_DONE], [_ADD] + spoken(names) + [_DONE]
        index = yield from ask.choose(stage, "Names", "", shown, spoken=said)
        if index == 0:
            yield from add(stage)
        elif not 0 < index <= len(names):
            return
        elif (yield from agrees(stage, names[index - 1], line("Take this name off the list?"))):
            yield from change_setting(stage, "names", names[: index - 1] + names[index:])


def agrees(stage: "Stage", name: str, question: "Words") -> "Act[bool]":
    return (yield from ask.choose(stage, roster.label(name), question, (voiced("No"), voiced("Yes")))) == 1


def add(stage: "Stage") -> "Act[str]":
    """Has a name spelled, and puts it on the roster if it is new. Returns its entry, or "" if there is none."""
    names = stage.settings.values["names"]
    if len(names) >= roster.MOST:
        yield from ask.read(stage, _ADD, f"The list holds {roster.MOST} names. Take one off first, in Settings.")
        return ""
    name = yield from spell(stage)
    if name and not known_as(name, names):
        yield from change_setting(stage, "names", names + [name])
    return known_as(name, stage.settings.values["names"])


def known_as(spelled: str, names: "list[str]") -> str:
    """The entry that has this for its whole name or its label, or ""."""
    found = [name for name in names if capitals(spelled) in (roster.key(name), capitals(roster.label(name)))]
    return found[0] if found else ""


def everyone(stage: "Stage") -> "list[str]":
    """The roster, and then those who have left it but have a record."""
    from spinlight.store import records

    names: "list[str]" = stage.settings.values["names"]
    listed = [roster.key(name) for name in names]
    return names + [name for name in records.names() if roster.key(name) not in listed]


def rename(stage: "Stage", old: str) -> "Act[bool]":
    """Spelling the name of someone else joins the two. Returns True if the name has changed."""
    names = stage.settings.values["names"]
    spelled = yield from spell(stage, roster.label(old))
    new = known_as(spelled, [name for name in everyone(stage) if name != old])
    if new:
        if not (yield from agrees(stage, old, f"Is this the same child as {roster.label(new)}?")):
            return False
    elif not spelled or spelled == roster.label(old):
        return False
    else:  # The buttons can spell only a label, so a whole name from a class list stays.
        new = roster.joined(roster.whole(old), spelled, spelled) if roster.BETWEEN in old else spelled
    renamed = [new if name == old else name for name in names if name != old or new not in names]
    yield from _rewrite(stage, old, new, renamed)
    return True


def forget(stage: "Stage", name: str) -> "Act[bool]":
    question = line("Wipe this map and these games for good?")
    answers = voiced("No, keep them"), voiced("Yes, forget")
    if (yield from ask.choose(stage, roster.label(name), question, answers)) != 1:
        return False
    if (yield from _rewrite(stage, name, "", [other for other in stage.settings.values["names"] if other != name])):
        stage.map.clear()
        yield from ask.read(stage, roster.label(name), line("All forgotten."))
    return True


def _rewrite(stage: "Stage", old: str, new: str, names: "list[str]") -> "Act[bool]":
    """Renames someone, or forgets them if `new` is empty, and makes `names` the roster. Says so if it can't."""
    yield from ask.please_wait(stage, roster.label(old), "One moment...")
    if names != stage.settings.values["names"]:
        in_use = memory.loaded()
        yield from change_setting(stage, "names", names)
        memory.unload_all_but(in_use)  # The settings' readers leave no room for a whole class's records.
    from spinlight.store import renaming

    stage.console.close_speaker()  # It holds the family's clips open.
    done = renaming.rename(old, new, names) if new else renaming.forget(old, names)
    stage.console.configure()
    if not done:
        yield from problems.not_kept(stage, roster.label(old))
    return done


def spell(stage: "Stage", name: str = "") -> "Act[str]":
    """The highlight stays on the last key. BACK deletes a letter, and leaves when there is none."""

    def show_keys(lit: int) -> None:
        for first in (0, _ACROSS):
            stage.screen.wipe(_KEYS_ROW + first // _ACROSS)
            stage.screen.text(_KEYS_ROW + first // _ACROSS, _MARGIN, _CAPS[first : first + _ACROSS])
        if lit != ask.LEFT:
            stage.screen.text(_KEYS_ROW + lit // _ACROSS, _MARGIN + lit % _ACROSS, _CAPS[lit], True)

    index = 0
    while True:
        row = stage.page("Spell the name")
        stage.screen.big(row, name + "_" * (len(name) < roster.LONGEST), enlarged=True)
        silent = [""] * len(_KEYS)
        picked = yield from ask.Choice(stage, _KEYS_ROW + 2, _KEYS, moved=show_keys, spoken=silent).ask(index)
        if picked == ask.LEFT and not name:
            return ""
        index = index if picked == ask.LEFT else picked
        key = _DELETE if picked == ask.LEFT else _KEYS[index]
        if key == _DONE:
            return name.strip()
        name = _typed(name, key)


def _typed(name: str, key: str) -> str:
    if key == _DELETE:
        return name[:-1]
    if key == _ACCENT:
        for family in _ACCENTS if name else ():
            for letters in (family, capitals(family)):
                if name[-1] in letters:
                    return name[:-1] + letters[(letters.index(name[-1]) + 1) % len(letters)]
        return name
    begins_word = name[-1:] in " -'."
    if len(name) == roster.LONGEST or (not "A" <= key[0] <= "Z" and not name) or (key == _SPACE and name[-1:] in " "):
        return name
    return name + (" " if key == _SPACE else key if begins_word else key.lower())
