# Named here, because under xdist the process that serves the site collects no tests.
pytest_plugins = ["tests.browser.hosting"]
