"""Short names and remarks, which give the guess the least to go by."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from plyboard.records.guessing import guess_encoding

EAST_ASIAN = {
    "gbk": "古力 柯洁 常昊 聂卫平 马晓春 李世石 王小明 陈耀烨 芈昱廷 9段 黑中盘胜 白棋应该先补一手",
    "cp949": "이세돌 이창호 조훈현 신진서 박정환 최정 커제 김지석 9단 흑불계승 여기서는 젖혀야",
    "cp932": "井山裕太 一力遼 張栩 依田紀基 本因坊秀策 藤沢里菜 九段 黒中押し勝ち コミ6目半 ソウル",
}
RUSSIAN = ["Иванов", "Чижов Алексей", "ПЕТРОВ", "Москва", "Лучше было 32-28", "Ход белых"]
WESTERN = ["Hübner", "Réti", "Ståhlberg", "García", "Échec à la dame", "½-½", "“Immortal”", "Große"]


def read_back(text, encoding, **hint):
    data = f"PB[{text}]KM[6.5]".encode(encoding)
    return data.decode(guess_encoding(data, **hint))[3:-8]


@pytest.mark.parametrize("encoding", EAST_ASIAN)
def test_one_east_asian_word_is_enough(encoding):
    words = EAST_ASIAN[encoding].split()
    assert [read_back(word, encoding, east_asian=True) for word in words] == words


@pytest.mark.parametrize("encoding", EAST_ASIAN)
def test_a_few_east_asian_words_need_no_hint(encoding):
    text = " ".join(EAST_ASIAN[encoding].split()[:3])
    assert read_back(text, encoding) == text


@pytest.mark.parametrize("encoding", ["cp1251", "cp866", "koi8-r"])
def test_russian(encoding):
    assert [read_back(text, encoding) for text in RUSSIAN] == RUSSIAN
    assert read_back(" ".join(RUSSIAN), encoding, east_asian=True) == " ".join(RUSSIAN)


@pytest.mark.parametrize("east_asian", [False, True])
def test_western(east_asian):
    assert [read_back(text, "cp1252", east_asian=east_asian) for text in WESTERN] == WESTERN


def test_text_far_into_a_file_with_no_spaces_is_found():
    assert guess_encoding(b";B[aa]" * 10_000 + "C[여기서는]".encode("cp949")) == "cp949"


@given(st.binary(max_size=40), st.booleans())
def test_the_guess_always_decodes(data, east_asian):
    assert len(data.decode(guess_encoding(data, east_asian=east_asian))) >= len(data) / 4
