"""End-to-end tests of the study page in a real browser."""

from itertools import combinations

import pytest

import solver
from solver.api.check import check
from solver.cli.main import main
from solver.formats.log import read_log
from solver.study.design import StudyDesign
from solver.study.settings import load_settings
from tests.study.page.actions import (
    click_label,
    do_boxes_overlap,
    get_bounding_boxes,
    get_center,
    run_study_process,
    show_trial,
    start_first_trial,
    wait_until_answerable,
)
from tests.study.studies import make_object, write_scene_file

playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
pytest.importorskip("solver.study.server", reason="the study extra is not installed")

SMALL_VIEWPORTS = [{"width": 844, "height": 390}, {"width": 375, "height": 553}]


def test_two_system_study_produces_log_report_and_trained_model(page, log_path, tmp_path, capsys):
    design, expected_trials = StudyDesign(load_settings("two-systems")), []
    with run_study_process("two-systems", log_path, trials=10) as url:
        page.goto(url)
        for arrival_index in 0, 1:
            page.click("#begin")
            show_trial(page)
            practice = design.plan_practice_trial(arrival_index, 1)
            click_label(page, practice.display.object_ids.index(practice.target))
            playwright.expect(page.locator("#feedback")).to_have_text("Yes, that was the one.")
            for trial_number in range(1, 11):
                text, planned = show_trial(page), design.plan_trial(arrival_index, trial_number)
                # The hearer resolves the displayed text, and selects a wrong object in every fifth trial.
                (referent,) = check(planned.display.scene, text).referents
                shape_index = planned.display.object_ids.index(referent)
                click_label(page, shape_index if trial_number % 5 else shape_index - 1)
                expected_trials.append((planned.system, text, "correct" if trial_number % 5 else "wrong"))
            playwright.expect(page.get_by_role("slider")).to_be_visible()
            assert page.is_disabled("#send")
            page.get_by_role("slider").fill(str(60 * arrival_index + 20))
            page.click("#send")
            page.wait_for_selector("#thanks")
            page.click("#another")
            page.wait_for_selector("#begin")
    assert [(trial.extra["system"], trial.text, trial.outcome) for trial in read_log(log_path)] == expected_trials

    assert main(["report", str(log_path)]) == 0
    page.goto((tmp_path / "log-report/report.html").as_uri())
    assert "Hearers: 2 started, 2 finished" in page.inner_text("body")
    assert page.locator("table").first.locator("td").all_inner_texts()[:3] == ["default", "10", "80.0%"]
    assert page.locator("td").last.inner_text() == "50"
    is_loaded = page.locator("img").evaluate_all("images => images.map(image => image.naturalWidth > 0)")
    assert is_loaded == [True] * 4

    assert main(["train", str(log_path), "--out", str(tmp_path / "model.yaml")]) == 0
    result = solver.describe("configs/scenes/living-room.yaml", costs=tmp_path / "model.yaml")
    assert check("configs/scenes/living-room.yaml", result.text).referents == ("lamp2",)


def test_label_click_selects_labelled_object_not_underlying_object(page, start_server, log_path, tmp_path):
    objects = [
        make_object("table", "table", 0, extent=[6, 4]),
        make_object("mug", "mug", -1, 1),
        make_object("bowl", "bowl", 2, 1),
    ]
    start_first_trial(page, start_server(scenes=write_scene_file(tmp_path, objects), trials=1))
    label = page.locator("#scene text", has_text="mug")
    assert do_boxes_overlap(get_bounding_boxes(page, "#scene .body")[0], get_bounding_boxes(page, "#scene .plate")[1])
    page.mouse.click(*get_center(label))
    page.wait_for_selector("#thanks")
    assert read_log(log_path)[0].clicked == "mug"


def test_double_click_does_not_start_next_trial(page, start_server, log_path):
    page.clock.install(time=0)
    page.goto(start_server(trials=3))
    page.click("#begin")
    page.wait_for_selector("#show")
    button_center = get_center(page.locator("#show"))
    show_trial(page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    with page.expect_response("**/state?*"):
        click_label(page, 0)
    # One click hits the button's position during the blank screen; then a late second click hits the visible button.
    page.clock.run_for(400)
    page.mouse.click(*button_center)
    page.clock.resume()
    page.wait_for_selector("#show")
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    # A click would have shown the trial in the next frame.
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.is_visible("#show") and not page.is_visible("#scene")
    assert len(read_log(log_path)) == 1


def test_keyboard_input_shows_hint_and_focus_ring_and_is_logged(page, start_server, log_path):
    page.goto(start_server(scenes=("configs/scenes/figure-1.yaml",)))
    page.press("#begin", "Enter")
    page.wait_for_selector("#show")
    page.keyboard.press("Enter")
    page.wait_for_selector("#hint")
    assert page.locator("#scene .ring:visible").count() == 0
    wait_until_answerable(page)
    page.keyboard.press("Tab")
    playwright.expect(page.get_by_role("button", name="blue button")).to_be_focused()
    page.keyboard.press("ArrowRight")
    playwright.expect(page.get_by_role("button", name="red button").locator(".ring")).to_be_visible()
    page.keyboard.down("Enter")
    page.wait_for_selector("#show")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert not page.is_visible("#scene")
    show_trial(page)
    page.locator("#scene .name").first.tap()
    page.wait_for_selector("#thanks")
    assert [(trial.clicked, trial.extra["input"]) for trial in read_log(log_path)] == [
        ("b1", "keyboard"),
        ("b2", "touch"),
    ]


@pytest.mark.parametrize("viewport", SMALL_VIEWPORTS, ids=str)
def test_small_viewport_keeps_button_uncovered_and_labels_legible(page, start_server, log_path, viewport):
    page.set_viewport_size(viewport)
    url = start_server(scenes=("configs/scenes/living-room.yaml",), instructions="Please read this with care. " * 60)
    start_first_trial(page, url)
    click_label(page, 0)
    page.wait_for_selector("#show")
    page.reload()
    page.locator("#begin").scroll_into_view_if_needed()
    assert not do_boxes_overlap(*get_bounding_boxes(page, "#begin, #another"))
    page.mouse.click(*get_center(page.get_by_role("button", name="Go on with 2 of 2")))
    show_trial(page)
    assert page.evaluate("scene.getScreenCTM().a * parseFloat(getComputedStyle(scene).fontSize)") >= 11
    for box in get_bounding_boxes(page, "#scene .shape, #description"):
        assert (
            0 <= box["left"] < box["right"] <= viewport["width"]
            and 0 <= box["top"] < box["bottom"] <= viewport["height"]
        )
    click_label(page, 0)
    page.wait_for_selector("#thanks")
    assert len({trial.hearer for trial in read_log(log_path)}) == 1


def test_bundled_scenes_have_no_overlapping_labels_or_shapes(page, start_server):
    page.goto(start_server(scenes=("configs/scenes",), trials=9))
    page.click("#begin")
    shape_counts = []
    for _ in range(9):
        show_trial(page)
        shape_counts.append(page.locator("#scene .shape").count())
        for selector in "#scene text", "#scene .body":
            assert not any(do_boxes_overlap(*pair) for pair in combinations(get_bounding_boxes(page, selector), 2))
        click_label(page, 0)
    assert sorted(shape_counts) == [2, 3, 5, 6, 6, 6, 6, 11, 11]


def test_crowded_scene_logs_only_displayed_objects(page, start_server, log_path, tmp_path):
    objects = [make_object(f"t{index}", "dining table", index % 12, index // 12) for index in range(60)]
    objects.append(make_object("mug", "mug", 0))
    start_first_trial(page, start_server(scenes=write_scene_file(tmp_path, objects), trials=1))
    label_boxes = get_bounding_boxes(page, "#scene .plate")
    assert not any(do_boxes_overlap(*pair) for pair in combinations(label_boxes, 2))
    click_label(page, 0)
    page.wait_for_selector("#thanks")
    assert 10 < len(read_log(log_path)[0].scene.objects) == len(label_boxes) < len(objects)


def test_markup_in_scene_and_settings_is_rendered_as_text(page, start_server, tmp_path):
    markup = "<b/id=b>cup</b>"
    scenes = write_scene_file(tmp_path, [make_object("a", markup, 0), make_object("b", markup, 2)])
    start_first_trial(
        page, start_server(scenes=scenes, title=markup, instructions=markup, questionnaire=(markup,), vary=(), trials=1)
    )
    assert page.text_content("#title") == page.text_content("#instructions") == markup
    assert page.locator("#scene text").all_text_contents().count(markup) == 2
    click_label(page, 0)
    playwright.expect(page.locator("#statements")).to_contain_text(markup)
    assert page.locator("b").count() == 0
    page.click("#skip")
    page.wait_for_selector("#thanks")


def test_between_report_states_hearer_count_of_each_system(page, log_path, tmp_path):
    (config_path := tmp_path / "study.yaml").write_text("{systems: [default, equal], design: between, trials: 2}")
    assert main(["study", str(config_path), "--log", str(log_path), "--rehearse", "8"]) == 0
    assert main(["report", str(log_path)]) == 0
    page.goto((tmp_path / "log-report/report.html").as_uri())
    assert (
        "It takes 5 hearers and 5 targets for each system, but default has 4 hearers and equal has 4 hearers."
        in page.inner_text("body")
    )
