@echo off
rem Runs a command on every case:  run.bat java Main
setlocal EnableDelayedExpansion
if "%~1"=="" (
  echo Usage: run.bat COMMAND...   ^(for example: run.bat java Main^)
  exit /b 2
)
if not exist "%~dp0cases\01.in" (
  echo There are no cases beside this script. Unpack the whole zip file first.
  exit /b 2
)
set "errors=%TEMP%\dolligi-errors-%RANDOM%.txt"
set "block=%TEMP%\dolligi-block-%RANDOM%.txt"
set "printed=%TEMP%\dolligi-output-%RANDOM%.txt"
set "failed="
>"%block%" echo @HEADING@

for %%I in ("%~dp0cases\*.in") do (
  echo Case %%~nI
  call %* <"%%~fI" >"%printed%" 2>"%errors%"
  set "status=!errorlevel!"
  set "actual="
  set "expected="
  for /f "usebackq tokens=1,2" %%A in ("%printed%") do set "actual=!actual! %%A %%B"
  for /f "usebackq tokens=1,2" %%A in ("%%~dpnI.out") do set "expected=!expected! %%A %%B"
  if not "!status!"=="0" set "actual= crash"
  >>"%block%" echo %%~nI:!actual!
  if not "!actual!"=="!expected!" if not defined failed (
    set "failed=%%~nI"
    echo First failing input ^(%%~nxI^):
    type "%%~fI"
    echo Expected:!expected!
    echo Printed: !actual!
    type "%errors%"
    echo.
  )
)

if not defined failed echo Every case passed.
echo Paste this block into Dolligi, under Debug: Output:
echo.
type "%block%"
del "%block%" "%printed%" "%errors%"
if defined failed exit /b 1
exit /b 0
