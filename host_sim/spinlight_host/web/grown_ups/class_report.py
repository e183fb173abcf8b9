"""The request for the report of who knows what."""

from spinlight.rules import atlas
from spinlight_host import report
from spinlight_host.web.controller import TableController
from spinlight_host.web.view import View


def show(controller: TableController) -> View:
    found = report.read(controller.table.flash)
    return {
        "html": report.as_html(found),
        "csv": report.as_csv(found) if found.people else "",
        "lesson": ", ".join(map(atlas.name, found.teach_next())),
    }
