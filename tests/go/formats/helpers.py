import io

import plyboard


def read_all(data, **options):
    data = data.encode() if isinstance(data, str) else data
    return list(plyboard.read(io.BytesIO(data), format="sgf", **options))


def read(data, **options):
    (record,) = read_all(data, **options)
    return record


def outline(record):
    return [(n.move, n.comment, n.properties, len(n.children)) for n in record.root.walk()]
