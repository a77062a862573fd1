"""Reads workbooks in a process of their own, since the library aborts on a sheet that does not fit."""
