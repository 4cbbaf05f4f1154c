import signal
import subprocess
import sysconfig
from pathlib import Path

import pytest

# A job in a script's background starts with Ctrl-C ignored, and calls would run on for ever.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def in_a_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


@pytest.fixture(scope="session")
def executable():
    """The `ferz` that was installed with the package."""
    return Path(sysconfig.get_path("scripts"), "ferz")


@pytest.fixture(scope="session")
def command(executable):
    """Runs the command to its end."""

    def run(*arguments, stdin=""):
        line = [executable, *map(str, arguments)]
        return subprocess.run(line, input=stdin, capture_output=True, text=True, check=False)

    return run
