"""The requests that list, open, edit and hand out the family's own trails and games. None of them runs a game."""

import base64
import itertools
import re

from spinlight.rules.trail.tables import Trail
from spinlight.store.own_games import GAME, TRAIL
from spinlight_host.user_files import SETTINGS, games, text
from spinlight_host.user_files.games import Game
from spinlight_host.web.controller import TableController
from spinlight_host.web.view import View, stamp

_MOST_PROBLEMS = 20


def show(controller: TableController) -> View:
    return {
        "games": [
            _about(game) | {"trusted": controller.own_folders.is_trusted(game)}
            for game in games.within(controller.table.flash)
        ]
    }


def draft(controller: TableController, name: str) -> View:
    """A trail's file, to be edited. With no name, a copy of ours that is not yet on the table."""
    if not name:
        return {"name": "", "text": games.new_trail(_free_name(controller, "")).own[TRAIL].decode(), "stamp": ""}
    data = _named(controller, name).own.get(TRAIL, b"")
    return {"name": name, "text": "\n".join(text.lines(text.decode(data))) + "\n", "stamp": stamp(data)}


def check(controller: TableController, typed: str) -> View:
    trail = Game("draft", {TRAIL: typed.encode(errors="replace")})
    return {"title": trail.title, "problems": trail.toml_problems[:_MOST_PROBLEMS]}


def save(controller: TableController, name: str, typed: str, began_from: str) -> View:
    """A trail with problems is kept too, so that no typing is lost. The table lists them in place of playing it."""
    own, flash = {TRAIL: typed.encode(errors="replace")}, controller.table.flash
    before = next((game for game in games.within(flash) if game.name == name), None)
    if before and (before.is_program or stamp(before.own[TRAIL]) != began_from):
        raise ValueError(f"{before.title} was changed elsewhere as you typed. Download your version, to keep both.")
    trail = games.of(
        name or _free_name(controller, Game("my_trail", own).title), {**(before.own if before else {}), **own}
    )
    controller.add_game(trail)
    try:
        controller.own_folders.write_through(trail)
    except OSError as error:
        raise ValueError(f"The table has it, but its folder could not be written: {error.strerror}.") from None
    return {"name": trail.name, "stamp": stamp(own[TRAIL])} | check(controller, typed)


def open_file(controller: TableController, file_name: str, data: bytes, for_real: bool) -> View:
    """A zip of a game or a trail, or a trail.toml. It is described first, and taken only when asked again."""
    if data.startswith(b"PK"):
        game = games.unzip(data, file_name.rpartition(".")[0])
    elif re.search(r"\.(toml|txt)$", file_name.lower()) and file_name.lower() != GAME:
        title = Game("my_trail", {TRAIL: data}).title
        game = games.of(_free_name(controller, title), {TRAIL: data})
    else:
        raise ValueError("Choose a trail.toml, or the zip of a trail or a game.")
    replaced = next((each.title for each in games.within(controller.table.flash) if each.name == game.name), None)
    if for_real:
        controller.add_game(game)
    return _about(game) | {"replaces": replaced}


def trust(controller: TableController, name: str) -> View:
    controller.add_game(_named(controller, name))
    return show(controller)


def remove(controller: TableController, name: str) -> View:
    """Its saved game stays, in case it comes back."""
    flash = controller.table.flash
    changes = games.removal(flash, _named(controller, name).name)
    controller.put(changes, go_on=SETTINGS not in changes)
    controller.own_folders.trail = None
    return show(controller)


def pack(controller: TableController, name: str) -> View:
    return {"zip": base64.b64encode(_named(controller, name).zipped()).decode()}


def board(controller: TableController, matrix: bool) -> View:
    """The own trail that lies on the table, as SVG."""
    plain = controller.own_folders.trail
    if not plain:
        raise ValueError("No trail of your own is on the board.")
    from spinlight_kit import own_trail  # The site fetches it only now.

    return {"svg": own_trail.on_screen(Trail(plain), matrix).decode(), "stamp": plain["stamp"], "matrix": matrix}


def sheets(controller: TableController, name: str, matrix: bool, paper: str) -> View:
    """A trail's board and cards, as a page to print."""
    plain = _named(controller, name).trail
    if not plain:
        raise ValueError("Only a trail with no slips can be printed.")
    from spinlight_kit import own_trail

    return {"html": own_trail.as_web_page(Trail(plain), matrix, paper)}


def _about(game: Game) -> View:
    told = {"name": game.name, "title": game.title, "program": game.is_program, "described": game.described}
    return told | {"problems": game.problems[:_MOST_PROBLEMS]}


def _named(controller: TableController, name: str) -> Game:
    for game in games.within(controller.table.flash):
        if game.name == name:
            return game
    raise ValueError("That one is no longer on the table.")


def _free_name(controller: TableController, title: str) -> str:
    try:
        stem = games.name_for(title)[:17]
    except ValueError:
        stem = "my_trail"
    taken = {game.name for game in games.within(controller.table.flash)}
    names = itertools.chain([stem], (f"{stem}_{number}" for number in itertools.count(2)))
    return next(name for name in names if name not in taken)
