import subprocess
import sys

SCRIPT = """
import resource, socket
from app.open_files import raise_open_files_limit
resource.setrlimit(resource.RLIMIT_NOFILE, (64, 512))
print(raise_open_files_limit(), len([socket.socket() for _ in range(400)]))
"""


def test_the_limit_on_open_files_is_raised_as_far_as_the_system_allows():
    assert subprocess.check_output([sys.executable, "-c", SCRIPT], text=True) == "512 400\n"
