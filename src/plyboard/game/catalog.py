"""The games that come with plyboard, as data, so that listing them imports none."""

from plyboard.game.entry import FileFormat, ForeignSave, GameEntry

# A signature is searched for near the start of a file whose suffix does not tell its format. It
# sees plain quotes, dashes and spaces, and no comment or name.
_CHESS_MOVE = (
    r"(?:[^\s\d.]?[a-h]?[1-8]?[-x:]?[a-h][1-8](?:=?[QRBNqrbn])?|[O0]-[O0](?:-[O0])?)[+#!?]*+"
)
_PGN = FileFormat(
    "pgn",
    (".pgn",),
    # A tag, a move that is first or second after a number, two in a row, or one that comes first.
    r'\[ ?(?:[A-Z]\w*+|(?i:event|white|fen))\s*+"'
    rf"|\d ?[.…]++\s*+(?:\S{{1,8}}+\s++)?{_CHESS_MOVE}(?!\w)"
    rf"|(?<!\S){_CHESS_MOVE}\s++{_CHESS_MOVE}(?!\S)|\A\s*+(?:1 )?{_CHESS_MOVE}(?!\S)",
    "plyboard.chess.formats.pgn:PGN",
)
_EPD_LINE = r"(?:[1-8pnbrqkPNBRQK]++/){7}[1-8pnbrqkPNBRQK]++[ \t]++[wb][ \t].*+\s*+"
_EPD = FileFormat(
    "epd",
    (".epd",),
    # The first two lines are positions, since prose before a game of PGN may be one too.
    rf"\A\s*+(?:#.*+\s*+)*+{_EPD_LINE}(?:#.*+\s*+)*+(?:{_EPD_LINE}|\Z)",
    "plyboard.chess.formats.epd:EPD",
    refines="pgn",
    is_reserved=False,
)
_PDN = FileFormat(
    "pdn",
    (".pdn",),
    r'\[(?i:GameType)\s*+"[23]\d|\[(?i:FEN)\s*+"[WB?]:'
    r"|(?<![\d.])0?1\.[ .]*+(?:\d\d? ?[-x] ?\d\d?\b(?<!\b[01]-0)(?<!0-1)"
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
    r'(?i:\[(?:Variant\s*+"(?:FFA|Teams)"|(?:StartFen4|RuleVariants)\s*+"))'
    r'|\A(?![\s\S]*\[White ")[\s\S]*\[GameNr "'
    # With no tags, it shows in a first move that chess does not have: Blue's, or one of Red's.
    r"|\b1\. ?N?[d-k][12]-[d-l][34]\s*+\.\.\s*+(?:b(\d\d?)-[cd]\1|Na(?:5|10)-c)"
    r"|\A\s*+1\. ?(?:([i-k])2-\2[34]|Nj1-)",
    "plyboard.four_player_chess.formats.pgn4:PGN4",
    refines="pgn",
)
_VORTEX = FileFormat(
    "vortex",
    (),
    r'\[(?i:Variant)\s*+"4player|\b1\. ?R:(?:[a-nN]|resign)',
    "plyboard.four_player_chess.formats.vortex_pgn:VORTEX",
    refines="pgn",
)

SAVE = FileFormat("json", (".json",), r'\A\s*\{\s*"', "plyboard.records.saved:SAVE")
"""The format that every game has."""

# The patterns of the tags that a table has as numbers, in any format.
WHOLE_NUMBER_TAGS = (
    r"\w*(?:Elo|Rating|RatingDiff|FideId)|PlyCount|Board|EventRounds|EventCategory|GameNr"
    r"|acd|acn|acs|ce|dm|fmvn|hmvc|rc|SZ|HA|Length|points|cube_limit"
)
DECIMAL_TAGS = "KM|TM"

# The files that only opening books are made from.
POLYGLOT = FileFormat("polyglot", (".bin",), None, "plyboard.chess.formats.polyglot:PolyglotFile")
NAME_TABLE = FileFormat("names", (".tsv", ".csv"), None, "plyboard.chess.formats.name_table:read")

BUILT_IN = (
    GameEntry(
        "chess",
        "plyboard.chess:ChessGame",
        (_PGN, _EPD),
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
