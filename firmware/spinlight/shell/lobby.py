"""Between games: from the menus to a game, and back. After each, the code that it loaded is unloaded."""

from micropython import const

from spinlight import memory
from spinlight.scenes import ask
from spinlight.scenes.stage import trampolined
from spinlight.store import files, saves

if False:
    from spinlight.scenes.stage import Act, Stage
    from spinlight.shell.saved_games import SetUp

# MicroPython never frees an identifier, and its table of them has room for one large game and little more.
_MOST_LOST = const(2500)  # bytes
_RESTART_GAP_MS = const(60_000)  # A lack of memory that comes back sooner is not one that a restart cures.


class RestartWanted(Exception):
    """All is saved, and MicroPython is to start again."""


class CannotReport(Exception):
    """The page about a crash will not even load. Trying again would never end."""


class Lobby:
    """A game to go on with is in `stage.last_save`. A new game is only a set-up, until it is dealt."""

    def __init__(self, stage: "Stage", resident: "list[str]") -> None:
        """`resident` names the modules that are never unloaded."""
        self._stage = stage
        self._resident = resident
        self._most_free = 0  # bytes, between games
        self._restarted_by = ""  # the error that the last restart was to cure, if any
        stage.tidy = memory.collect

    def run(self) -> "Act[None]":
        """Everything that happens after power-up. It never returns."""
        if restarted := files.exists(files.RESTARTING):
            self._resume()
        yield from self._serve(starting=not restarted)

    def recover(self, error: BaseException) -> "Act[None]":
        """The same after a crash, which is logged and shown. A lack of memory is cured by a restart."""
        yield from self._report(error)
        yield from self._serve(starting=False)

    def _report(self, error: BaseException) -> "Act[None]":
        stage = self._stage
        self._unload()
        try:
            from spinlight.store import crashlog

            cause = crashlog.write(error)
        except Exception:  # The restart matters more than the log.
            cause = type(error).__name__
        if isinstance(error, MemoryError) and not (self._restarted_by and stage.now < _RESTART_GAP_MS):
            yield from self._restart(cause)
        try:
            from spinlight.shell import problems
        except Exception:
            raise CannotReport(error) from None
        yield from problems.crash(stage, cause)

    def _serve(self, starting: bool) -> "Act[None]":
        stage = self._stage
        while True:
            self._unload()
            set_up = None if stage.last_save else (yield from trampolined(_menus(stage, starting)))
            starting = False
            while set_up or stage.last_save:
                set_up = yield from self._have_game(set_up)

    def _have_game(self, new: "SetUp | None") -> "Act[SetUp | None]":
        """Plays a new game, or else the saved one. Returns its set-up if a rematch is wanted."""
        stage = self._stage
        set_up, seed = yield from _get_ready(stage, new)
        self._weigh()  # to compare with afterwards
        again = yield from trampolined(_play(stage, set_up, seed))
        stage.last_save = {}
        if again:
            return set_up
        if self._weigh() < self._most_free - _MOST_LOST and not stage.settings.unwritten:
            yield from self._restart()
        return None

    def _unload(self) -> None:
        self._stage.tidy = memory.collect
        memory.unload_all_but(self._resident)

    def _weigh(self) -> int:
        """Unloads any menu or game, and returns the bytes free."""
        self._unload()
        self._stage.console.before_stall()
        free = memory.collect()
        self._most_free = max(self._most_free, free)
        return free

    def _restart(self, cause: str = "") -> "Act[None]":
        """Restarts MicroPython, and comes back to the same question. It returns if the game can't be saved.

        It imports nothing, as there may be no room for one more identifier.
        """
        stage = self._stage
        yield from ask.please_wait(stage, "Spinlight")
        game = saves.unpack(stage.last_save)["game"]["game"] if stage.last_save else ""
        note = f"{game}\n{stage.sheet}\n{cause}".encode()
        if (not game or saves.write_packed(game, stage.last_save)) and files.replace(files.RESTARTING, note):
            raise RestartWanted

    def _resume(self) -> None:
        """After `_restart`."""
        note = files.read(files.RESTARTING) or b""
        files.remove(files.RESTARTING)
        game, self._stage.sheet, self._restarted_by = note.decode().split("\n")
        self._stage.settings.notices.clear()  # They were told at power-up.
        from spinlight.shell import saved_games

        saved = game and saved_games.read_game(game)
        self._stage.last_save = saves.pack(saved) if saved else {}


# Each of these imports in a function of its own, so that nothing holds the module once its act has ended.


def _menus(stage: "Stage", starting: bool) -> "Act[SetUp | None]":
    from spinlight.shell import menus

    return menus.power_up(stage) if starting else menus.main(stage)


def _get_ready(stage: "Stage", new: "SetUp | None") -> "Act[tuple[SetUp, int]]":
    from spinlight.shell import saved_games

    return saved_games.get_ready(stage, new)


def _play(stage: "Stage", set_up: "SetUp", seed: int) -> "Act[bool]":
    from spinlight.shell import play

    return play.run(stage, set_up, seed)
