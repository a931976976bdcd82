import sys

from reckon_voice.cli import main

sys.exit(main())
