"""A game that could not be saved: its warning, and the question before it is left."""

from functools import partial

from starfarers.language import _
from starfarers.storage import StorageError
from starfarers.storage.disk import shown
from starfarers.ui.app import App
from starfarers.ui.kit import TABLE, Action, Control
from starfarers.ui.kit.buttons import PERIL, PRIMARY, Look
from starfarers.ui.scenes.common.dialog import Answer, Dialog
from starfarers.wording.markup import glyph


class UnsavedDialog(Dialog):
    def __init__(self, app: App, leave: Action | None = None) -> None:
        self._leave = leave
        answers = [
            Answer("stay", _("Stay")),
            *([Answer("leave unsaved", _("Leave without saving"), self._give_up, PERIL)] if leave else []),
            Answer("save elsewhere", _("Save elsewhere"), self._save_elsewhere, PRIMARY),
        ]
        words = _("Its latest moves could not be saved, and are lost if you leave. Another folder may take it.")
        super().__init__(app, _("This game is not saved"), words, answers)

    def _give_up(self) -> None:
        self.app.store.give_up_unsaved()
        if self._leave:
            self._leave()

    def _save_elsewhere(self) -> None:
        try:
            files = "\n".join(map(shown, self.app.store.save_elsewhere()))
        except StorageError as error:
            self.app.tell(str(error))
            return
        words = _("To open it again, drop this file on the window:")
        answers = [Answer("ok", _("OK"), self._leave, PRIMARY, "Space")]
        self.app.push(Dialog(self.app, _("The game is saved"), f"{words}\n{files}" if files else "", answers))


def unsaved_warning(app: App) -> list[tuple[Control, Look]]:
    """For a row of buttons; empty while all is saved."""
    if not app.store.unsaved:
        return []
    ask = partial(app.push, UnsavedDialog(app))
    return [(Control("unsaved", TABLE, ask, f"{glyph('warning')} {_('Not saved')}"), PERIL)]
