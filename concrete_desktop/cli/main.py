"""The `concrete-desktop` command."""

import argparse
import gc
import importlib
import io
import logging
import sys
from pathlib import Path

from concrete_desktop import __version__, bundled
from concrete_desktop.cli.common.output import warn
from concrete_desktop.library.fault_log import log_path, start_fault_log
from concrete_desktop.messages import InputError, tr
from concrete_desktop.quantities.display import UnitSystem, use_units
from concrete_desktop.tables.files.disk import release_protected

# Each is a module of this package, which opening the window does not load.
_COMMANDS = (
    *("check", "template", "train", "compare", "study"),
    *("predict", "forecast", "accept", "control", "improve"),
    *("design", "sheet", "assess", "self-test"),
)
# At Python's own 700, collecting takes a quarter of the time on a large table, and finds nothing.
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A terminal keeps its own code page, which may lack some of our symbols.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if not argv or (len(argv) == 1 and _is_file_name(argv[0])):
        gc.disable()  # it finds nothing among imports, and the window collects on a timer
        from concrete_desktop.ui.app import run_window  # only the window needs Qt

        return run_window(Path(argv[0]) if argv else None)
    arguments = _parser(argv[0]).parse_args(argv)
    if arguments.language:
        from concrete_desktop.reports.language import use_language  # which needs Qt

        use_language(arguments.language)
    use_units(arguments.units)
    release_protected()
    thresholds = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        arguments.run(arguments)
    except InputError as error:
        warn(error.message)
        return 1
    except KeyboardInterrupt:
        warn(tr("Cancelled."))
        return 130
    except BrokenPipeError:
        return 141
    except Exception as error:
        start_fault_log()
        logging.exception("Unexpected error in %s", argv[0])
        warn(tr("Unexpected error: {error!r}. Details are in {log}", error=error, log=log_path()))
        return 70
    finally:
        gc.set_threshold(*thresholds)
    return 0


def _is_file_name(argument: str) -> bool:
    return argument not in _COMMANDS and bool(Path(argument).suffix or Path(argument).is_file())


def _parser(wanted: str) -> argparse.ArgumentParser:
    """Only the command that is wanted is loaded, if there is one."""
    parser = argparse.ArgumentParser(
        prog="concrete-desktop",
        usage="%(prog)s [FILE]\n       %(prog)s COMMAND ...",
        description="Estimate concrete strength. With no command, the window opens, "
        "with a table, a model or a file of readings if one is given.",
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(metavar="COMMAND", required=True, prog=parser.prog)
    for name in [wanted] if wanted in _COMMANDS else _COMMANDS:
        module = importlib.import_module(f"{__package__}.{name.replace('-', '_')}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.add_argument(
            "--language", choices=bundled.LANGUAGES, help="of messages and reports"
        )
        command.add_argument(
            "--units",
            type=UnitSystem,
            choices=list(UnitSystem),
            default=UnitSystem.SI,
            help="of text, tables and reports: psi puts psi beside MPa, and us is US customary",
        )
        command.set_defaults(run=module.run)
    return parser
