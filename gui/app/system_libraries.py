"""Reports missing Linux libraries. Qt would abort, and name libxcb-cursor0 whatever the cause.

The messages are not translated, since Qt cannot be loaded when they are needed.
"""

import ctypes
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

PACKAGE_MANAGERS = {
    "apt-get": ["install", "-y"],
    "dnf": ["install", "-y"],
    "zypper": ["install", "-y"],
    "pacman": ["-S", "--needed"],
}
# Each library's package on Debian and on Arch. RPM systems install by the library's own name.
GRAPHICS_LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": ("libfreetype6", "freetype2"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
    "libX11.so.6": ("libx11-6", "libx11"),
}
X11_LIBRARIES = {
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-util.so.1": ("libxcb-util1", "xcb-util"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libx11"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
}
COMMAND_LINE_HINT = "`annealab solve FILE` works without a window."


def ensure_libraries() -> bool:
    """Return whether a window can open. If not, print the cause and offer to install missing libraries."""
    if not sys.platform.startswith("linux"):
        return True
    platform = _detect_platform()
    if platform is None:
        _print_message(
            f"There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set. {COMMAND_LINE_HINT}"
        )
        return False
    error = _find_plugin_error(platform)
    if error is None:
        return True
    missing = [
        name
        for name in GRAPHICS_LIBRARIES | (X11_LIBRARIES if platform == "xcb" else {})
        if _find_load_error(name)
    ]
    if not missing:
        _print_message(f"Qt cannot be loaded: {error}. {COMMAND_LINE_HINT}")
        return False
    commands = _print_install_advice(missing)
    return commands is not None and _confirm_and_install(commands) and ensure_libraries()


def _print_install_advice(missing: list[str]) -> list[list[str]] | None:
    _print_message(f"The window needs system libraries that are missing: {', '.join(missing)}.")
    commands = build_install_commands(missing)
    if commands is None:
        _print_message(f"Install them with your system's package manager. {COMMAND_LINE_HINT}")
    else:
        _print_message(f"This installs them:\n\n    {' && '.join(map(shlex.join, commands))}\n")
    return commands


def build_install_commands(missing: list[str]) -> list[list[str]] | None:
    """Return the commands to run in order, or None if the package manager is unknown."""
    manager = next(filter(shutil.which, PACKAGE_MANAGERS), None)
    if manager is None:
        return None
    libraries = GRAPHICS_LIBRARIES | X11_LIBRARIES
    if manager in ("apt-get", "pacman"):
        packages = [libraries[name][manager == "pacman"] for name in missing]
    else:
        packages = [f"{name}()(64bit)" for name in missing]
    program = [manager] if sys.platform == "win32" or os.geteuid() == 0 else ["sudo", manager]
    update = [[*program, "update"]] if manager == "apt-get" else []
    return [*update, [*program, *PACKAGE_MANAGERS[manager], *dict.fromkeys(packages)]]


def install_fatal_handler() -> None:
    """Explain fatal Qt errors that cannot be detected in advance, such as an unresponsive display."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    def handle_message(message_type: QtMsgType, context: object, message: str) -> None:
        if message_type == QtMsgType.QtFatalMsg:
            cause = "The window cannot be opened." if "platform plugin" in message else message
            _print_message(f"{cause} {COMMAND_LINE_HINT}")
            # If Wayland fails, Qt falls back to X11.
            if _detect_platform() == "wayland" and (missing := list(filter(_find_load_error, X11_LIBRARIES))):
                _print_install_advice(missing)
            os._exit(1)
        if not re.search("xcb-cursor0|Could not load the Qt platform plugin", message):
            _print_message(message)

    qInstallMessageHandler(handle_message)


def _detect_platform() -> str | None:
    if platforms := os.environ.get("QT_QPA_PLATFORM"):
        return re.split("[:;]", platforms)[0]
    if os.environ.get("WAYLAND_DISPLAY"):
        return "wayland"
    return "xcb" if os.environ.get("DISPLAY") else None


def _find_plugin_error(platform: str) -> str | None:
    """Load the platform plugin as Qt will, so that the error names the actual cause."""
    spec = importlib.util.find_spec("PySide6")
    assert spec and spec.origin
    plugins = Path(spec.origin).parent / "Qt" / "plugins" / "platforms"
    plugin = plugins / ("libqxcb.so" if platform == "xcb" else "libqoffscreen.so")
    return _find_load_error(str(plugin)) if plugin.exists() else None


def _find_load_error(library: str) -> str | None:
    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error)
    return None


def _confirm_and_install(commands: list[list[str]]) -> bool:
    try:
        if not sys.stdin.isatty() or input("Run this command? [y/N] ").strip().lower() not in ("y", "yes"):
            return False
        return all(subprocess.run(arguments, check=False).returncode == 0 for arguments in commands)
    except EOFError, KeyboardInterrupt:
        return False
    except OSError as error:
        _print_message(f"The installation command failed: {error}.")
        return False


def _print_message(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
