"""What every game's analysis keeps to, and its values where the rules settle them."""

import json
import pickle
from dataclasses import dataclass
from functools import cache
from xml.etree import ElementTree

import pytest

import plyboard
from examples.reversi import ReversiGame
from examples.tic_tac_toe import TicTacToe, TicTacToeGame
from plyboard import IllegalMoveError, OptionError
from tests.toys import NimGame, Pig, PigGame

OPTIONS = {"go": {"size": 7}, "backgammon": {"seed": 1}, "match3": {"seed": 1}}
GAMES = {
    name: lambda name=name: plyboard.new(name, **OPTIONS.get(name, {})) for name in plyboard.games()
}
GAMES |= {"reversi": ReversiGame, "nim": NimGame, "pig": lambda: PigGame(seed=1)}


@cache
def opened(name):
    played = GAMES[name]()
    for seed in range(4):
        played.play(played.best_move("easy", seed=seed))
    return played


@pytest.fixture(params=GAMES)
def game(request):
    return opened(request.param).copy()


def after(game, moves):
    for move in moves.split():
        game.play(move)
    return game


@pytest.mark.parametrize("level", ["random", "easy", "medium"])
def test_the_first_candidate_is_the_best_move_and_every_line_can_be_played(game, level):
    analysis = game.analyse(level, seed=5)
    assert analysis.player == game.turn
    assert len(analysis.candidates) == min(3, len(game.legal_moves()))
    assert analysis.candidates[0].move == game.best_move(level, seed=5)
    if level != "medium":  # Its search is that of easy, only longer.
        assert analysis == game.analyse(level, seed=5)
    for candidate in analysis.candidates:
        twin = game.copy()
        assert tuple(twin.play(text).text for text in candidate.line) == candidate.line
        assert candidate.line[0] == candidate.text
        assert candidate.text == game.position.format_move(candidate.move)


def test_all_moves_are_ranked_and_the_game_is_left_as_it_was(game):
    game.undo()
    before = game.to_dict()
    analysis = game.analyse("medium", lines=None, seed=1)
    assert sorted(str(each.move) for each in analysis.candidates) == sorted(
        map(str, game.legal_moves())
    )
    values = [each.chance if len(game.players) > 1 else each.score for each in analysis.candidates]
    assert values == sorted(values, reverse=True)
    assert all(each.chance is None or 0 <= each.chance <= 1 for each in analysis.candidates)
    assert (game.to_dict(), game.can_redo) == (before, True)


def test_any_one_move_can_be_asked_about(game):
    for move in (game.legal_moves()[0], game.legal_moves()[-1]):
        (candidate,) = game.analyse("medium", moves=[str(move), move], seed=1).candidates
        assert candidate.move == move
        assert (candidate.chance, candidate.score) != (None, None)


def test_without_time_there_are_still_candidates(game):
    assert len(game.analyse(lines=None, seconds=0).candidates) == len(game.legal_moves())


def test_it_prints_draws_and_travels(game):
    analysis = game.analyse("easy", seed=1)
    picture = analysis.svg()
    game.play(game.legal_moves()[0])
    assert analysis.svg() == picture
    assert analysis.candidates[0].text in str(analysis).splitlines()[2]
    assert ElementTree.fromstring(analysis._repr_html_()).find("table") is not None
    data = json.loads(json.dumps(analysis.to_dict(), allow_nan=False))
    assert data == analysis.to_dict()
    assert data["candidates"][0]["move"] == str(analysis.candidates[0].move)
    assert pickle.loads(pickle.dumps(analysis)).svg() == picture


@pytest.mark.parametrize(
    ("keywords", "error"),
    [
        ({"lines": 0}, OptionError),
        ({"lines": "3"}, OptionError),
        ({"level": "best"}, OptionError),
        ({"moves": []}, OptionError),
        ({"moves": "e4"}, OptionError),
        ({"moves": ["no such move"]}, IllegalMoveError),
    ],
)
def test_bad_arguments_change_nothing(game, keywords, error):
    before = game.to_dict()
    with pytest.raises(error):
        game.analyse(**keywords)
    assert (game.to_dict(), game.can_redo) == (before, False)


def test_a_finished_game_and_a_roll_have_no_candidates():
    over = after(plyboard.new("chess"), "f3 e5 g4 Qh4").analyse()
    assert (over.candidates, str(over)) == ((), "the game is over")
    due = plyboard.new("backgammon", chance="manual").analyse()
    assert (due.candidates, str(due)) == ((), "a roll is due")
    assert "<svg" in over._repr_html_()


@pytest.mark.parametrize("name", ["chess", "fairy_chess"])
def test_forced_mates_count_the_players_own_moves(name):
    # White mates in two by Ra6, after which Black has one move to make before the mate.
    options = {"start": "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"}
    if name == "fairy_chess":
        options = {"variant": "losalamos", "start": "k5/6/2K3/6/6/5R w - - 0 1"}
    game = plyboard.new(name, **options)
    best = game.analyse(depth=5).candidates[0]
    assert (best.wins_in, best.chance, best.score, len(best.line)) == (2, 1, None, 3)
    game.play(best.move)
    assert {(each.wins_in, each.chance) for each in game.analyse(depth=4).candidates} == {(-1, 0)}
    assert after(game, " ".join(best.line[1:])).status().winner == "white"


def test_a_stalemate_is_a_draw_even_to_a_search_that_misses_it():
    game = plyboard.new("chess", start="k7/8/2K5/8/8/8/8/1Q6 w - - 0 1")
    *_, stalemate = game.analyse("easy", moves=["Qb6", "Qb2"], seed=1).candidates
    assert (stalemate.text, stalemate.chance, stalemate.score) == ("Qb6", 0.5, 0)


def test_a_checkers_line_has_the_forced_captures():
    # White gives a man, and then takes both of Black's.
    game = plyboard.new("checkers", variant="american", start="W:W22,26,30,31:B6,14")
    best = game.analyse(depth=8).candidates[0]
    assert len(best.line) == 2 * best.wins_in - 1
    assert after(game, " ".join(best.line)).status().winner == "white"


@cache
def solved(position):
    """The mover's result, and the plies to it when the winner hurries and the loser delays."""
    if position.status().is_over:
        return (0 if position.status().winner else 0.5), 0
    replies = [solved(position.after(move)) for move in position.legal_moves()]
    result = 1 - min(each for each, _ in replies)
    lengths = [plies + 1 for each, plies in replies if each == 1 - result]
    return result, min(lengths) if result == 1 else max(lengths)


class Judged(TicTacToe):
    def evaluate(self, player):
        return 0


@pytest.mark.parametrize("start", [TicTacToe(), Judged()], ids=["playouts", "alpha-beta"])
@pytest.mark.parametrize("moves", ["1|1 0|1 0|0", "0|0 1|1 2|2", "0|0 0|1 1|0 2|2"])
def test_a_users_small_game_is_solved(start, moves):
    game = after(plyboard.Game(start), moves)
    for candidate in game.analyse(lines=None, seed=1).candidates:
        theirs, plies = solved(game.position.after(candidate.move))
        assert candidate.chance == 1 - theirs
        own_moves = {0: plies // 2 + 1, 0.5: None, 1: -((plies + 1) // 2)}[theirs]
        if isinstance(start, Judged):
            assert candidate.wins_in == own_moves
        elif own_moves:  # Playouts may prove a longer way than the shortest.
            assert candidate.wins_in / own_moves >= 1


@dataclass(frozen=True)
class JudgedPig(Pig):
    def evaluate(self, player):
        seat = self.players.index(player)
        pot = self.pot if seat == self.mover else -self.pot
        return self.banked[seat] - self.banked[1 - seat] + pot


class WithDice(plyboard.Game):
    def __init__(self, start, *, seed=None, chance="auto"):
        super().__init__(start, seed=seed, chance=chance)


@pytest.mark.parametrize("kind", [Pig, JudgedPig])
def test_luck_is_never_a_forced_win_and_no_line_tells_the_dice(kind):
    start = kind(goal=10, rolling=False, pot=10, banked=(0, 9))
    for seed in range(5):
        hold, roll = WithDice(start, seed=seed).analyse("medium", seed=seed).candidates
        assert (hold.text, hold.wins_in, hold.chance) == ("hold", 1, 1)
        assert (roll.wins_in, roll.line) == (None, ("roll",))


def test_a_users_scores_become_chances_whatever_their_unit():
    class InThousandths(JudgedPig):
        def evaluate(self, player):
            return 1000 * super().evaluate(player)

    chances = []
    for kind in (JudgedPig, InThousandths):
        game = WithDice(kind(goal=40, rolling=False), chance="manual")
        analysis = after(game, "roll 6 roll 6").analyse(depth=1, moves=["hold"])
        assert analysis.unit == "points"
        chances.append(analysis.candidates[0].chance)
    assert 0.55 < chances[0] < 0.9
    assert chances[0] == pytest.approx(chances[1])


@pytest.mark.parametrize("base", [TicTacToeGame, type(plyboard.new("chess"))])
def test_a_search_of_the_games_own_gives_one_candidate_without_values(base):
    class Stubborn(base):
        def think(self, moves, effort):
            assert len(moves) > 1
            return moves[-1]

    game = Stubborn()
    first, *_, last = game.legal_moves()
    (candidate,) = game.analyse().candidates
    assert (candidate.move, candidate.chance, candidate.score) == (last, None, None)
    assert game.analyse(moves=[first]).candidates[0].move == first


def test_a_search_that_only_narrows_the_choice_keeps_the_values():
    class NoCentre(TicTacToeGame):
        def think(self, moves, effort):
            return super().think([move for move in moves if move != "1|1"], effort)

    # Against a corner, only the centre does not lose.
    analysis = after(NoCentre(), "0|0").analyse(lines=None, seed=1)
    assert len(analysis.candidates) == 7
    assert max(each.chance for each in analysis.candidates) < 0.5


@pytest.mark.parametrize("variant", ["ffa", "4player@v1"])
def test_three_equal_players_who_are_left_share_the_chances(variant):
    game = plyboard.new("four_player_chess", variant=variant)
    game.resign("blue")
    assert game.analyse(depth=2).candidates[0].chance == pytest.approx(1 / 3, abs=0.05)


def test_match3_never_looks_at_the_gems_to_come():
    start = plyboard.new("match3", seed=1).board
    rows = [[start[f"{row}|{col}"].name for col in range(start.cols)] for row in range(start.rows)]
    one, other = (plyboard.new("match3", start=rows, seed=seed).analyse(seed=1) for seed in (2, 3))
    assert one == other
    assert {each.chance for each in one.candidates} == {None}


def test_a_goal_that_ends_the_football_match_is_a_forced_win():
    game = plyboard.new("chess_football", goals=1)
    while not (best := game.analyse("medium", lines=1, seed=1).candidates[0]).wins_in:
        game.play(best.move if game.turn == "white" else "end")
    player = game.turn
    assert len(best.line) == best.wins_in
    assert after(game, " ".join(best.line)).status().winner == player


def test_candidates_are_numbered_on_the_board_and_text_stays_text():
    @dataclass(frozen=True)
    class Tagged(TicTacToe):
        def format_move(self, move):
            return f"<b>{move}\x1b"

    analysis = plyboard.Game(Tagged()).analyse("easy", lines=None, seed=1)
    marks = ElementTree.fromstring(analysis.svg()).findall(".//*[@data-rank]")
    assert ["".join(each.itertext()) for each in marks] == list("12345")
    assert "<b>" not in analysis._repr_html_()
    assert "\x1b" not in str(analysis)
