import ipaddress
import socket
from collections import Counter
from contextlib import closing
from datetime import timedelta

import pytest

from adapters.dingtalk.app import App
from tests.adapters.dingtalk.crew import Crew
from tests.adapters.dingtalk.gateway import eventually
from tests.adapters.dingtalk.organisation import CLIENT_ID
from tests.adapters.dingtalk.server import CLIENT_SECRET, DingTalk
from tests.bot.chat.week import CLOCK
from tests.bot.conftest import no_hidden_crash  # noqa: F401


class Clock:
    def __init__(self):
        self.now = CLOCK

    def __call__(self):
        return self.now

    def wait(self, **amount):
        self.now += timedelta(**amount)


class MemoryIntake:
    """An `Intake` that keeps what it is given in memory."""

    def __init__(self):
        self.stored, self.counts, self.changed_todos = {}, Counter(), []
        self.before_storing = lambda: None

    def receive(self, key, channel, payload):
        self.before_storing()
        self.stored.setdefault(key, (channel, payload))

    def todo_changed(self, todo_id, key):
        self.before_storing()
        self.changed_todos.append(todo_id)

    def user(self, user_id):
        return None

    def user_known_as(self, kind, value):
        return None

    def language(self, channel):
        return None

    def count(self, name):
        self.counts[name] += 1

    def tally(self, name):
        return self.counts[name]


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    """Stops any connection or look-up that would leave this machine, and fails the test."""
    outside = []

    def check(host):
        try:
            if host == "localhost" or ipaddress.ip_address(host).is_loopback:
                return
        except ValueError:
            pass
        outside.append(host)
        raise OSError(f"{host} is not loopback")

    def guard(owner, name, host_of):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *a, **k: check(host_of(*a)) or real(*a, **k))

    guard(socket.socket, "connect", lambda _, address: address[0])
    guard(socket.socket, "connect_ex", lambda _, address: address[0])
    guard(socket, "getaddrinfo", lambda host, *_: host)
    yield
    assert outside == []


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def dingtalk(clock, monkeypatch):
    with closing(DingTalk(clock)) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def desk():
    return MemoryIntake()


@pytest.fixture
def new_platform(dingtalk, clock):
    from adapters.dingtalk.platform import DingTalkPlatform

    made = []

    def make(secret=CLIENT_SECRET, calls=5000, messages=3000, todo_url=None):
        app = App(CLIENT_ID, secret, dingtalk.url, dingtalk.url, calls, messages, todo_url)
        made.append(DingTalkPlatform(app, clock))
        return made[-1]

    yield make
    for platform in made:
        platform.disconnect()


@pytest.fixture
def platform(new_platform, desk):
    platform = new_platform()
    platform.connect(desk)
    eventually(lambda: platform.is_connected)
    return platform


@pytest.fixture
def crew(dingtalk, new_platform, database, clock, group):
    return Crew(dingtalk, new_platform, database, clock, group)


@pytest.fixture
def group(dingtalk):
    return dingtalk.group("门店筹备群")


@pytest.fixture
def qiao(dingtalk):
    return dingtalk.member("乔雨桐")


@pytest.fixture
def meng(dingtalk):
    return dingtalk.member("孟繁星")
