import pytest

from gui.lessons.lesson import load_lessons
from solvers.runs.runner import run_request


@pytest.mark.parametrize("lesson", load_lessons().values(), ids=[*load_lessons()])
def test_lesson_gives_the_same_result_on_any_core_count(lesson, monkeypatch):
    outcomes = []
    for core_count in (1, 7):
        monkeypatch.setattr("os.process_cpu_count", lambda core_count=core_count: core_count)
        requests = list(map(lesson.create_request, lesson.runs))
        result = run_request(requests[0], prove_bound=False, sample_count=10)
        settings = [(request.thread_count, request.resolve_algorithm()) for request in requests]
        outcomes.append((result.cost, result.steps, settings))
    assert outcomes[0] == outcomes[1]
