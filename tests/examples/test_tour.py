import runpy

import plyboard


def test_the_tour_visits_every_game(request, capsys):
    runpy.run_path(str(request.config.rootpath / "examples" / "tour.py"))
    assert capsys.readouterr().out.count("and restored") == len(plyboard.games())
