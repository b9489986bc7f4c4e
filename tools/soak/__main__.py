import sys

from tools.soak.command import main

sys.exit(main())
