import pickle
import random
from concurrent.futures import ThreadPoolExecutor

from benchmarks.rooms import generate_room
from solver import Describer, Speaker
from solver.backends.asp.backend import ClingoBackend


def create_used_describer():
    describer = Describer(generate_room(60, random.Random(4)), backend=ClingoBackend())
    return describer, list(describer.describe_all())


def count_cached_items(backend):
    return len(backend.caches.answers), len(backend.caches.templates.grounded)


def test_each_backend_has_its_own_caches():
    unused_backend = ClingoBackend()
    describer, _ = create_used_describer()
    assert all(count_cached_items(describer.speaker.backend))
    assert count_cached_items(unused_backend) == (0, 0)


def test_threads_share_answers_but_not_templates():
    backend = create_used_describer()[0].speaker.backend
    with ThreadPoolExecutor(1) as executor:
        assert executor.submit(count_cached_items, backend).result() == (len(backend.caches.answers), 0)


def test_used_backend_is_pickled_without_cached_items():
    describer, expected = create_used_describer()
    restored = pickle.loads(pickle.dumps(describer))
    assert count_cached_items(restored.speaker.backend) == (0, 0)
    assert list(restored.describe_all()) == expected


def test_new_and_unpickled_speakers_use_shared_backend():
    speaker = Speaker()
    assert speaker.backend is Speaker().backend is pickle.loads(pickle.dumps(speaker)).backend
    assert not Speaker(presolve=False).backend.presolve
