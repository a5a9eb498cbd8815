"""The games that come with plyboard, as data, so that listing them imports none."""

from plyboard.game.entry import FileFormat, ForeignSave, GameEntry

# A signature is searched for near the start of a file whose suffix does not tell its format.
_PGN = FileFormat(
    "pgn", (".pgn",), r'\b(?:[KQRBN]?[a-h][1-8]|O-O)|\[\w+ "', "plyboard.chess.formats.pgn:PGN"
)
_PDN = FileFormat(
    "pdn",
    (".pdn",),
    r'\[GameType "[23]\d|\[FEN "[WB?]:|(?<![\d.])0?1\.[ .]*(?:\d\d? ?[-x] ?\d\d?\b(?<!1-0)(?<!0-1)'
    r"|(?:a3-b4|c3-[bd]4|e3-[df]4|g3-[fh]4)\s+[b-h]6-)",
    "plyboard.checkers.formats.pdn:PDN",
)
_SGF = FileFormat("sgf", (".sgf",), r"\(\s*+;?\s*+[A-Za-z]++\[", "plyboard.go.formats.sgf:SGF")
_MAT = FileFormat(
    "mat",
    (".mat",),
    r"(?mi)^[^\S\n]*+\d++(?:[^\S\n]++|-)points?[^\S\n]++match",
    "plyboard.backgammon.formats.mat:MAT",
)
_SUGOROKU = FileFormat(
    "sugoroku",
    (".sugoroku",),
    r"(?m)^[^\S\n]*+(?i:sugoroku)[^\S\n]++\d",
    "plyboard.backgammon.formats.sugoroku:SUGOROKU",
)
_PGN4 = FileFormat(
    "pgn4",
    (".pgn4",),
    r'\[(?:Variant "(?:FFA|Teams)"|StartFen4 |RuleVariants |GameNr )',
    "plyboard.four_player_chess.formats.pgn4:PGN4",
    refines="pgn",
)
_VORTEX = FileFormat(
    "vortex",
    (),
    r'\[Variant "4player|\b1\. ?R:',
    "plyboard.four_player_chess.formats.vortex_pgn:VORTEX",
    refines="pgn",
)

SAVE = FileFormat("json", (".json",), r'\A\s*\{\s*"', "plyboard.records.saved:SAVE")
"""The format that every game has."""

BUILT_IN = (
    GameEntry(
        "chess",
        "plyboard.chess:ChessGame",
        (_PGN,),
        (ForeignSave(("start", "moves"), "plyboard.chess.formats.ymir:load"),),
    ),
    GameEntry(
        "checkers",
        "plyboard.checkers:CheckersGame",
        (_PDN,),
        (ForeignSave(("variant", "start", "moves"), "plyboard.checkers.formats.ymir:load"),),
    ),
    GameEntry(
        "go",
        "plyboard.go:GoGame",
        (_SGF,),
        (ForeignSave(("size", "moves"), "plyboard.go.formats.ymir:load"),),
    ),
    GameEntry("backgammon", "plyboard.backgammon:BackgammonGame", (_MAT, _SUGOROKU)),
    GameEntry("fairy_chess", "plyboard.fairy_chess:FairyChessGame"),
    GameEntry(
        "four_player_chess",
        "plyboard.four_player_chess:FourPlayerChessGame",
        (_PGN4, _VORTEX),
        (ForeignSave(("variant", "board"), "plyboard.four_player_chess.formats.vortex_json:load"),),
    ),
    GameEntry(
        "chess_football",
        "plyboard.chess_football:ChessFootballGame",
        (),
        (ForeignSave(("pieces", "ball"), "plyboard.chess_football.upstream:load"),),
    ),
    GameEntry("match3", "plyboard.match3:Match3Game"),
)
