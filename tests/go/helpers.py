from plyboard.go import GoGame, to_square

# Black's C3 has just taken the white stone on B3.
KO = "B4 C4 A3 D3 B2 C2 E5 B3 C3"
# Black owns the left and White the right; B3 and F5 are dead.
FINISHED = "2bw3/2bw3/2bw1b1/2bw3/1wbw3/2bw3/2bw3"
# Each side has an eye in the corner, and they share C9: a seki, walled off by living groups.
SEKI = "1b1w1wb2/bbbwwwb2/wwwbbbb2/2wb5/2wb5/2wb5/2wb5/2wb5/2wb5"


def played(moves, **options):
    game = GoGame(**options)
    for move in moves.split():
        game.play(move)
    return game


def vertices(coords, size):
    return sorted(to_square(coord, size=size) for coord in coords)


def rows(game):
    return game.board.to_rows(lambda item, _: item.owner[0] if item else ".")


def scoring(start=FINISHED, **options):
    return played("pass pass", start=start, **options)
