"""`write` to GIF, PNG and SVG."""

import io
import sys

import pytest

import plyboard
from examples.tic_tac_toe import TicTacToeGame
from plyboard import OptionError, ParseError, read, write
from plyboard.game.catalog import BUILT_IN

Image = pytest.importorskip("PIL.Image")
ImageChops = pytest.importorskip("PIL.ImageChops")
ImageSequence = pytest.importorskip("PIL.ImageSequence")
pytest.importorskip("resvg_py")
pytest.importorskip("ttf_opensans")

SIZE = 120
PGN = "1. e4 {[%cal Rg8f6][%csl Gd5]} e5 (1... c5) 2. Nf3 *"


def record_of(text=PGN):
    return next(read(io.StringIO(text), format="pgn"))


def frames_of(subject, **options):
    file = io.BytesIO()
    assert write(subject, file, format="gif", **options) == 1
    gif = Image.open(file, formats=["GIF"])
    assert gif.info["loop"] == 0
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]


def assert_shows(frame, png):
    """A palette may shift a few pixels on edges. The rounded corners are left out."""
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    inside = (4, 4, picture.width - 4, picture.height - 4)
    errors = ImageChops.difference(frame.crop(inside), picture.crop(inside)).convert("L")
    assert errors.getextrema()[1] < 50
    assert sum(errors.histogram()[8:]) < 0.05 * errors.width * errors.height


@pytest.mark.parametrize("name", [*(entry.name for entry in BUILT_IN), "own"])
def test_a_gif_shows_the_start_and_each_ply(name):
    game = TicTacToeGame() if name == "own" else plyboard.new(name)
    expected = [game.png(size=SIZE)]
    for _ in range(2):
        game.play(game.legal_moves()[0])
        expected.append(game.png(size=SIZE))
    for frame, png in zip(frames_of(game, size=SIZE), expected, strict=True):
        assert_shows(frame, png)


def test_a_record_shows_its_main_line_with_arrows_and_marks():
    record = record_of()
    frames = frames_of(record, size=SIZE, flipped=True)
    for frame, node in zip(frames, [record.root, *record.main_line()], strict=True):
        assert_shows(frame, node.png(size=SIZE, flipped=True))
    assert frames[1] != frames_of(record.game(), size=SIZE, flipped=True)[1]


def test_flat_colours_are_exact_and_what_stands_still_never_changes():
    frames = frames_of(record_of(), size=SIZE, colors={"dark": "#123457"})
    queenside = (0, 0, SIZE // 3, SIZE)
    assert len({frame.crop(queenside).tobytes() for frame in frames}) == 1
    assert frames[0].getpixel((12, 80)) == (0x12, 0x34, 0x57)  # This is on a3.


def test_the_last_frame_stays_longer_and_a_frame_without_change_keeps_its_time():
    game = plyboard.new("go", size=5)
    game.play("c3")
    game.resign()
    frames = frames_of(game, size=SIZE, frame_seconds=0.29)
    assert [frame.info["duration"] for frame in frames] == [290, 290, 2290]


def test_the_game_is_left_as_it_was_and_undone_plies_are_not_shown():
    game = record_of().game()
    undone = game.undo()
    assert len(frames_of(game, size=20)) == 3
    assert len(game.history) == 2
    assert game.redo() == undone


def test_squares_from_an_iterator_are_in_every_frame():
    game, squares = record_of().game(), ["a3", "h6"]
    expected = frames_of(game, size=40, highlights=squares)
    assert frames_of(game, size=40, highlights=iter(squares)) == expected


def test_a_picture_that_grows_is_shown_whole_on_white():
    class Growing(TicTacToeGame):
        def svg(self):
            side = 10 + 10 * len(self.history)
            dot = f'<rect x="{side - 2}" y="{side - 2}" width="2" height="2" fill="red"/>'
            return (
                f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}">{dot}</svg>'
            )

    game = Growing()
    game.play("0|0")
    first, second = frames_of(game)
    red, white = (255, 0, 0), (255, 255, 255)
    assert [first.getpixel((at, at)) for at in (9, 19)] == [red, white]
    assert [second.getpixel((at, at)) for at in (9, 19)] == [white, red]


def test_png_and_svg_show_the_last_position(tmp_path):
    record = record_of("1. e4 {[%cal Rg8f6]} *")
    for subject, last in [(record, record.main_line()[-1]), (record.game(), record.game())]:
        write(subject, tmp_path / "a.PNG", size=SIZE)
        write([subject], tmp_path / "a.svg", theme="dark")
        assert (tmp_path / "a.PNG").read_bytes() == last.png(size=SIZE)
        assert (tmp_path / "a.svg").read_text("utf-8") == last.svg(theme="dark")


@pytest.mark.parametrize(
    ("games", "name", "options", "words"),
    [
        (2, "a.gif", {}, "one game, and there are more"),
        (0, "a.png", {}, "there is none"),
        (1, "a.gif", {"sise": 3}, "picture option"),
        (1, "a.gif", {"frame_seconds": 0}, "frame_seconds must be"),
        (1, "a.png", {"frame_seconds": 1}, "does not move"),
        (1, "a.gif", {"size": 20_000}, "over the limit"),
        (1, "a.pgn", {"size": 100}, "'size' is no option"),
        (1, "a.gif", {"format": "jpeg"}, "jpeg"),
    ],
)
def test_a_refusal_leaves_the_old_file(games, name, options, words, tmp_path):
    path = tmp_path / name
    path.write_text("old")
    with pytest.raises(OptionError, match=words):
        write([plyboard.new("chess")] * games, path, **options)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


def test_nothing_is_written_of_a_game_that_is_bad_or_too_large():
    file = io.BytesIO()
    with pytest.raises(ParseError, match="Ke3"):
        write(record_of("1. e4 e5 2. Ke3 *"), file, format="gif")
    long = record_of("Nf3 Nf6 Ng1 Ng8 " * 500 + "*")
    for subject in (long, long.game()):
        with pytest.raises(OptionError, match="2,001 frames"):
            write(subject, file, format="gif")
    with pytest.raises(OptionError, match="pixels in all"):
        write(long.game(ply=40), file, format="gif", size=5000)
    assert file.getvalue() == b""


def test_a_text_file_takes_only_svg():
    game, file = plyboard.new("chess"), io.StringIO()
    with pytest.raises(OptionError, match="'wb'"):
        write(game, file, format="gif")
    write(game, file, format="svg")
    assert file.getvalue() == game.svg()


@pytest.mark.parametrize("name", ["a.gif", "a.png", "a.svg"])
def test_a_picture_cannot_be_read_but_a_record_under_its_name_can(name, tmp_path):
    write(record_of(), tmp_path / name, size=20)
    with pytest.raises(ParseError, match="is a picture"):
        read(tmp_path / name)
    write(record_of().game(), tmp_path / name, format="pgn")
    assert len(next(read(tmp_path / name)).main_line()) == 3


def test_a_gif_without_pillow_gives_the_hint(monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(ModuleNotFoundError, match=r"pip install '\.\[pictures\]'"):
        write(plyboard.new("chess"), io.BytesIO(), format="gif")


def test_a_kind_of_picture_that_is_not_drawn_gets_a_warning(tmp_path):
    game = plyboard.new("chess")
    with pytest.warns(UserWarning, match="the .jpg file gets the text of a record"):
        write(game, tmp_path / "board.JPG")
    assert (tmp_path / "board.JPG").read_text() == game.pgn()


def test_another_librarys_name_for_the_time_of_a_frame_is_answered():
    with pytest.raises(OptionError, match="for duration, give frame_seconds"):
        write(plyboard.new("chess"), io.BytesIO(), format="gif", duration=300)
