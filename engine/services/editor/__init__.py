"""The use cases of the editor: keeping drafts, trying them, and saving them to a group."""
