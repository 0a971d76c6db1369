"""The `annealab` command: a window, or a subcommand that never imports Qt."""

import atexit
import gc
import sys

COMMANDS = ("solve", "check", "compare", "list", "prepare", "help")


def main(argv: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    # The command-line parser handles or rejects anything but a single file name.
    if len(arguments) > 1 or (arguments and (arguments[0] in COMMANDS or arguments[0].startswith("-"))):
        # Collecting cycles among the imported objects, during import and at exit, would take 0.2 s.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
        if arguments[0] in ("compare", "tune"):
            from solvers.experiments.workers import start_worker_server

            start_worker_server()

        from solvers import cli

        return cli.main(arguments)

    gc.disable()  # Permanently: see gui.app.garbage_collector. This also speeds up the imports.

    from gui.app import system_libraries

    if not system_libraries.ensure_libraries():
        return 1
    system_libraries.install_fatal_handler()

    from gui.window.application import run_application

    return run_application(arguments[0] if arguments else None)


if __name__ == "__main__":
    sys.exit(main())
