"""Campaigns: a party of characters who last, and the scenes that they play."""
