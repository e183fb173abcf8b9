"""The requests of the forms that edit settings.txt."""

from typing import Any

from spinlight_host.user_files import SETTINGS
from spinlight_host.web.controller import TableController
from spinlight_host.web.grown_ups import forms
from spinlight_host.web.view import View


def show(controller: TableController) -> View:
    return {"forms": forms.forms(controller.table.flash.get(SETTINGS, b""))}


def save(controller: TableController, typed: dict[str, Any]) -> View:
    """Only the fields that were changed come here, so whatever else has been written meanwhile is kept."""
    if not all(isinstance(text, str) for text in typed.values()):
        raise ValueError("A setting's value must be text.")
    data, problems = forms.changed(controller.table.flash.get(SETTINGS, b""), typed)
    if problems:
        return {"problems": problems}
    if typed:
        controller.put({SETTINGS: data})
    return {"forms": forms.forms(data)}
