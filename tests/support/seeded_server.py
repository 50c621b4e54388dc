"""`fifteentwo serve --port PORT`, with its secrets drawn from the seed in the environment."""

import os
import sys
from argparse import Namespace
from random import Random

from fifteentwo.cli import serve
from fifteentwo.tables.credentials import Secrets

if __name__ == "__main__":
    serve.run(Namespace(host="127.0.0.1", port=sys.argv[-1]), Secrets(Random(os.environ["SEED"])))
