"""Work out the table from which par is read. Needed after any change to `solver/values.py`."""

import zlib
from pathlib import Path

import numpy as np

from fossoyeur.solver.mazes import maze_table
from fossoyeur.solver.par import TABLE_PATH, TABLE_TYPE, sighted_turns

BATCHES = 400

if __name__ == "__main__":
    batches = np.array_split(np.arange(len(maze_table().masks)), BATCHES)
    table = np.concatenate([sighted_turns(trees) for trees in batches], axis=1)
    Path(TABLE_PATH).write_bytes(zlib.compress(table.astype(TABLE_TYPE).tobytes(), 9))
