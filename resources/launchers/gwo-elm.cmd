@echo off
rem The command line of the packaged app, run on the app's own Node.
setlocal
if "%~1"=="" start "" "%~dp0..\GWO-ELM Studio.exe" & exit /b
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\GWO-ELM Studio.exe" "%~dp0app.asar\out\main\cli.cjs" %*
