"""`robotd run`, `chat` and `replay`, as processes."""

import json
import signal
import socket
import stat
import subprocess
import sys
import time

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from speech.audio.pcm import level, seconds
from tests.daemon import ROOT, daemon, environment, robotd, turns_of
from tests.harness import variables_for
from tests.pulse import room
from tests.sounds import silence
from tests.voices import ENGLISH_VOICES, say, write_wav


def next_turn(link, timeout=60):
    """Return the next turn on a socket, and the audio that came before it."""
    audio = b""
    while True:
        frame = link.recv(timeout)
        if isinstance(frame, bytes):
            audio += frame
        elif (event := json.loads(frame))["type"] == "turn":
            return event, audio


def assert_one_line(finished, code, *words):
    assert (finished.returncode, finished.stdout) == (code, "")
    [line] = finished.stderr.splitlines()
    assert all(word in line for word in words), line


def test_with_no_key_a_recording_turns_the_head_and_gets_a_spoken_answer(tmp_path):
    recording, out = write_wav(tmp_path / "in.wav", say("Look to your left.")), tmp_path / "out.wav"
    [turn] = turns_of(robotd(tmp_path, "replay", recording, "--json", "--out", out))
    [tool] = turn["tools"]
    assert (tool["arguments"], tool["status"]) == ({"direction": "left"}, "done")
    assert tool["result"]["pan"] > 20
    [echo] = turns_of(robotd(tmp_path / "other", "replay", out, "--json"))
    assert "looking left" in echo["heard"].lower()


def test_one_recording_may_hold_several_turns(tmp_path, cloud, model):
    lines = ["Look up", "Who are you"]
    for line in lines:
        cloud.will_hear(line)
    recording = write_wav(tmp_path / "in.wav", silence(3).join(map(say, lines)))
    turns = turns_of(robotd(tmp_path, "replay", recording, "--json", **variables_for(cloud, model)))
    assert [turn["reply"] for turn in turns] == ["Looking up.", model.reply]


def test_chat_gives_one_turn_a_line_and_new_forgets(tmp_path):
    typed = "\ufefffrom Boston to Chicago on Friday, book a flight\r\n\r\n/new\r\n往右看\r\n"
    first, second = turns_of(robotd(tmp_path, "chat", "--json", "--now", "2027-03-10", typed=typed))
    assert first["slots"] == {"origin": "BOS", "destination": "CHI", "date": "2027-03-12"}
    assert (first["intent"], first["awaiting"], first["owner"]) == ("book_flight", "name", "agent")
    assert (second["lang"], second["awaiting"]) == ("zh", None)


def test_the_daemon_talks_over_its_socket_and_only_to_the_token(tmp_path, cloud, model):
    with daemon(tmp_path, **variables_for(cloud, model)) as robot:
        assert httpx.get(f"{robot.url}/healthz").status_code == 200
        assert stat.S_IMODE((tmp_path / "token").stat().st_mode) == 0o600
        with pytest.raises(InvalidStatus):
            connect(robot.socket_url("/ws/audio"))
        with connect(robot.socket_url("/ws/audio"), additional_headers=robot.headers) as link:
            cloud.will_hear("Look down")
            link.send(say("Look down") + silence(0.5))
            turn, audio = next_turn(link)
        assert turn["reply"] == "Looking down." and seconds(len(audio)) > 0.3 < level(audio) * 3

        assert_one_line(robotd(tmp_path, "run"), 1, "Another robotd")
        robot.process.send_signal(signal.SIGTERM)
        assert robot.process.wait(20) == 0
        assert "no sound device" in (robot.banner + robot.process.stdout.read()).lower()


@pytest.mark.parametrize(
    "through", ["its own device", pytest.param("the stream client", marks=pytest.mark.optin)]
)
@pytest.mark.alone
def test_in_a_real_room_it_hears_its_own_echo_and_does_not_answer_it(tmp_path, through):
    with room(48000, 2) as air:
        remote = through == "the stream client"
        with (
            daemon(tmp_path, **({} if remote else air.variables)) as robot,
            connect(robot.socket_url("/ws/audio"), additional_headers=robot.headers) as link,
            subprocess.Popen(
                [
                    sys.executable,
                    ROOT / "scripts/audio_stream_client.py",
                    "--device",
                    "pulse",
                    robot.socket_url("/ws/audio") if remote else "--help",
                ],
                env=environment(tmp_path, **air.variables),
                stdout=subprocess.PIPE,
            ) as client,
        ):
            try:
                client.stdout.readline()
                time.sleep(1)
                air.play(say("I would like to book a flight.", voice=ENGLISH_VOICES[1]))
                turn, audio = next_turn(link)
                assert (turn["awaiting"], turn["interrupted"]) == ("origin", False) and audio
                with pytest.raises(TimeoutError):
                    next_turn(link, timeout=4)
            finally:
                client.terminate()


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"ROBOTD_SERVER__PORT": "eighty"}, "server.port"),
        ({"ROBOTD_SERVER__PROT": "80"}, "server.prot"),
        ({"ROBOTD_SEVER__PORT": "80"}, "ROBOTD_SEVER__PORT"),
        ({"ROBOTD_SERVER": "80"}, "server"),
        ({"OPENAI_BASE_URL": "localhost"}, "OPENAI_BASE_URL"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, variables, named):
    assert_one_line(robotd(tmp_path, "run", **variables), 2, named)


def test_the_file_is_read_and_variables_override_it(tmp_path):
    (tmp_path / "robotd.toml").write_bytes(b'\xef\xbb\xbflanguage = "fr"\r\n')
    assert_one_line(robotd(tmp_path, "chat"), 2, "language")
    assert robotd(tmp_path, "chat", ROBOTD_LANGUAGE="zh").returncode == 0
    assert_one_line(robotd(tmp_path, "chat", "--config", tmp_path / "no.toml"), 2, "no.toml")


def test_wrong_usage_is_one_line(tmp_path):
    assert_one_line(robotd(tmp_path, "fly"), 2, "fly")
    assert_one_line(robotd(tmp_path, "chat", "--now", "noon"), 2, "--now")
    assert_one_line(robotd(tmp_path, "replay", tmp_path / "no.wav"), 2, "no.wav")


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert_one_line(robotd(tmp_path, "run", ROBOTD_SERVER__PORT=port), 1, port, "server.port")


@pytest.mark.parametrize("key", ["DASHSCOPE_API_KEY", "OPENAI_API_KEY"])
def test_a_bad_key_is_named_and_not_shown(tmp_path, cloud, model, key):
    finished = robotd(tmp_path, "run", **variables_for(cloud, model) | {key: "sk-wrong"})
    assert_one_line(finished, 1, key)
    assert "sk-wrong" not in finished.stderr


def test_a_failed_download_names_the_model_and_the_cure(tmp_path, model):
    offline = {"HF_ENDPOINT": model.origin, "HF_HOME": str(tmp_path / "hub")}
    finished = robotd(tmp_path, "chat", ROBOTD_MODELS__CACHE=str(tmp_path / "empty"), **offline)
    assert_one_line(finished, 1, "Could not download", "models.folder")


def test_a_flight_is_booked_and_refunded_by_voice_with_no_key(tmp_path, monkeypatch):
    def replayed(*lines):
        files = [write_wav(tmp_path / f"{n}.wav", say(line)) for n, line in enumerate(lines)]
        turns = turns_of(robotd(tmp_path, "replay", *files, "--json", "--now", "2027-03-10"))
        assert turns[-1]["tools"], [(turn["heard"], turn["reply"]) for turn in turns]
        return turns[-1]["tools"]

    # The voice has no noise and the order number is seeded, so each run hears the same audio.
    seeded = "import random, secrets; secrets.randbelow = random.Random(0).randrange"
    program = f"{seeded}; from cli.main import main; main()"
    monkeypatch.setattr("tests.daemon.COMMAND", [sys.executable, "-c", program])
    monkeypatch.chdir(ROOT)

    request = "I would like to book a flight from Boston to Chicago."
    name = "My name is David Miller."
    [booking] = replayed(request, "Tomorrow.", name, "Yes, book it.")
    assert booking["result"]["order_id"] == "985440"
    number = "The order number is 9, 8, 5, 4, 4, 0."
    [refund] = replayed("I want to refund my ticket.", number, name, "Yes, go ahead.")
    assert (refund["name"], refund["status"]) == ("refund_ticket", "done")
    assert refund["arguments"]["order_id"] == "985440"
