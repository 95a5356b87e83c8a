import sys

from . import bench

if (folder := bench.folder()) is None:
    sys.exit(bench.run_again_inside())

from .report import main  # slow to import, and of no use outside

sys.exit(main(sys.argv[1:], folder))
