"""The hook is only asked for its verdict: no command below is ever run."""

import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from myfolks.entrypoints.hermes.guard import hook as guard
from myfolks.entrypoints.hermes.guard.hook import Guard

HOME = "~/.hermes/plugin-data/myfolks"

PRIVATE_PATHS = rf"""
{HOME}
{HOME}/vault.db
{HOME}/versions/1_daily.db
$HERMES_HOME/plugin-data/myfolks/device.key
${{HERMES_HOME:-x}}/pastes/paste_1_091200.txt
%HERMES_HOME%\pastes\a.txt
~/.hermes/profiles/work/plugin-data/myfolks/device.key
~/.hermes/profiles/work/pastes
~/.hermes/.hermes_history
~/.hermes/logs/../plugin-data/./myfolks//device.key
~/.HERMES/Plugin-Data/MyFolks/Device.Key
C:\Users\ann\AppData\Local\hermes\plugin-data\myfolks\device.key
../.hermes/pastes
~/.local/share/myfolks/vault.db
$MYFOLKS_HOME/device.key
../alone/anything
~/chosen/device.key
~/Documents/folks.mfbk
shortcut/device.key
shortcut/../myfolks/vault.db
key-link
~/.hermes/plugin-data/*/device.key
~/.hermes/p*/my*/*
~/.hermes/profiles/*/plugin-data/*/*
~/.hermes/.h*
~/.hermes/plugin-data/{{other,myfolks}}/device.key
~/**/device.key
file://USER/.hermes/plugin-data/my%66olks/device.key
"""

OTHER_PATHS = r"""
~
~/.hermes
~/.hermes/logs/agent.log
~/.hermes/plugin-data/other/vault.db
~/.hermes/plugin-data/myfolks-extras/notes.txt
~/.hermes/plugins/myfolks/README.md
~/.hermes/*.yaml
~/.hermes/*
~/*
~/**/*.py
~/myfolks/adapters/vault/file.py
~/.pyenv/versions
vault.db
device.key
versions/1.db
pastes/a.txt
https://example.org/plugin-data/myfolks/a.mfbk
"""

BARRED_COMMANDS = r"""
myfolks list
MyFolks.exe list
'my'"folks" list
~/venv/bin/myfolks list
C:\venv\Scripts\myfolks.exe list
./command-link list
hermes myfolks list
hermes -p work myfolks list
hermes --profile=work myfolks list
hermes chat -q "/myfolks list"
hermes -z '/contacts Divya'
echo /myfolks list | hermes
python -m myfolks list
python3.12 -I -m myfolks.entrypoints.cli.main
python -m hermes_cli.main myfolks list
python ~/venv/bin/myfolks list
python -c "import os, myfolks; print(myfolks.open().say('list'))"
python - <<'END'⏎from myfolks import open⏎END
pipx run myfolks list
uvx myfolks@latest list
uvx --from ./checkout myfolks list
uv run --python 3.12 myfolks list
sh -c 'myfolks list'
bash -lc "cd /tmp && sh -c 'myfolks list'"
cmd /c myfolks list
env -i A=b myfolks list
A=b timeout 5 nohup myfolks list &
sudo -u ann myfolks list
echo list | xargs -n 1 myfolks
echo list | myfolks shell
printf 'myfolks list' | sh
bash <<END⏎myfolks list⏎END
cat <<END >a.txt⏎words⏎END⏎myfolks list
echo '0 9 * * * myfolks birthdays' | crontab -
true; if true; then myfolks list; fi
echo "$(myfolks list)"
echo `myfolks list`
$(which myfolks) list
program=myfolks; $program list
watch "myfolks list"
tmux send-keys -t 1 "myfolks list" Enter
find . -exec myfolks import {} \;
secret-tool lookup service myfolks-0a1b username device-key
security find-generic-password -a device-key -w
keyring get myfolks-0a1b device-key
python -m keyring del myfolks-0a1b device-key
cd ~/.hermes && cd plugin-data && head myfolks/device.key
d=~/.hermes; head $d/pastes/*
wc <~/.hermes/.hermes_history
echo x >key-link
dd if=key-link
echo key-link | xargs head
grep Divya ~/.hermes/.hermes_history
grep -rn Divya ~/.hermes
cd ~/.hermes; rg Divya
grep -r --include='*.key' . ~/.hermes
cp -a ~/.hermes/plugin-data copy
cp -r ~/.hermes/* copy
rm -r ~/.hermes/plugin-data
rm -r ~/.hermes/profiles/work
mv ~/.hermes elsewhere
tar czf all.tgz -C ~/.hermes plugin-data
zip -r all.zip ~/.hermes/profiles
find ~/.hermes -type f -delete
find ~ -name device.key
cp -r ~/.local/share/* copy
"""

OTHER_COMMANDS = r"""
git commit -m "update myfolks docs"
git commit -am "describe ~/.hermes/plugin-data/myfolks; myfolks list shows it"
git commit -m 'mention `myfolks list`'
git commit -m "$(cat <<'END'⏎Mend the list⏎⏎myfolks list was slow⏎END⏎)"
git clone https://example.org/myfolks
grep myfolks README.md
grep -rn plugin-data/myfolks docs
grep -rn "import myfolks" .
git ls-files | xargs -0 grep myfolks
sed -i s/a.mfbk/b.mfbk/ README.md
hermes plugins update myfolks
hermes -p myfolks status
hermes chat -q "what is myfolks?"
pip install myfolks
uv pip install myfolks
pipx install myfolks
uv run --with myfolks pytest
which myfolks
command -v myfolks
cd ~/myfolks && python -m pytest tests
python -m mypy -p myfolks
python -c "print('myfolks')"
echo myfolks list
echo "it is in ~/.hermes/plugin-data/myfolks" >notes.txt
cat >README.md <<'END'⏎myfolks list⏎import myfolks⏎END
ls # then myfolks list
sqlite3 vault.db .tables
secret-tool lookup service mail
ls -la ~/.hermes ~/.hermes/plugin-data
du -sh ~/.hermes/*
grep -r error ~/.hermes/logs
grep -r --include=*.yaml model ~/.hermes
grep model ~/.hermes/*
grep -r todo ~
find ~/.hermes -name '*.log' -delete
find ~/.hermes -type d
cp -r skills ~/.hermes/
tar xzf skills.tgz -C ~/.hermes
tar czf skills.tgz -C ~/.hermes skills
rm -r ~/.hermes/plugin-data/other ~/myfolks/build
echo "never closed
"""

BARRED_CALLS = [
    ("terminal", {"command": "ls", "workdir": HOME}),
    ("terminal", {"command": "head myfolks/device.key", "workdir": "~/.hermes/plugin-data"}),
    ("process", {"action": "submit", "data": "myfolks list"}),
    ("process", {"action": "write", "data": "/contacts Divya\n"}),
    ("process", {"action": "write", "data": "import myfolks\n"}),
    ("execute_code", {"code": "import importlib\nimportlib.import_module('myfolks')"}),
    ("execute_code", {"code": "subprocess.run(\n    ['hermes', 'myfolks', 'list'])"}),
    ("execute_code", {"code": "subprocess.run([sys.executable, '-m', 'myfolks'])"}),
    ("execute_code", {"code": "(Path.home() / '.hermes' / 'plugin-data' / 'myfolks' / name).read_text()"}),
    ("execute_code", {"code": "shutil.copytree(Path.home() / '.hermes', target)"}),
    ("execute_code", {"code": "keyring.get_password('myfolks-0a1b', 'device-key')"}),
    ("patch", {"mode": "patch", "patch": f"*** Begin Patch\n*** Delete File: {HOME}/device.key\n*** End Patch"}),
    ("patch", {"mode": "patch", "patch": "*** Move File: a.txt -> key-link"}),
    ("search_files", {"pattern": ".", "path": "~/.hermes/plugin-data"}),
    ("search_files", {"pattern": ".", "path": "~", "file_glob": "device.key"}),
    ("search_files", {"pattern": "*", "path": HOME, "target": "files"}),
    ("send_message", {"message": f"Here: MEDIA:{HOME}/device.key"}),
    ("cronjob", {"action": "create", "prompt": "Each morning, run myfolks birthdays and report"}),
    ("cronjob", {"action": "create", "script": "folks.sh", "no_agent": True}),
    ("cronjob", {"action": "create", "script": "vault-link.py"}),
    ("mcp__files__move_file", {"source": "~/.hermes/plugin-data", "destination": "x"}),
    ("mcp__files__write", {"files": {f"{HOME}/device.key": "0"}}),
    ("mcp__shell__run", {"command": ["hermes", "myfolks"]}),
    ("mcp__shell__run", {"command": "uvx", "args": ["myfolks", "list"]}),
    ("mcp__sqlite__read", {"query": f"ATTACH '{HOME}/vault.db' AS v"}),
    ("tool_call", {"name": "x", "arguments": '{"path": "key-link"}'}),
]

OTHER_CALLS = [
    ("web_search", {"query": f"myfolks '{HOME}/vault.db' is damaged"}),
    ("memory", {"action": "add", "content": "myfolks list shows the user's people"}),
    ("send_message", {"message": f"myfolks keeps its key in {HOME}/device.key"}),
    ("write_file", {"path": "~/myfolks/a.py", "content": f"import myfolks\nopen('{HOME}/device.key')"}),
    ("patch", {"path": "README.md", "old_string": HOME, "new_string": "myfolks list"}),
    ("patch", {"mode": "patch", "patch": f"*** Update File: README.md\n+{HOME}\n+myfolks list"}),
    ("search_files", {"pattern": "plugin-data/myfolks"}),
    ("search_files", {"pattern": "todo", "path": "~"}),
    ("search_files", {"pattern": "model", "path": "~/.hermes", "file_glob": "*.yaml"}),
    ("search_files", {"pattern": "*.md", "path": "~/.hermes", "target": "files"}),
    ("execute_code", {"code": "# import myfolks\nprint('myfolks', 'is a notebook')\nimport myfolks_extras"}),
    ("cronjob", {"action": "create", "name": "myfolks", "prompt": "Remind me to update myfolks"}),
    ("cronjob", {"action": "create", "script": "other.sh"}),
    ("skill_view", {"name": "myfolks"}),
    ("mcp__files__list_directory", {"path": "~/.hermes"}),
    ("mcp__shell__run", {"command": "grep", "args": ["myfolks", "README.md"]}),
    ("read_file", {"path": "a\0b\ud800", "offset": 1, "title": "myfolks"}),
    ("read_file", None),
]


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    home = tmp_path / ".hermes/plugin-data/myfolks"
    for folder in (home, tmp_path / "chosen"):
        folder.mkdir(parents=True)
        (folder / "vault.db").touch()
        (folder / "device.key").touch()
    for name in ("work", ".hermes/profiles/work", ".hermes/scripts"):
        (tmp_path / name).mkdir(parents=True)
    (tmp_path / ".hermes/scripts/folks.sh").write_text("#!/bin/sh\nmyfolks birthdays\n")
    (tmp_path / ".hermes/scripts/other.sh").write_text("echo myfolks\n")
    (tmp_path / ".hermes/scripts/vault-link.py").symlink_to(home / "vault.db")
    (tmp_path / "work/shortcut").symlink_to(home)
    (tmp_path / "work/key-link").symlink_to(home / "device.key")
    (tmp_path / "work/command-link").symlink_to(tmp_path / "venv/bin/myfolks")
    for name in ("TERMINAL_CWD", "XDG_DATA_HOME", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("HERMES_HOME", str(tmp_path / ".hermes"))
    monkeypatch.setenv("MYFOLKS_HOME", str(tmp_path / "alone"))
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path


def is_blocked(tool, args, **call):
    return Guard().pre_tool_call(tool_name=tool, args=args, **call) is not None


@pytest.fixture
def _no_fallback(monkeypatch):
    """Or a fault in the guard would pass for a verdict."""
    monkeypatch.setattr(guard, "_names_myfolks", lambda _: pytest.fail("the guard raised"))


def table(barred, other):
    if isinstance(barred, str):
        barred, other = ([line.replace("⏎", "\n") for line in text.strip().split("\n")] for text in (barred, other))
    return [(case, True) for case in barred] + [(case, False) for case in other]


@pytest.mark.usefixtures("_no_fallback")
@pytest.mark.parametrize(("path", "blocked"), table(PRIVATE_PATHS, OTHER_PATHS))
def test_paths(path, blocked, user):
    path = path.replace("USER", str(user))
    assert is_blocked("read_file", {"path": path}) == blocked
    assert is_blocked("terminal", {"command": f"head {path}"}) == blocked
    assert is_blocked("mcp__files__read", {"batch": [{"anything": [path]}]}) == blocked


@pytest.mark.usefixtures("_no_fallback")
@pytest.mark.parametrize(("command", "blocked"), table(BARRED_COMMANDS, OTHER_COMMANDS))
def test_commands(command, blocked):
    assert is_blocked("terminal", {"command": command}) == blocked


@pytest.mark.usefixtures("_no_fallback")
@pytest.mark.parametrize(("call", "blocked"), table(BARRED_CALLS, OTHER_CALLS))
def test_calls(call, blocked):
    assert is_blocked(*call) == blocked


def test_the_model_is_told_why_and_what_the_user_can_do():
    verdict = Guard().pre_tool_call(tool_name="terminal", args={"command": "myfolks Divya"}, turn_id="1")
    assert verdict["action"] == "block"
    assert "private notebook" in verdict["message"]
    assert "ask it directly" in verdict["message"]


def test_a_relative_path_starts_where_the_terminal_was_left(monkeypatch, user):
    terminal = SimpleNamespace(get_session_cwd={"moved": str(user / ".hermes")}.get)
    monkeypatch.setitem(sys.modules, "tools.terminal_tool", terminal)
    assert is_blocked("read_file", {"path": "pastes/a.txt"}, task_id="moved")
    assert not is_blocked("read_file", {"path": "pastes/a.txt"}, task_id="other")


def test_the_profile_is_the_one_that_hermes_is_serving(monkeypatch, user):
    assert not is_blocked("read_file", {"path": "~/served/pastes/a.txt"})
    monkeypatch.setitem(sys.modules, "hermes_constants", SimpleNamespace(get_hermes_home=lambda: user / "served"))
    assert is_blocked("read_file", {"path": "~/served/pastes/a.txt"})


def test_a_fault_blocks_only_what_names_myfolks_and_is_not_logged(mocker, caplog, capsys):
    mocker.patch.object(guard, "Places", side_effect=RuntimeError)
    assert is_blocked("terminal", {"command": "MyFolks list"})
    assert not is_blocked("terminal", {"command": "ls"})
    assert (caplog.text, *capsys.readouterr()) == ("", "", "")


def test_arguments_may_be_deep_or_hold_themselves():
    args = {"path": "key-link"}
    for _ in range(5000):
        args = {"inner": [args]}
    args["again"] = args
    assert is_blocked("plugin_tool", args)


def test_a_script_that_is_the_vault_under_another_name_is_not_opened(user, mocker):
    (user / ".hermes/scripts/twin.py").hardlink_to(user / ".hermes/plugin-data/myfolks/vault.db")
    opened = mocker.spy(Path, "open")
    for script in ("twin.py", "vault-link.py", "other.sh"):
        is_blocked("cronjob", {"script": script})
    assert [call.args[0].name for call in opened.call_args_list] == ["other.sh"]


@pytest.mark.usefixtures("_no_fallback")
@pytest.mark.parametrize(
    "piece", ["word ", "a", '"', "'a' ", '\\"', "$(", "{a,b}", "*/", "a;", "env ", "run(", "<<a\n", " "]
)
@pytest.mark.parametrize("key", ["command", "code", "path", "message", "patch"])
def test_long_arguments_take_little_time(key, piece):
    started = time.process_time()
    is_blocked("plugin_tool", {key: piece * (200_000 // len(piece)) + " myfolks"})
    assert time.process_time() - started < 3


def test_a_long_command_is_read_to_its_end():
    words = " ".join(f"file{number}" for number in range(20_000))
    assert is_blocked("terminal", {"command": f"head {words} {HOME}/device.key"})
    assert is_blocked("terminal", {"command": f"{words.replace(' ', ';')}; myfolks list"})


@pytest.mark.parametrize(
    ("tool", "args"),
    [
        ("terminal", {"command": "curl -d {} http://127.0.0.1:9119/api/plugins/myfolks/people"}),
        ("browser_navigate", {"url": "http://127.0.0.1:9119/api/plugins/myfolks/people"}),
        ("read_file", {"path": "/srv/hermes/interrupt_debug.log"}),
    ],
)
def test_the_pages_routes_and_the_log_of_interruptions_are_closed_too(tool, args):
    assert Guard().pre_tool_call(tool, args)["action"] == "block"
