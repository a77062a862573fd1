"""All that leaves the server: texts, events, prompts, views and refusals."""
