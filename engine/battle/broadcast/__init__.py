"""A battle shown with no fog, some whole rounds late.

`stills` notes in each log entry what a broadcast may carry of it, `schedule` says how much of the log is
old enough to be shown, and `frames` reads that much. Nothing that is shown is made from a later entry.
"""
