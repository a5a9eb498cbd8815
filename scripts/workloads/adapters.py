"""The learning environments beside PettingZoo's chess and OpenSpiel, and a backend's request."""

import random
from functools import partial
from typing import Any

import plyboard
from plyboard.rules import CHANCE
from workloads import Run, workload
from workloads.chess import random_game

MOST_MOVES = 400
"""Where an episode beside OpenSpiel is cut short, on both sides."""
EPISODES = 5


def play_episode(env: Any, seed: int) -> None:
    """Random masked actions in a PettingZoo environment, with an observation before each."""
    choose = random.Random(seed).choice
    env.reset(seed=seed)
    for _ in env.agent_iter():
        seen, _, ended, cut_short, _ = env.last()
        if ended or cut_short:
            break
        env.step(choose(seen["action_mask"].nonzero()[0]))


@workload("env-chess", "PettingZoo's chess_v6", 2)
def chess_env() -> tuple[Run, Run]:
    """Counted in whole moves, each of which is two steps for us and one for the peer."""
    from pettingzoo.classic import chess_v6

    env, peer = plyboard.env("chess"), chess_v6.env()

    def ours(seed: int) -> int:
        play_episode(env, seed)
        return len(env.game.history)

    def theirs(seed: int) -> int:
        play_episode(peer, seed)
        return len(peer.unwrapped.board.move_stack)

    return ours, theirs


def beside_open_spiel(name: str) -> tuple[Run, Run]:
    """Episodes of the game that both call `name`, counted in whole moves.

    Before each move the peer gives its observation and its legal mask, as the lists that
    `observation_tensor` and `legal_actions_mask` return. We give arrays before each click.
    Rolls do not count, and neither does the word `roll`, for which the peer has no move.
    """
    import pyspiel

    env, peer = plyboard.env(name, max_plies=MOST_MOVES), pyspiel.load_game(name)

    def ours(seed: int) -> int:
        play_episode(env, seed)
        return sum(ply.player != CHANCE and ply.move != "roll" for ply in env.game.history)

    def theirs(seed: int) -> int:
        state, choose, moves = peer.new_initial_state(), random.Random(seed).choice, 0
        while moves < MOST_MOVES and not state.is_terminal():
            if not state.is_chance_node():
                state.observation_tensor()
                state.legal_actions_mask()
                moves += 1
            state.apply_action(choose(state.legal_actions()))
        return moves

    def several(play: Run) -> Run:
        return lambda number: sum(play(EPISODES * number + n) for n in range(EPISODES))

    return several(ours), several(theirs)


for game_name in ("chess", "go", "backgammon"):
    workload(f"env-{game_name}-openspiel", "OpenSpiel")(partial(beside_open_spiel, game_name))


@workload("backend-request", "python-chess, from a list of UCI")
def request() -> tuple[Run, Run]:
    """Load a chess game of 80 plies, make a move, and save it."""
    import chess

    game = random_game(1)
    while len(game.history) > 80:
        following = game.undo()
    save, move, line = game.to_json(), str(following.move), " ".join(game.to_dict()["moves"])

    def ours() -> str:
        (loaded := plyboard.load(save)).play(move)
        return loaded.to_json()

    def theirs() -> str:
        board = chess.Board()
        for text in [*line.split(), move]:
            board.push_uci(text)
        return " ".join(map(str, board.move_stack))

    return lambda _: len([ours() for _ in range(100)]), lambda _: len(
        [theirs() for _ in range(100)]
    )
