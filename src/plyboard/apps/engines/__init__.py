"""Our players as engines for other programs: chess speaks UCI, and Go speaks GTP."""

SERVERS = {
    "chess": f"{__name__}.uci_server:UciServer",
    "go": f"{__name__}.gtp_server:GtpServer",
}
"""Each game's server as `module:name`, so that only the game that is asked for is imported."""
