"""Speech recognition: samples go in, commands come out."""
