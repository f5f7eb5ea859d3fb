"""The worker and its client."""

import pytest

import initlib
from tests.browser.sweeping import swept

STATE = "python.state"


def ask(page):
    """A request that initlib refuses, which proves that Python read it and answered."""
    return page.evaluate(
        "python.call('fight.new', { method: 'no such rule' }).catch(e => e.message)"
    )


def test_a_call_made_before_the_boot_is_answered_and_one_worker_serves_every_page(tab):
    workers = []
    tab.page.on("worker", lambda worker: "/app/" in worker.url and workers.append(worker))
    page = tab.open("guide/notices/")
    assert page.evaluate("[python.state, python.started]") == ["loading", False]
    assert "no such rule" in ask(page)
    assert page.evaluate(STATE) == "ready"
    assert "no such rule" in ask(tab.go(""))
    assert len(workers) == 1


@pytest.mark.parametrize(
    "missing",
    swept(["worker-*.js", "pyodide.asm.wasm", "stdlib-*", "initlib-*"], but=["initlib-*"]),
)
def test_a_failure_to_load_is_shown_and_the_call_is_kept_for_the_retry(tab, missing):
    page = tab.open("guide/notices/")
    page.context.route(f"**/{missing}", lambda route: route.abort())
    page.evaluate("""() => {
        document.querySelector("article").append(document.createElement("python-status"));
        window.early = python.call("fight.new", { method: "no such rule" }).catch(e => e.message);
    }""")
    retry = page.get_by_role("button", name="Try again")
    retry.wait_for()
    assert page.evaluate(STATE) == "failed"
    page.context.unroute_all()
    retry.click()
    assert "no such rule" in page.evaluate("early")
    tab.problems.clear()


def test_a_worker_that_dies_silently_is_replaced(tab):
    page = tab.open("guide/notices/")
    ask(page)
    (worker,) = (worker for worker in page.workers if "/app/" in worker.url)
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => close())")
    assert "no such rule" in ask(page)


def test_a_second_python_can_be_stopped_and_starts_again(tab):
    outcomes = tab.open("guide/notices/").evaluate("""async () => {
        const own = new python.constructor();
        const stopped = own.call("methods").catch(error => error.message);
        own.terminate();
        return [await stopped, (await own.call("methods")).length, python.started];
    }""")
    assert outcomes[0] == "Python was stopped."
    assert outcomes[1] == len(initlib.methods())
    assert outcomes[2] is False


def test_a_bug_in_python_fails_one_call_and_not_the_worker(gm):
    page = gm.go("guide/notices/")
    details = page.evaluate("python.call('fight.open', { wrong: 1 }).catch(e => e.details)")
    assert "TypeError" in details["message"]
    assert "initlib/web/door.py" in details["traceback"]
    assert page.evaluate(STATE) == "ready"
    gm.problems.clear()


@pytest.mark.parametrize("blocked", swept([False, True], but=[False]))
def test_the_worker_that_a_pages_head_starts_is_taken_over(tab, blocked):
    if blocked:
        tab.page.context.route("**/worker-*.js", lambda route: route.abort())
    page = tab.open("methods/dnd35/")
    if blocked:
        retry = page.get_by_role("button", name="Try again")
        retry.wait_for()
        page.context.unroute_all()
        retry.click()
        tab.problems.clear()
    tab.ready()
    assert page.evaluate("'pythonHeadStart' in window")
    assert len([worker for worker in page.workers if "/app/" in worker.url]) == 1
