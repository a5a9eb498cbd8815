"""Studying a game that was played: `review` finds its errors."""

from plyboard.study.judging import ReviewedPly
from plyboard.study.report import Review
from plyboard.study.reviewing import review

__all__ = ["Review", "ReviewedPly", "review"]
