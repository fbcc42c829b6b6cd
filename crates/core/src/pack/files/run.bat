@echo off
rem Runs a command on every case:  run.bat java Main.java
setlocal EnableDelayedExpansion
if "%~1"=="" (
  echo Usage: run.bat COMMAND...   ^(for example: run.bat java Main.java^)
  exit /b 2
)
set "block=%TEMP%\dolligi-block-%RANDOM%.txt"
set "printed=%TEMP%\dolligi-output-%RANDOM%.txt"
set "failed="
>"%block%" echo @HEADING@

for %%I in ("%~dp0cases\*.in") do (
  call %* <"%%~fI" >"%printed%" 2>nul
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
    echo.
  )
)

if not defined failed echo Every case passed.
echo Paste this block into Dolligi, under Debug: Output:
echo.
type "%block%"
del "%block%" "%printed%"
if defined failed exit /b 1
exit /b 0
