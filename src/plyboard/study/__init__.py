"""Studying games that were played: reviews, tables and opening books."""

from plyboard.study.judging import ReviewedPly
from plyboard.study.report import Review
from plyboard.study.reviewing import review

__all__ = ["Review", "ReviewedPly", "review"]
