"""What PyInstaller builds. make_archive.py runs it, and has put the game and icons in `WORK`."""

import sys
from importlib import metadata
from pathlib import Path

from licences import FOLDER, is_left_out, licences_text, locked_packages, unlicensed
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from fossoyeur import __version__

WORK = Path(DISTPATH).parent  # noqa: F821 (PyInstaller defines it.)
GAME = WORK / "source" / "fossoyeur"
# The game never reaches these, and each would bring a library or megabytes along.
UNUSED = """
    _bz2 _curses _hashlib _lzma _sqlite3 _ssl _uuid _zstd ssl tkinter pydoc unittest
    numpy.f2py numpy.testing pygame.freetype pygame._freetype pygame.imageext pygame.pypm
    PIL._avif PIL._imagingcms PIL._imagingtk PIL._webp
""".split()  # noqa: SIM905


def game_modules() -> list[str]:
    """All of them, since commands and screens are imported by name."""
    paths = (path.relative_to(GAME.parent).with_suffix("") for path in GAME.rglob("*.py"))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def other_packages() -> list[str]:
    """Whatever else is installed, which an optional import would otherwise bring in."""
    wanted = {package.name for package in locked_packages()} | {"fossoyeur"}
    owners = metadata.packages_distributions()
    return [name for name in owners if wanted.isdisjoint(owners[name])]


def windows_version() -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    texts = dict.fromkeys(("ProductName", "FileDescription"), "Fossoyeur")
    texts |= dict.fromkeys(("ProductVersion", "FileVersion"), __version__)
    # The numbers say American English and Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in texts.items()])
    translation = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    fixed = info.FixedFileInfo(filevers=numbers, prodvers=numbers)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), translation])


found = Analysis(
    [str(FOLDER / "start.py")],
    pathex=[str(GAME.parent)],
    hiddenimports=[*game_modules(), *collect_submodules("chardet")],
    datas=[(str(GAME / "assets"), "fossoyeur/assets"), *collect_data_files("chardet")],
    excludes=[*UNUSED, *other_packages()],
)
binaries = [entry for entry in found.binaries if not is_left_out(entry[0])]
# The game has its own fonts.
data = [entry for entry in found.datas if Path(entry[0]).name != "freesansbold.ttf"]
if unknown := unlicensed([name for name, _, kind in binaries if kind == "BINARY"]):
    sys.exit(f"Add these to libraries.toml, with their licences: {', '.join(unknown)}")
packages = [*locked_packages(), metadata.distribution("pyinstaller")]
text = licences_text(packages, [name for name, *_ in binaries])
(WORK / "LICENCES.txt").write_text(text, "utf-8-sig")

modules = PYZ(found.pure)
settings = {"exclude_binaries": True, "upx": False}
if sys.platform == "win32":
    settings |= {"icon": str(WORK / "fossoyeur.ico"), "version": windows_version()}
programs = [
    EXE(modules, found.scripts, name="fossoyeur", console=sys.platform == "linux", **settings)
]
if sys.platform == "win32":
    programs.append(EXE(modules, found.scripts, name="console", console=True, **settings))
folder = COLLECT(*programs, binaries, data, name="fossoyeur", upx=False)
if sys.platform == "darwin":
    text_files = {
        "CFBundleTypeName": "Pack",
        "CFBundleTypeRole": "Viewer",
        "LSHandlerRank": "Alternate",
        "LSItemContentTypes": ["public.text"],
    }
    BUNDLE(
        folder,
        name="Fossoyeur.app",
        icon=str(WORK / "fossoyeur.icns"),
        version=__version__,
        info_plist={"CFBundleDocumentTypes": [text_files]},
    )
