"""The games that come with plyboard, as data, so that listing them imports none."""

from plyboard.game.entry import FileFormat, ForeignSave, GameEntry

BUILT_IN = (
    GameEntry(
        "chess",
        "plyboard.chess:ChessGame",
        (
            FileFormat(
                "pgn", (".pgn",), r"\b(?:[a-h][1-8]|O-O)|\[FEN \"\S+/", "plyboard.chess.pgn:PGN"
            ),
        ),
        (ForeignSave(("start", "moves"), "plyboard.chess.ymir:load"),),
    ),
)
