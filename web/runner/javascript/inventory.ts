// What Node has. Using any of it that is missing here is a limit of the browser, and using anything else is a slip.

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

export const NODE_MODULES = words(
  `assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram
    diagnostics_channel dns dns/promises domain events fs fs/promises http http2 https inspector
    inspector/promises module net os path path/posix path/win32 perf_hooks process punycode querystring readline
    readline/promises repl stream stream/consumers stream/promises stream/web string_decoder sys timers
    timers/promises tls trace_events tty url util util/types v8 vm wasi worker_threads zlib test sqlite`,
);

/** The members of the modules that are here in part. */
export const NODE_MEMBERS: Record<string, Set<string>> = {
  assert: words(`AssertionError CallTracker deepEqual deepStrictEqual doesNotMatch doesNotReject doesNotThrow equal fail
    ifError match notDeepEqual notDeepStrictEqual notEqual notStrictEqual ok rejects strict strictEqual throws`),
  buffer:
    words(`Blob Buffer File INSPECT_MAX_BYTES SlowBuffer atob btoa constants isAscii isUtf8 kMaxLength kStringMaxLength
    resolveObjectURL transcode`),
  fs: words(`Dir Dirent F_OK FileReadStream FileWriteStream R_OK ReadStream Stats W_OK WriteStream X_OK access accessSync
    appendFile appendFileSync chmod chmodSync chown chownSync close closeSync constants copyFile copyFileSync cp
    cpSync createReadStream createWriteStream exists existsSync fchmod fchmodSync fchown fchownSync fdatasync
    fdatasyncSync fstat fstatSync fsync fsyncSync ftruncate ftruncateSync futimes futimesSync lchmod lchmodSync
    lchown lchownSync link linkSync lstat lstatSync lutimes lutimesSync mkdir mkdirSync mkdtemp mkdtempSync open
    openAsBlob openSync opendir opendirSync promises read readFile readFileSync readSync readdir readdirSync
    readlink readlinkSync readv readvSync realpath realpathSync rename renameSync rm rmSync rmdir rmdirSync stat
    statSync statfs statfsSync symlink symlinkSync truncate truncateSync unlink unlinkSync unwatchFile utimes
    utimesSync watch watchFile write writeFile writeFileSync writeSync writev writevSync`),
  "fs/promises":
    words(`access appendFile chmod chown constants copyFile cp lchmod lchown link lstat lutimes mkdir mkdtemp open
    opendir readFile readdir readlink realpath rename rm rmdir stat statfs symlink truncate unlink utimes watch
    writeFile`),
  module: words(`Module SourceMap builtinModules createRequire findSourceMap globalPaths isBuiltin register runMain
    syncBuiltinESMExports`),
  os: words(`EOL arch availableParallelism constants cpus devNull endianness freemem getPriority homedir hostname loadavg
    machine networkInterfaces platform release setPriority tmpdir totalmem type uptime userInfo version`),
  perf_hooks: words(`Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver
    PerformanceObserverEntryList PerformanceResourceTiming constants createHistogram monitorEventLoopDelay
    performance`),
  process: words(`abort allowedNodeEnvironmentFlags arch argv argv0 assert availableMemory binding chdir config
    constrainedMemory cpuUsage cwd debugPort dlopen domain emitWarning env execArgv execPath exit exitCode
    features getActiveResourcesInfo getBuiltinModule getegid geteuid getgid getgroups getuid
    hasUncaughtExceptionCaptureCallback hrtime initgroups kill loadEnvFile memoryUsage moduleLoadList nextTick
    openStdin pid platform ppid reallyExit release report resourceUsage setSourceMapsEnabled
    setUncaughtExceptionCaptureCallback setegid seteuid setgid setgroups setuid sourceMapsEnabled stderr stdin
    stdout title umask uptime version versions`),
  readline: words(
    `Interface clearLine clearScreenDown createInterface cursorTo emitKeypressEvents moveCursor promises`,
  ),
  url: words(`URL URLSearchParams Url domainToASCII domainToUnicode fileURLToPath format parse pathToFileURL resolve
    resolveObject urlToHttpOptions`),
  util: words(`MIMEParams MIMEType TextDecoder TextEncoder aborted callbackify debug debuglog deprecate format
    formatWithOptions getSystemErrorMap getSystemErrorName inherits inspect isArray isBoolean isBuffer isDate
    isDeepStrictEqual isError isFunction isNull isNullOrUndefined isNumber isObject isPrimitive isRegExp
    isString isSymbol isUndefined log parseArgs parseEnv promisify stripVTControlCharacters styleText
    toUSVString transferableAbortController transferableAbortSignal types`),
};
