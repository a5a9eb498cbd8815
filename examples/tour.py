"""A tour of every game through the one API: play, print, undo, save and restore."""

import plyboard

for name, entry in plyboard.games().items():
    game = plyboard.new(name)
    for _ in range(8):
        if not game.status().is_over:
            game.play(game.best_move("easy", seconds=0.1))

    print(f"\n== {name} ==", *entry.variants)
    print(game)
    print("played:", ", ".join(ply.text for ply in game.history))

    if ply := game.undo():
        print("undid:", ply.text)

    save = game.to_json()
    restored = plyboard.load(save)
    assert restored.history == game.history
    print(f"saved in {len(save)} bytes, and restored with {restored.turn} to play")
