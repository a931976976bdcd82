@echo off
rem Start Reckon Voice on Windows, setting it up first if need be. Arguments go to reckon-voice.
setlocal
set "game_python=%~dp0..\.venv\Scripts\python.exe"
if not exist "%game_python%" goto find_python
"%game_python%" -I -S "%~dp0environment.py" --check play <nul >nul 2>nul
if not errorlevel 1 goto play

:find_python
set "is_new_enough=import sys; sys.exit(sys.version_info < (3, 11))"
if not defined PYTHON goto try_launcher
set found="%PYTHON%"
%found% -c "%is_new_enough%" <nul >nul 2>nul
if %errorlevel% equ 0 goto set_up
:try_launcher
set found=py -3
%found% -c "%is_new_enough%" <nul >nul 2>nul
if %errorlevel% equ 0 goto set_up
set found=python
%found% -c "%is_new_enough%" <nul >nul 2>nul
if %errorlevel% equ 0 goto set_up
echo Reckon Voice needs Python 3.11 or newer. Install it, or use the zip, which needs none. 1>&2
exit /b 1

:set_up
echo Setting up Reckon Voice. This is needed once, and takes a minute or two. 1>&2
%found% "%~dp0environment.py" play <nul
if errorlevel 1 exit /b 1

:play
"%game_python%" -P -m reckon_voice %*
exit /b %errorlevel%
