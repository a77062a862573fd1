"""A result as a group is shown it: with a picture and two lines on how it was won."""
