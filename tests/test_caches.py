import os
import time

from game.app.warm_up import STALE_SECONDS, drop_stale_caches


def test_only_compiled_caches_that_have_long_gone_unused_are_dropped(tmp_path):
    for name, age in (("a" * 16, 2.0), ("b" * 16, 0.5), ("notes", 2.0)):
        (tmp_path / name).mkdir()
        (tmp_path / name / "complete").touch()
        os.utime(tmp_path / name, (time.time() - age * STALE_SECONDS,) * 2)
    drop_stale_caches(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["b" * 16, "notes"]
