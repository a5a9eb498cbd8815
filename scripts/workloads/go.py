"""Go beside sgfmill and OpenSpiel."""

import random
from functools import partial

from plyboard.go import GoGame
from workloads import Run, workload

# Four games of GNU Go 3.8 against itself at level 1, with the seeds 1 to 4, up to the first pass.
SELF_PLAY = """
Q16 D4 Q4 D16 C14 D10 E14 F16 B16 C17 B17 O4 Q6 Q3 R3 P3 R2 K3 R10 O16 Q14 Q17 R17 P17 R18 K17 C6
D6 D7 E6 C5 C4 C8 F4 F8 C12 D11 C11 E11 B13 B14 E10 F10 B9 E9 D9 D8 G14 C18 H16 O14 D18 O6 B18 A18
C19 B8 C9 O19 M4 M6 M16 M13 J12 M11 K15 F12 K5 D13 K7 M8 Q2 B5 B4 N17 N16 H8 H6 A4 A3 A5 B2 Q1 P1
R1 G11 F11 G9 G8 G10 G12 F9 D15 E8 E7 B7 K8 A8 C7 E9 F7 A7 L8 N18 H13 N19 J7 P19 K6 J6 L6 P15 Q13
P4 Q5 H12 G13 Q15 R15 J13 H14 L13 G15 G16 M14 Q18 R19 N5 N6 F15 F14 H15 K11 J10 F6 F5 L5 K4 L12 K10
L10 A13 J14 K14 Q19 O18 L14 K13 D5 E5 C16 E15 L4 L3 P14 B19 J11 H11 H9 H10 K12 A14 A15 C13 G6 G5 H7
J15 D12 L15 P5 K9 L9 N15 N14 J9 G14 P16 R16 O5 M5 N3 A17 A9 J8 M15 A19 A6 O15 B6

R16 D17 R3 D3 Q12 R10 D15 F17 C17 C18 C16 B18 C11 P17 L17 Q15 R15 C5 P16 O17 Q16 O4 R6 K3 H17 Q14
P13 C9 O14 E9 P10 J7 L9 M4 J9 G9 H8 G6 L7 S12 L5 J5 P3 R8 D13 F15 N2 P8 O6 P6 L3 O7 N6 L2 L4 H15 Q7
Q8 P7 G12 Q18 M18 K18 N15 L15 A15 D10 B10 B17 B11 B14 D9 F14 A17 E18 E17 F18 D18 G18 A14 G14 G15
H14 H11 O8 O9 N8 O10 P11 R13 O11 P9 M12 S14 S15 S7 S6 J15 R7 M10 S8 S9 T7 L10 K10 L11 J11 L12 P18
M13 O15 M14 N16 B13 E14 C14 J14 K14 J12 K8 D14 K9 B15 C13 D12 E11 E12 H10 D11 E10 G13 L8 K13 L14 K4
J2 J4 H3 H4 G4 H5 G5 M9 H6 M8 K15 L16 K7 K6 C15 J6 J10 D16 B16 K11 H7 H12 F12 F13 N12 N11 M11 J3 H2
K2 K1 M2 L1 M15 N14 N10 R11 R14 Q13 T14 T13 S13 Q10 T12 T11 R12 S11 M1 K3 L13 T13 S14 O12 P12 E19
F19 D19 G17 C12 K2 J1 O13 E16 T9 T10 T8 M12 K12 N9 M6 G16 K16 J16 J17 E15 K3 T12 C10 H16 N13 Q11

Q16 D5 D16 Q5 K3 C14 C12 E14 F16 G14 H16 K17 Q3 R3 R2 R4 P2 R9 O4 R14 D3 C3 C2 C4 E2 C9 F4 N17 H17
O6 Q14 R13 R15 B16 C17 B17 P12 Q11 O14 C18 D18 E17 B18 E16 C19 F15 M6 G18 F17 F18 A17 H18 H14 G13
G15 J15 H15 J13 F6 D7 P17 D12 C13 D13 B15 B14 C15 D15 J14 K14 G8 N5 M3 M5 K5 S14 S15 S2 A14 B13 M8
R1 Q2 L15 B2 B3 G10 J11 O9 M12 M9 Q7 J10 L6 K6 L7 M7 L5 J8 L8 L9 O5 O18 K12 K8 N18 E10 C11 T14 T13
T15 Q13 L11 L4 K4 L3 N2 L2 K2 A13 P13 R12 A15 M11 H11 K11 K10 P4 N4 F11 F10 G11 P3 H12 L12 L13 L10
M13 O17 N15 O15 A2 E8 D8 D10 C10 E7 E5 F5 P8 E18 P9 D17 E15 Q4 P5 N16 M16 N19 M19 O19 M18 N14 O16
P11 P10 O10 S1 O3 P16 Q17 M14 P15 N16 Q12 R11 H10 F19 K7 E11 E4 K1 J1 L1 D9 E6 N10 Q1 O1 N13 O13
N12 D4 C6 O8 O7 N7 B1 C1 E19 A1 A3 B1 J2 H1 D11 N11 O12 O11 M2 M4 P1 N1 D19 M10 M1 N6

Q16 D4 F3 J4 C6 E5 C3 C4 D3 G5 E4 D5 B4 B5 B3 C5 Q5 C8 D7 D15 Q3 R14 D17 C17 C18 C16 E18 C11 F16
R11 O16 R7 R5 M17 N15 J17 L3 O18 P14 B18 B19 M4 M3 N4 O2 A18 L4 N6 M16 L17 L5 F4 B6 G3 E3 A6 F7 B7
E10 D10 N17 N18 K15 D13 E9 S16 H6 R17 Q17 M8 Q18 O8 G2 N11 H3 H4 J3 H15 G18 S6 K13 H18 F14 F12 H14
J15 J14 K11 G12 F11 G13 S4 E11 G11 G9 E12 N13 D11 C7 B8 S2 Q12 P12 P11 O12 G17 O11 P10 N10 K9 H11
L9 S5 T5 Q7 Q8 P7 F17 E16 P8 M11 H10 J7 K6 H9 F10 F9 J11 D8 H12 F18 K7 Q13 R13 G15 K16 L16 G16 R18
O7 R6 S7 S18 P6 S17 R16 T16 S15 Q6 P5 P4 T15 J8 O4 O3 R3 Q4 R2 S1 R1 Q14 P18 K12 N3 N2 G6 G7 G4 M5
N5 Q2 T17 R4 S3 L6 T18 O17 L11 L12 M10 N12 N9 O10 D9 Q1 T6 E15 E14 H19 J19 G19 K8 K18 K17 J18 H17
L18 M19 K19 M18 P19 O19 P17 Q19 O9 J9 P9 Q9 L7 M7 K4 E6 E7 F6 H13 J12 F13 E13 J6 Q15 P15 A4 A3 A5
K5 J5 R15 L19 J19 Q15 T4 T3 R15 H2 J2 Q15 T2 T4 R15 F2 H1 Q15 B17 B16 R15 C19 D18 A19 Q15 B19 D16
C14 D19 A17 R19 P19 G10 M6 J13 L8 H5 E17 S19 T16 T19 S14 D6
"""
RANDOM_PLIES = 500


@workload("go-replay", "sgfmill", 2)
def replay() -> tuple[Run, Run]:
    """We read vertices, enforce suicide and positional superko, and keep every position."""
    from sgfmill.boards import Board
    from sgfmill.common import move_from_vertex

    games = [text.split() for text in SELF_PLAY.split("\n\n")] * 10
    peers = [
        [(*move_from_vertex(vertex, 19), "bw"[ply % 2]) for ply, vertex in enumerate(moves)]
        for moves in games
    ]

    def ours(_: int) -> int:
        for moves in games:
            game = GoGame(rules="chinese")
            for move in moves:
                game.play(move)
        return sum(map(len, games))

    def theirs(_: int) -> int:
        for moves in peers:
            board = Board(19)
            for row, col, colour in moves:
                board.play(row, col, colour)
        return sum(map(len, peers))

    return ours, theirs


def playouts(size: int) -> tuple[Run, Run]:
    """Random plies, each from the full list of legal moves; ours is under superko."""
    import pyspiel

    peer = pyspiel.load_game("go", {"board_size": size})

    def ours(seed: int) -> int:
        game, choose, plies = GoGame(size=size, rules="chinese"), random.Random(seed).choice, 0
        while plies < RANDOM_PLIES and not game.status().is_over:
            game.play(choose(game.legal_moves()))
            plies += 1
        return plies

    def theirs(seed: int) -> int:
        state, choose, plies = peer.new_initial_state(), random.Random(seed).choice, 0
        while plies < RANDOM_PLIES and not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
            plies += 1
        return plies

    def ten(play: Run) -> Run:
        return lambda number: sum(play(10 * number + n) for n in range(10))

    return ten(ours), ten(theirs)


workload("go-playouts", "OpenSpiel", 0.65)(partial(playouts, 19))
workload("go-playouts-9x9", "OpenSpiel")(partial(playouts, 9))
