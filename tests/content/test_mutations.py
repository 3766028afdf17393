"""A sample of `python -m tests.tools.mutate`."""

from tests.tools.mutate import attempt


def test_damaged_files_play_or_give_a_located_error(tmp_path_factory):
    endings = {attempt(seed, tmp_path_factory.mktemp(f"seed_{seed}_")) for seed in range(16)}
    assert endings == {"played", "refused"}
