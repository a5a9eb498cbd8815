"""Equal variants share their tables, and no others do."""

import gc
import pickle
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

import plyboard
from plyboard import OptionError
from plyboard.fairy_chess import FairyChessGame, Piece, Variant
from plyboard.fairy_chess.engine.tables import tables_of
from plyboard.fairy_chess.position.recent import RecentVariants

FIELDS = {"name": "mine", "files": 5, "ranks": 5, "start": "4k/P4/5/5/RNK2 w", "promotion": "RN"}


def share_tables(first, second):
    return tables_of(first).routes is tables_of(second).routes


def promotions(variant):
    return FairyChessGame(variant=variant).position.promotion_choices("a4", "a5")


def test_a_variant_that_is_made_loaded_or_unpickled_again_is_not_compiled_again():
    first, again = Variant(**FIELDS), Variant(**FIELDS)
    game = FairyChessGame(variant=again)
    assert game.position.variant is again
    loaded, unpickled = plyboard.load(game.to_json()), pickle.loads(pickle.dumps(game))
    for variant in (again, loaded.position.variant, unpickled.position.variant):
        assert variant == first
        assert share_tables(variant, first)


def test_variants_of_one_name_keep_their_own_rules_and_order_of_moves():
    assert promotions(Variant(**FIELDS)) == ["rook", "knight"]
    assert promotions(Variant(**FIELDS | {"promotion": "NR"})) == ["knight", "rook"]
    assert promotions(Variant(**FIELDS, pieces={"N": Piece("camel", "C")})) == ["rook", "camel"]


@pytest.mark.parametrize("change", [{"double_step": 1}, {"promotion_ranks": True}, {"files": 5.0}])
def test_fields_that_only_compare_equal_to_a_known_variants_are_still_refused(change):
    data = Variant(**FIELDS).to_dict()
    assert data | change == data
    with pytest.raises(OptionError, match=next(iter(change))):
        Variant.from_dict(data | change)


def test_a_copy_of_a_built_in_variant_is_still_saved_in_full():
    data = Variant.named("gardner").to_dict()
    for _ in range(2):
        assert FairyChessGame(variant=data).options["variant"] == data
    assert FairyChessGame(variant="gardner").options["variant"] == "gardner"


def test_a_subclass_with_rules_of_its_own_shares_nothing():
    class Immobile(Variant):
        def legs(self, letter):
            return super().legs(letter) if letter in "KP" else ()

    plain, immobile = Variant(**FIELDS), Immobile(**FIELDS)
    assert FairyChessGame(variant=plain).legal_moves("a1")
    assert not FairyChessGame(variant=immobile).legal_moves("a1")


def test_the_oldest_make_room_and_one_that_is_too_large_is_not_kept():
    recent = RecentVariants(room=10)
    for name, size in (("a", 4), ("b", 4), ("c", 4), ("d", 11)):
        recent.keep({"name": name}, name, size)
    assert [recent.find({"name": name}) for name in "abcd"] == [None, "b", "c", None]


def test_threads_get_their_own_variants_and_leave_the_room_respected():
    recent = RecentVariants(room=5)

    def keep_and_find(number):
        recent.keep(number, f"variant {number}", 1)
        return recent.find(number) in (None, f"variant {number}")

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(keep_and_find, range(500)))
    assert sum(recent.find(number) is not None for number in range(500)) == 5


def test_full_tables_are_within_their_estimate():
    tracemalloc.start()
    tables = tables_of(Variant(**FIELDS, pieces={"N": Piece("hopper", "nNpQ")}, drops=True))
    for square in tables.all_squares:
        for code in tables.men:
            _ = tables.routes[code][square], tables.attack_routes[code, square], tables.drops[code]
        _ = [guards[square] for guards in tables.guards]
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size < tables.size_when_full()
