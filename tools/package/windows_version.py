"""What Explorer shows under Properties, and Task Manager as the program's name. Imports only on Windows."""

from PyInstaller.utils.win32 import versioninfo as info

from starfarers.version import __version__

_ENGLISH, _UNICODE = 0x0409, 0x04B0


def version_resource() -> info.VSVersionInfo:
    numbers = (*map(int, __version__.split(".")[:3]), 0)
    facts = {
        "FileDescription": "Starfarers",
        "FileVersion": __version__,
        "LegalCopyright": "Free software under the MIT licence",
        "OriginalFilename": "Starfarers.exe",
        "ProductName": "Starfarers",
        "ProductVersion": __version__,
    }
    table = info.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*fact) for fact in facts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])])],
    )
