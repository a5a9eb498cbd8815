"""The ways in: command line, browser, notebook, agents, engines and the arena."""
