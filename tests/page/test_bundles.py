import subprocess

from support.command import ROOT


def test_the_committed_bundles_are_what_the_source_builds(packages, tmp_path):
    subprocess.run(["node", "build.js", tmp_path], cwd=packages.parent, check=True)
    built = [path.relative_to(tmp_path) for path in tmp_path.rglob("*.js")]
    assert len(built) == 3
    stale = [str(name) for name in built if (tmp_path / name).read_bytes() != (ROOT / name).read_bytes()]
    assert stale == [], "run “npm run build” in page/"
