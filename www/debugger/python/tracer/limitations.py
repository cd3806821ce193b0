"""Distinguishes features that the sandbox lacks from the program's own errors."""

import errno
import re

PYTHON_2 = re.compile(
    r"Missing parentheses in call to|name '(xrange|raw_input|unicode|long|unichr)' is not defined"
    r"|no attribute '(iteritems|itervalues|iterkeys|has_key|maxint)'"
)


class Unsupported(BaseException):
    """Derives from BaseException, so that the program's `except Exception` cannot catch it."""


class Missing:
    """A stub for something that could not be imported. It raises only when it is used."""

    def __init__(self, module: str) -> None:
        object.__setattr__(self, "module", module)

    def __getattribute__(self, name: str) -> object:
        if name == "__class__":
            return Missing
        raise Unsupported(object.__getattribute__(self, "module"))

    def __call__(self, *arguments: object, **keywords: object) -> object:
        return self.call

    def __getitem__(self, key: object) -> object:
        return self.item


def missing_feature(error: BaseException) -> str | None:
    if isinstance(error, Unsupported):
        return str(error)
    if isinstance(error, ImportError):
        return error.name or "import"
    if isinstance(error, FileNotFoundError):
        return str(error.filename)
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return "subprocess"
    if isinstance(error, RuntimeError) and re.search("thread|event loop|stack switching", str(error)):
        return "threading" if "thread" in str(error) else "asyncio"
    return "Python 2" if PYTHON_2.search(str(error)) else None
