"""The likeliest encoding of bytes that are not UTF-8.

Each candidate decodes the bytes, and earns up to a point for each byte that became a common letter
of its script in a fitting place. Windows-1252 wins ties.
"""

import re
from collections.abc import Callable
from contextlib import suppress

_SAMPLE = 4000  # Bytes.
# No encoding here has a second byte below @, but for the rare four-byte codes of GB18030.
_RUN = re.compile(rb"(?<![@-\xff])[@-\x7f]*+[\x80-\xff][@-\xff]*+")
_WORD = re.compile(r"[^\W\d_]+")
_UNEXPECTED = 0.85  # The weight of a script that the kind of file makes the less likely one.

_COMMON_CYRILLIC = frozenset("оеаинтсрвлкмдпуяыьгзбчй")
# Most Korean is also valid GBK and the reverse, so only how common the letters are tells them
# apart. These are the frequent ones of prose, of names, and of talk about games.
_COMMON_HANGUL = frozenset(
    "가각간갈감갑값강같개객거건걸검것게겠격견결겼경계고곡곤곳공과곽관광교구국군굴궁권귀규균그극근글"
    "금급기길김까께꼬끝끼나낙난날남났내냐너넘네녀년념노논놓누느는늘능니닌님다단달담답당대더덕던덤"
    "데도독돌동되된될됩두둑둔둘뒤드득든들등디따때또뜻라락란람랑래랙략량러런럼렇레려력련렬렸령례로"
    "록론롭료룡루류륜률르른를름리린릴림립링마막만많말맞망매맥머먹먼메며면명모목몰못몽무묵문물므미"
    "민밀및바박밖반받발밤방배백버번범법베변별병보복본볼봉부북분불브블비빈빠뿐사산살삼삽상새색생서"
    "석선설섭성세센셔션소속손송쇄수숙순술쉬스슨슬습승시식신실심십싶싸써쓰씨아악안않알암압았앙앞애"
    "액야약양어억언얼엄업없엇었에엔여역연열염엽였영예오옥온올옵와완왔왕왜외요욕용우욱운울움웅워원"
    "월웨위유육윤율으은을음읍응의이익인일읽임입있자작잔잘잠잡장재쟁저적전절점접정제젝져졌조족존좀"
    "종좋좌죄주죽준줄중즈즉증지직진질집짓징째쪽차착찬참창찾채책처천철첫청체쳐초촌총최추축출춘충취"
    "츠측층치칙친칠침카커컴케코크큰클키킬타탁탄탈탕태택터털테텍토통퇴투트특티틴팀파판팔패퍼페편평"
    "포폭표푸품풍프플피픽필하학한할함합항해했행향허헌험혀혁현혈협형혜호혹혼홍화확환활황회획효후훈휘"
    "휴흑흥희히힘젖끊잇붙뻗늦넣놀빼삭"
)
_COMMON_HANZI = frozenset(
    "的一是不了在人有我他这个们中来上大为和国地到以说时要就出会可也你对生能而子那得于着下自之年过发"
    "后作里用道行所然家种事成方多经么去法学如都同现当没动面起看定天分还进好小部其些主样理心本前开但"
    "因只从想实日军者意无力它与长把机十民第公此已工使情明性知全三又关点正业外将两高间由问很最重并物"
    "手应战向头文体政美相见被利什二等产或新己制身果加西斯月话合回特代内信表化老给世位次度门任常先海"
    "通教儿原东声提立及比员解水名真论处走义各入几口认条平系气题活尔更别打女变四神总何电数安少报才结"
    "反受目太量再感建务做接必场件计管期市直德资命山金指克许统区保至队形社便空决治展马科司五基眼书非"
    "则听白却界达光放强即像难且权思王象完设式色路记南品住告类求据程北边死张该交规万取拉格望觉术领共"
    "确传师观清今切院让识候带导争运黑棋段级胜负盘局赛杯届贴劫角围执半九八七六李刘陈杨黄赵吴周徐孙朱"
    "胡郭林罗郑梁谢宋唐韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶苏魏吕丁沈姚卢姜崔钟谭陆汪范石廖贾夏韦孟邱江"
    "尹薛雷侯龙陶贺顾毛郝邵钱严武戴孔汤古柯聂俞朴连辜芈檀洁昊卫晓春昌镐廷伟华杰俊宇浩峰"
)


def _western(text: str) -> float:
    """Accented letters stand thinly among plain ones."""
    score = sum(map(text.count, "‘’“”„–—…½±°«»×·\xa0€")) * 0.8
    for word in _WORD.findall(text):
        accented = sum(not char.isascii() for char in word)
        if accented * 2 <= len(word) + 1 and _is_cased_as_a_word(word.removeprefix("Mc")):
            score += accented if len(word) > 1 else 0.6 * accented
    return score


def _cyrillic(text: str) -> float:
    """Whole words are Cyrillic, and mostly of the common letters."""
    return sum(
        (1 if char in _COMMON_CYRILLIC else 0.6) * min(0.2 + 0.3 * len(word), 1)
        for word in _WORD.findall(text)
        if re.fullmatch("(?![ЫЬЪыьъ])[А-яЁё]+", word) and _is_cased_as_a_word(word)
        for char in word.lower()
    ) - 0.01 * len(re.findall("[А-Я]", text))


def _is_cased_as_a_word(word: str) -> bool:
    return word.islower() or word.istitle() or word.isupper()


def _two_byte(
    encoding: str, common: frozenset[str], *blocks: tuple[int, int, float]
) -> Callable[[str], float]:
    """The national standards sort their characters by use into blocks, each with its worth here."""

    def worth(char: str) -> float:
        if char in common:
            return 1
        code = int.from_bytes(char.encode(encoding, "replace"))
        fitting = (v for low, high, v in blocks if low <= code <= high and code & 255 >= low & 255)
        return next(fitting, 0)

    def score(text: str) -> float:
        # A lone character against a Latin letter is more likely half of an accented word.
        runs = re.findall(r"[^\0-\x7f]{2,}|(?<![a-zA-Z])[^\0-\x7f](?![a-zA-Z])", text)
        return 2 * sum(map(worth, "".join(runs)))

    return score


_SIGNS = 0xA1A1, 0xA3FE, 0.8
_ALPHABETS: dict[str, Callable[[str], float]] = {
    "cp1252": _western,
    "latin-1": _western,
    "cp1251": _cyrillic,
    "cp866": _cyrillic,
    "koi8-r": lambda text: 0.97 * _cyrillic(text),  # Much like cp1251 in the other case, but rarer.
}
_EAST_ASIAN = {
    "cp949": _two_byte(
        "cp949", _COMMON_HANGUL, _SIGNS, (0xB0A1, 0xC8FE, 0.69), (0xA4A1, 0xA4D3, 0.6),
        (0xCAA1, 0xFDFE, 0.4),
    ),
    "gb18030": _two_byte(
        "gbk", _COMMON_HANZI, _SIGNS, (0xB0A1, 0xD7FE, 0.85), (0xD8A1, 0xF7FE, 0.5),
        (0x8140, 0xFEFE, 0.3),
    ),
    "cp932": _two_byte(
        "cp932", frozenset(), (0x8140, 0x8396, 1), (0x8840, 0x9872, 0.95), (0x9840, 0xEAFC, 0.5)
    ),
}  # fmt: skip


def guess_encoding(data: bytes, *, east_asian: bool = False) -> str:
    """The name of an encoding that decodes the bytes, and most likely as their writer meant.

    A name or two can read well both as Russian and as Chinese. `east_asian` says which way to lean.

    >>> guess_encoding("이세돌".encode("cp949")), guess_encoding("古力".encode("gbk"))
    ('cp949', 'gb18030')
    """
    sample = bytearray()
    for run in _RUN.finditer(data):
        sample += run[0] + b" "
        if len(sample) > _SAMPLE:
            break
    scores = {}
    for encoding, plausibility in (_ALPHABETS | _EAST_ASIAN).items():
        with suppress(UnicodeDecodeError):
            data.decode(encoding)
            is_expected = plausibility is _western or (encoding in _EAST_ASIAN) == east_asian
            score = plausibility(sample[:_SAMPLE].decode(encoding, "ignore"))
            scores[encoding] = score if is_expected else _UNEXPECTED * score
    return max(scores, key=scores.__getitem__)
