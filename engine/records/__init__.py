"""A finished battle's record, its replay, and the check of both."""
