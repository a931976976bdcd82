"""The screens: a command goes in, events come out."""
