import os
import sys

# One thread is quickest for such small matrices, and adds them up in one order.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from tools.train.command import main

if __name__ == "__main__":
    sys.exit(main())
