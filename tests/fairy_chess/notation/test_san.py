"""SAN is written in one way where the legal moves have been listed, and in another where not."""

import pytest

from plyboard.fairy_chess import FairyChessPosition
from tests.fairy_chess.helpers import CHESS, LICHESS, play, wander


@pytest.mark.parametrize("variant", [CHESS, *LICHESS], ids=str)
def test_every_move_is_written_as_python_chess_writes_it(variant):
    peers = pytest.importorskip("chess.variant")
    peer_of = peers.find_variant("chess" if variant is CHESS else LICHESS[variant])
    for listed in list(wander(play(variant), seed=4, plies=100))[::6]:
        peer = peer_of(listed.to_text())
        unlisted = FairyChessPosition.from_text(listed.to_text(), variant=variant)
        for move in listed.legal_moves():
            expected = peer.san(peer.parse_uci(str(move)))
            texts = listed.format_move(move), unlisted.format_move(move)
            # python-chess leaves the P out of a pawn's drop.
            assert [text.removeprefix("P") for text in texts] == [expected, expected]
