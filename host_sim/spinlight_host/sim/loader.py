"""The firmware's private imports. It sees its own modules and the stand-ins that it is given, and nothing else."""

import __future__

import ast
import builtins
import linecache
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from spinlight_host import paths
from spinlight_host.sim import viper
from spinlight_host.sim.flash import Flash


@lru_cache(maxsize=512)
def _compile(source: bytes, filename: str) -> CodeType:
    linecache.cache.pop(filename, None)
    tree = ast.parse(source, filename)
    if b"viper" in source:
        tree = viper.translate(tree)
    # MicroPython does not evaluate annotations.
    code: CodeType = compile(tree, filename, "exec", __future__.annotations.compiler_flag, dont_inherit=True)
    return code


class GameSources:
    """The code in the flash's games/. Here it would run with the desktop's own rights, so it has to be `trusted`."""

    PACKAGE = "spinlight.games."

    def __init__(self, flash: Flash) -> None:
        self.trusted: set[tuple[str, bytes]] = set()  # Trust is for these bytes at this path only.
        self._flash = flash

    def blank(self, name: str) -> ModuleType:
        module, place = ModuleType(name), name.removeprefix("spinlight.").replace(".", "/")
        if self._flash.is_folder(place):
            module.__path__, place = [place], place + "/__init__"
        elif place + ".py" not in self._flash:
            raise ModuleNotFoundError(f"no module named '{name}'", name=name)
        module.__file__ = place + ".py" if place + ".py" in self._flash else None
        return module

    def code(self, path: str) -> CodeType:
        source = self._flash[path]
        if (path, source) not in self.trusted:
            raise ImportError(f"{path.split('/')[1]} is a program that nobody has agreed to run")
        code = _compile(source, path)
        linecache.cache[path] = len(source), None, source.decode(errors="replace").splitlines(True), path
        return code


class Loader:
    """`folder` holds main.py and the packages. Source is read at each import, and compiled only if it has changed."""

    def __init__(
        self, folder: Path | None, stand_ins: Mapping[str, Any], private: Mapping[str, Any], games: GameSources
    ) -> None:
        self._games = games
        self.modules: dict[str, Any] = {}
        self.on_import: list[Callable[[ModuleType], None]] = []
        self.folder = folder or paths.FIRMWARE_PACKAGE.parent
        self._main = folder / "main.py" if folder else paths.FIRMWARE_MAIN
        self._only = None if folder else "spinlight"  # Installed from a wheel, its neighbours are the desktop's.
        self._stand_ins = stand_ins
        self._builtins = {**vars(builtins), **private, "__import__": self._import}

    def run_main(self) -> None:
        self._run(self._main, ModuleType("__main__"))

    def load(self, name: str) -> Any:
        if name in self.modules:
            return self.modules[name]
        if name in self._stand_ins:
            return self._stand_ins[name]
        package, _, last = name.rpartition(".")
        parent = self.load(package) if package else None
        module = self.modules[name] = self._blank(name)
        try:
            if module.__file__:
                self._run(Path(module.__file__), module)
        except BaseException:
            self.modules.pop(name, None)
            raise
        if parent:
            setattr(parent, last, module)
        for listener in self.on_import:
            listener(module)
        return module

    def _blank(self, name: str) -> ModuleType:
        module = ModuleType(name)
        if name.startswith(GameSources.PACKAGE):
            return self._games.blank(name)
        place = self.folder.joinpath(*name.split("."))
        if self._only and name.partition(".")[0] != self._only:
            raise ModuleNotFoundError(f"no module named '{name}'", name=name)
        if place.is_dir():
            module.__path__ = [str(place)]
            module.__file__ = str(place / "__init__.py") if (place / "__init__.py").is_file() else None
        elif place.with_suffix(".py").is_file():
            module.__file__ = str(place.with_suffix(".py"))
        else:
            raise ModuleNotFoundError(f"no module named '{name}'", name=name)
        return module

    def _run(self, path: Path, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._builtins
        is_game = module.__name__.startswith(GameSources.PACKAGE)
        exec(self._games.code(path.as_posix()) if is_game else _compile(path.read_bytes(), str(path)), vars(module))

    def _import(
        self, name: str, scope: Any = None, local: Any = None, wanted: Sequence[str] | None = (), level: int = 0
    ) -> Any:
        if level:
            parts = scope["__name__"].split(".")
            name = ".".join([*parts[: len(parts) - level + ("__path__" in scope)], name]).rstrip(".")
        module = self.load(name)
        if not wanted:
            return self.load(name.partition(".")[0])
        if hasattr(module, "__path__"):
            for item in wanted:
                if item != "*" and not hasattr(module, item):
                    self.load(f"{name}.{item}")
        return module
