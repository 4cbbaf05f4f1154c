"""The package ships the command."""

import signal
import subprocess
import sys
from importlib.metadata import version

import pytest

import ferz


@pytest.mark.parametrize(
    ("line", "status", "out"),
    [("count 8", 0, "92\n"), ("solve 3", 1, ""), ("count -1", 2, ""), ("--nonsense", 2, "")],
)
def test_it_answers_with_the_usual_status(command, line, status, out):
    result = command(*line.split())
    assert (result.returncode, result.stdout) == (status, out)


def test_there_is_one_version(command):
    assert command("--version").stdout.split() == ["ferz", ferz.__version__]
    assert version("ferz") == ferz.__version__


def test_it_runs_as_a_module():
    assert "Usage: ferz " in subprocess.check_output(
        [sys.executable, "-m", "ferz", "-h"], text=True
    )


@pytest.mark.parametrize("line", ["trace 40", "list 20"])
def test_ctrl_c_ends_it_with_no_traceback(executable, line):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([executable, *line.split()], **pipes) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _, err = process.communicate()
    assert process.returncode == -signal.SIGINT
    assert b"Traceback" not in err


def test_a_closed_pipe_ends_it_quietly(executable):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([executable, "list", "20"], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (0, b"")


def test_importing_the_package_loads_no_other():
    script = "import ferz, sys; ferz.count(8); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"numpy", "dask", "distributed", "tqdm"} & set(loaded)
