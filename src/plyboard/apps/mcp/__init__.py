"""The games as tools for LLM agents, by the Model Context Protocol."""
