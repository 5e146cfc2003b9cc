from tests.ui.conftest import new_window, window  # noqa: F401
