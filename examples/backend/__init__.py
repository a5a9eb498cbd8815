"""A game server for every registered game: uvicorn examples.backend.app:app"""
