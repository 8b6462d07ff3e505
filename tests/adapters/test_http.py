import socket
import socketserver
import threading
from contextlib import closing, suppress

import pytest

from adapters.dingtalk.app import App
from adapters.dingtalk.platform import DingTalkPlatform
from adapters.http import HttpClient, proxy_for
from adapters.slack.platform import SlackPlatform
from lifecycle.messaging.platform import PlatformUnavailable
from lifecycle.scope import system_clock
from tests.adapters.dingtalk.conftest import MemoryIntake
from tests.adapters.dingtalk.organisation import CLIENT_ID
from tests.adapters.dingtalk.server import CLIENT_SECRET, DingTalk
from tests.adapters.slack.loopback import APP_TOKEN, BOT_TOKEN, Slack, until


class _Socks(socketserver.BaseRequestHandler):
    """As much of SOCKS5 as reaches a port on loopback."""

    def handle(self):
        self.request.recv(256)
        self.request.sendall(b"\5\0")
        port = int.from_bytes(self.request.recv(256)[-2:])
        self.server.ports.add(port)
        with socket.create_connection(("127.0.0.1", port)) as target:
            self.request.sendall(b"\5\0\0\1" + bytes(6))
            threading.Thread(target=_relay, args=[self.request, target], daemon=True).start()
            _relay(target, self.request)


def _relay(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)


@pytest.fixture
def socks(monkeypatch):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Socks) as server:
        server.ports, server.daemon_threads = set(), True
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("all_proxy", f"socks5://127.0.0.1:{server.server_address[1]}")
        yield server
        server.shutdown()


def test_dingtalks_api_and_stream_both_go_through_a_socks_proxy(socks):
    with closing(DingTalk()) as dingtalk:
        app = App(CLIENT_ID, CLIENT_SECRET, dingtalk.url, dingtalk.url, 0, 0)
        platform = DingTalkPlatform(app, system_clock)
        platform.connect(intake := MemoryIntake())
        sent = dingtalk.say(dingtalk.member("乔雨桐"), "列表")
        platform.disconnect()
    assert sent["msgId"] in intake.stored and len(socks.ports) == 2


def test_slack_connects_with_a_socks_proxy_set(socks):
    with Slack() as slack:
        platform = SlackPlatform(BOT_TOKEN, APP_TOKEN, slack.api_url)
        platform.connect(MemoryIntake())
        until(lambda: slack.sockets.is_connected)
        platform.disconnect()
    assert socks.ports == {int(slack.url.rpartition(":")[2])}


@pytest.mark.parametrize(
    ("settings", "chosen"),
    [
        ({"all_proxy": "socks://127.0.0.1:1080/"}, "socks5://127.0.0.1:1080/"),
        (
            {"https_proxy": "127.0.0.1:81", "all_proxy": "socks5://127.0.0.1:82"},
            "http://127.0.0.1:81",
        ),
        ({"all_proxy": "socks5://127.0.0.1:82", "no_proxy": "localhost"}, None),
    ],
)
def test_the_proxy_is_read_as_desktops_write_it(monkeypatch, settings, chosen):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert proxy_for("wss://localhost/connect") == proxy_for("https://localhost/") == chosen


def test_a_proxy_that_cannot_be_used_is_named_and_never_gone_round(monkeypatch):
    with Slack() as slack:
        monkeypatch.setenv("all_proxy", slack.url.replace("http", "socks4"))
        with pytest.raises(PlatformUnavailable, match="socks4 proxy"):
            HttpClient("Slack").request("POST", slack.api_url + "auth.test")
        assert slack.calls == []
