import json
import multiprocessing
import os
import subprocess
import sys
from itertools import count

import pytest

from solver import BackendError, Speaker
from solver.batch.dataset import Batch
from solver.batch.job import JobOutput
from solver.batch.scheduler import process_in_order
from solver.batch.summary import Summary
from solver.batch.work_items import WorkItem
from solver.formats.scenes.source import InvalidRecord
from tests.batch.scenes import SOLVE_COMMAND, generate_rooms, has_exited, to_json_lines, wait_until, write_scenes

EQUAL_COST_SPEAKER = Speaker(costs="equal", constructs="core")


@pytest.fixture
def scenes_path(tmp_path):
    """Write 120 small scenes with an invalid line and a scene of 100 objects in the middle, and return the path."""
    large_scene = json.dumps(generate_rooms(1, 100, seed=1)[0]) + " " * 70_000
    return write_scenes(tmp_path / "s.jsonl", *generate_rooms(60), "{broken", large_scene, *generate_rooms(60, seed=2))


def test_large_scene_is_split_into_work_items(scenes_path):
    spans = [(work_item.start, work_item.stop) for work_item in Batch(scenes_path).iter_work_items() if work_item.stop]
    assert spans == [(start, start + 16) for start in range(0, 100, 16)]


def test_parallel_results_match_serial_results_after_worker_is_killed(scenes_path):
    results = iter(Batch(scenes_path, EQUAL_COST_SPEAKER, jobs=2))
    first = next(results)
    multiprocessing.active_children()[0].kill()
    assert [first, *results] == list(Batch(scenes_path, EQUAL_COST_SPEAKER))
    assert not multiprocessing.active_children()


class CrashingBackend:
    """A backend that terminates the process that unpickles it."""

    name = "fatal"

    def __reduce__(self):
        return os._exit, (1,)


def test_repeated_worker_crash_raises_backend_error(scenes_path):
    with pytest.raises(BackendError, match="line 1: a worker died 3 times"):
        list(Batch(scenes_path, Speaker(backend=CrashingBackend()), jobs=2))


@pytest.mark.parametrize("signal_name", ["kill", "interrupt"])
def test_workers_exit_with_parent_process(signal_name):
    psutil = pytest.importorskip("psutil")
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*SOLVE_COMMAND, "-", "--all", "--json", "--jobs", "2"], text=True, **pipes) as process:
        process.stdin.write(to_json_lines(generate_rooms(3)))
        process.stdin.flush()
        process.stdout.readline()
        workers = psutil.Process(process.pid).children(recursive=True)
        assert workers
        process.send_signal(9 if signal_name == "kill" else 2)
        process.wait()
        wait_until(lambda: all(map(has_exited, workers)))
        if signal_name == "interrupt":
            assert (process.returncode, process.stderr.read()) == (130, "")


def test_infinite_input_has_bounded_read_ahead():
    class SlowWorkers:
        def get_worker_count(self):
            return 2

        def submit_chunk(self, chunk):
            return lambda: (JobOutput(Summary(), item_count=len(chunk)), 1.0)

    read_counter = count()
    stream = process_in_order(SlowWorkers(), (WorkItem(InvalidRecord("s", "broken")) for _ in read_counter))
    processed_count = sum(next(stream).item_count for _ in range(500))
    stream.close()
    assert processed_count < next(read_counter) < processed_count + 200


def test_cluster_results_match_local_results_without_input_files_and_after_worker_is_killed(scenes_path, tmp_path):
    distributed = pytest.importorskip("distributed")
    psutil = pytest.importorskip("psutil")
    costs = write_scenes(tmp_path / "costs.yaml", "entry: 2")
    lexicon = write_scenes(tmp_path / "words.yaml", "nouns: {mug: {word: beaker}}")
    speaker = Speaker(costs=costs, lexicon=lexicon, constructs="core")
    costs.unlink()
    lexicon.unlink()
    loopback_options = {
        "host": "127.0.0.1",
        "scheduler_port": 0,
        "dashboard_address": "127.0.0.1:0",
        "local_directory": tmp_path,
    }
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **loopback_options) as cluster:
        results = iter(Batch(scenes_path, speaker, scheduler=cluster.scheduler_address))
        rows = [next(results) for _ in range(30)]
        psutil.Process(cluster.workers[0].pid).kill()
        rows += results
    assert rows == list(Batch(scenes_path, speaker))
    assert any("beaker" in str(row) for row in rows)


def test_missing_dask_error_includes_install_command(scenes_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ValueError, match=r"pip install distributed"):
        list(Batch(scenes_path, scheduler="unused"))


@pytest.mark.skipif(os.name != "posix", reason="it signals a group of processes")
def test_sigint_during_worker_startup_prints_nothing(scenes_path):
    psutil = pytest.importorskip("psutil")
    command = [*SOLVE_COMMAND, scenes_path, "--all", "--jobs", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as process:
        # After 0.03 s of CPU time, a worker has installed Python's SIGINT handler and is importing modules.
        list_children = psutil.Process(process.pid).children
        wait_until(
            lambda: any(
                "spawn_main" in str(child.cmdline()) and child.cpu_times().user > 0.03 for child in list_children()
            )
        )
        os.killpg(process.pid, 2)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


def test_cluster_without_workers_and_lost_scheduler_each_print_one_line(scenes_path, tmp_path):
    pytest.importorskip("distributed")
    scheduler_file = tmp_path / "scheduler.json"
    loopback_options = (
        "--host",
        "127.0.0.1",
        "--port",
        "0",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        scheduler_file,
    )
    with subprocess.Popen([sys.executable, "-m", "distributed.cli.dask_scheduler", *loopback_options]) as scheduler:
        try:
            wait_until(lambda: scheduler_file.exists() and scheduler_file.read_text().endswith("}"))
            command = [
                *SOLVE_COMMAND,
                scenes_path,
                "--all",
                "--scheduler",
                json.loads(scheduler_file.read_text())["address"],
            ]
            with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
                first_line = process.stderr.readline()
                scheduler.kill()
                remaining_lines = process.stderr.readlines()
        finally:
            scheduler.kill()
    assert "no workers" in first_line
    assert (process.returncode, ["the cluster failed" in line for line in remaining_lines]) == (2, [True])
