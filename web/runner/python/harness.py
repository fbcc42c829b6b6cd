"""Compiles a solution, and runs it many times in one interpreter. `worker.ts` calls `prepare` and `run`."""

import atexit
import sys
from json import dumps
from typing import Any

from dolligi_errors import Ending, describe_failure, describe_syntax_error
from dolligi_process import Process
from dolligi_source import compile_solution
from dolligi_tracer import Tracer

# The default of 1,000, plus the frames of this harness.
RECURSION_LIMIT = 1002

program = compile_solution("")


def prepare(code: str) -> str:
    global program
    sys.setrecursionlimit(10 * RECURSION_LIMIT)
    try:
        program = compile_solution(code)
    except (SyntaxError, ValueError) as error:
        return dumps(describe_syntax_error(error))
    return "{}"


def execute(process: Process, tracer: Tracer | None) -> BaseException | None:
    """Gives what ended the solution, if it did not end well."""
    sys.setrecursionlimit(RECURSION_LIMIT)
    try:
        try:
            sys.settrace(tracer.on_call if tracer else None)
            exec(program, vars(process.main))
        finally:
            sys.settrace(None)
            atexit._run_exitfuncs()
            process.host.stopClock()
    except SystemExit as stop:
        if stop.code:
            return stop
    except BaseException as error:
        return error
    return process.thread_error


def ending_of(process: Process, failure: BaseException | None) -> Ending:
    if process.exit_code is not None:
        return {"fault": "runtime", "message": f"Exit code {process.exit_code}"} if process.exit_code else {}
    if isinstance(failure, MemoryError):
        # Describing it needs some memory.
        vars(process.main).clear()
    return describe_failure(failure) if failure else {}


def run(text: str, host: Any, recorder: Any) -> str:
    process = Process(text, host)
    tracer = Tracer(recorder) if recorder else None
    failure = execute(process, tracer)
    sys.setrecursionlimit(RECURSION_LIMIT)
    process.end()
    if tracer:
        tracer.flush()
    ending = ending_of(process, failure)
    # This also flushes the files that the solution left open.
    vars(process.main).clear()
    return dumps({**ending, "blockers": process.blockers})
